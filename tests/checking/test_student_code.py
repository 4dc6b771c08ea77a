"""What checks do with a student's own code, right or wrong."""

import numpy as np
import pytest

from logitlab.authoring.notebooks.rehearsal import rehearse
from logitlab.authoring.notebooks.source import read_lesson, stub
from logitlab.checking.practice import Practice
from logitlab.classroom.answers import fingerprint
from logitlab.language import Edition
from tests.student import answer, code_of, run_cell, solution, written

SIGMOID, DESCENT = read_lesson("02_sigmoid"), read_lesson("06_descent")


def set_up(lesson):
    rehearse(lesson, Edition("en"))
    run_cell(next(cell.text for cell in lesson.cells if cell.kind == "code"))


def leave_untouched(lesson, name):
    run_cell(stub(solution(lesson, name)))
    return run_cell(f"check({name!r})")[0]


def value_of(expression):
    return run_cell(f"display({expression})")[0].data["text/plain"]


@pytest.fixture(scope="class")
def in_lesson_02():
    set_up(SIGMOID)


@pytest.mark.usefixtures("in_lesson_02")
class TestInLesson02:
    def test_an_untouched_exercise_says_so_and_never_counts_as_passed(self):
        assert "course's version" in leave_untouched(SIGMOID, "halfway_point").data["text/html"]
        assert value_of("halfway_point(2, -6)") == "3.0"
        assert (
            run_cell("check('halfway_point')")[0].metadata["logitlab"]["outcome"] == "not_attempted"
        )

    def test_a_wrong_attempt_is_never_replaced(self):
        output = answer(SIGMOID, "halfway_point", "return 99")
        assert output.metadata["logitlab"] == {
            "format": 1,
            "exercise": "halfway_point",
            "outcome": "failed",
            "diagnosis": "values",
            "answer": fingerprint(
                written(solution(SIGMOID, "halfway_point"), "return 99"), "halfway_point"
            ),
        }
        assert value_of("halfway_point(2, -6)") == "99"

    def test_an_exception_shows_the_students_line_as_text(self):
        shown = answer(SIGMOID, "sigmoid", "s = 1\nreturn np.exp('<b>')").data["text/html"]
        assert "line 4" in shown and "return np.exp(&#x27;&lt;b&gt;&#x27;)" in shown
        assert "TypeError" in shown and "Traceback" not in shown

    def test_a_list_passes_and_does_not_break_later_cells(self):
        output = answer(SIGMOID, "naive_sigmoid", "return [1 / (1 + np.exp(-v)) for v in z]")
        assert output.metadata["logitlab"]["outcome"] == "passed"
        assert "np.array" in output.data["text/html"]
        assert value_of("(2 * naive_sigmoid(np.zeros(1))).tolist()") == "[1.0]"

    @pytest.mark.parametrize(
        ("body", "note"),
        [
            ("return odds(z)", "knows no <code>odds</code>"),
            ("return np.ones((2, 9)) @ z", "missing <code>.T</code>"),
            ("return np.ln(z)", "NumPy writes ln"),
            ("return ln(z)", "NumPy writes ln"),
            ("return 1 / (1 + exp(-z))", "<code>np.exp</code>"),
            ("return 1 / (1 + e**-z)", "called <code>np</code>"),
            ("return numpy.exp(z)", "called <code>np</code>"),
            ("return wx + 1", "<code>wx</code> as one name"),
            ("return 1 / (1 + q)", "<code>q</code> has no value"),
            ("return 1 / (1 + np.exp**-z)", "as if it were a number"),
            ("return z(1 - z)", "try to call it"),
            ("return [v for v in len(z)]", "range(n)"),
            ("return z * np.ones(99)", "different shapes"),
            ("raise z", "is for errors"),
            ("return round(z, 2)", "needs no rounding"),
            ("return {}.add(1)", "empty set"),
            ("return z * fitted", "<code>fitted</code> is not one of"),
            ("return z.mean", "never called"),
            ("return z - z.mean", "never called"),
            ("import math\nreturn math.sqrt(z)", "take one number"),
            ("return 1 / (1 + np.exp(-borrowed))", "<code>borrowed</code> is not one of"),
            ("return sum(v * borrowed[0] for v in z)", "<code>borrowed</code> is not one of"),
        ],
    )
    def test_a_slip_of_python_is_explained(self, body, note):
        run_cell("borrowed = np.ones(23)\nfitted = borrowed.mean()")
        assert note in answer(SIGMOID, "sigmoid", body).data["text/html"]

    def test_a_choice_made_on_an_array_is_explained_in_any_exercise(self):
        shown = answer(SIGMOID, "naive_sigmoid", "return max(z, 0)").data["text/html"]
        assert "compare single numbers" in shown

    def test_only_the_closest_meaning_is_given(self):
        assert "knows no" not in answer(SIGMOID, "sigmoid", "return exp(z)").data["text/html"]

    def test_hints_open_one_at_a_time(self):
        shown = leave_untouched(SIGMOID, "sigmoid").data["text/html"]
        assert shown.count("<details") == 3 and shown.endswith("</details>" * 3)


def test_the_courses_version_calls_the_students_earlier_function():
    set_up(DESCENT)
    answer(DESCENT, "gradients", "return 0 * w, 7.0")
    leave_untouched(DESCENT, "descent_step")
    assert value_of("descent_step(np.eye(2), np.ones(2), np.ones(2), 0.0, 1.0)[1]") == "-7.0"
    body = "dw, db = gradients(X, y, w, b)\nreturn w - learning_rate * dw, b - learning_rate * db"
    assert "Mend that first" in answer(DESCENT, "descent_step", body).data["text/html"]


