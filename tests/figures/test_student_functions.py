"""What explorers do with a student's own functions, right or wrong."""

import base64
import gc
import re
from dataclasses import replace

import ipywidgets
import numpy as np
import pytest
from IPython.core.interactiveshell import InteractiveShell
from matplotlib.figure import Figure

from logitlab import paths
from logitlab.authoring.notebooks.rehearsal import rehearse
from logitlab.authoring.notebooks.source import read_lesson
from logitlab.figures import engine
from logitlab.language import Edition
from tests.student import run_cell

SET_UP = """
import warnings
import numpy as np
from logitlab.exercises.sigmoid import check
from logitlab.explorers import boundary, dengue, diabetes, going_wrong, judging, odds
from logitlab.explorers import sigmoid as draw, straight_line, the_class
from logitlab.scratch import ScratchLogisticRegression, sigmoid, standardize
rng = np.random.default_rng(0)
X = rng.normal(size=(60, 2))
y = (rng.random(60) < sigmoid(X[:, 0])).astype(int)
p = sigmoid(X[:, 0])
"""


@pytest.fixture(autouse=True)
def notebook():
    InteractiveShell.instance().reset()
    engine.live.clear()
    run_cell(SET_UP)
    yield
    engine.live.clear()


def explorer_of(code):
    run_cell(code)
    ((_run, (explorer,)),) = engine.live.values()
    return explorer


def shown_by(code):
    """The first frame, or the note that stands in its place."""
    first, *_rest = run_cell(code)
    made = [explorer for _run, explorers in engine.live.values() for explorer in explorers]
    return made[0].sheet.value if made else first.data["text/html"]


def define(body):
    run_cell(f"def naive_sigmoid(z):\n    {body}")


@pytest.mark.parametrize(
    ("fault", "message"),
    [("raise KeyError('far')", "KeyError"), ("return z * np.nan", "NaN"), ("return", "nothing")],
)
def test_an_explorer_reports_a_fault_and_recovers(fault, message):
    define(f"if z.max() > 20: {fault}\n    return sigmoid(z)")
    explorer = explorer_of("draw.weight_and_bias(naive_sigmoid)")
    explorer.controls.handles["w"].value = 5
    assert message in explorer.sheet.value and "<path" not in explorer.sheet.value
    explorer.controls.handles["w"].value = 2
    assert message not in explorer.sheet.value and "<path" in explorer.sheet.value


def test_an_explorer_draws_the_students_function():
    explorer = explorer_of("draw.weight_and_bias(lambda z: 0 * z + 0.25)")
    (_left, right), _readout = explorer.player.draw()
    assert {y for mark in right.marks for y in mark.points[:, 1]} == {0.25}


def test_a_still_figure_reports_a_fault():
    define("return 1 / nothing")
    assert "return 1 / nothing" in shown_by("draw.s_curve(naive_sigmoid)")


def test_a_check_renews_the_frame_and_the_picture_that_is_saved():
    define("return 0 * z + 2")
    explorer = explorer_of("draw.weight_and_bias(naive_sigmoid)")
    old = explorer.pictures.still
    define("return 1 / (1 + np.exp(-z))")
    _verdict, update = run_cell("check('naive_sigmoid')")
    assert "the probability is 0.5" in explorer.sheet.value
    assert update.update and base64.b64decode(update.data["image/png"]) != old
    define("return 1 / (1 + np.exp(-z))")
    assert len(run_cell("check('naive_sigmoid')")) == 1  # the same code needs no new picture


def test_a_move_follows_a_function_that_the_given_one_calls():
    run_cell("def height(): return 2")
    define("return 0 * z + height()")
    explorer = explorer_of("draw.weight_and_bias(naive_sigmoid)")
    run_cell("def height(): return 3")
    explorer.controls.handles["w"].value = 2
    assert "gives 3 there" in explorer.sheet.value


