"""The start page: a first check, and a NumPy refresher."""

import numpy as np

from logitlab.checking import Checker, Exercise, Mistake, Question, Quiz, right, wrong
from logitlab.language import translator
from logitlab.scratch import Matrix, Vector

_ = translator(__name__)


def to_celsius(f: Vector) -> Vector:
    """Turn each temperature in f from Fahrenheit into Celsius."""
    return (f - 32) * 5 / 9


def centre_columns(X: Matrix) -> Matrix:
    """A new matrix: X with each column's own mean subtracted from that column."""
    return X - X.mean(axis=0)


TO_CELSIUS = Exercise(
    to_celsius,
    cases=[(np.array([32.0, 50.0, 212.0]),), (np.array([31, 53, 81, -4]),)],
    random_case=lambda draw: (draw.numbers(draw.size()) * draw.one_of([1, 30]),),
    hints=[
        _("One line is enough. Start it with `return`, and keep the four spaces before it."),
        _("The subtraction must happen first, so it needs brackets: `(f - 32)`."),
        _("Write `return (f - 32)`, then multiply by 5 and divide by 9 on the same line."),
    ],
    mistakes=[
        Mistake(
            "not_scaled",
            lambda f: f - 32,
            _("You have subtracted 32. Now multiply that result by 5 and divide it by 9."),
        ),
        Mistake(
            "brackets",
            lambda f: f - 32 * 5 / 9,
            _("Python multiplies before it subtracts. Put brackets round `f - 32`."),
        ),
        Mistake(
            "upside_down",
            lambda f: (f - 32) * 9 / 5,
            _("The fraction is upside down. Multiply by 5 and divide by 9."),
        ),
    ],
)

ROW_MEANS = _("These are the means of the rows. For one mean per column, use `axis=0`.")

CENTRE_COLUMNS = Exercise(
    centre_columns,
    cases=[
        # Square, so that the wrong axis gives numbers to recognise instead of an error.
        (np.array([[1.0, 10.0], [3.0, 40.0]]),),
        (np.array([[1.0, 10.0], [2.0, 40.0], [6.0, 10.0]]),),
        (np.array([[3.0, -1.0, 8.0], [4.0, 6.0, 1.0]]),),
    ],
    random_case=lambda draw: (draw.numbers(draw.size(), draw.whole(1, 4)),),
    hints=[
        _("First find one mean for each column. Which `axis` gave that above?"),
        _("`X.mean(axis=0)` has one value for each column. Subtract it from `X`."),
    ],
    mistakes=[
        Mistake(
            "one_mean",
            lambda X: X - X.mean(),
            _("This subtracts the mean of the whole table. Give `mean` an `axis`."),
        ),
        Mistake("row_means", lambda X: X - X.mean(axis=1), ROW_MEANS),
        Mistake("centred_rows", lambda X: X - X.mean(axis=1, keepdims=True), ROW_MEANS),
        Mistake(
            "means_only",
            lambda X: X.mean(axis=0),
            _("These are the right means. Now subtract them from `X`."),
        ),
    ],
)

check = Checker(TO_CELSIUS, CENTRE_COLUMNS)

quiz = Quiz(
    Question(
        _("You mend a function and run only its check. The same mistake is reported. Why?"),
        wrong(
            _("The notebook has not been saved yet"),
            _("Saving writes the page to disk. It does not run any code."),
        ),
        right(
            _("The kernel still has the old function"),
            _("An edit counts only once its cell has run. Run that cell, then the check."),
        ),
        wrong(
            _("Each check allows only one attempt"),
            _("You can run a check as often as you like."),
        ),
    ),
    Question(
        _("`a` is `np.array([3, 8, 1, 6])`. What is `(a > 5).mean()`?"),
        right(_("0.5"), _("Two of the four values are above 5. A mask's mean is that share.")),
        wrong(
            _("7.0"), _("That is `a[a > 5].mean()`, the mean of the values that the mask keeps.")
        ),
        wrong(_("2.0"), _("That is how many values are above 5. The mean divides it by 4.")),
    ),
    Question(
        _("`p` has the shape (5, 1) and `y` has the shape (5,). What does `p - y` give?"),
        wrong(
            _("A flat vector of 5 differences"),
            _("That needs both to be flat. `p.ravel() - y` would give it."),
        ),
        wrong(
            _("An error about the shapes"),
            _("NumPy accepts these shapes without a word. That is what makes it a trap."),
        ),
        right(
            _("A table of 5 × 5 differences"),
            _("Broadcasting pairs every value of `p` with every value of `y`."),
        ),
    ),
)
