"""Lesson 06: gradient descent."""

from collections.abc import Callable

import numpy as np

from logitlab.checking import (
    Case,
    Checker,
    Draw,
    Exercise,
    Mistake,
    Question,
    Quiz,
    Raises,
    right,
    wrong,
)
from logitlab.language import translator
from logitlab.scratch import (
    Matrix,
    Vector,
    descent_step,
    gradient_descent,
    gradients,
    log_loss,
    predict,
    predict_proba,
    standardize,
)

_ = translator(__name__)


def numerical_slope(f: Callable, x: float, h: float) -> float:
    """The slope of the function f at x, measured from x - h to x + h."""
    return (f(x + h) - f(x - h)) / (2 * h)


def cube(x: float) -> float:
    return x**3


def gradients_from(X: Matrix, error: Vector, count: int) -> tuple[Vector, float]:
    return X.T @ error / count, error.sum() / count


def step_with_new_w(X: Matrix, y: Vector, w: Vector, b: float, rate: float) -> tuple[Vector, float]:
    w = descent_step(X, y, w, b, rate)[0]
    return w, descent_step(X, y, w, b, rate)[1]


def loss_before_step(X: Matrix, y: Vector, rate: float, count: int) -> tuple[Vector, float, list]:
    w, b, losses = gradient_descent(X, y, rate, count)
    return w, b, [np.log(2), *losses[:-1]]


def loss_of_probabilities(
    X: Matrix, y: Vector, rate: float, count: int
) -> tuple[Vector, float, list]:
    models = [gradient_descent(X, y, rate, taken + 1)[:2] for taken in range(count)]
    return *models[-1], [log_loss(y, predict_proba(X, w, b)) for w, b in models]


SMALL = np.array([[1.0, 2.0], [-1.0, 0.5], [3.0, -2.0]]), np.array([1, 0, 0])
WIDE = (
    np.array([[0.5, -1, 2], [1.5, 0, -1], [-2, 1, 0.5], [0, 3, 1], [1, -0.5, -2]]),
    np.array([0, 1, 1, 0, 1]),
)
NEARLY_CONSTANT = np.array([[-0.04, 0.0, 0.1], [0.04, 0.1, 0.0]])
MODELS = [(*SMALL, np.array([0.5, -1.0]), 0.25), (*WIDE, np.array([-0.3, 0.8, 0.1]), -0.6)]

NUMERICAL_SLOPE = Exercise(
    numerical_slope,
    cases=[(cube, 2.0, 0.1), (np.exp, -1.0, 0.25)],
    random_case=lambda draw: (draw.one_of([cube, np.exp, np.sin]), draw.number(), draw.positive()),
    hints=[
        _("`f` is a function, so you can call it: `f(x + h)` is the height just right of x."),
        _("The rise is `f(x + h) - f(x - h)`. The run is `2 * h`. Put brackets round each."),
    ],
    mistakes=[
        Mistake(
            "half_run",
            lambda f, x, h: 2 * numerical_slope(f, x, h),
            _("This is twice the slope. From x − h to x + h, the run is 2h."),
        ),
        Mistake(
            "brackets",
            lambda f, x, h: h * h * numerical_slope(f, x, h),
            _("`/ 2 * h` divides by 2 and then multiplies by h. Write `/ (2 * h)`."),
        ),
        *(
            Mistake("rise_brackets", slope, _("Put brackets round the rise, and round the run."))
            for slope in (
                lambda f, x, h: f(x + h) - f(x - h) / (2 * h),
                lambda f, x, h: f(x + h) - f(x - h) / 2 * h,
            )
        ),
        Mistake(
            "one_side",
            lambda f, x, h: (f(x + h) - f(x)) / h,
            _("This measures on one side only. It is close, but from x − h to x + h is closer."),
        ),
    ],
)

