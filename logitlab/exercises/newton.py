"""Lesson 10: Newton's method and reading a model."""

from collections.abc import Callable

import numpy as np

from logitlab.checking import Case, Checker, Draw, Exercise, Mistake, Question, Quiz, right, wrong
from logitlab.language import translator
from logitlab.scratch import (
    Matrix,
    Vector,
    gradients,
    hessian,
    newton_step,
    standard_errors,
    with_ones,
)

_ = translator(__name__)


def parabola_bottom(b: float, slope: float, curvature: float) -> float:
    """The new b: the bottom of the parabola that has this slope and curvature at b."""
    return b - slope / curvature


def hessian_with(factor: Callable[[Vector], Vector]) -> Callable:
    """A Hessian in which each row counts by factor(z)."""
    return lambda X, w, b: (with_ones(X).T * factor(X @ w + b)) @ with_ones(X) / len(X)


def step_with(move: Callable[[Matrix, Vector], Vector]) -> Callable:
    """A step that subtracts move(H, g) from the bias and the weights."""

    def step(X: Matrix, y: Vector, w: Vector, b: float) -> tuple[Vector, float]:
        dw, db = gradients(X, y, w, b)
        change = move(hessian(X, w, b), np.append(db, dw))
        return w - change[1:], b - change[0]

    return step


FITS = [
    (np.array([[0.0], [1.0], [3.0]]), np.array([0.5]), -1.0),
    (
        np.array([[1.0, 2.0], [-1.0, 0.5], [3.0, -2.0], [0.5, 1.0], [2.0, 4.0]]),
        np.array([0.4, -0.3]),
        0.2,
    ),
]
LABELS = [np.array([1, 0, 1]), np.array([1, 0, 0, 1, 0])]

PARABOLA_BOTTOM = Exercise(
    parabola_bottom,
    cases=[(1.0, 6.0, 2.0), (-2.0, -0.3, 0.25)],
    random_case=lambda draw: (draw.number(), draw.number(), draw.positive()),
    hints=[
        _("The distance to the bottom is −g/h, where g is the slope and h is the curvature."),
        _("Start from `b`, and subtract `slope / curvature`."),
    ],
    mistakes=[
        Mistake(
            "uphill",
            lambda b, slope, curvature: b + slope / curvature,
            _("This goes uphill. Subtract the step, as gradient descent does."),
        ),
        Mistake(
            "distance_only",
            lambda b, slope, curvature: -slope / curvature,
            _("This is the distance to move. Add it to b to get the new position."),
        ),
        Mistake(
            "multiplied",
            lambda b, slope, curvature: b - slope * curvature,
            _("Divide by the curvature: a sharper bend means a shorter step."),
        ),
    ],
)


def random_fit(draw: Draw) -> Case:
    X, _y, w, b = draw.soluble_model()
    return X, w, b


HESSIAN = Exercise(
    hessian,
    cases=FITS,
    random_case=random_fit,
    hints=[
        _("Start with `p = sigmoid(X @ w + b)` and `A = with_ones(X)`."),
        _("`A.T * (p * (1 - p))` scales each example by its own p(1 − p)."),
        _("Put that in brackets, follow it with `@ A`, and divide by `len(X)`."),
    ],
    mistakes=[
        Mistake(
            "no_ones",
            lambda X, w, b: hessian(X, w, b)[1:, 1:],
            _("The row and the column of the bias are missing. Use `with_ones(X)` in the product."),
        ),
        Mistake(
            "no_factor",
            hessian_with(np.ones_like),
            _("Every row counts the same here. Multiply each one by its p(1 − p)."),
        ),
        Mistake(
            "no_sigmoid",
            hessian_with(lambda z: z * (1 - z)),
            _("This uses the scores as probabilities. Put them through `sigmoid` first."),
        ),
        Mistake(
            "no_bias",
            lambda X, w, b: hessian(X, w, 0),
            _("The scores leave out the bias. They are `X @ w + b`."),
        ),
    ],
)

NEWTON_STEP = Exercise(
    newton_step,
    cases=[(X, y, w, b) for (X, w, b), y in zip(FITS, LABELS, strict=True)],
    random_case=Draw.soluble_model,
    hints=[
        _("You need two things: the Hessian, and the gradient as one array with `db` first."),
        _("Write `step = np.linalg.solve(hessian(X, w, b), np.append(db, dw))`."),
        _("`step[0]` belongs to b and `step[1:]` to w. Subtract each, and return w first."),
    ],
    mistakes=[
        Mistake(
            "uphill",
            step_with(lambda H, g: -np.linalg.solve(H, g)),
            _("This goes uphill. Subtract the step, as gradient descent does."),
        ),
        Mistake(
            "bias_last",
            step_with(lambda H, g: np.linalg.solve(H, np.roll(g, -1))),
            _("The Hessian has the bias first, so the gradient must too: `np.append(db, dw)`."),
        ),
        Mistake(
            "multiplied",
            step_with(np.matmul),
            _("This multiplies by the Hessian. To divide by it, use `np.linalg.solve`."),
        ),
        Mistake(
            "diagonal",
            step_with(lambda H, g: g / np.diag(H)),
            _("This uses only the diagonal. Solve with the whole Hessian: `np.linalg.solve`."),
        ),
        Mistake(
            "one_move",
            step_with(lambda H, g: np.linalg.solve(H, g)[:2]),
            _("Every weight got the first weight's move. Take `step[1:]`, with the colon."),
        ),
        Mistake(
            "swapped",
            lambda X, y, w, b: newton_step(X, y, w, b)[::-1],
            _("The values are right but in the wrong order. Return w first, then b."),
        ),
    ],
)

