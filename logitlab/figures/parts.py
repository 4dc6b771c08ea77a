"""Pieces that many figures share."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from logitlab.datasets import load_dataset
from logitlab.figures.style import BLACK, BLUE, RED
from logitlab.language import Message, translator
from logitlab.scratch import Matrix, Vector

_ = translator(__name__)

# Class 0, then class 1, in every figure.
CLASS_STYLES: list[dict[str, Any]] = [{"color": BLUE, "marker": "o"}, {"color": RED, "marker": "^"}]


def plot_classes(
    ax: Axes, points: Matrix, y: Vector, names: Sequence[Message], size: float = 6
) -> None:
    """Two columns of points, with the classes told apart by colour and by marker."""
    for label, (name, style) in enumerate(zip(names, CLASS_STYLES, strict=True)):
        across, up = points[y == label].T
        ax.plot(across, up, ls="", ms=size, mew=0, alpha=0.65, label=name, **style)


def plot_flights(ax: Axes) -> None:
    """The shuttle flights before Challenger: damage (1) or none (0) against temperature."""
    flights = load_dataset("challenger")
    points = flights[["temperature_f", "failure"]].to_numpy(float)
    plot_classes(ax, points, points[:, 1], [_("no damage"), _("damage")], size=8)
    ax.set(xlabel=_("launch temperature (°F)"), ylabel=_("chance of damage"), ylim=(-0.08, 1.08))


class Boundary:
    """The line w·x + b = 0, with the side of class 1 shaded. Make it after the limits are set."""

    def __init__(self, ax: Axes, label: Message | None = None) -> None:
        (left, right), (bottom, top) = ax.get_xlim(), ax.get_ylim()
        ax.set(xlim=(left, right), ylim=(bottom, top))
        self.corners = np.array([[left, bottom], [right, bottom], [right, top], [left, top]])
        (self.shade,) = ax.fill(*self.corners.T, color=RED, alpha=0.12, lw=0)
        (self.line,) = ax.plot([], [], color=BLACK, label=label)
        self.artists = [self.shade, self.line]

    def move(self, w: Vector, b: float) -> None:
        """Walk round the panel's edge, keeping the corners of class 1 and each crossing."""
        scores = self.corners @ w + b
        outline, crossings = [], []
        for i in range(4):
            here, there = self.corners[i - 1], self.corners[i]
            if (scores[i - 1] >= 0) != (scores[i] >= 0):
                crossings.append(
                    here + (there - here) * scores[i - 1] / (scores[i - 1] - scores[i])
                )
                outline.append(crossings[-1])
            if scores[i] >= 0:
                outline.append(there)
        self.shade.set_xy(outline or self.corners[:1])
        self.line.set_data(np.reshape(crossings, (-1, 2)).T)
