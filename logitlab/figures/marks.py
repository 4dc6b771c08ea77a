"""Lines, markers and shapes that write their own SVG, looking as matplotlib would draw them.

Style fields have matplotlib's names and defaults. Lengths are in points.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import numpy as np

from logitlab.figures.style import BLACK, LINE_WIDTH
from logitlab.language import Message
from logitlab.scratch import Matrix

Place = Callable[[Matrix], Matrix]  # from rows of data x and y to points on the page

DASHES = {"--": (3.7, 1.6), ":": (1, 1.65), "-.": (6.4, 1.6, 1, 1.6)}  # in line widths
STAR = [
    (radius * np.sin(turn * np.pi / 5), -radius * np.cos(turn * np.pi / 5))
    for turn, radius in enumerate([0.5, 0.191] * 5)
]
# In marker sizes, with y downwards.
RADII = {"o": 0.5, ".": 0.25}
CORNERS = {
    "s": [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)],
    "D": [(0, -0.707), (0.707, 0), (0, 0.707), (-0.707, 0)],
    "^": [(0, -0.5), (0.5, 0.5), (-0.5, 0.5)],
    "*": STAR,
}


def path_through(points: Matrix) -> str:
    """Path data. The pen lifts at a point that is not finite."""
    known = np.isfinite(points).all(axis=1)
    joined = np.concatenate([[False], known[:-1]])[known]
    template = "".join(["L%.1f %.1f" if join else "M%.1f %.1f" for join in joined.tolist()])
    return template % tuple(points[known].ravel().tolist())


@cache
def marker_outline(marker: str, size: float) -> str:
    """Path data, relative to the marker's centre."""
    if marker in RADII:
        r = RADII[marker] * size
        return f"m{-r:g} 0a{r:g} {r:g} 0 1 0 {2 * r:g} 0a{r:g} {r:g} 0 1 0 {-2 * r:g} 0z"
    moves = np.diff(size * np.array(CORNERS[marker]), axis=0, prepend=0)
    return "m" + "l".join(f"{across:.2f} {down:.2f}" for across, down in moves) + "z"


@dataclass(frozen=True)
class Line:
    """A line through the points, a marker on each, or both."""

    points: Matrix
    color: str = BLACK
    lw: float = LINE_WIDTH
    ls: str = "-"  # a key of DASHES, or "" for no line
    marker: str = ""  # a key of RADII or CORNERS
    markevery: slice | list[int] | None = None
    ms: float = 6
    mfc: str | None = None
    mec: str | None = None
    mew: float = 1
    alpha: float = 1
    clip_on: bool = True
    label: Message | str | None = None

    def svg(self, place: Place) -> str:
        points = place(self.points)
        return (self.stroke(points) if self.ls else "") + (
            self.markers(points) if self.marker else ""
        )

    def stroke(self, points: Matrix) -> str:
        pen = 'stroke-linecap="square"'
        if self.ls != "-":
            pen = 'stroke-dasharray="{:s}"'.format(
                " ".join(f"{self.lw * length:g}" for length in DASHES[self.ls])
            )
        return (
            f'<path d="{path_through(points)}" fill="none" stroke="{self.color}" '
            f'stroke-width="{self.lw:g}" stroke-opacity="{self.alpha:g}" {pen}/>'
        )

    def markers(self, points: Matrix) -> str:
        points = points if self.markevery is None else points[self.markevery]
        outline = marker_outline(self.marker, self.ms)
        centres = points[np.isfinite(points).all(axis=1)].tolist()
        each = [f"M{across:.1f} {down:.1f}{outline}" for across, down in centres]
        # One path is quicker, but only separate ones darken where they overlap.
        paths = "".join(f'<path d="{d}"/>' for d in (each if self.alpha < 1 else ["".join(each)]))
        return (
            f'<g fill="{self.mfc or self.color}" fill-opacity="{self.alpha:g}" '
            f'stroke="{self.mec or self.color}" stroke-opacity="{self.alpha:g}" '
            f'stroke-width="{self.mew:g}" '
            f'stroke-linejoin="{"bevel" if self.marker == "*" else "miter"}">{paths}</g>'
        )


@dataclass(frozen=True)
class Shape:
    """A filled polygon with no edge."""

    points: Matrix
    color: str = BLACK
    alpha: float = 1
    clip_on: bool = True
    label: Message | str | None = None

    def svg(self, place: Place) -> str:
        outline = path_through(place(self.points))
        return f'<path d="{outline}" fill="{self.color}" fill-opacity="{self.alpha:g}"/>'
