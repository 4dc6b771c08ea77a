"""What checks do with a student's own code, right or wrong."""

import pytest

from logitlab.authoring.notebooks.rehearsal import rehearse
from logitlab.authoring.notebooks.source import read_lesson, stub
from logitlab.classroom.answers import fingerprint
from logitlab.language import Edition
from tests.student import answer, run_cell, solution, written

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
            ("return z.mean", "never called"),
            ("return z - z.mean", "never called"),
            ("import math\nreturn math.sqrt(z)", "take one number"),
            ("return 1 / (1 + np.exp(-borrowed))", "<code>borrowed</code> is not one of"),
        ],
    )
    def test_a_slip_of_python_is_explained(self, body, note):
        run_cell("borrowed = np.ones(23)")
        assert note in answer(SIGMOID, "sigmoid", body).data["text/html"]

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