GRADIENTS = Exercise(
    gradients,
    cases=MODELS,
    random_case=Draw.model,
    hints=[
        _("Start with the errors, p − y. The probabilities p are `sigmoid(X @ w + b)`."),
        _("`db` is the mean of the errors. The number of examples, m, is `len(y)`."),
        _("`dw` is `X.T @ error / len(y)`. Return both, with `dw` first."),
    ],
    mistakes=[
        Mistake(
            "no_sigmoid",
            lambda X, y, w, b: gradients_from(X, X @ w + b - y, len(y)),
            _("The sigmoid is missing. The error is the probability minus y, not the score."),
        ),
        Mistake(
            "decisions",
            lambda X, y, w, b: gradients_from(X, predict(X, w, b) - y, len(y)),
            _("This uses decisions, 0 or 1. The error needs the probability itself."),
        ),
        Mistake(
            "no_bias",
            lambda X, y, w, b: gradients(X, y, w, 0.0),
            _("The bias is missing from the score. It is `X @ w + b`."),
        ),
        Mistake(
            "feature_count",
            lambda X, y, w, b: gradients_from(X, predict_proba(X, w, b) - y, len(w)),
            _("This divides by the number of features. Divide by the number of examples."),
        ),
    ],
)

DESCENT_STEP = Exercise(
    descent_step,
    cases=[(*MODELS[0], 0.1), (*MODELS[1], 0.7)],
    random_case=lambda draw: (*draw.model(), draw.positive()),
    hints=[
        _("Get both slopes with one call: `dw, db = gradients(X, y, w, b)`."),
        _("The new w is `w - learning_rate * dw`. Do the same for b, and return both."),
    ],
    mistakes=[
        Mistake(
            "uphill",
            lambda X, y, w, b, rate: descent_step(X, y, w, b, -rate),
            _("This step goes uphill. The slope points up, so subtract it."),
        ),
        Mistake(
            "no_rate",
            lambda X, y, w, b, rate: descent_step(X, y, w, b, 1),
            _("The learning rate is not used. Multiply each slope by it."),
        ),
        Mistake(
            "new_w",
            step_with_new_w,
            _("b is updated using the new w. Measure both slopes first, then move w and b."),
        ),
        Mistake(
            "list_of_slopes",
            Raises(TypeError, "can't multiply sequence"),
            _("`dw` is a list. Make `gradients` return `np.array(dw)`, and check it again."),
        ),
    ],
)

GRADIENT_DESCENT = Exercise(
    gradient_descent,
    cases=[(*SMALL, 0.5, 3), (*WIDE, 0.2, 6)],
    random_case=lambda draw: (*draw.model()[:2], draw.positive() / 8, draw.size()),
    draws=20,
    hints=[
        _("Before the loop, set `w = np.zeros(X.shape[1])`, `b = 0.0` and `losses = []`."),
        _("In the loop, keep each step: `w, b = descent_step(X, y, w, b, learning_rate)`."),
        _("After each step, append `log_loss(y, X @ w + b)`. After the loop, return all three."),
    ],
    mistakes=[
        Mistake(
            "loss_before_step",
            loss_before_step,
            _("The losses are one step behind. Take the step first, then record the loss."),
        ),
        Mistake(
            "loss_of_probabilities",
            loss_of_probabilities,
            _("`log_loss` takes scores, not probabilities. Give it `X @ w + b`."),
        ),
        Mistake(
            "one_step",
            lambda X, y, rate, count: gradient_descent(X, y, rate, 1),
            _("Only one step is taken. Check that `return` is outside the loop."),
        ),
        Mistake(
            "step_not_kept",
            lambda X, y, rate, count: gradient_descent(X, y, 0, count),
            _("w and b never move. Keep each step's result: `w, b = descent_step(...)`."),
        ),
        Mistake(
            "start_shape",
            Raises(ValueError, r"matmul: Input operand 1 (does not have enough|.* from 2\))"),
            _("w must start with one 0 for each column: `np.zeros(X.shape[1])`."),
        ),
    ],
)


