"""Figures for lesson 04: the decision boundary."""

from collections.abc import Callable

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.lines import Line2D

from logitlab.figures import Slider, explore, guarded, new_figure, show, steps
from logitlab.figures.guard import UnusableResult
from logitlab.figures.parts import plot_classes
from logitlab.figures.style import BLACK, BLUE, GREEN, GREY, RED, legend
from logitlab.language import Message, translator
from logitlab.scratch import Matrix, Vector, logit, sigmoid

_ = translator(__name__)

THRESHOLD = Slider(_("threshold"), steps(0.05, 0.95, 0.05), start=0.5)
MOST_RINGS = 35  # more would hide the birds and slow the sliders

# Washes of colour over ranges of probability. They overlap, so the surest parts are the deepest.
WASHES = [(-np.inf, high, BLUE) for high in (0.1, 0.25)]
WASHES += [(low, np.inf, RED) for low in (0.75, 0.9)]
WASH_ALPHA = 0.08


class Rim:
    """Points all round a panel's edge. A function's answers there fix its straight boundary."""

    PER_SIDE = 500

    def __init__(self, ax: Axes) -> None:
        (left, right), (bottom, top) = ax.get_xlim(), ax.get_ylim()
        corners = np.array([[left, bottom], [right, bottom], [right, top], [left, top]])
        sides = np.linspace(corners, np.roll(corners, -1, 0), self.PER_SIDE, False, axis=1)
        self.points = sides.reshape(-1, 2)
        self.is_corner = np.arange(len(self.points)) % self.PER_SIDE == 0

    @staticmethod
    def changes(inside: Vector) -> Vector:
        return inside != np.concatenate([inside[-1:], inside[:-1]])

    def line(self, inside: Vector) -> Matrix:
        return self.points[self.changes(inside)].T

    def outline(self, inside: Vector) -> Matrix:
        return self.points[self.changes(inside) | (inside & self.is_corner)]


def plot_birds(ax: Axes, X: Matrix, y: Vector) -> None:
    plot_classes(ax, X, y, [_("Adelie (0)"), _("Chinstrap (1)")], size=5.5)
    ax.set(xlabel=_("x₁: bill length − mean (mm)"), ylabel=_("x₂: depth − mean (mm)"))
    ax.set(xlim=ax.get_xlim(), ylim=ax.get_ylim())


def add_line_and_rings(ax: Axes) -> tuple[Line2D, Line2D]:
    (line,) = ax.plot([], [], color=BLACK, label=_("decision boundary"))
    (rings,) = ax.plot([], [], "o", ms=10, mfc="none", mec=BLACK, mew=0.9, label=_("mistake"))
    return line, rings


def ring(rings: Line2D, mistaken: Matrix) -> None:
    rings.set_data(mistaken.T if len(mistaken) <= MOST_RINGS else ([], []))


def one_per_row(function: Callable, points: Matrix, *model: Vector | float) -> Vector:
    result = np.asarray(function(points, *model), dtype=float)
    if result.shape != (len(points),):
        raise UnusableResult(
            _("Your function must give a flat array with one number for each row.")
        )
    return result


def birds(X: Matrix, y: Vector) -> None:
    figure, (ax,) = new_figure()
    plot_birds(ax, X, y)
    legend(figure)
    show(
        figure,
        _("Bill depth against bill length. Adelies lie to the left, Chinstraps to the right."),
    )


class Tally:
    """How many birds get each probability: Adelies to the left, Chinstraps to the right."""

    # The threshold's stops are the edges, so it never cuts through a bar.
    EDGES = np.array(steps(0, 1, 0.05))

    def __init__(self, ax: Axes, y: Vector) -> None:
        self.y = y
        for low, high, colour in WASHES:
            ax.axhspan(max(low, 0), min(high, 1), color=colour, alpha=WASH_ALPHA, lw=0)
        ax.axvline(0, color=GREY, lw=0.8)
        # Lengths are square roots, so that one bird still shows beside a hundred.
        reach, ticks = 1.03 * np.sqrt(np.bincount(y).max()), np.array([-100, -25, 0, 25, 100])
        ax.set_xticks(np.sign(ticks) * np.sqrt(abs(ticks)), map(str, abs(ticks)))
        ax.set(xlim=(-reach, reach), ylim=(0, 1), yticks=[0, 0.25, 0.5, 0.75, 1])
        ax.set(xlabel=_("number of birds"), ylabel=_("probability of Chinstrap"))
        self.bars = PolyCollection([], facecolors=[BLUE, RED], alpha=0.8, lw=0)
        ax.add_collection(self.bars)
        self.cut = ax.axhline(0.5, color=BLACK)

    def move(self, p: Vector, threshold: float) -> None:
        heights, outlines = np.repeat(self.EDGES, 2), []
        for label, side in enumerate((-1, 1)):
            counts, _edges = np.histogram(p[self.y == label], self.EDGES)
            lengths = np.concatenate([[0], np.repeat(side * np.sqrt(counts), 2), [0]])
            outlines.append(np.column_stack([lengths, heights]))
        self.bars.set_verts(outlines)
        self.cut.set_ydata([threshold, threshold])


