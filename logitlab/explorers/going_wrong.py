"""Figures for lesson 09: when it goes wrong."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import cycle
from typing import TYPE_CHECKING, Any

import numpy as np

from logitlab.figures import Panel, Scene, Slider, explorer, guarded, new_figure, show
from logitlab.figures.boundaries import Grid, Rim
from logitlab.figures.guard import UnusableResult
from logitlab.figures.parts import Split, make_room, plot_classes
from logitlab.figures.style import BLACK, GREEN, GREY, PINK, RED, legend
from logitlab.language import Message, translator
from logitlab.scratch import Matrix, Vector, hessian, log_loss, sigmoid

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_ = translator(__name__)

Fit = tuple[Vector, float]

LENGTHS, DEPTHS = (31, 60), (12.5, 22)  # of the bills, in mm
DEGREES = list(range(1, 9))
PENALTIES = [0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30, 100]


def best_fit(penalized_gradients: Callable, X: Matrix, y: Vector, l2: float) -> Fit:
    """Where the student's gradient is zero, by Newton's method: descent is too slow for this."""

    def slope_at(point: Vector) -> Vector:
        dw, db = penalized_gradients(X, y, point[1:], point[0], l2)
        return np.append(db, dw)

    point = np.zeros(X.shape[1] + 1)  # b, then w
    stiffness = np.diag(np.r_[0, np.full(X.shape[1], l2 / len(y))] + 1e-12)
    slope = slope_at(point)
    for _step in range(60):
        step = np.linalg.solve(hessian(X, point[1:], point[0]) + stiffness, slope)
        if np.abs(step).max() < 1e-5:
            break
        # A full step can overshoot at high degrees, so halve it until the slope shrinks.
        for _halving in range(12):
            new_slope = slope_at(point - step)
            if new_slope @ new_slope < slope @ slope:
                break
            step = step / 2
        else:
            break
        point, slope = point - step, new_slope
    if np.abs(slope).max() > 1e-3:
        raise UnusableResult(_("No weights were found at which your gradient is zero."))
    return point[1:], point[0]


@guarded
def separation(sizes: Matrix, y: Vector, fits: dict[int, Fit]) -> None:
    figure, (left, right) = new_figure(panels=2)
    plot_classes(left, sizes, y, [_("other species"), _("Gentoo")], size=5)
    left.set(xlabel=_("bill depth (mm)"), ylabel=_("flipper length (mm)"))
    w, b = fits[max(fits)]
    per_mm = w / sizes.std(axis=0)
    left.set(xlim=left.get_xlim(), ylim=left.get_ylim())
    rim = Rim(*left.get_xlim(), *left.get_ylim())
    is_gentoo = (rim.points - sizes.mean(axis=0)) @ per_mm + b >= 0
    left.fill(*rim.outline(is_gentoo), color=RED, alpha=0.12, lw=0)
    left.plot(*rim.line(is_gentoo), color=BLACK)
    distance = np.linspace(-1, 1, 201)
    for (steps, (w, _b)), dashes in zip(fits.items(), cycle([":", "--", "-"])):
        p = sigmoid(np.linalg.norm(w) * distance)
        right.plot(distance, p, dashes, color=GREEN, label=_("{steps} steps", steps=steps))
    right.set(xlabel=_("distance from the line (standardized)"), ylabel=_("chance of Gentoo"))
    legend(figure, columns=5)
    show(figure, _("Left: a line parts the classes. Right: more steps give a steeper sigmoid."))


@guarded
def one_extra_row(x: Vector, y: Vector, fits: dict[tuple[float, int], Fit]) -> None:
    figure, axes = new_figure(panels=len(fits), height=2.7)
    across = np.linspace(-4, 13, 171)
    for ax, (extra, (w, b)) in zip(axes, fits.items(), strict=True):
        plot_classes(ax, np.c_[x, y], y, [_("label 0"), _("label 1")], size=4)
        ax.plot(across, sigmoid(2 * across), ":", color=BLACK, lw=1.5, label=_("truth"), zorder=3)
        ax.plot(across, sigmoid(w[0] * across + b), color=GREEN, label=_("fit"))
        ax.plot(*extra, "*", color=BLACK, ms=13, label=_("extra row"))
        ax.set(title=f"w = {w[0]:.1f}", xlabel=_("input x"), ylim=(-0.1, 1.1), yticks=[0, 0.5, 1])
    axes[0].set(ylabel=_("probability"))
    legend(figure, columns=5)
    show(figure, _("The same data with one extra row, the star. Each panel shows its own fit."))


@explorer
def correlation(penalized_gradients: Callable) -> Scene:
    correlations, penalties = [0, 0.5, 0.8, 0.9, 0.95, 0.98, 0.99, 0.995], [0, 3]
    rng = np.random.default_rng(0)
    # Every stop reuses the same draws, so that a dot can be followed as it moves.
    samples = [(*rng.normal(size=(2, 200)), rng.random(200)) for _sample in range(20)]

    def fit_each(r: float, l2: float) -> Matrix:
        fits = []
        for shared, own, luck in samples:
            X = np.outer(shared, [1, 1]) * np.sqrt((1 + r) / 2)
            X += np.outer(own, [1, -1]) * np.sqrt((1 - r) / 2)
            y = (luck < sigmoid(X.sum(axis=1))).astype(int)
            fits.append(np.append(*best_fit(penalized_gradients, X, y, l2)))
        return np.array(fits)

    fits = {(r, l2): fit_each(r, l2) for r in correlations for l2 in penalties}

    def background(left: Axes, right: Axes) -> None:
        left.plot([-5, 7], [7, -5], ":", color=GREY, lw=1, label="w₁ + w₂ = 2")
        left.set(xlabel=_("weight w₁"), ylabel=_("weight w₂"), xlim=(-5, 7), ylim=(-5, 7))
        truth = float(sigmoid(np.array(0.5 + 0.5)))
        right.axhline(truth, ls="--", color=BLACK, lw=1, label=_("true probability"))
        right.set(xlabel=_("sample"), ylabel=_("p at x₁ = x₂ = 0.5"), xlim=(0, 21), ylim=(0, 1))
        right.set(xticks=[1, 5, 10, 15, 20])

    def frame(left: Panel, right: Panel, r: float, l2: int) -> Message:
        w1, w2, b = fits[r, l2].T
        p = sigmoid(0.5 * w1 + 0.5 * w2 + b)
        left.dots(w1, w2, color=GREEN, mew=0, alpha=0.75)
        right.dots(np.arange(len(p)) + 1, p, color=GREEN, mew=0, alpha=0.75)
        return _(
            "w₁ runs from {low:z.1f} to {high:z.1f}, and p from {least:.2f} to {most:.2f}.",
            low=w1.min(),
            high=w1.max(),
            least=p.min(),
            most=p.max(),
        )

    return Scene(
        background,
        frame,
        _("Fits to 20 samples. Left: their weights. Right: their predictions for one row."),
        {
            "r": Slider(_("correlation"), correlations, start=0),
            "l2": Slider(_("penalty λ"), penalties, start=0),
        },
        panels=2,
    )


@guarded
def shapes(columns: Sequence[Vector]) -> None:
    figure, axes = new_figure(panels=len(columns), height=1.9)
    for ax, column in zip(axes, columns, strict=True):
        ax.stairs(*np.histogram(column, 25), fill=True, color=GREEN)
        ax.set(xlabel=_("input x"))
    axes[0].set(ylabel=_("rows"))
    show(figure, _("How often each value occurs, in each of the input columns."))


class CurvedFits:
    """A boundary beside the training and test losses, fitted ahead for each stop of a slider."""

    def __init__(
        self,
        expand: Callable,
        penalized_gradients: Callable,
        split: Split,
        settings: dict[Any, tuple[int, float]],  # the degree and the penalty at each stop
    ) -> None:
        X_train, X_test, y_train, y_test = split
        self.birds, self.stops = (X_train, y_train), list(settings)
        grid = Grid(np.linspace(*LENGTHS, 70), np.linspace(*DEPTHS, 50))
        parts = X_train, X_test, grid.points
        degrees = {degree for degree, _l2 in settings.values()}
        columns = {degree: [expand(X, X_train, degree) for X in parts] for degree in degrees}
        self.outlines, self.losses = {}, {}
        for stop, (degree, l2) in settings.items():
            w, b = best_fit(penalized_gradients, columns[degree][0], y_train, l2)
            train, test, everywhere = (X @ w + b for X in columns[degree])
            self.losses[stop] = log_loss(y_train, train), log_loss(y_test, test)
            self.outlines[stop] = grid.line(everywhere)
        self.on_train, self.on_test = np.transpose(list(self.losses.values()))

    def background(self, left: Axes, right: Axes) -> None:
        plot_classes(left, *self.birds, [_("other species"), _("Chinstrap")], size=5)
        left.set(
            xlabel=_("bill length (mm)"), ylabel=_("bill depth (mm)"), xlim=LENGTHS, ylim=DEPTHS
        )
        make_room(right, self.stops, self.on_train, self.on_test)
        right.set(ylabel=_("log-loss"), ylim=(0, None))

    def frame(self, left: Panel, right: Panel, stop: float) -> Message:
        train, test = self.losses[stop]
        left.line(*self.outlines[stop], lw=1.6)
        right.line(self.stops, self.on_train, ls="--", color=GREEN, label=_("training loss"))
        right.line(self.stops, self.on_test, color=PINK, label=_("test loss"))
        right.dots(stop, [train, test])
        return _("Training loss {train:.3f}, test loss {test:.3f}.", train=train, test=test)


@explorer
def degree(expand: Callable, penalized_gradients: Callable, split: Split) -> Scene:
    settings = {degree: (degree, PENALTIES[0]) for degree in DEGREES}
    fits = CurvedFits(expand, penalized_gradients, split, settings)

    def background(left: Axes, right: Axes) -> None:
        fits.background(left, right)
        right.set(xlabel=_("degree"), xticks=DEGREES)

    return Scene(
        background,
        lambda left, right, degree: fits.frame(left, right, degree),
        _("Left: the training birds and the boundary. Right: both losses at each degree."),
        {"degree": Slider(_("degree"), DEGREES, start=1)},
        panels=2,
        height=3.3,
    )


@explorer
def penalty(expand: Callable, penalized_gradients: Callable, split: Split) -> Scene:
    settings = {l2: (DEGREES[-1], l2) for l2 in PENALTIES}
    fits = CurvedFits(expand, penalized_gradients, split, settings)

    def background(left: Axes, right: Axes) -> None:
        right.set(xlabel=_("penalty λ"), xscale="log")
        fits.background(left, right)
        right.set_xticks(PENALTIES[::2], [f"{l2:g}" for l2 in PENALTIES[::2]])
        right.minorticks_off()

    return Scene(
        background,
        lambda left, right, l2: fits.frame(left, right, l2),
        _("Left: the boundary at degree 8. Right: both losses at each penalty."),
        {"l2": Slider(_("penalty λ"), PENALTIES, start=PENALTIES[0])},
        panels=2,
        height=3.3,
    )
