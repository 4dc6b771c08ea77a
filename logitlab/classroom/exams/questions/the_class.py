"""Lesson 07: the class."""

import numpy as np
from numpy.random import Generator

from logitlab import scratch
from logitlab.classroom.exams.problems import (
    Code,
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


@kind(_("What an object remembers"))
def what_is_remembered(rng: Generator) -> Problem:
    start = dict(zip("wb", signed(rng, 0.3, 2, 0.1, size=2), strict=True))
    slope = dict(zip("wb", signed(rng, 0.2, 0.9, 0.05, size=2), strict=True))
    rate = between(rng, 0.2, 0.8, 0.1)
    kept, lost = rng.permutation(["w", "b"])
    stepped = {name: start[name] - rate * slope[name] for name in "wb"}
    target = {kept: f"self.{kept}", lost: lost}
    answer = {kept: stepped[kept], lost: start[lost]}
    slip = {
        kept: (
            start[kept],
            _("This line assigns to an attribute of `self`, so the object keeps the new value."),
        ),
        lost: (
            stepped[lost],
            _("Without `self.` in front, the new value is forgotten when the method ends."),
        ),
    }
    return Problem(
        given=[
            _("A student's class has this method."),
            Code(
                "def update_weights(self, X, y):\n    dw, db = gradients(X, y, self.w, self.b)"
                + "".join(
                    f"\n    {target[name]} = self.{name} - self.learning_rate * d{name}"
                    for name in "wb"
                )
            ),
            _(
                "`model` has w = {w}, b = {b} and a learning rate of {rate}. We call "
                "`model.update_weights(X, y)` once, and `gradients` gives dw = {dw} and db = "
                "{db}.",
                w=start["w"],
                b=start["b"],
                rate=rate,
                dw=slope["w"],
                db=slope["b"],
            ),
        ],
        parts=[
            Number(_("What does `model.{name}` hold now?", name=name), answer[name], slip[name])
            for name in "wb"
        ],
        working=[
            _(
                "Only `self.{kept}` is assigned. The plain `{lost}` is an ordinary variable, so "
                "`model.{lost}` does not change.",
                kept=kept,
                lost=lost,
            ),
            formula(
                f"{kept} = {{}} − {{}} × {{}} = {{}}", start[kept], rate, slope[kept], stepped[kept]
            ),
        ],
    )


@kind(_("A model trained on standardized data"))
def original_units(rng: Generator) -> Problem:
    mean, spread = between(rng, 12, 30), rng.choice([2, 4, 5, 8])
    w_u, b_u = signed(rng, 0.6, 2, 0.1), signed(rng, 0.2, 1.2, 0.1)
    x = mean + signed(rng, 1, 9)
    u = scratch.standardize(np.array([[x]]), np.array([[mean - spread], [mean + spread]])).item()
    z = w_u * u + b_u
    p, w = scratch.sigmoid(z), w_u / spread
    b = b_u - w * mean
    require(abs(z) < 3)
    return Problem(
        given=[
            _(
                "In the training data, x has the mean {mean} and the standard deviation {spread}. "
                "A model fitted to the standardized x has the weight {w} and the bias {b}.",
                mean=mean,
                spread=spread,
                w=w_u,
                b=b_u,
            )
        ],
        parts=[
            Number(
                _("What probability does it give a new example with x = {x}?", x=x),
                p,
                (
                    scratch.sigmoid(w_u * x + b_u),
                    _("The model understands only standardized values. Standardize x first."),
                ),
                (
                    scratch.sigmoid(b_u),
                    _("Standardize with the training data's mean, not with the new example's own."),
                ),
            ),
            Number(
                _("What is its weight in the original units of x?"),
                w,
                (w_u * spread, _("Divide by the standard deviation. Do not multiply.")),
            ),
            Number(
                _("What is its bias in the original units of x?"),
                b,
                (b_u, _("The bias changes too, because standardizing moved the zero of x.")),
                (b_u - w_u * mean, _("Multiply the mean by the weight in the original units.")),
                places=2,
            ),
        ],
        working=[
            _("Standardize the new example as the training data was."),
            formula("u = ({} − {}) / {} = {}", x, mean, spread, u),
            formula("p = σ({} × {} + {}) = σ({}) = {}", w_u, u, b_u, z, p),
            _("Write the score in terms of x, and collect the terms."),
            formula("w = {} / {} = {}", w_u, spread, w),
            formula("b = {} − {} × {} = {}", b_u, w, mean, b),
        ],
    )
