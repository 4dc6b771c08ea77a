"""Lesson 04: the decision boundary."""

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
    signed,
)
from logitlab.language import translator

_ = translator(__name__)


def model_and_threshold(rng: Generator) -> tuple:
    w, b = signed(rng, 0.5, 2.5, 0.1, size=2), signed(rng, 0.3, 2, 0.1)
    t = 0.5 + signed(rng, 0.15, 0.4, 0.05)
    text = _(
        "A logistic model has w₁ = {w1}, w₂ = {w2} and b = {b}. It predicts 1 when the "
        "probability is at least {t}.",
        w1=w[0],
        w2=w[1],
        b=b,
        t=t,
    )
    return w, b, t, text


@kind(_("Decisions at a threshold"))
def decisions(rng: Generator) -> Problem:
    w, b, t, text = model_and_threshold(rng)
    X, y = between(rng, -2, 2, size=(5, 2)), labels(rng, 5)
    z, cut = X @ w + b, scratch.logit(t)
    predicted = scratch.predict(X, w, b, t)
    require(np.abs(z - cut).min() > 0.05, 0 < predicted.sum() < 5, len(set(map(tuple, X))) == 5)
    accuracy = scratch.accuracy(y, predicted)
    return Problem(
        given=[text, Table(["x₁", *X[:, 0]], ["x₂", *X[:, 1]], ["y", *y])],
        parts=[
            Number(
                _("What is the lowest score z that is predicted to be 1?"),
                cut,
                (t, _("The threshold is a probability. The score that matches it is its logit.")),
                (0, _("A score of 0 matches only the threshold 0.5.")),
                (
                    scratch.sigmoid(t),
                    _(
                        "The sigmoid goes from a score to a probability. Go the other way, with the logit."
                    ),
                ),
            ),
            Number(
                _("What is the accuracy on these five examples?"),
                accuracy,
                (
                    scratch.accuracy(y, scratch.predict(X, w, b)),
                    _("That is the accuracy at the threshold 0.5."),
                ),
            ),
        ],
        working=[
            _("Turn the threshold into a score, and compare each example's score with it."),
            formula("logit(t) = ln({} / {}) = {}", t, 1 - t, cut),
            Table(["z", *z], [_("predicted"), *predicted], ["y", *y]),
            formula("{} / 5 = {}", 5 * accuracy, accuracy),
        ],
    )


@kind(_("The boundary's equation"))
def boundary_line(rng: Generator) -> Problem:
    (w1, w2), b, t, text = model_and_threshold(rng)
    cut = scratch.logit(t)
    slope, height = -w1 / w2, (cut - b) / w2
    return Problem(
        given=[text, _("Draw its decision boundary with x₁ across and x₂ up.")],
        parts=[
            Number(
                _("What is the boundary's slope?"),
                slope,
                (-slope, _("The sign changes when w₁x₁ moves to the other side.")),
                (1 / slope, _("That is upside down. Solve for x₂, so divide by w₂.")),
            ),
            Number(
                _("What is x₂ on the boundary where x₁ = 0?"),
                height,
                (-b / w2, _("That is the boundary for the threshold 0.5.")),
                ((t - b) / w2, _("On the boundary the score equals logit(t), not t.")),
            ),
        ],
        working=[
            _("On the boundary the score equals logit(t). Solve for x₂."),
            formula("w₁x₁ + w₂x₂ + b = ln({} / {}) = {}", t, 1 - t, cut),
            "x₂ = −(w₁ / w₂) x₁ + (logit(t) − b) / w₂",
            formula("−({} / {}) = {}", w1, w2, slope),
            formula("({} − {}) / {} = {}", cut, b, w2, height),
        ],
    )
