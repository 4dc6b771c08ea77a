"""Pieces that many figures share."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from logitlab.datasets import challenger_flights
from logitlab.figures.panel import Panel
from logitlab.figures.style import BLUE, RED
from logitlab.language import Message, translator
from logitlab.scratch import Matrix, Vector, sigmoid

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_ = translator(__name__)

# Class 0, then class 1, in every figure.
CLASS_STYLES: list[dict[str, Any]] = [{"color": BLUE, "marker": "o"}, {"color": RED, "marker": "^"}]
TENTHS = np.linspace(0, 1, 11)

Split = tuple[Matrix, Matrix, Vector, Vector]  # as train_test_split gives it


def plot_classes(
    ax: "Axes",
    points: Matrix,
    y: Vector,
    names: Sequence[Message | str],
    size: float = 6,
    styles: Sequence[dict[str, Any]] = CLASS_STYLES,
) -> None:
    """Two columns of points, with the classes told apart by colour and by marker."""
    for label, (name, style) in enumerate(zip(names, styles, strict=True)):
        across, up = points[y == label].T
        ax.plot(across, up, ls="", ms=size, mew=0, alpha=0.65, label=name, **style)


def plot_flights(ax: "Axes") -> None:
    """The shuttle flights before Challenger: damage (1) or none (0) against temperature."""
    temperature, y = challenger_flights()
    plot_classes(ax, np.c_[temperature, y], y, [_("no damage"), _("damage")], size=8)
    ax.set(xlabel=_("launch temperature (°F)"), ylabel=_("chance of damage"), ylim=(-0.08, 1.08))


def tally(y: Vector, z: Vector) -> Matrix:
    """For each class, how many of its scores give a probability in each tenth."""
    return np.array([np.histogram(sigmoid(z[y == label]), TENTHS)[0] for label in (0, 1)])


def draw_tally(panel: Panel, counts: Matrix, names: Sequence[Message]) -> None:
    for heights, name, style in zip(counts, names, CLASS_STYLES, strict=True):
        panel.line((TENTHS[:-1] + TENTHS[1:]) / 2, heights, lw=1.5, label=name, **style)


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