def random_tables(draw: Draw) -> Case:
    n = draw.whole(1, 3)
    return draw.numbers(draw.size(), n), draw.table(n)


STANDARDIZE = Exercise(
    standardize,
    cases=[
        (SMALL[0], SMALL[0]),
        (WIDE[0][:2] + 1, WIDE[0] * [1, 10, 3]),
        (SMALL[0].T, NEARLY_CONSTANT),
    ],
    random_case=random_tables,
    hints=[
        _("`X_train.mean(axis=0)` gives one mean for each column. `.std` works the same way."),
        _("Subtract the means from `X`, in brackets. Then divide by `X_train.std(axis=0)`."),
    ],
    mistakes=[
        Mistake(
            "whole_table",
            lambda X, train: (X - train.mean()) / train.std(),
            _("This treats the whole table as one column. Give `mean` and `std` an `axis=0`."),
        ),
        Mistake(
            "own_statistics",
            lambda X, train: standardize(X, X),
            _("Take the means and the standard deviations from `X_train`, not from `X`."),
        ),
        Mistake(
            "sample_spread",
            lambda X, train: (X - train.mean(axis=0)) / train.std(axis=0, ddof=1),
            _(
                "This standard deviation divides by m − 1, as `ddof=1` and pandas do. "
                "The course divides by m: use NumPy's plain `.std(axis=0)`."
            ),
        ),
        Mistake(
            "variance",
            lambda X, train: (X - train.mean(axis=0)) / train.var(axis=0),
            _("This divides by the square of the standard deviation. Use `.std`, not `.var`."),
        ),
        Mistake(
            "brackets",
            lambda X, train: X - train.mean(axis=0) / train.std(axis=0),
            _("Python divides before it subtracts. Put brackets round the subtraction."),
        ),
    ],
)

check = Checker(NUMERICAL_SLOPE, GRADIENTS, DESCENT_STEP, GRADIENT_DESCENT, STANDARDIZE)

quiz = Quiz(
    Question(
        _("A weight is 2, its slope dw is −3, and α is 0.1. What is the weight after one step?"),
        wrong(_("It falls to 1.7"), _("That adds the slope, and goes uphill. We subtract it.")),
        wrong(_("It jumps to 5"), _("The direction is right, but the slope must be scaled by α.")),
        right(_("It rises to 2.3"), _("2 − 0.1 × (−3) = 2.3. Here downhill is to the right.")),
    ),
    Question(
        _("Three examples all have y = 1. Which one pulls hardest on the bias?"),
        right(_("The one with p = 0.1"), _("Its error, p − y, is −0.9: the largest in size.")),
        wrong(
            _("The one with p = 0.5"),
            _("The sigmoid is steepest there, but the pull is the error, which is only −0.5."),
        ),
        wrong(
            _("The one with p = 0.9"),
            _("It is nearly right already. Its error is only −0.1, so it hardly pulls."),
        ),
    ),
    Question(
        _("Your gradients are right, but the loss keeps jumping up and down. What do you try?"),
        wrong(
            _("More steps at the same rate"),
            _("Each new step overshoots just as the old ones did, so the jumping goes on."),
        ),
        right(
            _("A smaller learning rate"),
            _("The steps are crossing the valley and landing higher up. Shorter ones will not."),
        ),
        wrong(
            _("A larger learning rate"),
            _("That helps a loss that falls too slowly. Here it would overshoot even further."),
        ),
    ),
    Question(
        _("Why did standardizing the temperature help?"),
        wrong(
            _("It made the lowest possible loss lower"),
            _("The best curve and its loss are the same in any unit. Only the way there changed."),
        ),
        wrong(
            _("It removed the flights that did not fit"),
            _("Every flight is still there, in the same order. Only the zero and the unit moved."),
        ),
        right(
            _("It let one learning rate suit both w and b"),
            _("The narrow trench became a rounder bowl, with similar slopes in every direction."),
        ),
    ),
)
