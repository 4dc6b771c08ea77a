"""X with a first column of ones, as `with_ones(X)` in lesson 10, but never copied whole.

Blocks of rows fit in the processor's cache, which saves both time and memory.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from typing import Self

import numpy as np

from logitlab.scratch import Matrix, Vector

CELLS_PER_BLOCK = 2**17


def pieces(count: int, size: int) -> Iterator[slice]:
    """Slices that cover `count` rows, `size` at a time."""
    return (slice(first, first + size) for first in range(0, count, size))


def column_sums(block: Matrix, weights: Vector) -> Vector:
    """A.T @ weights, where A is with_ones(block)."""
    return np.concatenate([weights.sum(keepdims=True), weights @ block])


def gram(block: Matrix, weights: Vector, overwrite: bool = False) -> Matrix:
    """(A.T * weights) @ A, where A is with_ones(block)."""
    sums = column_sums(block, weights)
    weighted = np.multiply(block, np.sqrt(weights)[:, None], out=block if overwrite else None)
    total = np.empty((block.shape[1] + 1,) * 2)
    np.matmul(weighted.T, weighted, out=total[1:, 1:])  # symmetric, so NumPy does half the work
    total[0] = total[:, 0] = sums
    return total


@dataclass
class Design:
    """The solver sees the columns (X - centre) / scale, with theta = [b, w1, w2, ...]."""

    X: Matrix
    centre: Vector
    scale: Vector
    shifts: bool
    scales: bool

    @classmethod
    def of(cls, X: Matrix) -> Self:
        """Centre on a sample's medians, which a wild value cannot drag away."""
        sample = np.sort(X[:: 1 + len(X) // 128], axis=0).astype(float)
        centre, spread = sample[len(sample) // 2], sample[-1] - sample[0]
        scale = np.where(spread > 0, spread, 1.0)
        # Newton's method is blind to units. Only rounding cares, and only about extremes.
        shifts = bool((np.abs(centre) > 10 * spread).any())
        scales = bool((np.abs(np.log10(scale)) > 50).any())
        centre = centre if shifts else np.zeros(len(centre))
        return cls(X, centre, scale if scales else np.ones(len(scale)), shifts, scales)

    def take(self, rows: slice | Vector) -> Matrix:
        block = (
            self.X[rows] - self.centre if self.shifts else self.X[rows].astype(float, copy=False)
        )
        return block / self.scale if self.scales else block

    def blocks(self, only_to_read: bool = False) -> Iterator[tuple[slice, Matrix]]:
        """A block that is only read can be larger, which lets NumPy share it among cores."""
        m, n = self.X.shape
        size = max(CELLS_PER_BLOCK // n, 2048)
        if only_to_read and self.X.dtype == float and not (self.shifts or self.scales):
            size = min(4 * CELLS_PER_BLOCK // n + 1, 2**15)
        for rows in pieces(m, size):
            yield rows, self.take(rows)

    def gram_of(self, rows: Vector, weights: Vector) -> Matrix:
        """`gram` of the rows at these positions."""
        size = max(CELLS_PER_BLOCK // self.X.shape[1], 1024)
        parts = (
            gram(self.take(rows[piece]), weights[piece], overwrite=True)
            for piece in pieces(len(rows), size)
        )
        return reduce(np.add, parts)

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

    def standard_errors(self, covariance: Matrix) -> Vector:
        """Those of `in_user_units(theta)`, from the covariance of theta."""
        b_recipe = np.append(1, -self.centre / self.scale)
        w_errors = np.sqrt(covariance.diagonal()[1:]) / self.scale
        return np.append(np.sqrt(b_recipe @ covariance @ b_recipe), w_errors)
