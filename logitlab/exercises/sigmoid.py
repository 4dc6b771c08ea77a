"""Lesson 02: the sigmoid."""

import numpy as np

from logitlab.checking import Checker, Exercise, Mistake, Question, Quiz, right, usual, wrong
from logitlab.language import translator
from logitlab.scratch import Vector, sigmoid

_ = translator(__name__)


def naive_sigmoid(z: Vector) -> Vector:
    """Turn each score in z into a probability, straight from the formula."""
    return 1 / (1 + np.exp(-z))


def halfway_point(w: float, b: float) -> float:
    """The x at which sigmoid(w * x + b) is 0.5."""
    return -b / w


SCORES = [(np.array([-2.0, 0.0, 1.0]),), (np.array([-9, 4, 12]),)]

MIRRORED = Mistake(
    "mirrored",
    lambda z: sigmoid(-z),
    _("The curve is mirrored: a high score gives a low probability. Check the sign of z."),
)

NAIVE_SIGMOID = Exercise(
    naive_sigmoid,
    cases=SCORES,
    random_case=lambda draw: (draw.numbers(draw.size()) * draw.one_of([1, 1, 8]),),
    hints=[
        _("`np.exp(z)` computes e to the power z, for every value in an array at once."),
        _("The bottom of the fraction is `1 + np.exp(-z)`. It needs brackets round it."),
        _("Write `return 1 / (...)`, with the bottom of the fraction in place of the dots."),
    ],
    mistakes=[
        MIRRORED,
        Mistake(
            "brackets",
            lambda z: 1 + np.exp(-z),
            _(
                "Python divides before it adds. Put brackets round the whole bottom of the fraction."
            ),
        ),
        Mistake(
            "rounded_e",
            lambda z: 1 / (1 + 2.718**-z),
            _("Your formula is right, but 2.718 is only close to e. Use `np.exp(-z)`."),
        ),
        Mistake(
            "math_exp",
            usual.MATH_ON_ARRAY,
            _("`math.exp` takes only one number. For an array, use `np.exp`."),
        ),
    ],
)

HALFWAY_POINT = Exercise(
    halfway_point,
    cases=[(2.0, -6.0), (-0.5, 4.0), (3.0, 1.0)],
    random_case=lambda draw: (draw.nonzero(), draw.number()),
    hints=[
        _("The sigmoid gives 0.5 when the score is 0."),
        _("Solve w·x + b = 0 for x: move b to the other side, then divide by w."),
    ],
    mistakes=[
        Mistake(
            "upside_down",
            lambda w, b: -w / b,
            _("The fraction is upside down. The weight goes at the bottom."),
        ),
        Mistake(
            "score_half",
            lambda w, b: (0.5 - b) / w,
            _("This is where the score is 0.5. The probability is 0.5 where the score is 0."),
        ),
    ],
)

SIGMOID = Exercise(
    sigmoid,
    cases=[*SCORES, (np.array([-800.0, 0.0, 800.0]),)],
    random_case=lambda draw: (draw.scores(draw.size()),),
    hints=[
        _("Start with `small = np.exp(-np.abs(z))`. This is the s of the formula."),
        _("Both fractions have the same bottom, `1 + small`. Only the top differs."),
        _("The top is `np.where(z >= 0, 1, small)`. Divide it by the bottom."),
    ],
    mistakes=[
        MIRRORED,
        Mistake(
            "one_side",
            lambda z: sigmoid(np.abs(z)),
            _(
                "Negative scores come out above 0.5. For those, the top of the fraction is s, not 1."
            ),
        ),
        Mistake(
            "one_choice",
            usual.ARRAY_AS_CONDITION,
            _("`if` makes one choice for the whole array. `np.where` makes one for each value."),
        ),
    ],
)

check = Checker(NAIVE_SIGMOID, HALFWAY_POINT, SIGMOID)

quiz = Quiz(
    Question(
        _("A score of 3 gives a probability of about 0.95. What does a score of −3 give?"),
        wrong(_("About −0.95"), _("The sigmoid is never negative. Only the score can be.")),
        right(_("About 0.05"), _("The two halves of the curve match: σ(−3) = 1 − σ(3).")),
        wrong(
            _("Exactly 0"),
            _("The curve gets close to 0 as the score falls, but −3 is nowhere near far enough."),
        ),
    ),
    Question(
        _("A model has w = 2 and b = −6. You double both. What happens to its curve?"),
        wrong(
            _("It slides sideways and keeps its shape"),
            _("That happens when only b changes. Here −b/w is 3 both before and after."),
        ),
        wrong(
            _("Every probability doubles"),
            _("The scores double, but the sigmoid keeps every probability below 1."),
        ),
        right(
            _("It gets steeper and crosses 0.5 at the same place"),
            _("A larger weight makes it steeper, and the crossing −b/w is still at x = 3."),
        ),
    ),
    Question(
        _("The Challenger model has a negative weight. What does that tell you?"),
        right(
            _("Warmer launches have a lower chance of damage"),
            _("As the temperature rises, the score falls, and the probability falls with it."),
        ),
        wrong(
            _("Temperature does not matter"),
            _("That would be a weight of 0, which gives a flat curve."),
        ),
        wrong(
            _("Damage is unlikely at every temperature"),
            _("The sign gives only the direction. On cold days this curve is close to 1."),
        ),
    ),
    Question(
        _("Your sigmoid returns exactly 1.0 for a score of 40. Why?"),
        wrong(
            _("The sigmoid reaches 1 at z = 37 and stays there"),
            _("Only in the computer. In mathematics it is below 1 for every score."),
        ),
        right(
            _("The true value is too close to 1 for a float64 to show the gap"),
            _("A float64 keeps about 16 digits, and this gap is smaller than that."),
        ),
        wrong(
            _("The calculation overflowed"),
            _(
                "Overflow needs a huge number. Here e to the power −40 is tiny, so this is rounding."
            ),
        ),
    ),
)
