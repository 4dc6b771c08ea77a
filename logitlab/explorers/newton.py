"""Figures for lesson 10: Newton's method and reading a model."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import numpy as np

from logitlab.figures import Panel, Scene, Slider, explorer, guarded, new_figure, show, steps
from logitlab.figures.parts import losses_at, walk
from logitlab.figures.style import BLACK, GREEN, GREY, ORANGE, PINK, legend
from logitlab.language import Message, translator
from logitlab.scratch import (
    Matrix,
    Vector,
    descent_step,
    log_loss,
    logit,
    newton_step,
    sigmoid,
    standardize,
    with_ones,
)

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes

_ = translator(__name__)

RACE_LENGTH = 60
LEARNING_RATES = [0.3, 1, 3, 10, 20]
SMALLEST_GAP = 1e-12  # below this, rounding differs between machines
REPEATS, COPIES = 40_000, [1, 3, 10]


@explorer
def parabola(parabola_bottom: Callable, y: Vector) -> Scene:
    biases = np.linspace(-4, 3.2, 73)

    def loss(b: float) -> float:
        return log_loss(y, np.full(len(y), b))

    def background(ax: Axes) -> None:
        ax.plot(biases, [loss(b) for b in biases], color=GREEN, label=_("loss"))
        best = float(logit(y.mean()))
        ax.plot(best, loss(best), "+", color=BLACK, ms=16, label=_("minimum"))
        ax.set(xlabel=_("bias b"), ylabel=_("log-loss"), xlim=(-4, 3.2), ylim=(-0.15, 2.3))

    def frame(panel: Panel, b: float, halvings: int) -> Message:
        p = float(sigmoid(np.array(b)))
        slope, curvature, before = p - y.mean(), p * (1 - p), loss(b)
        height = np.poly1d([curvature / 2, slope, before])
        step = (parabola_bottom(b, slope, curvature) - b) / 2**halvings
        after = loss(b + step)
        panel.line(biases, height(biases - b), ls="--", color=PINK, label=_("parabola"))
        panel.sticks(b + step, height(step), after, ls=":", lw=1.2)
        panel.dots(b, before, ms=8, label=_("start"))
        panel.dots(b + step, after, "D", color=ORANGE, mec=BLACK, label=_("after the step"))
        return _(
            "The step lands at b = {b:.2f}. The loss goes from {before:.3f} to {after:.3f}.",
            b=b + step,
            before=before,
            after=after,
        )

    return Scene(
        background,
        frame,
        _("The loss against the bias, the parabola that matches it at the start, and your step."),
        {
            "b": Slider(_("start at b"), steps(-3, 2, 0.1), start=-2),
            "halvings": Slider(_("times halved"), [0, 1, 2, 3], start=0),
        },
    )


@explorer
def race(step_of_newton: Callable, X: Matrix, y: Vector) -> Scene:
    x = X[:, 0]
    newton = walk(step_of_newton, x, y, RACE_LENGTH)
    descents = {rate: walk(descent_step, x, y, RACE_LENGTH, rate) for rate in LEARNING_RATES}
    best_w, best_b, lowest = walk(newton_step, x, y, RACE_LENGTH)[:, -1]
    styles: list[dict[str, Any]] = [
        {"color": PINK, "ls": "--", "lw": 1.5, "marker": "s", "markevery": [-1]},
        {"color": GREEN, "marker": "o", "ms": 5, "markevery": slice(6)},
    ]
    names = [_("gradient descent"), _("Newton")]

    def background(left: Axes, right: Axes) -> None:
        weights, biases = np.linspace(-5.5, 0.5, 37), np.linspace(-4.3, 1, 33)
        surface = [losses_at(x, y, weights, b) for b in biases]
        levels = lowest + np.array([0.005, 0.02, 0.06, 0.13, 0.25, 0.45, 0.7])
        left.contour(weights, biases, surface, levels, colors=GREY, linewidths=0.6)
        left.plot(best_w, best_b, "+", color=BLACK, ms=16, label=_("minimum"))
        left.set(xlabel=_("weight w"), ylabel=_("bias b"))
        right.set(xlabel=_("step"), ylabel=_("loss above minimum"))
        right.set(xlim=(-2, RACE_LENGTH + 2), ylim=(-12.5, 0.8))
        right.set_yticks([0, -3, -6, -9, -12], ["1", "10⁻³", "10⁻⁶", "10⁻⁹", "≤10⁻¹²"])

    def frame(left: Panel, right: Panel, step: int, learning_rate: float) -> Message:
        descent = descents[learning_rate]
        for runner, name, style in zip((descent, newton), names, styles, strict=True):
            w, b, losses = runner[:, : step + 1]
            gaps = np.log10(np.maximum(losses - lowest, SMALLEST_GAP))
            left.line(w, b, label=name, **style)
            right.line(np.arange(step + 1), gaps, **style)
        return _(
            "Loss: Newton {newton:.6f}, gradient descent {descent:.6f}, minimum {lowest:.6f}.",
            newton=newton[2, step],
            descent=descent[2, step],
            lowest=lowest,
        )

    return Scene(
        background,
        frame,
        _(
            "Left: both paths, over rings of equal loss. Right: how far each loss is above "
            "the minimum. Each mark down the side is a thousand times closer."
        ),
        {
            "step": Slider(_("step"), range(RACE_LENGTH + 1), start=1, play=True),
            "learning_rate": Slider(_("learning rate α"), LEARNING_RATES, start=1),
        },
        panels=2,
    )


def wald_distances(x: Vector, rows: Vector, ones: Matrix) -> Vector:
    """w over its standard error, for many data sets at once.

    Each has `rows[i]` examples at `x[i]`. A row of `ones` says how many of them are labelled 1.
    """
    A = with_ones(x)
    theta = np.zeros((len(ones), 2))
    for _step in range(7):  # separated repeats never settle, but their distance is already small
        p = 1 / (1 + np.exp(-theta @ A.T))
        g_b, g_w = ((rows * p - ones) @ A).T
        h_bb, h_bw, h_ww = ((rows * p * (1 - p)) @ np.vander(x, 3, increasing=True)).T
        determinant = h_bb * h_ww - h_bw**2
        theta[:, 0] -= (h_ww * g_b - h_bw * g_w) / determinant
        theta[:, 1] -= (h_bb * g_w - h_bw * g_b) / determinant
    return theta[:, 1] / np.sqrt(h_bb / determinant)


@explorer
def luck_alone(X: Matrix, y: Vector, distance: float) -> Scene:
    """Toss new labels that ignore the one feature, refit, and set the results against the bell."""
    x, rows = np.unique(standardize(X, X), return_counts=True)
    rng = np.random.default_rng(0)
    repeats = {}
    for copies in COPIES:
        ones = rng.binomial(copies * rows, y.mean(), size=(REPEATS, len(x)))
        repeats[copies * len(y)] = wald_distances(x, copies * rows, ones)
    edges, cuts = np.linspace(-3.5, 3.5, 29), np.linspace(1.8, 3, 25)
    width = edges[1] - edges[0]
    far = abs(distance) - 1e-6  # a repeat that ties with the real data counts, however it rounds
    piles = {m: np.histogram(z, edges)[0] / REPEATS for m, z in repeats.items()}
    tails = {m: [np.mean(abs(z) >= cut) for cut in [*cuts, far]] for m, z in repeats.items()}
    bell_tail = np.array([math.erfc(cut / math.sqrt(2)) for cut in [*cuts, far]])

    def background(left: Axes, right: Axes) -> None:
        z = np.linspace(-3.5, 3.5, 141)
        bell = 100 * width * np.exp(-(z**2) / 2) / math.sqrt(2 * math.pi)
        left.plot(z, bell, color=PINK, ls="--", label=_("the bell"))
        right.plot(cuts, 100 * bell_tail[:-1], color=PINK, ls="--")
        for ax, at in [(left, -far), (left, far), (right, far)]:
            ax.axvline(at, color=BLACK, lw=1.2, ls=":", label=_("the real flights"))
        left.set(xlabel="w / SE", ylabel=_("repeats (%)"), xlim=(-3.5, 3.5), ylim=(0, 12))
        right.set(xlabel="|w / SE|", ylabel=_("further out (%)"), xlim=(1.8, 3), ylim=(-0.3, 8))

    def frame(left: Panel, right: Panel, flights: int) -> Message:
        outline = np.repeat(edges, 2), np.pad(np.repeat(100 * piles[flights], 2), 1)
        left.shape(*outline, color=GREEN, alpha=0.4, label=_("simulation"))
        right.line(cuts, 100 * np.array(tails[flights][:-1]), color=GREEN)
        right.dots(far, 100 * np.array([tails[flights][-1], bell_tail[-1]]))
        return _(
            "At least {far:.2f} standard errors from 0: {share:.1%} of {repeats:,} repeats. "
            "The bell says {bell:.1%}.",
            far=far,
            share=tails[flights][-1],
            repeats=REPEATS,
            bell=bell_tail[-1],
        )

    return Scene(
        background,
        frame,
        _(
            "Left: where the weight lands when temperature makes no difference. "
            "Right: a close view of the share that lands beyond each distance, on either side."
        ),
        {"flights": Slider(_("flights in a repeat"), list(repeats), start=len(y))},
        panels=2,
    )


@guarded
def students(customers: pd.DataFrame, w: Vector, b: float) -> None:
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
