"""A cell that stops because of a failing answer says which answer."""

import pytest
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output

from logitlab.authoring.notebooks.source import read_lesson, stub
from logitlab.checking.stops import explain_stops
from tests.student import answer, code_of, run_cell, solution

ODDS = read_lesson("03_odds")


def stop_of(cell):
    """The note and the traceback that a cell stops with."""
    with capture_output() as captured:
        assert not InteractiveShell.instance().run_cell(cell, store_history=True).success
    return "".join(output.data["text/html"] for output in captured.outputs), captured.stdout


def open_lesson(lesson):
    InteractiveShell.instance().reset()
    explain_stops()
    run_cell(code_of(lesson)[0])


@pytest.fixture(autouse=True)
def unfinished_odds():
    open_lesson(ODDS)
    run_cell("check.failing.clear()")
    answer(ODDS, "odds", "p / (1 - p)")


def test_a_value_made_in_an_earlier_cell_is_traced_to_the_answer():
    run_cell("first = odds(0.5)\nsecond = [first]")
    note, traceback = stop_of("second[0] + 1")
    assert "your <code>odds</code>" in note and "TypeError" in note and not traceback
    assert "Line 1:" in note


def test_the_courses_version_of_a_later_exercise_is_not_blamed():
    run_cell(stub(solution(ODDS, "logit")) + "\ncheck('logit')")
    assert "your <code>odds</code>" in stop_of("logit(0.5)")[0]


def test_the_note_is_in_the_students_language():
    run_cell("set_language('si')")
    assert "මේ cell එක නැවතුණා" in stop_of("odds(0.5) + 1")[0]


def test_an_answer_that_python_cannot_read_is_named():
    note, _traceback = stop_of("def logit(p):\n    return np.log(p / (1 - p)")
    assert "cannot read your <code>logit</code>" in note and "return np.log(p" in note
    assert "bracket has no partner" in note


@pytest.mark.parametrize("earlier", ["return p / (1 - p)", "return p", "raise NotImplementedError"])
def test_the_check_does_not_judge_the_answer_before_an_unreadable_one(earlier):
    answer(ODDS, "odds", earlier)
    stop_of("def odds(p):\n    return p / (1 - p")
    for _again in range(2):
        assert "nothing new to check" in run_cell("check('odds')")[-1].data["text/html"]
    assert "is right" in answer(ODDS, "odds", "return p / (1 - p)").data["text/html"]


@pytest.mark.parametrize(
    ("cell", "error"), [("1 / 0", "ZeroDivisionError"), ("1 +", "SyntaxError")]
)
def test_any_other_error_is_left_alone(cell, error):
    note, traceback = stop_of(cell)
    assert not note and error in traceback


def test_a_mended_answer_is_no_longer_blamed():
    answer(ODDS, "odds", "return p / (1 - p)")
    assert stop_of("odds('text')")[0] == ""


def test_a_failing_method_is_traced_through_its_class():
    lesson = read_lesson("07_the_class")
    open_lesson(lesson)
    run_cell("class Model: pass")
    answer(lesson, "fit", "pass")
    run_cell("Model.fit = fit")
    run_cell("model = Model().fit(1, 2)")
    assert "your <code>fit</code>" in stop_of("model.w")[0]
