"""Figures for lesson 15: more than two classes."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import numpy as np

from logitlab.figures import Panel, Scene, Slider, explorer, new_figure, show
from logitlab.figures.parts import CLASS_STYLES, plot_classes
from logitlab.figures.style import BLACK, GREEN, GREY, PINK, legend
from logitlab.language import Message, translator
from logitlab.scratch import (
    Matrix,
    Vector,
    cross_entropy,
    one_hot,
    softmax,
    softmax_gradients,
    standardize,
)

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_ = translator(__name__)

NAMES = ["Adelie", "Chinstrap", "Gentoo"]
STYLES: list[dict[str, Any]] = [*CLASS_STYLES, {"color": GREEN, "marker": "s"}]
LENGTHS, DEPTHS, BIRD = (31, 61), (12.5, 22), (45, 16.5)
STEPS = [*range(10), *range(10, 30, 2), *range(30, 100, 10), *range(100, 501, 50)]
BATCH_SIZES, EPOCHS, MOST_DOTS = [1, 2, 4, 8, 16, 30, 60, 120, 240], 12, 60


def plot_birds(ax: Axes, bills: Matrix, y: Vector, size: float) -> None:
    plot_classes(ax, bills, y, NAMES, size, STYLES)
    ax.plot(*BIRD, "*", color=BLACK, mec="white", ms=16, label=_("our bird"))
    ax.set(xlabel=_("bill length (mm)"), ylabel=_("bill depth (mm)"), xlim=LENGTHS, ylim=DEPTHS)


def birds(bills: Matrix, y: Vector) -> None:
    figure, (ax,) = new_figure()
    plot_birds(ax, bills, y, size=6)
    legend(figure)
    show(
        figure,
        _(
            "Bill depth against bill length. Adelie bills are short and deep, Chinstrap bills long "
            "and deep, and Gentoo bills long and shallow. A star lies between the three groups."
        ),
    )


def where_ahead(corners: Matrix, lead: Vector) -> Matrix:
    """The part of a convex polygon where a linear `lead`, given at its corners, is positive."""
    kept = []
    for here in range(len(corners)):
        before = here - 1
        if (lead[before] > 0) != (lead[here] > 0):
            share = lead[before] / (lead[before] - lead[here])
            kept.append(corners[before] + share * (corners[here] - corners[before]))
        if lead[here] > 0:
            kept.append(corners[here])
    return np.reshape(kept, (-1, 2))


def region(winner: int, W: Matrix, b: Vector) -> Matrix:
    """The corners of the part of the picture where this class has the highest score."""
    corners = np.column_stack([np.take(LENGTHS, [0, 1, 1, 0]), np.take(DEPTHS, [0, 0, 1, 1])])
    for rival in range(len(b)):
        if rival != winner:
            scores = corners @ W + b
            corners = where_ahead(corners, scores[:, winner] - scores[:, rival])
    return corners


@explorer
def regions(softmax_gradients: Callable, bills: Matrix, y: Vector) -> Scene:
    X, Y = standardize(bills, bills), one_hot(y, 3)
    W, b, in_millimetres = np.zeros((2, 3)), np.zeros(3), []
    centre, spread = bills.mean(axis=0), bills.std(axis=0)
    for _step in range(STEPS[-1] + 1):
        in_millimetres.append((W / spread[:, None], b - centre / spread @ W))
        dW, db = softmax_gradients(X, Y, W, b)
        W, b = W - dW, b - db
    lengths = np.linspace(*LENGTHS, 61)
    along = np.column_stack([lengths, np.full(len(lengths), BIRD[1])])

    def background(plane: Axes, curves: Axes) -> None:
        plot_birds(plane, bills, y, size=4)
        plane.axhline(BIRD[1], color=GREY, lw=1, ls=":")
        curves.axvline(BIRD[0], color=GREY, lw=1, ls=":")
        curves.set(xlabel=_("bill length (mm)"), ylabel=_("probability"))
        curves.set(xlim=LENGTHS, ylim=(-0.04, 1.04), title=_("at a depth of 16.5 mm"))

    def frame(plane: Panel, curves: Panel, step: int) -> Message:
        W, b = in_millimetres[step]
        P, Z = softmax(along @ W + b), bills @ W + b
        for label, style in enumerate(STYLES):
            corners = region(label, W, b)
            if len(corners):
                plane.shape(*corners.T, color=style["color"], alpha=0.13)
                plane.line(*np.vstack([corners, corners[:1]]).T, color=BLACK, lw=1)
            curves.line(lengths, P[:, label], color=style["color"], lw=1.8)
            marked = slice(2 + 3 * label, None, 9)
            curves.dots(lengths[marked], P[marked, label], mew=0, ms=6, **style)
        return _(
            "Step {step}: loss {loss:.3f}. Birds inside their own region: {right} of {m}.",
            step=step,
            loss=cross_entropy(Y, Z),
            right=int(((Z[Y == 1][:, None] > Z).sum(axis=1) == 2).sum()),
            m=len(y),
        )

    return Scene(
        background,
        frame,
        _(
            "First panel: the birds, and the region where each species has the highest score. "
            "Second panel: the three probabilities along the first panel's dotted line."
        ),
        {"step": Slider(_("step"), STEPS, start=STEPS[-1], play=True)},
        panels=2,
        height=3.3,
    )


@explorer
def batch_size(one_epoch: Callable, X: Matrix, Y: Matrix) -> Scene:
    rng = np.random.default_rng(0)
    orders = [rng.permutation(len(X)) for _epoch in range(EPOCHS)]
    zeros = np.zeros((2, 3)), np.zeros(3)

    def losses_with(size: int) -> Vector:
        W, b = zeros
        losses = [cross_entropy(Y, X @ W + b)]
        for order in orders:
            W, b = map(np.asarray, one_epoch(X[order], Y[order], W, b, 1.0, size))
            losses.append(cross_entropy(Y, X @ W + b))
        return np.array(losses)

    def adelie_slopes(size: int) -> Matrix:
        """Each batch's gradient for Adelie's two weights, before any step."""
        batches = [orders[0][start : start + size] for start in range(0, len(X), size)[:MOST_DOTS]]
        return np.array([softmax_gradients(X[i], Y[i], *zeros)[0][:, 0] for i in batches])

    losses = {size: losses_with(size) for size in BATCH_SIZES}
    slopes = {size: adelie_slopes(size) for size in BATCH_SIZES}

    def background(cloud: Axes, history: Axes) -> None:
        cloud.set(xlabel=_("slope for length"), ylabel=_("slope for depth"))
        cloud.set(xlim=(-0.7, 1.5), ylim=(-1.6, 0.9), title=_("Adelie's gradient at the start"))
        history.set(xlabel=_("epoch"), ylabel=_("loss L"), yscale="log", ylim=(0.05, 1.3))
        history.set(xlim=(-0.3, EPOCHS + 0.3), xticks=range(0, EPOCHS + 1, 2))
        history.set_yticks([0.05, 0.1, 0.2, 0.5, 1], ["0.05", "0.1", "0.2", "0.5", "1"])
        history.minorticks_off()

    def frame(cloud: Panel, history: Panel, size: int) -> Message:
        epochs, whole = np.arange(EPOCHS + 1), BATCH_SIZES[-1]
        cloud.dots(*slopes[size].T, color=PINK, ms=7, mew=0, alpha=0.8, label=_("mini-batches"))
        cloud.dots(
            slopes[whole][:, 0],
            slopes[whole][:, 1],
            "*",
            color=BLACK,
            ms=10,
            mew=0,
            label=_("all rows at once"),
        )
        history.line(epochs, losses[size], color=PINK)
        history.dots(epochs, losses[size], color=PINK, ms=6, mew=0)
        history.line(epochs, losses[whole], color=BLACK, lw=1.2, ls="--")
        history.dots(epochs, losses[whole], "*", color=BLACK, ms=7, mew=0)
        return _(
            "Steps in an epoch: {steps}. Loss after the first epoch: {first:.2f}; "
            "after the last: {last:.2f}. Epochs that raised the loss: {rises}.",
            steps=len(range(0, len(X), size)),
            first=losses[size][1],
            last=losses[size][-1],
            rises=int((np.diff(losses[size]) > 0).sum()),
        )

    return Scene(
        background,
        frame,
        _(
            "First panel: a dot for each batch's gradient, up to 60 of them, and a star for the "
            "true gradient. Second panel: the loss after each epoch, on a logarithmic scale."
        ),
        {"size": Slider(_("batch size"), BATCH_SIZES, start=16)},
        panels=2,
        height=3.3,
    )
