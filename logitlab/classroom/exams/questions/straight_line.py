"""Lesson 01: why not a straight line?"""

import numpy as np
from numpy.random import Generator

from logitlab.checking import right, wrong
from logitlab.classroom.exams.problems import (
    Choice,
    Number,
    Problem,
    Table,
    between,
    formula,
    kind,
    labels,
    require,
)
from logitlab.exercises.straight_line import squared_error
from logitlab.language import translator

_ = translator(__name__)


@kind(_("A line used as a probability"))
def line_as_probability(rng: Generator) -> Problem:
    w, b = between(rng, 0.03, 0.12, 0.005), -between(rng, 0.1, 0.6, 0.01)
    x = between(rng, 0, 30)
    height, crossing = w * x + b, (0.5 - b) / w
    require(abs(height - 0.5) > 0.6, crossing < 25)
    return Problem(
        given=[
            _(
                "A straight line is fitted to hours of study, x, and passing an exam, y (1 for a "
                "pass). Its slope is w = {w} and its starting height is b = {b}.",
                w=w,
                b=b,
            )
        ],
        parts=[
            Number(
                _("What does the line predict for a student who studies for {x} hours?", x=x),
                height,
                (
                    np.clip(height, 0, 1),
                    _("A probability would stop there, but a straight line goes on."),
                ),
            ),
            Number(
                _(
                    "We say “pass” where the line is at least 0.5. At how many hours does the "
                    "decision change?"
                ),
                crossing,
                (-b / w, _("That is where the line reaches 0. The decision changes at 0.5.")),
                ((0.5 + b) / w, _("Subtract b from both sides: wx = 0.5 − b.")),
                places=2,
            ),
        ],
        working=[
            _(
                "The prediction is the line's height. It lies outside 0 to 1, so it cannot be a probability."
            ),
            formula("wx + b = {} × {} + {} = {}", w, x, b, height),
            _("For the crossing, solve wx + b = 0.5."),
            formula("x = (0.5 − {}) / {} = {}", b, w, crossing),
        ],
    )


@kind(_("What a far point costs a line"))
def far_point(rng: Generator) -> Problem:
    w, b = between(rng, 0.1, 0.25, 0.05), -between(rng, 0.1, 0.4, 0.1)
    x = np.append(np.sort(rng.choice(np.arange(1, 8), 3, replace=False)), between(rng, 12, 20))
    y = np.append(labels(rng, 3), 1)
    gaps = w * x + b - y
    loss = squared_error(x, y, w, b)
    require(gaps[-1] > np.abs(gaps[:-1]).max() + 0.1)
    return Problem(
        given=[
            _(
                "A line has w = {w} and b = {b}. It says yes where its height is at least 0.5.",
                w=w,
                b=b,
            ),
            Table(["x", *x], ["y", *y]),
        ],
        parts=[
            Number(
                _("What is its mean squared error on these four examples?"),
                loss,
                (4 * loss, _("That is the sum. Divide by the number of examples.")),
                (np.abs(gaps).mean(), _("Square each gap before you take the mean.")),
                (
                    gaps.mean() ** 2,
                    _("Square first, then take the mean. Otherwise the gaps cancel."),
                ),
            ),
            Choice(
                _("What does the last example show?"),
                right(
                    _("Squared error can charge most for a decision that is right"),
                    _(
                        "The line rightly says yes there, yet that gap is the largest. So a far "
                        "point drags the line."
                    ),
                ),
                wrong(
                    _("The line puts that example in the wrong class"),
                    _(
                        "The height there is above 0.5 and the label is 1, so the decision is right."
                    ),
                ),
                wrong(
                    _("An easy example adds almost nothing to squared error"),
                    _("We would like that, but its gap is the largest of the four."),
                ),
            ),
        ],
        working=[
            _("Find each gap, square it, and take the mean."),
            formula("wx + b − y = {}", gaps),
            formula("L = ({} + {} + {} + {}) / 4 = {}", *gaps**2, loss),
        ],
    )
