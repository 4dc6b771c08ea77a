"""Which words of `logitlab start` are ours, and which are JupyterLab's."""

import pytest

from logitlab.classroom.files import full_path
from logitlab.cli import main, parse


@pytest.mark.parametrize(
    ("line", "folder", "for_jupyter"),
    [
        ("--port 8890", "~/logitlab", "--port=8890"),
        ("--port=8890 work", "work", "--port=8890"),
        ("--port 8890 work --language si", "work", "--port=8890"),
        ("work --ip localhost --port 8890", "work", "--ip=localhost --port=8890"),
        ("--no-browser work", "work", "--no-browser"),
        ("-y --browser firefox", "~/logitlab", "-y --browser=firefox"),
        ("--ServerApp.port_retries 0 --solutions", "~/logitlab", "--ServerApp.port_retries=0"),
        ("8890 --port 8890", "8890", "--port=8890"),
    ],
)
def test_an_options_value_is_not_a_workspace(line, folder, for_jupyter):
    options = parse(["start", *line.split()])
    assert (options.dir, options.for_jupyter) == (full_path(folder), for_jupyter.split())


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("--langauge si", "has an option --langauge"),
        ("--port", "Give --port a value"),
        ("--port --no-browser", "Give --port a value"),
        ("--notebook-dir work", "give just the folder"),
        ("--ServerApp.root_dir=work", "give just the folder"),
    ],
)
def test_a_mistaken_option_creates_nothing(line, complaint, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LOGITLAB_WORKSPACE", str(tmp_path))
    with pytest.raises(SystemExit, match=complaint):
        main(["start", *line.split()])
    assert list(tmp_path.iterdir()) == []
