"""Figures for lesson 10: Newton's method and reading a model."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from logitlab.figures import Slider, explore, guarded, new_figure, show, steps
from logitlab.figures.style import BLACK, GREEN, GREY, ORANGE, PINK, legend
from logitlab.language import Message, translator
from logitlab.scratch import Matrix, Vector, descent_step, log_loss, logit, newton_step, sigmoid

if TYPE_CHECKING:
    import pandas as pd

_ = translator(__name__)

RACE_LENGTH = 60
LEARNING_RATES = [0.3, 1, 3, 10, 20]
SMALLEST_GAP = 1e-12  # below this, rounding differs between machines


@guarded
def parabola(parabola_bottom: Callable, y: Vector) -> None:
    def loss(b: float) -> float:
        return log_loss(y, np.full(len(y), b))

    figure, (ax,) = new_figure()
    biases = np.linspace(-4, 3.2, 73)
    ax.plot(biases, [loss(b) for b in biases], color=GREEN, label=_("loss"))
    best = float(logit(y.mean()))
    ax.plot(best, loss(best), "+", color=BLACK, ms=16, label=_("minimum"))
    (bowl,) = ax.plot([], [], "--", color=PINK, label=_("parabola"))
    (jump,) = ax.plot([], [], ":", color=BLACK, lw=1.2)
    (start,) = ax.plot([], [], "o", color=BLACK, ms=8, label=_("start"))
    (landing,) = ax.plot([], [], "D", color=ORANGE, mec=BLACK, label=_("after the step"))
    ax.set(xlabel=_("bias b"), ylabel=_("log-loss"), xlim=(-4, 3.2), ylim=(-0.15, 2.3))
    legend(figure)

    def update(b: float, halvings: int) -> Message:
        p = float(sigmoid(np.array(b)))
        slope, curvature, before = p - y.mean(), p * (1 - p), loss(b)
        height = np.poly1d([curvature / 2, slope, before])
        step = (parabola_bottom(b, slope, curvature) - b) / 2**halvings
        after = loss(b + step)
        bowl.set_data(biases, height(biases - b))
        jump.set_data([b + step] * 2, [height(step), after])
        start.set_data([b], [before])
        landing.set_data([b + step], [after])
        return _(
            "The step lands at b = {b:.2f}. The loss goes from {before:.3f} to {after:.3f}.",
            b=b + step,
            before=before,
            after=after,
        )

    explore(
        figure,
        [bowl, jump, start, landing],
        update,
        _("The loss against the bias, the parabola that matches it at the start, and your step."),
        b=Slider(_("start at b"), steps(-3, 2, 0.1), start=-2),
        halvings=Slider(_("times halved"), [0, 1, 2, 3], start=0),
    )


def walk(step: Callable, X: Matrix, y: Vector) -> Matrix:
    """A row of w, b and the loss for the start at zeros and for each step after it."""
    visited = [(np.zeros(1), 0.0)]
    while len(visited) <= RACE_LENGTH:
        visited.append(step(X, y, *visited[-1]))
    return np.array([(w[0], b, log_loss(y, X @ w + b)) for w, b in visited])


@guarded
def race(step_of_newton: Callable, X: Matrix, y: Vector) -> None:
    newton = walk(step_of_newton, X, y)
    descents = {a: walk(partial(descent_step, learning_rate=a), X, y) for a in LEARNING_RATES}
    best_w, best_b, lowest = walk(newton_step, X, y)[-1]

    figure, (left, right) = new_figure(panels=2)
    weights, biases = np.linspace(-5.5, 0.5, 37), np.linspace(-4.3, 1, 33)
    surface = [[log_loss(y, X[:, 0] * w + b) for w in weights] for b in biases]
    levels = lowest + np.array([0.005, 0.02, 0.06, 0.13, 0.25, 0.45, 0.7])
    left.contour(weights, biases, surface, levels, colors=GREY, linewidths=0.6)
    left.plot(best_w, best_b, "+", color=BLACK, ms=16, label=_("minimum"))
    left.set(xlabel=_("weight w"), ylabel=_("bias b"))
    right.set(xlabel=_("step"), ylabel=_("loss above minimum"))
    right.set(xlim=(-2, RACE_LENGTH + 2), ylim=(-12.5, 0.8))
    right.set_yticks([0, -3, -6, -9, -12], ["1", "10⁻³", "10⁻⁶", "10⁻⁹", "≤10⁻¹²"])
    descent_lines = [
        ax.plot([], [], "--s", color=PINK, lw=1.5, markevery=[-1], label=_("gradient descent"))[0]
        for ax in (left, right)
    ]
    newton_lines = [
        ax.plot([], [], "-o", color=GREEN, ms=5, markevery=slice(6), label=_("Newton"))[0]
        for ax in (left, right)
    ]
    legend(figure)

    def update(step: int, learning_rate: float) -> Message:
        descent = descents[learning_rate]
        for (path, gap), runner in (descent_lines, descent), (newton_lines, newton):
            w, b, losses = runner[: step + 1].T
            path.set_data(w, b)
            gap.set_data(range(step + 1), np.log10(np.maximum(losses - lowest, SMALLEST_GAP)))
        return _(
            "Loss: Newton {newton:.6f}, gradient descent {descent:.6f}, minimum {lowest:.6f}.",
            newton=newton[step, 2],
            descent=descent[step, 2],
            lowest=lowest,
        )

    explore(
        figure,
        [*descent_lines, *newton_lines],
        update,
        _(
            "Left: both paths, over rings of equal loss. Right: how far each loss is above "
            "the minimum. Each mark down the side is a thousand times closer."
        ),
        step=Slider(_("step"), range(RACE_LENGTH + 1), start=1, play=True),
        learning_rate=Slider(_("learning rate α"), LEARNING_RATES, start=1),
    )


@guarded
def students(customers: "pd.DataFrame", w: Vector, b: float) -> None:
    """w holds the weights of student, balance and income."""
    figure, (left, right) = new_figure(panels=2)
    balance, edges = np.linspace(0, 2600, 105), np.arange(0, 2601, 200)
    groups = [(_("not a student"), GREEN, "-"), (_("student"), PINK, "--")]
    for student, (name, colour, dashes) in enumerate(groups):
        owed = customers.loc[customers["student"] == student, "balance"]
        risk = sigmoid(b + w[0] * student + w[1] * balance + w[2] * customers["income"].mean())
        left.plot(balance, risk, color=colour, ls=dashes, label=name)
        shares = 100 * np.histogram(owed, edges)[0] / len(owed)
        right.stairs(shares, edges, color=colour, ls=dashes, lw=2.2)
    left.set(xlabel=_("balance (dollars)"), ylabel=_("chance of default"), ylim=(-0.03, 1.03))
    right.set(xlabel=_("balance (dollars)"), ylabel=_("share of group (%)"))
    legend(figure)
    means = customers.groupby("student").mean()
    show(
        figure,
        _(
            "Left: the model's risk at the mean income. Right: what each group owes. "
            "Students owe {owed[1]:.0f} dollars on average and {rate[1]:.1%} default; "
            "the others owe {owed[0]:.0f} dollars and {rate[0]:.1%} default.",
            owed=means["balance"].tolist(),
            rate=means["default"].tolist(),
        ),
    )
