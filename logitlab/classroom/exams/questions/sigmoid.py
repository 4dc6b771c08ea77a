"""Lesson 02: the sigmoid."""

import numpy as np
from numpy.random import Generator

from logitlab import scratch
from logitlab.checking import wrong
from logitlab.checking.questions import Option
from logitlab.classroom.exams.problems import (
    Choice,
    Number,
    Problem,
    between,
    formula,
    kind,
    require,
    signed,
)
from logitlab.language import translator

_ = translator(__name__)


@kind(_("From a score to a probability"))
def probability(rng: Generator) -> Problem:
    w, b = -between(rng, 0.2, 0.9, 0.05), between(rng, 1, 5, 0.1)
    x = between(rng, 2, 12)
    z = w * x + b
    p = scratch.sigmoid(z)
    require(abs(z) < 3)
    return Problem(
        given=[
            _(
                "A logistic model predicts whether a pupil walks to school (y = 1) from the "
                "distance x, in km. It has w = {w} and b = {b}.",
                w=w,
                b=b,
            )
        ],
        parts=[
            Number(
                _("What is the probability that a pupil who lives {x} km away walks?", x=x),
                p,
                (z, _("That is the score. Put it through the sigmoid.")),
                (
                    1 - p,
                    _(
                        "That is the probability of not walking. The sigmoid has e^(−z) below the line."
                    ),
                ),
                (scratch.sigmoid(w * x), _("The bias is missing from the score.")),
            )
        ],
        working=[
            _("Work out the score, then put it through the sigmoid."),
            formula("z = wx + b = {} × {} + {} = {}", w, x, b, z),
            formula("p = 1 / (1 + e^(−z)) = 1 / (1 + {}) = {}", np.exp(-z), p),
        ],
    )


@kind(_("What w and b do to the curve"))
def moving_the_curve(rng: Generator) -> Problem:
    w, halfway = signed(rng, 0.4, 2.5, 0.1), signed(rng, 1.5, 9, 0.5)
    change = between(rng, 1, 4)
    b = -w * halfway
    moved = -(b + change) / w
    slides = _(
        "The halfway point is −b/w. Raising b moves it left if w is positive, and right if w is negative."
    )
    return Problem(
        given=[
            _(
                "The curve p = σ(wx + b) has w = {w}, and it crosses p = 0.5 at x = {halfway}.",
                w=w,
                halfway=halfway,
            )
        ],
        parts=[
            Number(
                _("What is b?"),
                b,
                (-b, _("The sign is flipped. From wx + b = 0, b = −wx.")),
                (0.5 + b, _("At the halfway point the probability is 0.5, but the score is 0.")),
                places=2,
            ),
            Choice(
                _(
                    "Now b rises by {change}, and w stays the same. What happens to the curve?",
                    change=change,
                ),
                Option(_("It slides left"), slides, moved < halfway),
                Option(_("It slides right"), slides, moved > halfway),
                wrong(_("It gets steeper"), _("Only the weight sets the steepness.")),
                wrong(_("It rises above 1"), _("No score takes the sigmoid above 1.")),
            ),
        ],
        working=[
            _("The sigmoid gives 0.5 where the score is 0."),
            formula("b = −wx = −({} × {}) = {}", w, halfway, b),
            _("With the new bias, the score is 0 at a new place."),
            formula("x = −({} + {}) / {} = {}", b, change, w, moved),
        ],
    )
