"""Finding and drawing a decision boundary, from a function's answers at fixed points."""

from functools import lru_cache
from typing import Any

import numpy as np

from logitlab.figures.panel import Panel
from logitlab.figures.style import BLACK, RED
from logitlab.scratch import Matrix, Vector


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


class Grid:
    """Points all over a panel. A function's scores there fix its curved boundary."""

    def __init__(self, across: Vector, up: Vector) -> None:
        self.mesh = np.stack(np.meshgrid(across, up), axis=-1)
        self.points = self.mesh.reshape(-1, 2)

    def line(self, scores: Vector) -> Matrix:
        """The x and y of the curve where the score is 0: a piece for each cell, NaN between."""
        grid = np.dstack([self.mesh, scores.reshape(self.mesh.shape[:2])])
        # For each cell, its four corners in turn, and the corner after each.
        here = np.stack([grid[:-1, :-1], grid[:-1, 1:], grid[1:, 1:], grid[1:, :-1]], axis=2)
        there = np.roll(here, -1, axis=2)
        crossed = (here[..., 2] >= 0) != (there[..., 2] >= 0)
        start, end = here[crossed], there[crossed]
        crossings = start + (end - start) * start[:, 2:] / (start[:, 2:] - end[:, 2:])
        pieces = crossings[:, :2].reshape(-1, 2, 2)  # a cell has two or four crossings
        return np.pad(pieces, [(0, 0), (0, 1), (0, 0)], constant_values=np.nan).reshape(-1, 2).T
