"""Figures for lesson 04: the decision boundary."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

import numpy as np

from logitlab.figures import Panel, Scene, Slider, explorer, new_figure, show, steps
from logitlab.figures.boundaries import Rim, rim_of
from logitlab.figures.guard import UnusableResult, one_per_row
from logitlab.figures.parts import plot_classes
from logitlab.figures.style import BLUE, GREEN, GREY, RED, legend
from logitlab.language import Message, translator
from logitlab.scratch import Matrix, Vector, logit, sigmoid

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_ = translator(__name__)

THRESHOLD = Slider(_("threshold"), steps(0.05, 0.95, 0.05), start=0.5)
MOST_RINGS = 35  # more would hide the birds and slow the sliders

# Washes of colour over ranges of probability. They overlap, so the surest parts are the deepest.
WASHES = [(-np.inf, high, BLUE) for high in (0.1, 0.25)]
WASHES += [(low, np.inf, RED) for low in (0.75, 0.9)]
WASH_ALPHA = 0.08

# The tally's bars. The threshold's stops are their edges, so it never cuts through one.
EDGES = np.array(steps(0, 1, 0.05))


def plot_birds(ax: Axes, X: Matrix, y: Vector) -> None:
    plot_classes(ax, X, y, [_("Adelie (0)"), _("Chinstrap (1)")], size=5.5)
    ax.set(xlabel=_("x₁: bill length − mean (mm)"), ylabel=_("x₂: depth − mean (mm)"))
    ax.set(xlim=ax.get_xlim(), ylim=ax.get_ylim())


def draw_line_and_rings(panel: Panel, is_chinstrap: Vector, mistaken: Matrix) -> None:
    """`is_chinstrap` holds the answers round the panel's rim."""
    panel.line(*rim_of(panel).line(is_chinstrap), label=_("decision boundary"))
    x1, x2 = mistaken.T if len(mistaken) <= MOST_RINGS else ([], [])
    panel.dots(x1, x2, ms=10, mfc="none", mew=0.9, label=_("mistake"))


def birds(X: Matrix, y: Vector) -> None:
    figure, (ax,) = new_figure()
    plot_birds(ax, X, y)
    legend(figure)
    show(
        figure,
        _("Bill depth against bill length. Adelies lie to the left, Chinstraps to the right."),
    )


def plot_tally_axes(ax: Axes, y: Vector) -> None:
    for low, high, colour in WASHES:
        ax.axhspan(max(low, 0), min(high, 1), color=colour, alpha=WASH_ALPHA, lw=0)
    ax.axvline(0, color=GREY, lw=0.8)
    # Lengths are square roots, so that one bird still shows beside a hundred.
    reach, ticks = 1.03 * np.sqrt(np.bincount(y).max()), np.array([-100, -25, 0, 25, 100])
    ax.set_xticks(np.sign(ticks) * np.sqrt(abs(ticks)), map(str, abs(ticks)))
    ax.set(xlim=(-reach, reach), ylim=(0, 1), yticks=[0, 0.25, 0.5, 0.75, 1])
    ax.set(xlabel=_("number of birds"), ylabel=_("probability of Chinstrap"))


def draw_bars(panel: Panel, y: Vector, p: Vector) -> None:
    """How many birds get each probability: Adelies to the left, Chinstraps to the right."""
    for label, (side, colour) in enumerate([(-1, BLUE), (1, RED)]):
        counts, _edges = np.histogram(p[y == label], EDGES)
        lengths = np.concatenate([[0], np.repeat(side * np.sqrt(counts), 2), [0]])
        panel.shape(lengths, np.repeat(EDGES, 2), color=colour, alpha=0.8)


