"""The course's own checks fail when they should."""

import shutil
import subprocess
import sys

import nbformat
import pytest

from logitlab import paths
from logitlab.authoring.notebooks import build
from logitlab.authoring.notebooks.source import read_lesson
from logitlab.authoring.translation import catalogues
from logitlab.authoring.translation.proofreading import faults, problems
from logitlab.language import Edition


def test_nbval_fails_when_the_gradients_sign_is_flipped(tmp_path):
    notebook = nbformat.read(paths.SOLUTIONS / "en" / "06_descent.ipynb", as_version=4)
    (place,) = (
        i for i, cell in enumerate(notebook.cells) if cell.source.startswith("def gradients(")
    )
    cell = notebook.cells[place]
    cell.source = cell.source.replace("sigmoid(X @ w + b) - y", "y - sigmoid(X @ w + b)")
    del notebook.cells[place + 1]  # its check: the printed numbers alone must give it away
    nbformat.write(notebook, tmp_path / "flipped.ipynb")
    command = [
        sys.executable,
        "-m",
        "pytest",
        "-x",
        "--nbval",
        "--nbval-current-env",
        "flipped.ipynb",
    ]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True)
    assert done.returncode == 1 and b"Cell outputs differ" in done.stdout


@pytest.mark.parametrize(
    ("english", "sinhala", "fault"),
    [
        ("Set $w = 1$.", "$w = 2$ දාන්න, 1.", "maths differ"),
        ("Call `fit`.", "`train` දාන්න.", "code spans differ"),
        ("[Go](a.ipynb)", "[යන්න](b.ipynb)", "links differ"),
        ("Row {row}", "පේළිය {rows}", "placeholders differ"),
        ("It is 0.25.", "ඒක 0.52 යි.", "numbers are missing"),
        ("- a\n- b", "- එක", "list items"),
        ("**a**", "**එක", "bold"),
        ("This is still all in English", "This is still all in English", "left in English"),
        ("Colombo", "cafe\u0301", "NFC"),
        ("Question", "ප\u0dcaරශ්නය", "missing joiner"),
        ("One", "එක\u0b95", "neighbouring script"),
        ("One", "එක \u0dcf", "no consonant"),
        ("One", "එක\u200b", "stray joiner"),
        ("One model", "එකmodel", "Latin glued"),
        ("No", "නෑ", "spelled another way"),
    ],
)
def test_each_fault_in_a_translation_is_named(english, sinhala, fault):
    (found,) = faults(english, sinhala, "si")
    assert fault in found


@pytest.fixture
def source(tmp_path, monkeypatch):
    """Lesson 02's source, in a copy of the course that a test may change."""
    for name in ("SOURCES", "LESSONS", "SOLUTIONS"):
        monkeypatch.setattr(paths, name, shutil.copytree(getattr(paths, name), tmp_path / name))
    monkeypatch.setattr(paths, "ROOT", tmp_path)
    monkeypatch.setattr(build, "GUIDES", tmp_path / "guide")
    return paths.SOURCES / "02_sigmoid.md"


def test_an_english_edit_makes_the_translation_and_the_notebooks_stale(source):
    edited = source.read_text(encoding="utf-8").replace("On the morning of", "Zzz.\n\nEarly on")
    source.write_text(edited, encoding="utf-8")
    found = [line.split(": ")[-1] for line in problems(catalogues.load("si", "02_sigmoid"), "si")]
    assert sorted(found) == ["missing", "stale"]
    path = paths.SOLUTIONS / "en" / "02_sigmoid.ipynb"
    outputs = build.outputs_of(nbformat.read(path, as_version=4))
    assert build.generated_files(read_lesson("02_sigmoid"), Edition("en"), outputs)[
        path
    ] != path.read_text(encoding="utf-8")


def test_a_rebuild_keeps_edits_and_a_second_one_changes_nothing(source, tmp_path):
    path = paths.LESSONS / "en" / "02_sigmoid.ipynb"
    work = path.read_bytes().replace(b"raise NotImplementedError", b"return 'my work'")
    path.write_bytes(work)
    build.build(read_lesson("02_sigmoid"), Edition("en"))
    assert [backup.read_bytes() for backup in (tmp_path / "backups").rglob("*.ipynb")] == [work]
    assert build.build(read_lesson("02_sigmoid"), Edition("en")) == []
