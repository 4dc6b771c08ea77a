"""Lesson 09: when it goes wrong."""

import numpy as np
from numpy.random import Generator

from logitlab import scratch
from logitlab.checking import wrong
from logitlab.checking.questions import Option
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
    signed,
)
from logitlab.language import translator

_ = translator(__name__)


@kind(_("Is there a best fit?"))
def doubling_the_weights(rng: Generator) -> Problem:
    x = np.sort(rng.choice(np.arange(1, 10), 4, replace=False))
    is_separated = rng.random() < 0.5
    y = np.array([0, 0, 1, 1] if is_separated else [0, 1, 0, 1])
    w = between(rng, 0.2, 0.9, 0.1)
    b = -w * (x[1] + x[2]) / 2
    z = w * x + b
    require(abs(z[1]) < 1.2)  # a tiny probability, once rounded, would spoil its logarithm
    loss, doubled = scratch.log_loss(y, z), scratch.log_loss(y, 2 * z)
    rule = _(
        "If a model gets every example right, doubling its w and b always lowers the loss. If the "
        "classes overlap, large weights make a mistake ever dearer."
    )
    return Problem(
        given=[
            _(
                "On these examples, the model with w = {w} and b = {b} has the log-loss {loss}.",
                w=w,
                b=b,
                loss=loss,
            ),
            Table(["x", *x], ["y", *y]),
        ],
        parts=[
            Number(
                _("What is the log-loss after both w and b are doubled?"),
                doubled,
                (
                    loss,
                    _(
                        "The boundary stays put, but every score doubles, so the probabilities change."
                    ),
                ),
                (scratch.log_loss(y, z + w * x), _("Double the bias too.")),
            ),
            Choice(
                _(
                    "Gradient descent runs on and on, with a small learning rate and no penalty. "
                    "What happens to w?"
                ),
                Option(_("It grows without limit"), rule, is_separated),
                Option(_("It settles at a positive value"), rule, not is_separated),
                wrong(
                    _("It shrinks to 0"),
                    _("A larger x goes with y = 1 here, and there is no penalty to pull w down."),
                ),
            ),
        ],
        working=[
            _(
                "Double each score, find the probability q of what happened, and take the mean of −ln q."
            ),
            Table(["z", *(2 * z)], ["q", *scratch.sigmoid(2 * z * (2 * y - 1))]),
            formula("L = {}", doubled),
            rule,
        ],
    )


@kind(_("The gradient with a penalty"))
def penalized_gradient(rng: Generator) -> Problem:
    m, l2 = between(rng, 20, 60, 10), between(rng, 2, 9)
    w, b = signed(rng, 0.6, 3, 0.1, size=1), signed(rng, 0.5, 2, 0.1)
    X, y = rng.normal(size=(m, 1)), labels(rng, m)
    (dw,), db = scratch.gradients(X, y, w, b)
    (new_dw,), new_db = scratch.penalized_gradients(X, y, w, b, l2)
    return Problem(
        given=[
            _(
                "At w = {w} and b = {b}, the mean log-loss of {m} examples has dw = {dw} and db = "
                "{db}. We add the penalty λw² / (2m), with λ = {l2}.",
                w=w[0],
                b=b,
                m=m,
                dw=dw,
                db=db,
                l2=l2,
            )
        ],
        parts=[
            Number(
                _("What is dw now?"),
                new_dw,
                (dw + l2 * w[0], _("Divide the penalty's slope by the number of examples.")),
                (
                    (dw + new_dw) / 2,
                    _("The slope of w² is 2w, and that 2 cancels the 2 below the line."),
                ),
                (2 * dw - new_dw, _("The penalty's slope is added. The step subtracts it later.")),
            ),
            Number(
                _("What is db now?"),
                new_db,
                (db + l2 * b / m, _("The bias is not in the penalty.")),
            ),
        ],
        working=[
            _("The penalty's slope is λw / m for the weight, and 0 for the bias."),
            formula("dw = {} + {} × {} / {} = {}", dw, l2, w, m, new_dw),
            formula("db = {}", new_db),
        ],
    )