@explorer
def decision_boundary(predict_proba: Callable, X: Matrix, y: Vector) -> Scene:
    """X holds bill length and bill depth in mm, each minus its mean. y is 1 for a Chinstrap."""
    X, y = np.asarray(X, dtype=float), np.asarray(y, dtype=int)

    def background(plane: Axes, side: Axes) -> None:
        plot_birds(plane, X, y)
        plot_tally_axes(side, y)

    def frame(
        plane: Panel, side: Panel, w1: float, w2: float, b: float, threshold: float
    ) -> Message:
        w, rim = np.array([w1, w2], dtype=float), rim_of(plane)
        p, around = (one_per_row(predict_proba, points, w, b) for points in (X, rim.points))
        for low, high, colour in WASHES:
            wash = rim.outline((low < around) & (around < high))
            plane.shape(*wash, color=colour, alpha=WASH_ALPHA)
        correct = (p >= threshold) == y
        draw_line_and_rings(plane, around >= threshold, X[~correct])
        draw_bars(side, y, p)
        side.hline(threshold)
        count = _(
            "{correct} of {total} birds are classified correctly ({share:.1%}).",
            correct=correct.sum(),
            total=len(y),
            share=correct.mean(),
        )
        if p.min() < 0 or p.max() > 1:
            return _("{count} But some of your probabilities are outside 0 to 1.", count=count)
        return count

    return Scene(
        background,
        frame,
        _(
            "Left: the birds, on a background coloured by your function's probability, blue for low, "
            "white for unsure and orange for high. Mistakes are ringed when there are {most} or fewer. "
            "Right: how many Adelies (leftwards) and Chinstraps (rightwards) get each probability. "
            "In both, the black line is where the probability meets the threshold.",
            most=MOST_RINGS,
        ),
        {
            "w1": Slider(_("length weight w₁"), steps(-3, 3, 0.25), start=1),
            "w2": Slider(_("depth weight w₂"), steps(-5, 5, 0.25), start=1),
            "b": Slider(_("bias b"), steps(-6, 6, 0.5), start=0),
            "threshold": THRESHOLD,
        },
        panels=2,
        height=3.3,
        widths=[2.9, 1],
    )


@explorer
def moving_threshold(predict: Callable, X: Matrix, y: Vector, w: Vector, b: float) -> Scene:
    def background(curve: Axes, plane: Axes) -> None:
        z = np.linspace(-5, 5, 101)
        curve.plot(z, sigmoid(z), color=GREEN)
        curve.set(xlim=(-5, 5), ylim=(0, 1), xticks=range(-4, 5, 2))
        curve.set(xlabel=_("score z"), ylabel=_("probability of Chinstrap"))
        plot_birds(plane, X, y)
        rim = Rim(*plane.get_xlim(), *plane.get_ylim())
        plane.plot(*rim.line(rim.points @ w + b >= 0), color=GREY, lw=1.2, ls="--")

    def calls_chinstrap(points: Matrix, threshold: float) -> Vector:
        labels = one_per_row(predict, points, w, b, threshold)
        if np.any((labels != 0) & (labels != 1)):
            raise UnusableResult(_("Your function must give 0 or 1 for each row."))
        return labels == 1

    def frame(curve: Panel, plane: Panel, threshold: float) -> Message:
        rim, score = rim_of(plane), float(logit(np.array(threshold)))
        called, around = (calls_chinstrap(points, threshold) for points in (X, rim.points))
        curve.line([-5, score, score], [threshold, threshold, 0], lw=1.2)
        curve.dots(score, threshold)
        plane.shape(*rim.outline(~around), color=BLUE, alpha=0.1)
        plane.shape(*rim.outline(around), color=RED, alpha=0.1)
        draw_line_and_rings(plane, around, X[called != y])
        return _(
            "Score needed: {score:.2f}. Chinstraps missed: {missed}. Adelies called Chinstrap: {false}.",
            score=score,
            missed=np.sum(~called & (y == 1)),
            false=np.sum(called & (y == 0)),
        )

    return Scene(
        background,
        frame,
        _(
            "Left: from the threshold across to the sigmoid, then down to the score that it needs. "
            "Right: orange is where your function answers Chinstrap. The dashed line marks a score of 0."
        ),
        {"threshold": THRESHOLD},
        panels=2,
        height=3.3,
        widths=[1, 1.8],
    )
