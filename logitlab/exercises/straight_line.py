"""Lesson 01: why not a straight line?"""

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
    usual,
    wrong,
)
from logitlab.language import translator
from logitlab.scratch import Vector

_ = translator(__name__)


def damage_rate(x: Vector, y: Vector, low: float, high: float) -> float:
    """The share of labels y that are 1, among the examples with low <= x < high."""
    return y[(x >= low) & (x < high)].mean()


def squared_error(x: Vector, y: Vector, w: float, b: float) -> float:
    """The mean of the squared gaps between the line w * x + b and the labels y."""
    return np.square(w * x + b - y).mean()


def fit_line(x: Vector, y: Vector) -> tuple[float, float]:
    """The slope w and the starting height b of the line with the smallest squared error."""
    u, v = x - x.mean(), y - y.mean()
    w = (u * v).mean() / (u * u).mean()
    return w, y.mean() - w * x.mean()


def line_with_slope(w: float, x: Vector, y: Vector) -> tuple[float, float]:
    return w, y.mean() - w * x.mean()


FEW = np.array([1.0, 2.0, 4.0, 9.0]), np.array([1, 0, 1, 0])
MORE = np.array([70, 55, 60, 81, 64, 75, 68]), np.array([0, 1, 1, 0, 0, 1, 0])

EDGES_ADVICE = _("Check the edges: a flight at exactly `low` counts, and one at `high` does not.")
JOINING_ADVICE = _(
    "`and` and `low <= x < high` work for one number, not for an array. "
    "Put each comparison in brackets and join them with `&`."
)
HEIGHT_ADVICE = _("The slope is right. For b, subtract w times the mean of x from the mean of y.")

DAMAGE_RATE = Exercise(
    damage_rate,
    cases=[(*MORE, 58.0, 72.0), (*MORE, 60, 70), (*MORE, 50, 75), (*FEW, 1.0, 4.5)],
    random_case=usual.random_band,
    hints=[
        _("First mark the flights in the band: `inside = (x >= low) & (x < high)`."),
        _("`y[inside]` keeps the labels of those flights only."),
        _("The share of ones among those labels is their mean. Use `.mean()`."),
    ],
    mistakes=[
        Mistake(
            "count",
            usual.BAND_COUNT,
            _("This counts the damaged flights. Divide by the number of flights in the band."),
        ),
        Mistake(
            "all_flights",
            usual.BAND_OVER_ALL_ROWS,
            _("This divides by all the flights. Divide by the number in the band only."),
        ),
        Mistake("both_edges", usual.BAND_WITH_HIGH, EDGES_ADVICE),
        Mistake("no_edges", usual.BAND_WITHOUT_LOW, EDGES_ADVICE),
        Mistake("chained", usual.ARRAY_AS_CONDITION, JOINING_ADVICE),
        Mistake(
            "no_brackets",
            usual.AND_BEFORE_COMPARING,
            _("Python works out `&` before it compares. Put each comparison in its own brackets."),
        ),
        Mistake(
            "mean_of_x",
            usual.BAND_MEAN_OF_X,
            _("This is the mean temperature in the band. Take the mean of the labels, `y`."),
        ),
    ],
)


def random_points(draw: Draw) -> Case:
    x = draw.table(1).ravel()
    return x, draw.both_labels(len(x))


SQUARED_ERROR = Exercise(
    squared_error,
    cases=[(*FEW, 0.5, -1.0), (*MORE, -0.03, 2.0)],
    random_case=lambda draw: (*random_points(draw), draw.number(), draw.number()),
    hints=[
        _("The line's height at every flight is `w * x + b`."),
        _("Subtract the labels to get the gaps: `gaps = w * x + b - y`."),
        _("Square first, then take the mean: `np.square(gaps).mean()`."),
    ],
    mistakes=[
        Mistake(
            "not_squared",
            lambda x, y, w, b: (w * x + b - y).mean(),
            _("The gaps are not squared, so those above and below the line cancel."),
        ),
        Mistake(
            "squared_last",
            lambda x, y, w, b: (w * x + b - y).mean() ** 2,
            _("This squares the mean. Square each gap first, then take the mean."),
        ),
        Mistake(
            "brackets",
            lambda x, y, w, b: ((y - w * x + b) ** 2).mean(),
            _("`y - w * x + b` adds b. Subtract the whole line: `y - (w * x + b)`."),
        ),
        Mistake(
            "caret",
            Raises(TypeError, "bitwise_xor"),
            _("In Python `^` is not a power. Write `** 2`, or use `np.square`."),
        ),
    ],
)

