"""Lesson 14: explaining, with a model for a report."""

import numpy as np
from numpy.random import Generator

from logitlab.checking.questions import Option, wrong
from logitlab.classroom.exams.problems import (
    Choice,
    Number,
    Problem,
    Table,
    between,
    formula,
    kind,
    require,
    signed,
)
from logitlab.language import translator

_ = translator(__name__)

CUT_OFFS = {1: 3.84, 2: 5.99, 3: 7.81, 4: 9.49, 5: 11.07, 6: 12.59}  # of χ², for p = 0.05


@kind(_("An odds ratio from four counts"))
def four_counts(rng: Generator) -> Problem:
    counts = between(rng, 12, 70, size=4)
    a, b, c, d = counts
    ratio, error = (a / b) / (c / d), np.sqrt((1 / counts).sum())
    low = ratio * np.exp(-1.96 * error)
    require(0.4 < ratio < 2.5)
    return Problem(
        given=[
            _("A survey counts who passed an exam. The reference is the group with no tuition."),
            Table(["", _("passed"), _("failed")], [_("tuition"), a, b], [_("no tuition"), c, d]),
        ],
        parts=[
            Number(
                _("What is the odds ratio of passing, for tuition?"),
                ratio,
                (1 / ratio, _("That is upside down. The reference goes on the bottom.")),
                (
                    (a / (a + b)) / (c / (c + d)),
                    _(
                        "That is the ratio of the rates. Odds divide those who passed by those who failed."
                    ),
                ),
            ),
            Number(
                _(
                    "The weight's standard error is the square root of the sum of 1/count over the "
                    "four counts. What is the low end of the odds ratio's 95% interval?"
                ),
                low,
                (np.log(low), _("That is the low end for the weight. Raise e to that power.")),
                (
                    ratio - 1.96 * error,
                    _("The standard error belongs to the weight. Take the logarithm first."),
                ),
            ),
        ],
        working=[
            _("Divide the odds with tuition by the odds without it."),
            formula("({} / {}) / ({} / {}) = {}", a, b, c, d, ratio),
            _("Go 1.96 standard errors down from the weight, then back to an odds ratio."),
            formula("w = ln({}) = {}", ratio, np.log(ratio)),
            formula("SE = √(1/{} + 1/{} + 1/{} + 1/{}) = {}", a, b, c, d, error),
            formula("e^({} − 1.96 × {}) = {}", np.log(ratio), error, low),
        ],
    )


@kind(_("A likelihood-ratio test"))
def likelihood_ratio(rng: Generator) -> Problem:
    m, kinds = between(rng, 200, 600, 50), int(between(rng, 3, 6))
    small = between(rng, 0.5, 0.65, 0.001)
    big = round(small - between(rng, 0.003, 0.02, 0.001), 3)
    drop, df = 2 * m * (small - big), kinds - 1
    require(abs(drop - CUT_OFFS[df]) > 0.3)
    rule = _("The p-value is below 0.05 when the drop is above the cut-off for its df.")
    return Problem(
        given=[
            _(
                "A model of {m} rows has a mean log-loss of {small}. Adding district, which has "
                "{kinds} kinds, lowers it to {big}. The table gives χ² cut-offs for p = 0.05.",
                m=m,
                small=small,
                kinds=kinds,
                big=big,
            ),
            Table(["df", *CUT_OFFS], ["χ²", *CUT_OFFS.values()]),
        ],
        parts=[
            Number(
                _("What is the drop in deviance?"),
                drop,
                (drop / 2, _("That is half of it. A deviance is twice the total loss.")),
                (drop / m, _("The log-loss is a mean. Multiply by the number of rows too.")),
                places=2,
            ),
            Number(
                _("How many degrees of freedom does the test have?"),
                df,
                (kinds, _("The reference kind has no weight of its own.")),
                (1, _("Count the new weights: one for each kind except the reference.")),
                places=0,
            ),
            Choice(
                _("What does the test say, at the 5% level?"),
                Option(_("There is evidence of a link with district"), rule, drop > CUT_OFFS[df]),
                Option(_("Luck alone could explain this drop"), rule, drop < CUT_OFFS[df]),
                wrong(
                    _("District is proved to make no difference"),
                    _("A test can fail to find a link. It cannot prove that there is none."),
                ),
            ),
        ],
        working=[
            _("A deviance is twice the number of rows times the log-loss."),
            formula("G = 2 × {} × ({} − {}) = {}", m, small, big, drop),
            formula("df = {} − 1 = {}", kinds, df),
            rule,
            formula("{} > {}" if drop > CUT_OFFS[df] else "{} < {}", drop, CUT_OFFS[df]),
        ],
    )


@kind(_("Reading an interaction"))
def interaction(rng: Generator) -> Problem:
    w1, w2, w3 = signed(rng, 0.2, 0.9, 0.05, size=3)
    return Problem(
        given=[
            _(
                "A model of passing has two indicators and their product. The weights are {w1} "
                "for tuition, {w2} for urban, and {w3} for tuition × urban.",
                w1=w1,
                w2=w2,
                w3=w3,
            )
        ],
        parts=[
            Number(
                _("What is the odds ratio for tuition among rural students, where urban is 0?"),
                np.exp(w1),
                (w1, _("That is a weight. Raise e to that power.")),
                (np.exp(w1 + w3), _("Where urban is 0 the product is 0, so its weight drops out.")),
            ),
            Number(
                _("What is the odds ratio for tuition among urban students?"),
                np.exp(w1 + w3),
                (np.exp(w3), _("That is the ratio of the two groups' odds ratios.")),
                (np.exp(w1) + np.exp(w3), _("Weights add, but odds ratios multiply.")),
                (
                    np.exp(w1 + w2 + w3),
                    _("Both students in this comparison are urban, so that weight cancels."),
                ),
            ),
        ],
        working=[
            _("For a rural student, tuition adds only its own weight to the log-odds."),
            formula("e^({}) = {}", w1, np.exp(w1)),
            _("For an urban student, it adds the product's weight too."),
            formula("{} + {} = {}", w1, w3, w1 + w3),
            formula("e^({}) = {}", w1 + w3, np.exp(w1 + w3)),
        ],
    )