def test_running_a_cell_again_frees_its_explorer():
    def census():
        gc.collect()
        kinds = [type(thing) for thing in gc.get_objects()]
        return [kinds.count(kind) for kind in (Figure, engine.Explorer, ipywidgets.Layout)]

    explorer_of("draw.weight_and_bias(sigmoid)")
    before = census()
    for _ in range(3):
        run_cell("draw.weight_and_bias(sigmoid)")
    assert census() == before


NOISY = """
class Noisy(ScratchLogisticRegression):
    def fit(self, X, y):
        self.w, self.b = np.zeros(1), 0.0
        warnings.warn("mine")
the_class.training(Noisy)
"""
UNROUNDED = """
class Unrounded(ScratchLogisticRegression):
    def predict(self, X):
        return np.full(len(X), 0.75)
model = Unrounded(1, 500).fit(X, y)
the_class.new_penguin(model, X, y)
"""
SELF_SCALED = """
def predict_risk(X_train, y_train, X_new):
    return sigmoid(standardize(X_new, X_new).sum(axis=1))
diabetes.one_person(predict_risk, X, y, 0.1, ["age", "hdl"])
"""


@pytest.mark.parametrize(
    ("code", "truth"),
    [
        ("draw.weight_and_bias(lambda z: 1 + np.exp(-z))", "gives 2 there"),
        ("straight_line.far_flight(lambda x, y: (0, 0.3))", "level"),
        ("straight_line.line_and_curve(lambda x, y: (0, 0.3))", "level"),
        ("odds.weight_effect(lambda p, w, change: p + w)", "into 1.110, which is not between"),
        ("boundary.moving_threshold(lambda X, w, b, t: X @ w, X, y, np.ones(2), 0)", "0 or 1"),
        ("judging.cost(y, p, lambda y, said, fp, fn: 7)", "0.5 costs 7 dollars"),
        ("going_wrong.correlation(lambda X, y, w, b, l2: (w * 0 + 1, 1))", "No weights"),
        ("dengue.warning_level(np.arange(60), y, p / 10, 4)", "No month gets a warning"),
        (NOISY, "UserWarning"),
        (UNROUNDED, "gives 0.75"),
        (SELF_SCALED, "must not depend on the other rows"),
    ],
)
def test_a_readout_is_true_of_a_wrong_function(code, truth):
    assert truth in shown_by(code)


def test_a_released_notebook_with_other_columns_is_told_what_to_pass():
    for code in ["diabetes.rates(X, y)", "diabetes.one_person(sigmoid, X, y, 0.1)"]:
        shown = shown_by(code)
        assert "<code>features</code>" in shown and "Mend" not in shown


@pytest.mark.parametrize(
    "features", [["waist_cm", "age"], ["age", "bmi", "waist_cm", "systolic_bp", "hdl", "sex"]]
)
def test_lesson_12_runs_with_the_homeworks_columns(features):
    lesson = read_lesson("12_diabetes")
    given = 'features = ["age", "bmi", "waist_cm", "systolic_bp", "hdl"]'
    changed = f'people["sex"] = people["sex"] == "male"\nfeatures = {features}'
    cells = [replace(cell, text=cell.text.replace(given, changed)) for cell in lesson.cells]
    run = rehearse(replace(lesson, cells=cells), Edition("en"))
    *_others, person = run.explorers.values()
    assert list(person.sliders) == features
    names, row = run.namespace, np.array([list(person.start.values())])
    (risk,) = names["predict_risk"](names["X_train"], names["y_train"], row)
    assert f"Risk {risk:.1%}" in person.frame()
    assert names["age_limit"] == 54  # the baseline still uses age


def test_the_authors_guide_shows_an_explorer_that_works():
    guide = (paths.ROOT / "docs/writing-a-lesson.md").read_text(encoding="utf-8")
    (example,) = re.findall(r"(?s)```python\n(from __future__.*?)```", guide)
    assert "your function gives 0.73" in shown_by(f"{example}\nsteepness(sigmoid)")
