"""Lesson 06: gradient descent."""

import numpy as np
from numpy.random import Generator

from logitlab import scratch
from logitlab.checking.questions import Option
from logitlab.classroom.exams.problems import (
    Choice,
    Curve,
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


STEPS = 20


@kind(_("One step of descent by hand"))
def one_step(rng: Generator) -> Problem:
    x, y = rng.choice([-3, -2, -1, 1, 2, 3], 3, replace=False), labels(rng, 3)
    w, b = signed(rng, 0.2, 0.8, 0.1, size=1), signed(rng, 0.1, 0.9, 0.1)
    rate = between(rng, 0.3, 0.8, 0.1)
    X = x.reshape(-1, 1)
    p = scratch.predict_proba(X, w, b)
    (dw,), db = scratch.gradients(X, y, w, b)
    (new_w,), new_b = scratch.descent_step(X, y, w, b, rate)

    def slips(old: float, slope: float) -> list:
        return [
            (
                old + rate * slope,
                _("That step goes uphill. Subtract the gradient, and take the error as p − y."),
            ),
            (
                old - 3 * rate * slope,
                _("The gradient is a mean. Divide by the number of examples."),
            ),
            (old - slope, _("Multiply the gradient by the learning rate.")),
        ]

    return Problem(
        given=[
            _(
                "A model has w = {w} and b = {b}. Take one step of gradient descent on the "
                "log-loss of these examples, with the learning rate α = {rate}.",
                w=w[0],
                b=b,
                rate=rate,
            ),
            Table(["x", *x], ["y", *y]),
        ],
        parts=[
            Number(_("What is the new w?"), new_w, *slips(w[0], dw)),
            Number(_("What is the new b?"), new_b, *slips(b, db)),
        ],
        working=[
            _(
                "Find each error, p − y. Then db is their mean, and dw is the mean of error times x."
            ),
            Table(
                ["z", *(X @ w + b)], ["p", *p], ["p − y", *(p - y)], ["(p − y) x", *((p - y) * x)]
            ),
            formula("dw = {}, db = {}", dw, db),
            formula("w ← {} − {} × {} = {}", w, rate, dw, new_w),
            formula("b ← {} − {} × {} = {}", b, rate, db, new_b),
        ],
    )


@kind(_("Reading a loss curve"))
def loss_curve(rng: Generator) -> Problem:
    rates = {"slow": (0.03, 0.08), "fine": (2, 5), "wild": (20, 60), "uphill": (-0.3, -0.1)}
    case = rng.choice(list(rates))
    rate = rng.uniform(*rates[case])
    for _try in range(100):  # with the case fixed first, all four are equally likely
        X = rng.normal(size=(40, 1))
        y = (rng.random(40) < scratch.sigmoid(2 * X[:, 0] - 1)).astype(int)
        losses = np.append(np.log(2), scratch.gradient_descent(X, y, rate, STEPS)[2])
        changes = np.diff(losses)
        is_plain = {
            "slow": changes.max() < 0 and changes[-1] < min(-0.003, 0.65 * changes[0]),
            "fine": changes.max() < 1e-9 and losses[10] - losses[-1] < 0.003 and losses[-1] < 0.55,
            "wild": (changes[5:] > 0.1 * losses.max()).sum() >= 4,
            "uphill": changes.min() > 0 and losses[-1] > 1,
        }[case]
        if is_plain:
            break
    require(is_plain)
    return Problem(
        given=[
            _(
                "A student writes gradient descent, runs it on standardized data, and plots the log-loss."
            ),
            Curve(_("steps taken"), _("log-loss"), tuple(losses)),
        ],
        parts=[
            Choice(
                _("What is wrong, if anything?"),
                Option(
                    _("The learning rate is too small"),
                    _(
                        "With too small a rate, the loss falls slowly and is still falling at the end."
                    ),
                    case == "slow",
                ),
                Option(
                    _("The learning rate is too large"),
                    _(
                        "With too large a rate, the steps jump over the minimum, and the loss "
                        "goes up and down."
                    ),
                    case == "wild",
                ),
                Option(
                    _("The step adds the gradient instead of subtracting it"),
                    _(
                        "Adding the gradient walks uphill, so the loss rises smoothly at every step."
                    ),
                    case == "uphill",
                ),
                Option(
                    _("Nothing: it has converged"),
                    _(
                        "A run that has converged falls and then stays level. The level need not be 0."
                    ),
                    case == "fine",
                ),
            )
        ],
        working=[
            _(
                "Look at the changes from step to step. Do they keep one sign, and do they die "
                "away? Here are the first three and the last three."
            ),
            formula("{} … {}", changes[:3], changes[-3:]),
        ],
    )
