"""Lesson 10: Newton's method and reading a model."""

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


@kind(_("One step of Newton's method"))
def newton_by_hand(rng: Generator) -> Problem:
    m, b = between(rng, 20, 80, 5), signed(rng, 0.3, 1.5, 0.1)
    ones = rng.integers(m // 6, m - m // 6)
    no_features, no_weights, y = np.empty((m, 0)), np.empty(0), np.arange(m) < ones
    p, share = scratch.sigmoid(b), ones / m
    g, h = p - share, scratch.hessian(no_features, no_weights, b).item()
    new_b = scratch.newton_step(no_features, y, no_weights, b)[1]
    best = float(scratch.logit(share))
    error = scratch.standard_errors(no_features, no_weights, best).item()
    require(abs(g) < 0.35)
    return Problem(
        given=[
            _(
                "A model has only a bias, b = {b}. Of its {m} examples, {ones} have y = 1.",
                b=b,
                m=m,
                ones=ones,
            )
        ],
        parts=[
            Number(
                _("What is b after one step of Newton's method?"),
                new_b,
                (b - g, _("Divide the slope by the curvature, p(1 − p).")),
                (
                    b + g / h,
                    _(
                        "That step goes uphill. The slope is p minus the share of ones, and we subtract."
                    ),
                ),
                (
                    best,
                    _("That is the minimum itself. One step only gets near it."),
                ),
            ),
            Number(
                _(
                    "At the best fit, p equals the share of ones. What is the standard error of b there?"
                ),
                error,
                (error**2, _("That is the variance. Take its square root.")),
                (
                    error * m**0.5,
                    _("Multiply the curvature by m first: more rows mean less doubt."),
                ),
                (1 / (m * error), _("That is the standard error of the share, not of the bias.")),
            ),
        ],
        working=[
            _("Find the slope g and the curvature h, and jump to the bottom of the parabola."),
            formula("p = σ({}) = {}", b, p),
            formula("g = p − {} / {} = {}, h = p(1 − p) = {}", ones, m, g, h),
            formula("b ← {} − {} / {} = {}", b, g, h, new_b),
            _("For the standard error, use the curvature at the best fit."),
            formula("SE = √(1 / (mh)) = √(1 / ({} × {} × {})) = {}", m, share, 1 - share, error),
        ],
    )


@kind(_("An odds ratio with its interval"))
def odds_ratio_interval(rng: Generator) -> Problem:
    w, error = signed(rng, 0.15, 1, 0.01), between(rng, 0.12, 0.45, 0.01)
    reach = 1.96 * error
    low, high = np.exp([w - reach, w + reach])
    require(abs(abs(w) - reach) > 0.04)

    def end(side: int) -> list:
        return [
            np.exp(w + side * reach),
            (
                w + side * reach,
                _("That is an end of the weight's interval. Raise e to that power."),
            ),
            (
                np.exp(w) + side * reach,
                _("Make the interval for the weight first, and only then raise e to each end."),
            ),
            (
                np.exp(w + side * error),
                _("A 95% interval reaches 1.96 standard errors each way, not 1."),
            ),
        ]

    rule = _("See whether the interval lies above 1, lies below 1, or includes 1.")
    return Problem(
        given=[
            _(
                "In a model of default with the columns `student` and `balance`, the weight of "
                "`student` is {w}, with the standard error {error}.",
                w=w,
                error=error,
            )
        ],
        parts=[
            Number(_("What is the low end of the 95% interval for its odds ratio?"), *end(-1)),
            Number(_("What is the high end?"), *end(1)),
            Choice(
                _("What does the interval support?"),
                Option(_("At the same balance, students have higher odds"), rule, low > 1),
                Option(_("At the same balance, students have lower odds"), rule, high < 1),
                Option(_("The data has not settled the direction"), rule, low < 1 < high),
                wrong(
                    _("Being a student makes no difference"),
                    _(
                        "An interval that includes 1 includes other values too. It never proves "
                        "that there is no effect."
                    ),
                ),
            ),
        ],
        working=[
            _(
                "Make the weight's interval, then raise e to each end. An odds ratio of 1 would "
                "mean no difference."
            ),
            formula("{} ± 1.96 × {} = {} … {}", w, error, w - reach, w + reach),
            formula("e^({}) = {}, e^({}) = {}", w - reach, low, w + reach, high),
        ],
    )
