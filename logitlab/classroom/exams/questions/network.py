"""Lesson 17: from here to a neural network."""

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


@kind(_("Forwards through a network"))
def forwards(rng: Generator) -> Problem:
    x, V = signed(rng, 1, 3, size=2), signed(rng, 0.2, 1, 0.1, size=(2, 2))
    c, w, b = (
        signed(rng, 0.1, 1, 0.1, size=2),
        signed(rng, 1, 2, 0.5, size=2),
        signed(rng, 0.2, 1, 0.1),
    )
    a, h = x @ V + c, scratch.hidden_layer(x, V, c)
    z = h @ w + b
    require(np.abs(a).max() < 3, abs(z) < 2.5)
    p = scratch.sigmoid(z)
    return Problem(
        given=[
            _(
                "A network has two hidden sigmoid units, with the weights v and biases c below. "
                "The last unit gives them the weights w, and has the bias b = {b}. "
                "An example has x₁ = {x1} and x₂ = {x2}.",
                b=b,
                x1=x[0],
                x2=x[1],
            ),
            Table([_("hidden unit"), 1, 2], ["v₁", *V[0]], ["v₂", *V[1]], ["c", *c], ["w", *w]),
        ],
        parts=[
            Number(
                _("What is the output of hidden unit 1?"),
                h[0],
                (a[0], _("That is the unit's score. Put it through the sigmoid.")),
                (scratch.sigmoid(a[0] - c[0]), _("Add the unit's bias to its score.")),
            ),
            Number(
                _("What probability does the network give?"),
                p,
                (z, _("That is the unit's score. Put it through the sigmoid.")),
                (
                    scratch.sigmoid(a @ w + b),
                    _("The last unit takes the hidden outputs, not the hidden scores."),
                ),
            ),
        ],
        working=[
            _("Work out each hidden unit, then use their outputs as the last unit's features."),
            *(
                formula(
                    f"{name} = σ({{}} × {{}} + {{}} × {{}} + {{}}) = σ({{}}) = {{}}",
                    V[0, j],
                    x[0],
                    V[1, j],
                    x[1],
                    c[j],
                    a[j],
                    h[j],
                )
                for j, name in enumerate(["h₁", "h₂"])
            ),
            formula("p = σ({} × {} + {} × {} + {}) = σ({}) = {}", w[0], h[0], w[1], h[1], b, z, p),
        ],
    )


@kind(_("Passing the error back"))
def backwards(rng: Generator) -> Problem:
    x, w = signed(rng, 1.5, 3, 0.5), signed(rng, 1.5, 3, 0.5)
    h, p, y = between(rng, 0.2, 0.8, 0.1), between(rng, 0.1, 0.9, 0.05), between(rng, 0, 1)
    error = p - y
    require(abs(error) > 0.25)
    blame = error * w * h * (1 - h)
    flipped = _("The sign is flipped. The error is p − y.")
    return Problem(
        given=[
            _(
                "On an example with label y = {y}, a network gives p = {p}. One hidden sigmoid "
                "unit has the output h = {h}, and the last unit gives it the weight w = {w}. "
                "That hidden unit has a weight v on the input x = {x}.",
                y=y,
                p=p,
                h=h,
                w=w,
                x=x,
            )
        ],
        parts=[
            Number(
                _("What is the slope of this example's log-loss for w?"),
                error * h,
                (-error * h, flipped),
                (error * x, _("The last unit's input is h, not x.")),
            ),
            Number(
                _("What is its slope for v?"),
                blame * x,
                (-blame * x, flipped),
                (blame, _("That is the unit's blame. Multiply it by the input x.")),
                (error * w * x, _("A link is missing: the sigmoid's slope, h(1 − h).")),
                (blame * x / w, _("A link is missing: the weight w.")),
            ),
        ],
        working=[
            _("Each slope is an error times an input. The hidden unit's error is its blame, δ."),
            formula("∂ℓ/∂w = (p − y) h = {} × {} = {}", error, h, error * h),
            formula("δ = (p − y) w h (1 − h) = {} × {} × {} × {} = {}", error, w, h, 1 - h, blame),
            formula("∂ℓ/∂v = δ x = {} × {} = {}", blame, x, blame * x),
        ],
    )
