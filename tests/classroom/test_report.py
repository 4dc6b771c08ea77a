"""`logitlab report` and the start page's course map."""

import csv
import json

import pytest
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output

from logitlab import paths
from logitlab.cli import main
from logitlab.progress import course_map


def save(path, **outcomes):
    """Lesson 02 as saved in format 1, which every release must go on reading."""
    results = [
        {
            "format": 1,
            "exercise": name,
            "outcome": "failed" if code else "passed",
            "diagnosis": code,
        }
        for name, code in outcomes.items()
    ]
    cells = [{"cell_type": "code", "outputs": [{"metadata": {"logitlab": r}}]} for r in results]
    about = {
        "title": "",
        "exercises": [],
        "version": "",
        "format": 1,
        "lesson": "02_sigmoid",
        "solved": False,
        "version": "0",
    }
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps({"metadata": {"logitlab": about}, "cells": cells}), encoding="utf-8")


@pytest.fixture
def report(tmp_path, capsys):
    def report(folder):
        main(["report", str(folder), "--language", "en", "--csv", str(tmp_path / "out.csv")])
        assert (tmp_path / "out.csv").read_bytes().startswith(b"\xef\xbb\xbf")
        with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
            return {row["student"]: row for row in csv.DictReader(file)}, capsys.readouterr().out

    return report


def test_a_class(tmp_path, report, monkeypatch):
    folder = tmp_path / "class"
    save(folder / "නිමල් පෙරේරා/en-si/renamed.ipynb", sigmoid=None, halfway_point="sign")
    save(folder / "=1+1/02_sigmoid.ipynb", halfway_point="sign", sigmoid="mirrored")
    save(folder / "kamala_02_sigmoid.ipynb", naive_sigmoid=None)
    (folder / "=1+1/broken.ipynb").write_bytes(b'{"cells": [')
    (folder / "=1+1/odd.ipynb").write_bytes(b"[1]")
    (folder / "=1+1/huge.ipynb").write_bytes(b" " * 2**21)
    (folder / "late.zip").touch()
    monkeypatch.setattr("logitlab.classroom.saved.MAX_NOTEBOOK_MB", 1)
    rows, text = report(folder)
    assert list(rows) == ["'=1+1", "kamala", "නිමල් පෙරේරා"]
    nimal = rows["නිමල් පෙරේරා"]
    results = [
        nimal[f"02_sigmoid {name}"] for name in ("naive_sigmoid", "halfway_point", "sigmoid")
    ]
    assert results == ["not tried", "failed", "passed"] and nimal["passed (self-reported)"] == "1"
    assert "2  02_sigmoid halfway_point\n      The sign is flipped" in text
    for expected in (
        "self-reported",
        "broken.ipynb: it cannot",
        "odd.ipynb: it cannot",
        "huge.ipynb: it is larger",
        "late.zip",
    ):
        assert expected in text


def test_one_workspace_without_its_solutions_backups_or_checkpoints(tmp_path, report):
    folder = tmp_path / "mine"
    main(["copy", str(folder), "--solutions"])
    save(folder / "en-si/02_sigmoid.ipynb", sigmoid=None)
    save(folder / "en-si/.ipynb_checkpoints/02_sigmoid-checkpoint.ipynb", halfway_point=None)
    save(folder / "backups/en-si/02_sigmoid-old.ipynb", naive_sigmoid=None)
    rows, _text = report(folder)
    assert {name: row["passed (self-reported)"] for name, row in rows.items()} == {"mine": "1"}


def test_an_earlier_csv_is_kept(tmp_path, report):
    (tmp_path / "out.csv").write_bytes(b"my marks")
    save(tmp_path / "class/a/x.ipynb", sigmoid=None)
    report(tmp_path / "class")
    assert [path.read_bytes() for path in tmp_path.glob("out-*.csv")] == [b"my marks"]


def test_an_empty_folder_is_an_error(tmp_path):
    with pytest.raises(SystemExit, match="no notebooks"):
        main(["report", str(tmp_path)])


def test_the_course_map_shows_what_passes_and_where_to_go(tmp_path, monkeypatch):
    finished = json.loads((paths.SOLUTIONS / "en" / "01_straight_line.ipynb").read_bytes())
    finished["metadata"]["logitlab"]["solved"] = False
    (tmp_path / "one.ipynb").write_text(json.dumps(finished), encoding="utf-8")
    save(tmp_path / "two.ipynb", naive_sigmoid=None, sigmoid="overflow")
    monkeypatch.chdir(tmp_path)
    InteractiveShell.instance()
    with capture_output() as captured:
        course_map()
    shown = captured.outputs[0].data["text/html"]
    assert f">{len(finished['metadata']['logitlab']['exercises']) + 1} of " in shown
    assert 'Next lesson</span>: <a href="02_sigmoid.ipynb">' in shown
    assert '<span title="sigmoid">✗</span>' in shown
