"""X with a first column of ones, as `with_ones(X)` in lesson 10, but never copied whole.

Blocks of rows fit in the processor's cache, which saves both time and memory.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

import numpy as np

from logitlab.scratch import Matrix, Vector

CELLS_PER_BLOCK = 2**17  # a megabyte
FEWEST_ROWS_PER_BLOCK = 2048  # with fewer, adding up the blocks' Hessians is the costly part
ROWS_IN_CACHE = 2**15  # scores that a processor keeps at hand
GLANCE = 128  # rows enough to judge a column's size
FAR_FROM_ZERO = 10  # times its range: such a column is hard to tell from the column of ones
EXTREME = 1e50  # squares and sums of larger numbers, or of their inverses, may not fit a float


def pieces(count: int, size: int) -> Iterator[slice]:
    """Slices that cover `count` rows, `size` at a time."""
    return (slice(first, first + size) for first in range(0, count, size))


def column_sums(block: Matrix, weights: Vector) -> Vector:
    """A.T @ weights, where A is with_ones(block)."""
    return np.concatenate([weights.sum(keepdims=True), weights @ block])


def gram(block: Matrix, weights: Vector) -> Matrix:
    """(A.T * weights) @ A, where A is with_ones(block)."""
    weighted = block * np.sqrt(weights)[:, None]
    total = np.empty((block.shape[1] + 1,) * 2)
    total[1:, 1:] = weighted.T @ weighted  # symmetric, so NumPy does half the work
    total[0] = total[:, 0] = column_sums(block, weights)
    return total


@dataclass
class Design:
    """The solver sees the columns (X - centre) / scale, with theta = [b, w1, w2, ...].

    Newton's method is blind to units. Only rounding cares, so most tables are left as they are.
    """

    X: Matrix
    centre: Vector
    scale: Vector
    shifts: bool
    scales: bool

    @classmethod
    def of(cls, X: Matrix) -> Self:
        """Centre on a sample's medians, which a wild value cannot drag away."""
        if X.size <= CELLS_PER_BLOCK:
            X = np.asfortranarray(X, float)  # NumPy is quicker along long columns than short rows
        sample = np.sort(X[:: 1 + len(X) // GLANCE], axis=0).astype(float)
        centre, spread = sample[len(sample) // 2], sample[-1] - sample[0]
        scale = np.where(spread > 0, spread, 1.0)
        shifts = bool((np.abs(centre) > FAR_FROM_ZERO * spread).any())
        scales = bool(scale.max() > EXTREME or scale.min() < 1 / EXTREME)
        centre = centre if shifts else np.zeros(len(centre))
        return cls(X, centre, scale if scales else np.ones(len(scale)), shifts, scales)

    def blocks(self, only_to_read: bool = False) -> Iterator[tuple[slice, Matrix]]:
        """A block that is never copied can be larger, which lets NumPy share it among cores."""
        m, n = self.X.shape
        size = max(CELLS_PER_BLOCK // n, FEWEST_ROWS_PER_BLOCK)
        if only_to_read and self.X.dtype == float and not (self.shifts or self.scales):
            size = max(size, ROWS_IN_CACHE)
        for rows in pieces(m, size):
            block = self.X[rows]
            block = block - self.centre if self.shifts else block.astype(float, copy=False)
            yield rows, block / self.scale if self.scales else block

    def scores(self, theta: Vector) -> Vector:
        """with_ones(X) @ theta"""
        z = np.empty(len(self.X))
        for rows, block in self.blocks(only_to_read=True):
            np.matmul(block, theta[1:], out=z[rows])
        z += theta[0]
        return z

    def in_user_units(self, theta: Vector) -> Vector:
        """b and w for the columns as the user gave them."""
        w = theta[1:] / self.scale
        return np.append(theta[0] - self.centre @ w, w)

    def in_own_units(self, coef: Vector) -> Vector:
        """The reverse of `in_user_units`."""
        return np.append(coef[0] + self.centre @ coef[1:], coef[1:] * self.scale)

    def standard_errors(self, covariance: Matrix) -> Vector:
        """Those of `in_user_units(theta)`, from the covariance of theta."""
        b_recipe = np.append(1, -self.centre / self.scale)
        w_errors = np.sqrt(covariance.diagonal()[1:]) / self.scale
        return np.append(np.sqrt(b_recipe @ covariance @ b_recipe), w_errors)
