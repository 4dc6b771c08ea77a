"""Lesson 03: odds and the logit."""

import numpy as np
from numpy.random import Generator

from logitlab import scratch
from logitlab.classroom.exams.problems import (
    Number,
    Problem,
    Table,
    between,
    formula,
    kind,
    signed,
)
from logitlab.language import translator

_ = translator(__name__)


@kind(_("An odds ratio"))
def odds_ratio(rng: Generator) -> Problem:
    w, d = signed(rng, 0.1, 0.45, 0.01), between(rng, 2, 5)
    p = between(rng, 0.15, 0.85, 0.05)
    factor = np.exp(w * d)
    new_odds = scratch.odds(p) * factor
    new_p = scratch.sigmoid(scratch.logit(p) + w * d)
    return Problem(
        given=[
            _(
                "In a logistic model, the feature x has the weight {w}. One customer's "
                "probability of default is {p}. Then that customer's x rises by {d}.",
                w=w,
                p=p,
                d=d,
            )
        ],
        parts=[
            Number(
                _("By what number are the odds multiplied?"),
                factor,
                (w * d, _("That is added to the log-odds. Raise e to that power.")),
                (np.exp(w), _("That is the factor for a rise of just 1.")),
                (
                    d * np.exp(w),
                    _("Each unit multiplies the odds again, so the factor is e^(wd), not d × e^w."),
                ),
            ),
            Number(
                _("What is the customer's new probability?"),
                new_p,
                (p * factor, _("The factor multiplies the odds, not the probability.")),
                (new_odds, _("Those are the new odds. Turn them back into a probability.")),
            ),
        ],
        working=[
            _("A rise of d multiplies the odds by e^(wd)."),
            formula("e^({} × {}) = {}", w, d, factor),
            _("Turn the probability into odds, multiply, and turn the new odds o back."),
            formula("o = {} / {} × {} = {}", p, 1 - p, factor, new_odds),
            formula("p = o / (1 + o) = {}", new_p),
        ],
    )


@kind(_("A weight from two bins"))
def weight_from_bins(rng: Generator) -> Problem:
    x = between(rng, 1, 5) + np.array([0, between(rng, 2, 4)])
    size = between(rng, 40, 200, 10, size=2)
    defaults = np.round(size * rng.uniform([0.1, 0.45], [0.35, 0.85]))
    rate = defaults / size
    log_odds = scratch.logit(rate)
    run, rise = x[1] - x[0], log_odds[1] - log_odds[0]
    return Problem(
        given=[
            _("Customers are put in two bins by their number of late payments, x."),
            Table(["x", *x], [_("customers"), *size], [_("defaulted"), *defaults]),
        ],
        parts=[
            Number(
                _("What are the log-odds of default in the first bin?"),
                log_odds[0],
                (
                    np.log(rate[0]),
                    _(
                        "That is the logarithm of the rate. Odds compare yes with no, not with everyone."
                    ),
                ),
                (scratch.odds(rate[0]), _("Those are the odds. Take their logarithm.")),
                (log_odds[0] / np.log(10), _("Use the natural logarithm, ln, not the log key.")),
            ),
            Number(
                _("A logistic model fits both bins exactly. What is its weight?"),
                rise / run,
                (
                    (rate[1] - rate[0]) / run,
                    _("The log-odds follow a straight line. The rates do not."),
                ),
                (
                    rise,
                    _("Divide by the distance between the bins: a weight is for one unit of x."),
                ),
            ),
        ],
        working=[
            _(
                "In each bin, divide those who defaulted by those who did not, and take the logarithm."
            ),
            *(
                formula("ln({} / {}) = {}", *row)
                for row in zip(defaults, size - defaults, log_odds, strict=True)
            ),
            _("The weight is the slope of the line through these log-odds."),
            formula("w = ({} − {}) / {} = {}", log_odds[1], log_odds[0], run, rise / run),
        ],
    )
