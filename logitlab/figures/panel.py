"""A panel of an explorer: where it lies on the background, and the marks of one frame."""

from collections.abc import Sequence
from typing import Any, TypedDict

import numpy as np
from numpy.typing import ArrayLike

from logitlab.figures.marks import Line, Shape
from logitlab.scratch import Matrix

FAR_AWAY = 1e6  # points; browsers drop or stall on a path that goes much further


class Placement(TypedDict):
    box: list[float]  # left, top, width and height, in points
    xlim: list[float]
    ylim: list[float]
    log: list[bool]  # for x and for y


class Geometry(TypedDict):
    """Where a background's panels are, as plain data."""

    size: list[float]  # in points
    panels: list[Placement]


def pairs(x: ArrayLike, y: ArrayLike) -> Matrix:
    """Rows of x and y. A single number is repeated to match the other."""
    across, up = np.ravel(x), np.ravel(y)
    points = np.empty((len(up) if len(across) == 1 else len(across), 2))
    points[:, 0], points[:, 1] = across, up
    return points


class Panel:
    """Each method adds a mark, in the data's units, on top of the earlier ones."""

    def __init__(self, placement: Placement) -> None:
        self.box, self.log = placement["box"], placement["log"]
        self.xlim, self.ylim = placement["xlim"], placement["ylim"]
        self.marks: list[Line | Shape] = []
        left, top, width, height = self.box
        low, high = self.straighten(pairs(self.xlim, self.ylim))
        self.scale = (width, -height) / (high - low)
        self.shift = (left, top + height) - low * self.scale

    def line(self, x: ArrayLike, y: ArrayLike, **style: Any) -> None:
        """A NaN leaves a gap."""
        self.marks.append(Line(pairs(x, y), **style))

    def dots(self, x: ArrayLike, y: ArrayLike, marker: str = "o", **style: Any) -> None:
        self.line(x, y, ls="", marker=marker, **style)

    def hline(self, y: float, **style: Any) -> None:
        self.line(self.xlim, y, **style)

    def vline(self, x: float, **style: Any) -> None:
        self.line(x, self.ylim, **style)

    def sticks(self, x: ArrayLike, start: ArrayLike, end: ArrayLike, **style: Any) -> None:
        """An upright line at each x."""
        heights = np.column_stack(np.broadcast_arrays(start, end, np.nan))
        self.line(np.repeat(x, 3), heights, **style)

    def shape(self, x: ArrayLike, y: ArrayLike, **style: Any) -> None:
        self.marks.append(Shape(pairs(x, y), **style))

    def rectangle(self, across: Sequence[float], up: Sequence[float], **style: Any) -> None:
        (left, right), (bottom, top) = across, up
        self.shape([left, right, right, left], [bottom, bottom, top, top], **style)

    def straighten(self, points: Matrix) -> Matrix:
        if not any(self.log):
            return points
        return np.log10(points, out=points.copy(), where=self.log)

    def place(self, points: Matrix) -> Matrix:
        placed = self.straighten(points) * self.scale + self.shift
        return np.minimum(np.maximum(placed, -FAR_AWAY), FAR_AWAY)

    def svg(self) -> str:
        inside = "".join(mark.svg(self.place) for mark in self.marks if mark.clip_on)
        over = "".join(mark.svg(self.place) for mark in self.marks if not mark.clip_on)
        # A nested <svg> clips with no id, which could clash with another explorer's.
        window = 'x="{0}" y="{1}" width="{2}" height="{3}" viewBox="{0} {1} {2} {3}"'
        return f"<svg {window.format(*self.box)}>{inside}</svg>{over}"


def sheet(geometry: Geometry, panels: Sequence[Panel]) -> str:
    """The panels' marks, on a clear sheet that fits exactly over the background."""
    width, height = geometry["size"]
    marks = "".join(panel.svg() for panel in panels)
    return (
        f'<svg viewBox="0 0 {width:g} {height:g}" stroke-linejoin="round" aria-hidden="true">'
        f"{marks}</svg>"
    )
