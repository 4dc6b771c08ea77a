"""Lesson 03: odds and the logit."""

import numpy as np

from logitlab.checking import (
    Checker,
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
from logitlab.scratch import Vector, logit, odds, sigmoid

_ = translator(__name__)


def rate_between(x: Vector, y: Vector, low: float, high: float) -> float:
    """The share of ones in y, among the rows where x is at least low and below high."""
    return y[(x >= low) & (x < high)].mean()


def probability_after(p: Vector, w: float, change: float) -> Vector:
    """The new value of each probability in p, when an input with weight w rises by change."""
    new_odds = odds(p) * np.exp(w * change)
    return new_odds / (1 + new_odds)


# The first two bins have a row on both edges, and every way of treating them gives another rate.
# The third has a rate of 1/3, so a rounded answer cannot pass.
ROWS = (
    np.array([5.0, 1.0, 3.0, 2.0, 8.0, 4.0, 6.0, 7.0, 2.5]),
    np.array([1, 0, 1, 0, 1, 0, 1, 0, 1]),
)

RATE_BETWEEN = Exercise(
    rate_between,
    cases=[(*ROWS, 2.0, 6.0), (*ROWS, 3.0, 7.0), (*ROWS, 0.5, 2.75)],
    random_case=usual.random_band,
    hints=[
        _("First mark the rows of the bin: `inside = (x >= low) & (x < high)`. Keep the brackets."),
        _("`y[inside]` holds the labels of just those rows."),
        _("The mean of zeros and ones is the share of ones, so return the `.mean()` of those."),
    ],
    mistakes=[
        Mistake(
            "chained",
            usual.ARRAY_AS_CONDITION,
            _(
                "`and` and `low <= x < high` work only on single numbers. "
                "For arrays, write `(x >= low) & (x < high)`."
            ),
        ),
        Mistake(
            "brackets",
            usual.AND_BEFORE_COMPARING,
            _("Python does `&` before it compares. Put brackets round each comparison."),
        ),
        Mistake(
            "earlier_bin",
            Raises((IndexError, NameError), r"boolean index .* 10000|name 'inside'"),
            _(
                "This uses the `inside` of the example above. "
                "Make a new one in your function, from `low` and `high`."
            ),
        ),
        Mistake(
            "count",
            usual.BAND_COUNT,
            _("This counts the ones in the bin. Divide by the number of rows in the bin."),
        ),
        Mistake(
            "all_rows",
            usual.BAND_OVER_ALL_ROWS,
            _("This divides by all the rows. Divide by only those in the bin."),
        ),
        Mistake(
            "mean_of_x",
            usual.BAND_MEAN_OF_X,
            _("This is the mean of `x`. Choose the rows by `x`, but take the mean of `y`."),
        ),
        Mistake(
            "high_included",
            usual.BAND_WITH_HIGH,
            _("A row exactly at `high` belongs to the next bin. Use `x < high`."),
        ),
        Mistake(
            "low_left_out",
            usual.BAND_WITHOUT_LOW,
            _("A row exactly at `low` belongs to this bin. Use `x >= low`."),
        ),
    ],
)

PROBABILITIES = [(np.array([0.2, 0.5, 0.9]),), (np.array([0.001, 0.35, 0.75, 0.99]),)]
BRACKET_THE_BOTTOM = _("Python divides before it subtracts. Put brackets round `1 - p`.")

ODDS = Exercise(
    odds,
    cases=PROBABILITIES,
    random_case=lambda draw: (draw.probabilities(draw.size()),),
    hints=[
        _("The chance of yes is `p`. What is the chance of no?"),
        _("Divide `p` by `1 - p`, with brackets round the bottom of the fraction."),
    ],
    mistakes=[
        Mistake(
            "upside_down",
            lambda p: odds(1 - p),
            _("These are the odds of no. The chance of yes goes on top."),
        ),
        Mistake("brackets", lambda p: p / 1 - p, BRACKET_THE_BOTTOM),
        Mistake(
            "plus",
            lambda p: p / (1 + p),
            _("The bottom is the chance of no, which is `1 - p`, not `1 + p`."),
        ),
    ],
)

LOGIT = Exercise(
    logit,
    cases=PROBABILITIES,
    random_case=ODDS.random_case,
    hints=[
        _("There are two steps: the odds, then their natural logarithm."),
        _("You already have `odds(p)`. Put it inside `np.log(...)`."),
    ],
    mistakes=[
        Mistake("no_log", odds, _("These are still the odds. Take their logarithm with `np.log`.")),
        Mistake(
            "upside_down",
            lambda p: logit(1 - p),
            _("These are the log-odds of no. The chance of yes goes on top."),
        ),
        Mistake("bottom_brackets", lambda p: np.log(p / 1 - p), BRACKET_THE_BOTTOM),
        Mistake(
            "math_log",
            usual.MATH_ON_ARRAY,
            _("`math.log` takes only one number. `np.log` takes a whole array."),
        ),
        Mistake(
            "log_of_p",
            np.log,
            _("This is the logarithm of the probability. Turn it into odds first."),
        ),
        Mistake(
            "ratio_of_logs",
            lambda p: np.log(p) / np.log(1 - p),
            _("This divides one logarithm by another. Divide first, then take one logarithm."),
        ),
        Mistake(
            "brackets",
            lambda p: np.log(p) / (1 - p),
            _("Only `p` is inside the logarithm. Put the whole fraction inside `np.log(...)`."),
        ),
    ],
)

STARTS = np.array([0.1, 0.5, 0.8])

PROBABILITY_AFTER = Exercise(
    probability_after,
    cases=[(STARTS, 0.4, 3.0), (np.array([0.02, 0.7]), -0.25, 2.0), (STARTS, 0.0055, -200.0)],
    random_case=lambda draw: (draw.probabilities(draw.size()), draw.number(), draw.number()),
    hints=[
        _("Go from the probability to the odds, multiply, and come back."),
        _("The new odds are `odds(p) * np.exp(w * change)`."),
        _("Call those `new_odds`. The probability is `new_odds / (1 + new_odds)`."),
    ],
    mistakes=[
        Mistake(
            "still_odds",
            lambda p, w, change: odds(p) * np.exp(w * change),
            _("These are the new odds. Turn them back into a probability."),
        ),
        Mistake(
            "sigmoid_of_odds",
            lambda p, w, change: sigmoid(odds(p) * np.exp(w * change)),
            _(
                "The sigmoid takes log-odds, not odds. From odds `o`, the probability is `o / (1 + o)`."
            ),
        ),
        Mistake(
            "brackets",
            lambda p, w, change: 2 * odds(p) * np.exp(w * change),
            _("Python divides before it adds. Put brackets round the bottom of the fraction."),
        ),
        Mistake(
            "scales_probability",
            lambda p, w, change: p * np.exp(w * change),
            _("This multiplies the probability, which could then pass 1. Multiply the odds."),
        ),
        Mistake(
            "adds_to_probability",
            lambda p, w, change: p + w * change,
            _("`w * change` is added to the log-odds, not to the probability."),
        ),
        Mistake(
            "one_unit",
            lambda p, w, change: sigmoid(logit(p) + w),
            _("This is the effect of one unit only. The exponent is `w * change`."),
        ),
        Mistake(
            "change_outside",
            lambda p, w, change: 1 - 1 / (1 + odds(p) * np.exp(w) * change),
            _("Each unit multiplies the odds again, so `change` belongs inside `np.exp(...)`."),
        ),
        Mistake(
            "no_exp",
            lambda p, w, change: 1 - 1 / (1 + odds(p) * w * change),
            _("The odds are multiplied by `np.exp(w * change)`, not by `w * change` itself."),
        ),
    ],
)

check = Checker(RATE_BETWEEN, ODDS, LOGIT, PROBABILITY_AFTER)

quiz = Quiz(
    Question(
        _("The odds of rain tomorrow are 3. What is the probability of rain?"),
        wrong(
            _("About 0.33"),
            _("That is 1/3, the odds of a dry day. Odds above 1 mean p is above 0.5."),
        ),
        wrong(_("About 0.95"), _("That is σ(3), which is right for log-odds of 3, not odds of 3.")),
        right(_("Exactly 0.75"), _("Three wet days for each dry one is 3 days in 4: 3 / (1 + 3).")),
    ),
    Question(
        _("In logistic regression, what follows a straight line as x grows?"),
        right(
            _("The log-odds of yes"), _("The model says ln(p / (1 − p)) = wx + b, which is a line.")
        ),
        wrong(
            _("The probability of yes"),
            _("The probability follows an S. A line would go below 0 and above 1."),
        ),
        wrong(
            _("The odds of yes"),
            _("Each step multiplies the odds by the same number, so they follow a curve."),
        ),
    ),
    Question(
        _(
            "A weight is 0.69, and e to that power is about 2. "
            "A customer's probability is 0.5. What is it after x rises by 1?"
        ),
        wrong(_("About 1.00"), _("That doubles the probability. It is the odds that double.")),
        right(_("About 0.67"), _("The odds go from 1 to 2, and 2 / (1 + 2) is about 0.67.")),
        wrong(
            _("About 0.73"),
            _("That adds 1 to the log-odds. One more unit of x adds the weight, 0.69."),
        ),
    ),
    Question(
        _("A model has a weight of −0.5. What does one more unit of x do to the odds?"),
        wrong(
            _("It multiplies them by −0.5"),
            _("Odds are never negative. The factor is e to the power w, which is always positive."),
        ),
        wrong(
            _("It takes 0.5 away from them"),
            _("It takes 0.5 from the log-odds. On the scale of odds, that is a multiplication."),
        ),
        right(
            _("It multiplies them by about 0.61"),
            _(
                "The factor is e to the power −0.5. A negative weight gives a factor between 0 and 1."
            ),
        ),
    ),
)
