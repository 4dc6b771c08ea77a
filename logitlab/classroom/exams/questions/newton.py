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


@kind(_("Two tests of one weight"))
def two_tests(rng: Generator) -> Problem:
    m, error = between(rng, 20, 35), between(rng, 0.15, 0.6, 0.01)
    w, alone = round(error * rng.uniform(1.6, 1.9), 2), between(rng, 0.58, 0.69, 0.001)
    # With few rows, the likelihood ratio's distance is usually somewhat beyond Wald's.
    joined = round(alone - (w / error * rng.uniform(1.02, 1.25)) ** 2 / (2 * m), 3)
    fall = m * (alone - joined)
    root = np.sqrt(2 * fall)
    require(abs(root - 1.96) > 0.04)
    rule = _(
        "With few rows, go by the likelihood ratio. Its p-value is below 0.05 when its distance "
        "is above 1.96."
    )
    return Problem(
        given=[
            _(
                "On {m} rows, a model with only a bias has the log-loss {alone}. Adding one "
                "feature lowers it to {joined}. That feature's weight is {w}, with the standard "
                "error {error}.",
                m=m,
                alone=alone,
                joined=joined,
                w=w,
                error=error,
            )
        ],
        parts=[
            Number(
                _("What distance from 0 on the bell does Wald's test give?"),
                w / error,
                (w / error**2, _("Divide by the standard error, not by its square.")),
                (error / w, _("That is upside down. Divide the weight by its standard error.")),
            ),
            Number(
                _("What distance does the likelihood-ratio test give?"),
                root,
                (2 * fall, _("That is twice the fall. Take its square root.")),
                (np.sqrt(fall), _("Double the fall before you take the square root.")),
                (root / m**0.5, _("The log-loss is a mean. Multiply by the number of rows too.")),
            ),
            Choice(
                _("Go by the test that suits so few rows. What does it say, at the 5% level?"),
                Option(_("There is evidence of a link with the feature"), rule, root > 1.96),
                Option(_("Luck alone could explain this weight"), rule, root < 1.96),
                wrong(
                    _("The feature is proved to make no difference"),
                    _("A test can fail to find a link. It cannot prove that there is none."),
                ),
            ),
        ],
        working=[
            _("Wald's test counts how many standard errors the weight lies from 0."),
            formula("{} / {} = {}", w, error, w / error),
            _("The likelihood ratio takes the square root of twice the fall in the total loss."),
            formula("√(2 × {} × ({} − {})) = {}", m, alone, joined, root),
            rule,
            formula("{} > 1.96" if root > 1.96 else "{} < 1.96", root),
        ],
    )


@kind(_("Should the column go in?"))
def third_column(rng: Generator) -> Problem:
    adjusted = between(rng, 0.1, 0.6, 0.01)
    alone = adjusted + between(rng, 0.2, 0.7, 0.01)
    is_confounder = rng.random() < 0.5
    if is_confounder:
        column, effect, other = "income", adjusted, alone
        story = _(
            "Families with a higher `income` buy more tuition, and their children pass more often "
            "even without it."
        )
        rule = _("A confounder causes both. Put it in, or its effect is credited to tuition.")
    else:
        column, effect, other = "practice", alone, adjusted
        story = _("Tuition makes students do more `practice`, and practice helps them to pass.")
        rule = _("A mediator lies on the way. Leave it out, or it hides part of tuition's effect.")
    return Problem(
        given=[
            _(
                "In a model of passing an exam, `tuition` alone has the weight {alone}. With "
                "`{column}` in the model too, tuition's weight is {adjusted}.",
                alone=alone,
                column=column,
                adjusted=adjusted,
            ),
            story,
        ],
        parts=[
            Choice(
                _("What part does `{column}` play?", column=column),
                Option(_("It is a confounder"), rule, is_confounder),
                Option(_("It is a mediator"), rule, not is_confounder),
            ),
            Number(
                _("No other column matters. What is the odds ratio for tuition's whole effect?"),
                np.exp(effect),
                (np.exp(other), rule),
                (effect, _("That is a weight. Raise e to that power.")),
            ),
        ],
        working=[rule, formula("e^({}) = {}", effect, np.exp(effect))],
    )
