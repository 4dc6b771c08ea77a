"""Lesson 15: more than two classes."""

import math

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
    require,
    signed,
)
from logitlab.language import translator

_ = translator(__name__)


@kind(_("Softmax and cross-entropy by hand"))
def softmax_loss(rng: Generator) -> Problem:
    z, truth = signed(rng, 0.1, 1.5, 0.1, size=3), int(rng.integers(3))
    require(len(set(z)) == 3 and abs(z.sum()) > 0.05)
    (p,) = scratch.softmax(z[None])
    loss = scratch.cross_entropy(scratch.one_hot(np.array([truth]), 3), z[None])
    return Problem(
        given=[
            _(
                "A softmax model gives an example these scores. Its true class is {truth}.",
                truth=truth,
            ),
            Table(["c", 0, 1, 2], ["z", *z]),
        ],
        parts=[
            Number(
                _("What probability does the true class get?"),
                p[truth],
                (scratch.sigmoid(z)[truth], _("That is a sigmoid. Softmax uses all three scores.")),
                (z[truth] / z.sum(), _("Raise e to each score before you divide by the total.")),
            ),
            Number(
                _("What is this example's cross-entropy loss?"),
                loss,
                (-loss, _("The loss is minus the logarithm, so it is positive.")),
                (loss / math.log(10), _("Use the natural logarithm, ln.")),
            ),
        ],
        working=[
            formula("S = e^({}) + e^({}) + e^({}) = {}", *z, np.exp(z).sum()),
            formula("p = e^({}) / S = {}", z[truth], p[truth]),
            formula("ℓ = −ln {} = {}", p[truth], loss),
        ],
    )


@kind(_("One step for three classes"))
def softmax_step(rng: Generator) -> Problem:
    first, second = between(rng, 0.1, 0.5, 0.01), between(rng, 0.1, 0.4, 0.01)
    p, truth = np.array([first, second, 1 - first - second]), int(rng.integers(3))
    x, rate, w = (
        signed(rng, 2, 4, 0.5),
        between(rng, 0.2, 0.8, 0.1),
        signed(rng, 0.1, 0.9, 0.1, size=3),
    )
    errors = p - scratch.one_hot(np.array([truth]), 3)[0]
    new = w - rate * errors * x
    return Problem(
        given=[
            _(
                "A mini-batch holds one example, with the feature x = {x} and the true class {truth}. "
                "The table shows each class's weight for x, and its probability for this example. "
                "Take one step of descent with the learning rate α = {rate}.",
                x=x,
                truth=truth,
                rate=rate,
            ),
            Table(["c", 0, 1, 2], ["w", *w], ["p", *p]),
        ],
        parts=[
            Number(
                _("What is the new weight of class {c}?", c=c),
                new[c],
                (
                    w[c] + rate * errors[c] * x,
                    _("That step goes uphill. Subtract the gradient, and take the error as p − y."),
                ),
                (w[c] - rate * errors[c], _("A weight's slope is the error times the feature.")),
            )
            for c in (truth, (truth + 1) % 3)
        ],
        working=[
            _("The one-hot label y is 1 for the true class and 0 for the others."),
            Table(["c", 0, 1, 2], ["p − y", *errors], ["w − α (p − y) x", *new]),
        ],
    )


@kind(_("Counting mini-batches"))
def batches(rng: Generator) -> Problem:
    m, size, epochs = (
        int(rng.integers(200, 2000)),
        int(rng.choice([16, 32, 64])),
        int(rng.integers(3, 21)),
    )
    full, left = divmod(m, size)
    require(left > 0)
    return Problem(
        given=[
            _(
                "Mini-batch descent runs on {m} rows for {epochs} epochs, with a batch size of {size}. "
                "Every row is used in every epoch.",
                m=m,
                epochs=epochs,
                size=size,
            )
        ],
        parts=[
            Number(
                _("How many steps does it take in all?"),
                (full + 1) * epochs,
                (full * epochs, _("The last, smaller batch gives a step too.")),
                (full + 1, _("That is one epoch. Multiply by the number of epochs.")),
                places=0,
            )
        ],
        working=[
            _("Count the full batches, and add one for the rows that are left over."),
            formula("{} = {} × {} + {}", m, full, size, left),
            formula("({} + 1) × {} = {}", full, epochs, (full + 1) * epochs),
        ],
    )