TOO_LARGE = _("These are too large. Multiply the Hessian by the number of rows before inverting.")

STANDARD_ERRORS = Exercise(
    standard_errors,
    cases=FITS,
    random_case=random_fit,
    hints=[
        _("Work from the inside out: multiply by m, invert, take the diagonal, take the root."),
        _("The inverse is `np.linalg.inv(len(X) * hessian(X, w, b))`."),
        _("Give that matrix to `np.diag`, and give the result to `np.sqrt`."),
    ],
    mistakes=[
        Mistake("no_m", lambda X, w, b: standard_errors(X, w, b) * np.sqrt(len(X)), TOO_LARGE),
        Mistake("m_outside", lambda X, w, b: standard_errors(X, w, b) * len(X), TOO_LARGE),
        Mistake(
            "whole_matrix",
            lambda X, w, b: np.sqrt(np.linalg.inv(len(X) * hessian(X, w, b))),
            _("This is the whole matrix. Pick out its diagonal with `np.diag`."),
        ),
        Mistake(
            "variances",
            lambda X, w, b: standard_errors(X, w, b) ** 2,
            _("These are the variances. Take their square roots."),
        ),
        Mistake(
            "one_over",
            lambda X, w, b: np.diag(len(X) * hessian(X, w, b)) ** -0.5,
            _("One over each entry is not the inverse of a matrix. Use `np.linalg.inv`."),
        ),
    ],
)

check = Checker(PARABOLA_BOTTOM, HESSIAN, NEWTON_STEP, STANDARD_ERRORS)

quiz = Quiz(
    Question(
        _("Where is a plain Newton step most likely to overshoot?"),
        wrong(
            _("Close to the minimum, where the slope is small"),
            _("There the parabola fits the loss best, so the step is almost perfect."),
        ),
        wrong(
            _("Wherever the learning rate is set too high"),
            _("Newton's method has no learning rate. The curvature sets the length of the step."),
        ),
        right(
            _("Far away, where the loss is almost straight"),
            _("The curvature is tiny there, and dividing by it makes a huge step."),
        ),
    ),
    Question(
        _(
            "You collect four times as many rows of the same kind. What happens to a standard error?"
        ),
        right(
            _("It falls to about a half"),
            _("The variance is divided by 4, so its square root is divided by 2."),
        ),
        wrong(
            _("It falls to about a quarter"),
            _("That is the variance. The standard error is its square root."),
        ),
        wrong(
            _("It stays about the same"),
            _("H stays about the same, because it is a mean. But the formula uses m times H."),
        ),
    ),
    Question(
        _("A weight has a p-value of 0.01. What does that tell you?"),
        wrong(
            _("There is a 1% chance that the true weight is 0"),
            _("The p-value supposes that the true weight is 0. It cannot give the chance of that."),
        ),
        right(
            _("A true weight of 0 would rarely give a fit this far out"),
            _("It would happen in about 1% of repeats. The p-value says no more than that."),
        ),
        wrong(
            _("The feature has a large effect on the outcome"),
            _("A tiny effect can have a small p-value. For the size, read the odds ratio."),
        ),
    ),
    Question(
        _("Given balance and income, the odds ratio for `student` is 0.52. What does that mean?"),
        wrong(
            _("Students as a group default about half as often"),
            _("As a group they default more often, because they tend to owe more."),
        ),
        wrong(
            _("Becoming a student would halve a person's risk"),
            _("The model compares different people. It does not show what a change would cause."),
        ),
        right(
            _("At equal balance and income, students have half the odds"),
            _("A weight compares rows that are equal in the model's other columns."),
        ),
    ),
    Question(
        _(
            "With 20 rows, Wald's p-value is 0.06 and the likelihood ratio's is 0.01. Why do they differ?"
        ),
        right(
            _("Both are approximations, and rows are few"),
            _(
                "Wald's is usually the poorer one. Simulate to check, and never pick a test for its answer."
            ),
        ),
        wrong(
            _("They test different claims about the weight"),
            _("Both suppose that the true weight is 0. With many rows they nearly agree."),
        ),
        wrong(
            _("The fit must have stopped before the minimum"),
            _("They differ even at the exact minimum, as they did for the flights."),
        ),
    ),
    Question(
        _(
            "Exercise lowers blood pressure, which prevents strokes. "
            "To find the whole effect of exercise on strokes, do you adjust for pressure?"
        ),
        wrong(
            _("Yes, because it is tied to both"),
            _("So is a mediator. A confounder would be a cause of exercise, not a result of it."),
        ),
        right(
            _("No, because it is a mediator"),
            _(
                "Comparing people with equal pressure hides the good that exercise does by lowering it."
            ),
        ),
        wrong(
            _("Yes, if its p-value is small"),
            _(
                "A p-value cannot tell a confounder from a mediator. You must know what causes what."
            ),
        ),
    ),
)
