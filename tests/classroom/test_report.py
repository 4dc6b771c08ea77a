"""`logitlab report` and the start page's course map."""

import json
import re
from pathlib import Path

import pytest
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output

from logitlab import paths
from logitlab.classroom.saved import Result
from logitlab.classroom.standing import course_outline
from logitlab.cli import main
from logitlab.progress import SURVEY_PATH, course_map, next_lessons
from tests.classroom.handins import notebook, report_rows, write, zipped

PASSED = "passed (self-reported)"
SIGMOID = [f"02_sigmoid {name}" for name in ("naive_sigmoid", "halfway_point", "sigmoid")]


@pytest.fixture
def report(tmp_path, capsys):
    def report(files, *options, name="class"):
        rows = report_rows(write(tmp_path / name, files), tmp_path / "out.csv", *options)
        return {row["student"]: row for row in rows}, capsys.readouterr().out

    return report


def finished(lesson):
    """A real notebook with every answer written and checked."""
    content = json.loads((paths.SOLUTIONS / "en" / f"{lesson}.ipynb").read_bytes())
    content["metadata"]["logitlab"]["solved"] = False
    return content


def test_a_class(report, monkeypatch):
    monkeypatch.setattr("logitlab.classroom.saved.MAX_NOTEBOOK_MB", 1)
    rows, text = report(
        {
            "නිමල් පෙරේරා/en-si/renamed.ipynb": notebook(sigmoid=None, halfway_point="sign"),
            "=1+1/02_sigmoid.ipynb": notebook(halfway_point="sign", sigmoid="mirrored"),
            "=1+1/03_odds.ipynb": b'{"cells": [',
            "=1+1/odd.ipynb": b"[1]",
            "=1+1/huge.ipynb": b" " * 2**21,
            "kamala_02_sigmoid.ipynb": notebook(naive_sigmoid=None),
        }
    )
    assert list(rows) == ["'=1+1", "kamala", "නිමල් පෙරේරා"]
    nimal, other = rows["නිමල් පෙරේරා"], rows["'=1+1"]
    assert [nimal[key] for key in (*SIGMOID, PASSED)] == ["not tried", "failed", "passed", "1"]
    assert {other[key] for key in other if key.startswith("03")} == {"not read"}
    assert "2  02_sigmoid halfway_point\n      The sign is flipped" in text
    assert "self-reported" in text
    for note in ("as a notebook: '03_odds.ipynb', 'odd.ipynb'", "larger than 1 MB: 'huge.ipynb'"):
        assert note in text and note in other["note"]


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("work.pdf", b"%PDF", "it is not a notebook"),
        ("work.zip", b"PK", "the zip is damaged"),
        ("work.zip", zipped({"work.pdf": b""}), "it is not a notebook"),
        ("work.zip", zipped({".DS_Store": b""}), "nothing in it"),
        ("work.rar", b"Rar!", "only .zip"),
        ("02_sigmoid.ipynb", notebook()[:40], "cannot be read as a notebook"),
        ("02_sigmoid.ipynb.txt", notebook(sigmoid=None), "must end in .ipynb"),
        ("02_sigmoid.ipynb", notebook(solved=True, sigmoid=None), "worked solutions"),
        ("ideas.ipynb", b'{"metadata": {}, "cells": []}', "not a logitlab lesson"),
        ("02_sigmoid.ipynb", notebook(["02_sigmoid"]), "cannot be read as a notebook"),
        ("02_sigmoid.ipynb", notebook("../02_sigmoid"), "not a logitlab lesson"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
@pytest.mark.parametrize("place", ["Kamala_2_assignsubmission_file/", "Kamala/", "Kamala_work_"])
def test_whoever_handed_in_anything_has_a_row_that_says_what(report, place, name, content, reason):
    rows, text = report({place + name: content, "Nimal/02_sigmoid.ipynb": notebook(sigmoid=None)})
    kamala, nimal = rows.values()
    assert kamala["student"].startswith("Kamala") and (nimal[PASSED], nimal["note"]) == ("1", "")
    assert reason in kamala["note"] and reason in text
    assert kamala[PASSED] == "" and {kamala[key] for key in SIGMOID} == {"not read"}


@pytest.mark.parametrize(
    ("name", "mark"),
    [("02.ipynb", "not read"), ("My Lesson 2.pdf", "not read"), ("0212345.pdf", "not tried")],
)
def test_an_unread_file_may_name_its_lesson_by_number(report, name, mark):
    folder = "Nimal_1_assignsubmission_file/"
    odds = json.dumps(finished("03_odds")).encode()
    rows, _text = report({folder + name: b"{", folder + "03_odds.ipynb": odds})
    assert {rows["Nimal"][key] for key in SIGMOID} == {mark}


def test_a_moodle_zip_gives_names_and_ids(tmp_path, capsys):
    files = {
        "STAT101/Nimal_1_assignsubmission_file/02_sigmoid.ipynb": notebook(sigmoid=None),
        "STAT101/Kamala_2_assignsubmission_file/02_sigmoid.ipynb": notebook(halfway_point=None),
    }
    write(tmp_path, {"class.zip": zipped(files)})
    rows = report_rows(tmp_path / "class.zip", tmp_path / "out.csv")
    assert [[row[key] for key in ("student", "ID", *SIGMOID)] for row in rows] == [
        ["Kamala", "2", "not tried", "passed", "not tried"],
        ["Nimal", "1", "not tried", "not tried", "passed"],
    ]
    assert "1  Nimal (1)\n" in capsys.readouterr().out
    assert {path.name for path in tmp_path.iterdir()} == {"class.zip", "out.csv"}


def test_files_with_no_names_say_that_the_owner_is_unknown(report):
    rows, text = report({"02_sigmoid.ipynb": notebook(), "02_sigmoid(1).ipynb": notebook()})
    assert set(rows) == {"unknown owner: 02_sigmoid.ipynb", "unknown owner: 02_sigmoid(1).ipynb"}
    assert text.count("The owner is unknown") == 2


def test_submissions_beside_the_instructors_own_copy(tmp_path, report):
    main(["copy", str(tmp_path / "class"), "--solutions"])
    rows, _text = report({f"{name}_02_sigmoid.ipynb": notebook() for name in ("Nimal", "Kamala")})
    assert list(rows) == ["Kamala", "Nimal"]


def test_cleared_outputs_and_dropped_metadata(report):
    cleared, bare = finished("02_sigmoid"), finished("02_sigmoid")
    cleared["metadata"] = {"logitlab": cleared["metadata"]["logitlab"]}
    bare["metadata"] = {}
    for one, other in zip(cleared["cells"], bare["cells"], strict=True):
        one["outputs"] = []
        for output in other.get("outputs", []):
            output["metadata"] = {}
    rows, _text = report(
        {"Amal.ipynb": json.dumps(cleared).encode(), "Bimal.ipynb": json.dumps(bare).encode()}
    )
    assert [{row[key] for key in SIGMOID} for row in rows.values()] == [{"not checked"}, {"passed"}]
    assert ["may be the worked" in row["note"] for row in rows.values()] == [False, True]


def test_chosen_lessons_alone_are_shown_and_counted(report):
    files = {
        "Nimal/02_sigmoid.ipynb": notebook(sigmoid=None, halfway_point="sign"),
        "Nimal/03_odds.ipynb": json.dumps(finished("03_odds")).encode(),
    }
    rows, text = report(files, "--lessons", "3", "06_descent")
    assert {key[:2] for key in list(rows["Nimal"])[4:]} == {"03", "06"}
    assert int(rows["Nimal"][PASSED]) == len(
        finished("03_odds")["metadata"]["logitlab"]["exercises"]
    )
    assert "halfway_point" not in text
    with pytest.raises(SystemExit, match="There is no lesson '99'"):
        report(files, "--lessons", "99")


def test_names_and_notes_stay_text(tmp_path, capsys):
    names = ["=1+1", "+1", "-1+1", " @SUM(1)", "＝1", "a;=1", "b\x1b[2J\r\n", "c\u202e\x9b", "{d}"]
    files = {f"{name}_{n}_assignsubmission_file/{name}.pdf": b"" for n, name in enumerate(names)}
    write(tmp_path, {"class.zip": zipped(files | {"e\x1b/02.zip": b""})})
    rows = report_rows(tmp_path / "class.zip", tmp_path / "out.csv")
    cells = [part for row in rows for cell in row.values() for part in cell.split(";")]
    assert len(rows) == len(names) + 1
    assert not any(cell.strip().startswith(tuple("=+-@＝")) for cell in cells)
    assert not set("\x1b\r\x9b\u202e") & set(capsys.readouterr().out + "".join(cells))


@pytest.mark.parametrize("as_zip", [False, True])
def test_one_workspace_without_its_solutions_backups_or_checkpoints(tmp_path, as_zip):
    folder = tmp_path / "mine"
    main(["copy", str(folder), "--solutions"])
    write(
        folder,
        {
            "en-si/02_sigmoid.ipynb": notebook(sigmoid=None),
            "en-si/.ipynb_checkpoints/02_sigmoid-checkpoint.ipynb": notebook(halfway_point=None),
            "backups/en-si/02_sigmoid-old.ipynb": notebook(naive_sigmoid=None),
        },
    )
    if as_zip:
        files = {
            f"logitlab/{path.relative_to(folder)}": path.read_bytes()
            for path in folder.rglob("*.ipynb")
        }
        folder = write(tmp_path, {"mine.zip": zipped(files)}) / "mine.zip"
    rows = report_rows(folder, tmp_path / "out.csv")
    assert [(row["student"], row[PASSED], row["note"]) for row in rows] == [("mine", "1", "")]


def test_an_earlier_csv_is_kept(tmp_path, report):
    (tmp_path / "out.csv").write_bytes(b"my marks")
    assert list(report({"a/x.ipynb": notebook(sigmoid=None)})[0]) == ["a"]
    assert [path.read_bytes() for path in tmp_path.glob("out-*.csv")] == [b"my marks"]


def test_a_report_saved_among_the_submissions_is_no_student(tmp_path):
    write(tmp_path, {"Nimal_02_sigmoid.ipynb": notebook()})
    for lessons in ("02", "03", "02"):
        rows = report_rows(tmp_path, tmp_path / "marks.csv", "--lessons", lessons)
        assert [(row["student"], row["note"]) for row in rows] == [("Nimal", "")]


def test_a_csv_that_is_open_in_excel_is_named_and_left_alone(tmp_path, report, monkeypatch):
    def as_on_windows(path, mode="r", *arguments, opener=Path.open, **options):
        if path.name == "out.csv" and "+" in mode:
            raise PermissionError(13, "Permission denied")
        return opener(path, mode, *arguments, **options)

    (tmp_path / "out.csv").write_bytes(b"my marks")
    monkeypatch.setattr(Path, "open", as_on_windows)
    with pytest.raises(SystemExit, match="open in Excel"):
        report({"a/x.ipynb": notebook()})
    assert [path.read_bytes() for path in tmp_path.glob("*.*")] == [b"my marks"]


@pytest.mark.parametrize(
    ("name", "error"),
    [
        ("empty", "no notebooks"),
        ("absent", "no folder or zip"),
        ("a.pdf", "not a folder"),
        ("a.zip", "damaged"),
    ],
)
def test_a_path_with_nothing_to_report_is_an_error(tmp_path, name, error):
    write(tmp_path, {"empty/.DS_Store": b"", "a.pdf": b"", "a.zip": b"PK"})
    with pytest.raises(SystemExit, match=error):
        main(["report", str(tmp_path / name)])


def test_the_course_map_shows_what_passes_and_where_to_go(tmp_path, monkeypatch):
    first = finished("01_straight_line")
    (tmp_path / "one.ipynb").write_text(json.dumps(first), encoding="utf-8")
    write(tmp_path, {"two.ipynb": notebook(naive_sigmoid=None, sigmoid="overflow")})
    write(tmp_path, {"backups/two.ipynb": notebook(sigmoid=None), "bad.ipynb": b"{"})
    monkeypatch.chdir(tmp_path)
    InteractiveShell.instance()
    with capture_output() as captured:
        course_map()
    shown = captured.outputs[0].data["text/html"]
    assert f">{len(first['metadata']['logitlab']['exercises']) + 1} of " in shown
    assert 'Next lesson</span>: <a href="02_sigmoid.ipynb">' in shown
    assert '<span title="sigmoid">✗</span>' in shown


@pytest.mark.parametrize(
    ("passed", "failed", "expected"),
    [
        ("", "", "01 02"),
        ("start", "00", "00 02"),
        ("start 01", "", "02"),
        ("01", "start 00", "02"),
        ("", "02", "02"),
        ("start 02", "00", "03"),
        ("02 03 04 05", "", "14"),
        ("02 03 04 05 14", "", "01"),
        ("01 02 03 04 05", "", "06"),
        ("02 03 04 05", "06", "01"),
    ],
)
def test_the_next_lesson_follows_the_students_path(passed, failed, expected):
    outcomes = dict.fromkeys(passed.split(), "passed") | dict.fromkeys(failed.split(), "failed")
    outline = course_outline()
    progress = {
        (each.lesson, name): Result(name, outcomes.get(each.lesson.split("_")[0], "not_attempted"))
        for each in outline
        for name in each.exercises
    }
    suggested = [each.lesson[:2] for _label, each in next_lessons(outline, progress)]
    assert suggested == expected.split()


def test_the_survey_path_is_the_start_pages():
    start = (paths.SOURCES / "start.md").read_text(encoding="utf-8")
    [path] = re.findall("Only a survey.*", start)
    assert tuple(re.findall(r"\((\w+)\.ipynb", path)) == SURVEY_PATH