def test_renamed_arguments_pass_and_the_lessons_own_calls_still_work():
    practice = Practice("08_judging", code_of(read_lesson("08_judging")))
    cell = "def total_cost(t, p, alarm, miss):\n    return alarm * sum(p > t) + miss * sum(p < t)"
    verdict = practice.submit("total_cost", cell)
    assert verdict.result.outcome == "passed" and "cost_fp, cost_fn" in verdict.feedback
    total_cost, y = practice.namespace["total_cost"], np.array([0, 1, 1])
    assert total_cost(y, 1 - y, cost_fn=900, cost_fp=100) == 1900
    assert total_cost(y, 1 - y, miss=900, alarm=100) == 1900
    assert practice.check.judge("total_cost", practice.namespace) == verdict


def test_a_default_that_was_dropped_is_supplied():
    practice = Practice("04_boundary", code_of(read_lesson("04_boundary")))
    cell = "def predict(X, w, b, threshold):\n    return 1 * (predict_proba(X, w, b) >= threshold)"
    assert practice.submit("predict", cell).result.outcome == "passed"
    assert practice.namespace["predict"](np.eye(2), np.array([1, -1]), 0).tolist() == [1, 0]


def test_answers_written_with_pandas_are_judged_too():
    lesson = read_lesson("13_dengue")
    practice = Practice(lesson.name, code_of(lesson))
    for shift, verdict in [(-1, "next_month: passed"), (1, "next_month: failed (last_month)")]:
        body = f"import pandas as pd\nreturn pd.Series(cases).groupby(district).shift({shift})"
        cell = written(solution(lesson, "next_month"), body)
        assert practice.submit("next_month", cell).result.text() == verdict


def test_a_mistyped_annotation_does_not_stop_a_right_answer():
    practice = Practice(SIGMOID.name, code_of(SIGMOID))
    cell = "def naive_sigmoid(z: vector) -> vector:\n    return 1 / (1 + np.exp(-z))"
    assert practice.submit("naive_sigmoid", cell).result.outcome == "passed"


def test_overflow_is_seen_in_a_helper_and_the_answer_is_left_as_it_was():
    practice = Practice(SIGMOID.name, code_of(SIGMOID))
    cell = "def grow(z):\n    return np.e**-z\n\ndef sigmoid(z):\n    return 1 / (1 + grow(z))"
    assert practice.submit("sigmoid", cell).result.diagnosis == "overflow"
    assert practice.namespace["sigmoid"](0.0) == 0.5


@pytest.mark.parametrize("cell", ["def sigmoid(z):\n    return 1 / (", "1 / 0", "raise SystemExit"])
def test_a_cell_that_cannot_run_gets_a_verdict(cell):
    practice = Practice(SIGMOID.name, code_of(SIGMOID))
    assert practice.submit("sigmoid", cell).result.text() == "sigmoid: failed (error)"
    assert practice.namespace["sigmoid"](0.0) == 0.5


def test_a_submitted_method_joins_the_lessons_class():
    practice = Practice("07_the_class", code_of(read_lesson("07_the_class")))
    practice.submit("predict", "def predict(self, X):\n    return 7")
    assert practice.namespace["ScratchLogisticRegression"](1, 1).predict([]) == 7


def test_a_print_in_an_answer_shows_for_the_written_cases_only(capsys):
    practice = Practice(SIGMOID.name, code_of(SIGMOID))
    practice.submit("halfway_point", "def halfway_point(w, b):\n    print(w)\n    return -b / w")
    assert capsys.readouterr().out.split() == ["2.0", "-0.5", "3.0"]


def test_an_answer_that_passes_with_a_naive_sigmoid_fails_no_later_exercise():
    practice = Practice(DESCENT.name, code_of(DESCENT))
    body = "e = 1 / (1 + np.exp(-X @ w - b)) - y\nreturn e @ X / len(y), e.mean()"
    cells = {name: solution(DESCENT, name) for name in DESCENT.exercises}
    cells["gradients"] = written(cells["gradients"], body)
    assert {practice.submit(*cell).result.outcome for cell in cells.items()} == {"passed"}


def test_a_set_comes_back_whole_from_an_answer_with_renamed_arguments():
    lesson = read_lesson("16_word_mood")
    practice = Practice(lesson.name, code_of(lesson))
    cell = solution(lesson, "letter_runs").replace("longest", "most")
    assert practice.submit("letter_runs", cell).result.outcome == "passed"
    assert practice.namespace["letter_runs"]("a", 2) == {"<", "a", ">", "<a", "a>"}


def test_tuples_in_place_of_an_array_pass_and_do_not_break_later_exercises():
    lesson = read_lesson("08_judging")
    practice = Practice(lesson.name, code_of(lesson))
    body = "tn, fp, fn, tp = np.bincount(2 * y + predicted, minlength=4)\nreturn (tn, fp), (fn, tp)"
    verdict = practice.submit(
        "confusion_matrix", written(solution(lesson, "confusion_matrix"), body)
    )
    assert verdict.result.outcome == "passed" and "np.array" in verdict.feedback
    assert practice.submit("total_cost", solution(lesson, "total_cost")).result.outcome == "passed"


def test_an_exercise_with_no_arguments_shows_no_example():
    lesson = read_lesson("16_word_mood")
    run_cell(code_of(lesson)[0])
    shown = answer(lesson, "my_word", "return 'happy'").data["text/html"]
    assert "only Sinhala letters" in shown and "only_sinhala_letters" not in shown