FIT_LINE = Exercise(
    fit_line,
    cases=[FEW, MORE],
    random_case=random_points,
    hints=[
        _("Start with `u = x - x.mean()` and `v = y - y.mean()`."),
        _("The slope is `(u * v).mean()` divided by `(u * u).mean()`."),
        _("Then `b = y.mean() - w * x.mean()`. End with `return w, b`."),
    ],
    mistakes=[
        Mistake(
            "swapped",
            lambda x, y: fit_line(x, y)[::-1],
            _("The numbers are right, but in the wrong order. Return the slope first."),
        ),
        Mistake(
            "not_centred",
            lambda x, y: line_with_slope((x * y).mean() / (x**2).mean(), x, y),
            _("The slope needs u and v, not x and y. Subtract the means first."),
        ),
        Mistake(
            "wrong_bottom",
            lambda x, y: line_with_slope(fit_line(y, x)[0], x, y),
            _("The bottom of the slope's fraction is the mean of u², not of v²."),
        ),
        Mistake("height_only", lambda x, y: (fit_line(x, y)[0], y.mean()), HEIGHT_ADVICE),
        Mistake("centred_height", lambda x, y: (fit_line(x, y)[0], 0.0), HEIGHT_ADVICE),
    ],
)

check = Checker(DAMAGE_RATE, SQUARED_ERROR, FIT_LINE)

quiz = Quiz(
    Question(
        _("Five similar loans have the labels 1, 0, 0, 1, 0. What does their mean, 0.4, tell you?"),
        wrong(
            _("The label of the next such loan will be 0.4"),
            _("A label is always 0 or 1. Only a probability can lie in between."),
        ),
        right(
            _("Such a loan has about a 0.4 chance of label 1"),
            _("The mean is the share of ones, and that share estimates the probability."),
        ),
        wrong(
            _("Two of the five labels were recorded wrongly"),
            _("Similar examples can end differently, as the four flights at 70 °F did."),
        ),
    ),
    Question(
        _("The best line gives 1.75 at 31 °F. What went wrong?"),
        wrong(
            _("There were too few flights to fit a line"),
            _("With a million flights, a sloping line would still pass 1 somewhere."),
        ),
        wrong(
            _("The temperatures should have been in °C"),
            _("New units change w and b, but the prediction for each day stays the same."),
        ),
        right(
            _("Nothing stops a sloping line from passing 1"),
            _("The shape of the model is wrong. We need one that flattens near 0 and 1."),
        ),
    ),
    Question(
        _("Why does a very hot flight with no damage move the line's crossing?"),
        right(
            _("The line is far below 0 there, which counts as a large gap"),
            _(
                "The squared error punishes that gap although the class is right, so the line tilts."
            ),
        ),
        wrong(
            _("The line puts that flight in the wrong class"),
            _("The line is below 0.5 there, so it says no damage, and that is right."),
        ),
        wrong(
            _("That flight shows that cold launches are safer than we thought"),
            _("A hot day says nothing new about cold days. The fault is in the method."),
        ),
    ),
    Question(
        _("Logistic regression is used to classify. Why is it called regression?"),
        wrong(
            _("It fits a straight line to the labels"),
            _("That is linear regression, which failed in this lesson."),
        ),
        right(
            _("It predicts a number, the probability"),
            _("Regression predicts a number. Choosing yes or no from it is a separate step."),
        ),
        wrong(
            _("It works backwards from labels to features"),
            _("It goes from the features to a prediction, just as the line does."),
        ),
    ),
)
