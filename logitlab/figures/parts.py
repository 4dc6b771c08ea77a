"""Pieces that many figures share."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any

import numpy as np

from logitlab.datasets import challenger_flights
from logitlab.figures.panel import Panel
from logitlab.figures.style import BLACK, BLUE, RED
from logitlab.language import Message, translator
from logitlab.scratch import Matrix, Vector

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_ = translator(__name__)

# Class 0, then class 1, in every figure.
CLASS_STYLES: list[dict[str, Any]] = [{"color": BLUE, "marker": "o"}, {"color": RED, "marker": "^"}]


def plot_classes(
    ax: "Axes", points: Matrix, y: Vector, names: Sequence[Message], size: float = 6
) -> None:
    """Two columns of points, with the classes told apart by colour and by marker."""
    for label, (name, style) in enumerate(zip(names, CLASS_STYLES, strict=True)):
        across, up = points[y == label].T
        ax.plot(across, up, ls="", ms=size, mew=0, alpha=0.65, label=name, **style)


def plot_flights(ax: "Axes") -> None:
    """The shuttle flights before Challenger: damage (1) or none (0) against temperature."""
    temperature, y = challenger_flights()
    plot_classes(ax, np.c_[temperature, y], y, [_("no damage"), _("damage")], size=8)
    ax.set(xlabel=_("launch temperature (°F)"), ylabel=_("chance of damage"), ylim=(-0.08, 1.08))


def make_room(ax: "Axes", x: Any, *curves: Any) -> None:
    """Widen the limits to hold curves that the frames will draw."""
    for y in curves:
        ax.update_datalim(np.column_stack([x, y]))
    ax.autoscale_view()


def losses_at(x: Vector, y: Vector, w: np.ndarray | float, b: np.ndarray | float) -> np.ndarray:
    """The log-loss of many one-feature models at once."""
    z = np.multiply.outer(w, x) + np.expand_dims(b, -1)
    return (np.logaddexp(0, z) - y * z).mean(axis=-1)


def walk(step: Callable, x: Vector, y: Vector, count: int, *settings: float) -> Matrix:
    """Repeat step(X, y, w, b, *settings) from zeros, on one feature.

    Three rows, w, b and the loss, with a column for the start and for each step.
    """
    X, w, b = x.reshape(-1, 1), np.zeros(1), 0.0
    visited = [(0.0, 0.0)]
    for _step in range(count):
        w, b = step(X, y, w, b, *settings)
        visited.append((np.asarray(w).item(), np.asarray(b).item()))
    weights, biases = np.transpose(visited)
    return np.array([weights, biases, losses_at(x, y, weights, biases)])


class Rim:
    """Points all round a panel's edge. A function's answers there fix its straight boundary."""

    PER_SIDE = 500

    def __init__(self, left: float, right: float, bottom: float, top: float) -> None:
        corners = np.array([[left, bottom], [right, bottom], [right, top], [left, top]])
        sides = np.linspace(corners, np.roll(corners, -1, 0), self.PER_SIDE, False, axis=1)
        self.points = sides.reshape(-1, 2)
        self.is_corner = np.arange(len(self.points)) % self.PER_SIDE == 0

    @staticmethod
    def changes(inside: Vector) -> Vector:
        return inside != np.concatenate([inside[-1:], inside[:-1]])

    def line(self, inside: Vector) -> Matrix:
        """The boundary's x and y."""
        return self.points[self.changes(inside)].T

    def outline(self, inside: Vector) -> Matrix:
        """The x and y of the corners of the part that is inside."""
        return self.points[self.changes(inside) | (inside & self.is_corner)].T


rim_within = lru_cache(maxsize=16)(Rim)


def rim_of(panel: Panel) -> Rim:
    return rim_within(*panel.xlim, *panel.ylim)


def draw_boundary(panel: Panel, is_class_1: Vector, **line_style: Any) -> None:
    """A straight boundary with the side of class 1 shaded, from the answers at rim_of(panel)."""
    rim = rim_of(panel)
    panel.shape(*rim.outline(is_class_1), color=RED, alpha=0.12)
    panel.line(*rim.line(is_class_1), color=BLACK, **line_style)


def zero_contour(across: Matrix, up: Matrix, scores: Matrix) -> Matrix:
    """The x and y of the curve where a grid's score is 0: a piece for each cell, NaN between."""
    grid = np.stack([across, up, scores], axis=-1)
    # For each cell, its four corners in turn, and the corner after each.
    here = np.stack([grid[:-1, :-1], grid[:-1, 1:], grid[1:, 1:], grid[1:, :-1]], axis=2)
    there = np.roll(here, -1, axis=2)
    crossed = (here[..., 2] >= 0) != (there[..., 2] >= 0)
    start, end = here[crossed], there[crossed]
    crossings = start + (end - start) * start[:, 2:] / (start[:, 2:] - end[:, 2:])
    pieces = crossings[:, :2].reshape(-1, 2, 2)  # a cell's edge is crossed twice or four times
    return np.pad(pieces, [(0, 0), (0, 1), (0, 0)], constant_values=np.nan).reshape(-1, 2).T
