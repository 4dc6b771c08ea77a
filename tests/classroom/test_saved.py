"""What a saved notebook says of each exercise, through edits, cleared outputs and other editors."""

import json
from types import SimpleNamespace

import pytest
from nbformat import v4

from logitlab.classroom import recent
from logitlab.classroom.answers import fingerprint
from logitlab.classroom.saved import About, Result, Saved
from logitlab.jupyter.save_hook import before_save

STUB = 'def odds(p):\n    """The odds."""\n    raise NotImplementedError'
RIGHT = "def no(p):\n    return 1 - p\n\ndef odds(p):\n    return p / no(p)"
EDITED = RIGHT.replace("p / no", "p * no")
PASS = Result("odds", "passed", answer=fingerprint(RIGHT, "odds")).output("")
RELEASED_PASS = Result("odds", "passed").output("")
del RELEASED_PASS["metadata"]["logitlab"]["answer"]


def notebook(answer, *outputs):
    cells = ["from logitlab.exercises.odds import check, quiz", answer, 'check("odds")']
    made = v4.new_notebook(cells=list(map(v4.new_code_cell, cells)))
    made.metadata.update(About("03_odds", "Odds", ["odds"], False, "v").metadata())
    made.cells[-1].outputs = list(outputs)
    return json.loads(json.dumps(made))


def outcome(content):
    return Saved.of(content).results["odds"].outcome


@pytest.fixture
def save(tmp_path, monkeypatch):
    monkeypatch.setenv(recent.FOLDER, str(tmp_path))

    def save(content):
        model = {"type": "notebook", "content": content}
        before_save(model, "/03.ipynb", SimpleNamespace(root_dir=tmp_path))
        (tmp_path / "03.ipynb").write_text(json.dumps(content), encoding="utf-8")
        return content

    return save


@pytest.mark.parametrize(
    ("answer", "outputs", "expected"),
    [
        (STUB, [], "not_attempted"),
        (STUB, [PASS], "not_attempted"),
        (RIGHT, [], "not_checked"),
        (RIGHT, [Result("odds").output("")], "not_checked"),
        ("def odds(p):\n    return (", [], "not_checked"),
        (RIGHT, [PASS], "passed"),
        (RIGHT, [RELEASED_PASS], "passed"),
        (RIGHT.replace("p / no(p)", "p/no( p )  # mine") + "\n%time odds(0.5)", [PASS], "passed"),
        (EDITED, [PASS], "not_checked"),
        (RIGHT.replace("1 - p", "1 + p"), [PASS], "not_checked"),
    ],
)
def test_a_result_counts_for_the_answer_that_earned_it(answer, outputs, expected):
    assert outcome(notebook(answer, *outputs)) == expected


def test_a_notebook_without_any_metadata_is_still_read():
    content = notebook(RIGHT, Result("odds", "failed", "sign").output(""))
    content["metadata"] = content["cells"][-1]["outputs"][0]["metadata"] = {}
    saved = Saved.of(content)
    assert (saved.about.lesson, saved.about.exercises) == ("03_odds", ["odds"])
    assert saved.results == {"odds": Result("odds", "failed", "sign")}


@pytest.mark.parametrize("first", [PASS, RELEASED_PASS])
def test_a_pass_lasts_exactly_as_long_as_its_answer(save, first):
    save(notebook(RIGHT, first))
    for _again in range(2):
        assert outcome(save(notebook(RIGHT))) == "passed"
    for _again in range(2):
        assert outcome(save(notebook(EDITED, first))) == "not_checked"
    assert outcome(save(notebook(RIGHT))) == "passed"


def test_a_pass_outlasts_a_failure_caused_by_another_answer(save):
    save(notebook(RIGHT, PASS))
    failure = Result("odds", "failed", "error", fingerprint(RIGHT, "odds"))
    assert outcome(save(notebook(RIGHT, failure.output("")))) == "passed"


def test_a_pass_that_was_never_saved_is_kept(save):
    assert outcome(save(notebook(RIGHT))) == "not_checked"
    recent.note_pass(fingerprint(RIGHT, "odds"))
    assert outcome(save(notebook(RIGHT))) == "passed"


def test_other_notebooks_are_saved_as_they_are(save):
    content = v4.new_notebook(cells=[v4.new_code_cell(RIGHT)])
    before = json.dumps(content)
    assert json.dumps(save(content)) == before