@guarded
def decision_boundary(predict_proba: Callable, X: Matrix, y: Vector) -> None:
    """X holds bill length and bill depth in mm, each minus its mean. y is 1 for a Chinstrap."""
    X, y = np.asarray(X, dtype=float), np.asarray(y, dtype=int)
    figure, (plane, side) = new_figure(panels=2, height=3.3, widths=[2.9, 1])
    plot_birds(plane, X, y)
    rim, tally = Rim(plane), Tally(side, y)
    washes = PolyCollection([], facecolors=[wash[2] for wash in WASHES], alpha=WASH_ALPHA, lw=0)
    plane.add_collection(washes)
    line, rings = add_line_and_rings(plane)
    legend(figure)

    def update(w1: float, w2: float, b: float, threshold: float) -> Message:
        w = np.array([w1, w2], dtype=float)
        p, around = (one_per_row(predict_proba, points, w, b) for points in (X, rim.points))
        washes.set_verts(
            [rim.outline((low < around) & (around < high)) for low, high, _c in WASHES]
        )
        line.set_data(rim.line(around >= threshold))
        tally.move(p, threshold)
        correct = (p >= threshold) == y
        ring(rings, X[~correct])
        count = _(
            "{correct} of {total} birds are classified correctly ({share:.1%}).",
            correct=correct.sum(),
            total=len(y),
            share=correct.mean(),
        )
        if p.min() < 0 or p.max() > 1:
            return _("{count} But some of your probabilities are outside 0 to 1.", count=count)
        return count

    explore(
        figure,
        [washes, line, rings, tally.bars, tally.cut],
        update,
        _(
            "Left: the birds, on a background coloured by your function's probability, blue for low, "
            "white for unsure and orange for high. Mistakes are ringed when there are {most} or fewer. "
            "Right: how many Adelies (leftwards) and Chinstraps (rightwards) get each probability. "
            "In both, the black line is where the probability meets the threshold.",
            most=MOST_RINGS,
        ),
        w1=Slider(_("length weight w₁"), steps(-3, 3, 0.25), start=1),
        w2=Slider(_("depth weight w₂"), steps(-5, 5, 0.25), start=1),
        b=Slider(_("bias b"), steps(-6, 6, 0.5), start=0),
        threshold=THRESHOLD,
    )


@guarded
def moving_threshold(predict: Callable, X: Matrix, y: Vector, w: Vector, b: float) -> None:
    figure, (curve, plane) = new_figure(panels=2, height=3.3, widths=[1, 1.8])
    z = np.linspace(-5, 5, 101)
    curve.plot(z, sigmoid(z), color=GREEN)
    curve.set(xlim=(-5, 5), ylim=(0, 1), xticks=range(-4, 5, 2))
    curve.set(xlabel=_("score z"), ylabel=_("probability of Chinstrap"))
    (path,) = curve.plot([], [], "o-", color=BLACK, lw=1.2, markevery=[1])
    plot_birds(plane, X, y)
    rim = Rim(plane)
    plane.plot(*rim.line(rim.points @ w + b >= 0), color=GREY, lw=1.2, ls="--")
    sides = PolyCollection([], facecolors=[BLUE, RED], alpha=0.1, lw=0)
    plane.add_collection(sides)
    line, rings = add_line_and_rings(plane)
    legend(figure)

    def update(threshold: float) -> Message:
        called, around = (
            one_per_row(predict, points, w, b, threshold) == 1 for points in (X, rim.points)
        )
        score = float(logit(np.array(threshold)))
        path.set_data([-5, score, score], [threshold, threshold, 0])
        sides.set_verts([rim.outline(~around), rim.outline(around)])
        line.set_data(rim.line(around))
        ring(rings, X[called != y])
        return _(
            "Score needed: {score:.2f}. Chinstraps missed: {missed}. Adelies called Chinstrap: {false}.",
            score=score,
            missed=np.sum(~called & (y == 1)),
            false=np.sum(called & (y == 0)),
        )

    explore(
        figure,
        [path, sides, line, rings],
        update,
        _(
            "Left: from the threshold across to the sigmoid, then down to the score that it needs. "
            "Right: orange is where your function answers Chinstrap. The dashed line marks a score of 0."
        ),
        threshold=THRESHOLD,
    )
