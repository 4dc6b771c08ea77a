"""Lesson 05: likelihood and log-loss."""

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
    labels,
    require,
)
from logitlab.language import translator

_ = translator(__name__)


SUM_NOT_MEAN = _("That is the sum. The log-loss is the mean.")


@kind(_("Likelihood and log-loss"))
def likelihood_and_loss(rng: Generator) -> Problem:
    p, y = between(rng, 0.1, 0.9, 0.05, size=3), labels(rng, 3)
    q = np.where(y == 1, p, 1 - p)
    likelihood, loss = scratch.likelihood(y, p), scratch.log_loss(y, scratch.logit(p))
    require(likelihood > 0.08)
    return Problem(
        given=[
            _(
                "For three flights, p is a model's probability of damage, and y is 1 if there was damage."
            ),
            Table(["p", *p], ["y", *y]),
        ],
        parts=[
            Number(
                _("What is the likelihood?"),
                likelihood,
                (p.prod(), _("Where y is 0, the probability of what happened is 1 − p.")),
                (q.mean(), _("Chances of independent events multiply. Do not average them.")),
            ),
            Number(
                _("What is the log-loss?"),
                loss,
                (3 * loss, SUM_NOT_MEAN),
                (-loss, _("The minus sign is missing. A loss is never negative.")),
                (loss / np.log(10), _("Use the natural logarithm, ln, not the log key.")),
            ),
        ],
        working=[
            _("Take the probability of what happened: p where y is 1, and 1 − p where y is 0."),
            formula("Q = {} × {} × {} = {}", *q, likelihood),
            formula("L = −ln(Q) / 3 = {} / 3 = {}", 3 * loss, loss),
        ],
    )


@kind(_("The price of being sure and wrong"))
def loss_from_scores(rng: Generator) -> Problem:
    y = labels(rng, 3)
    margin = rng.permutation(
        [between(rng, 0.3, 2, 0.1), between(rng, 40, 90), -between(rng, 40, 90)]
    )
    z = np.where(y == 1, margin, -margin)
    prices = np.array([scratch.log_loss(label, score) for label, score in zip(y, z, strict=True)])
    loss = scratch.log_loss(y, z)
    return Problem(
        given=[_("A model gives three examples these scores, z."), Table(["z", *z], ["y", *y])],
        parts=[
            Number(
                _("What is the log-loss?"),
                loss,
                (3 * loss, SUM_NOT_MEAN),
                (
                    scratch.log_loss(np.ones(3), z),
                    _("Where y is 0, flip the score's sign to get the margin."),
                ),
                (
                    scratch.log_loss(y, -z),
                    _("The price is ln(1 + e^(−M)), with a minus sign before the margin M."),
                ),
            )
        ],
        working=[
            _(
                "The margin M is z where y is 1, and −z where y is 0. A large positive margin "
                "costs almost 0, and a large negative one costs almost −M."
            ),
            Table(["M", *margin], ["ln(1 + e^(−M))", *prices]),
            formula("L = {} / 3 = {}", 3 * loss, loss),
        ],
    )
