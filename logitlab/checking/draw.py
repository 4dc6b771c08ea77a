"""Seeded random arguments for an exercise, the same on every machine and in a browser."""

import math
import random
from collections.abc import Sequence

import numpy as np

from logitlab.scratch import Matrix, Vector, with_ones

# Each array takes its values from one of these. All are exact in binary, so that a score that
# should be 0 is 0 however an answer orders its sums.
NUMBERS = [
    [k / 8 for k in range(-32, 33)],
    [k / 64 for k in range(-48, 49)],  # small
    [k / 256 for k in range(-24, 25)],  # below 0.1
    [-2.0, -1.0, 0.0, 1.0, 2.0],  # ties
    [0.0, 0.0, 0.0, -1.5, 0.25, 3.0],
    [k / 8 for k in range(-32, 0)],
    [k / 8 for k in range(1, 33)],
]
PROBABILITIES = [
    [k / 1000 for k in range(1, 1000)],
    [0.25, 0.5, 0.75],  # ties
    [0.001, 0.002, 0.01, 0.499, 0.501, 0.99, 0.999],
]


class Draw:
    """One case's source of values. They favour what slips hide behind: signs, zeros and ties."""

    def __init__(self, seed: int) -> None:
        # The one stream that Python promises never to change. NumPy's make no such promise.
        self.fraction = random.Random(seed).random

    def whole(self, low: int, high: int) -> int:
        """From low to high, with both included."""
        return low + int(self.fraction() * (high - low + 1))

    def one_of[T](self, values: Sequence[T]) -> T:
        return values[self.whole(0, len(values) - 1)]

    def array(self, values: Sequence[object], *shape: int) -> np.ndarray:
        return np.array([self.one_of(values) for _ in range(math.prod(shape))]).reshape(shape)

    def size(self, least: int = 1) -> int:
        """A number of rows, few enough to work by hand."""
        return self.whole(least, least + 6)

    def numbers(self, *shape: int) -> np.ndarray:
        """From −4 to 4."""
        return self.array(self.one_of(NUMBERS), *shape)

    def scores(self, *shape: int) -> np.ndarray:
        """At times large enough to overflow a plain `np.exp`."""
        return self.numbers(*shape) * self.one_of([1, 1, 8, 1000])

    def number(self) -> float:
        return self.one_of(self.one_of(NUMBERS))

    def nonzero(self) -> float:
        return self.number() or self.nonzero()

    def positive(self) -> float:
        return abs(self.nonzero())

    def probabilities(self, m: int) -> Vector:
        """Never 0 or 1."""
        return self.array(self.one_of(PROBABILITIES), m)

    def probability(self) -> float:
        return self.one_of(self.one_of(PROBABILITIES))

    def threshold(self, p: Vector) -> float:
        """Often a hair from one of p, where the least error changes a decision."""
        near = round(self.one_of(p.clip(0.001, 0.999).tolist()), 3)
        return self.one_of([near, near, self.probability()])

    def labels(self, m: int) -> Vector:
        """Zeros and ones, at times all the same."""
        return self.array(self.one_of([[0, 1], [0, 0, 0, 1], [0, 1, 1, 1]]), m)

    def both_labels(self, m: int) -> Vector:
        y = self.labels(max(m, 2))
        return y if y.min() < y.max() else self.both_labels(m)

    def table(self, n: int, m: int = 0) -> Matrix:
        """n columns, none constant or made from the others, and more rows than that."""
        X = self.numbers(m or self.size(n + 2), n)
        return X if np.linalg.matrix_rank(with_ones(X)) > n else self.table(n, m)

    def model(self) -> tuple[Matrix, Vector, Vector, float]:
        """X, y, w and b of any sizes: there may be one row, or fewer rows than columns."""
        m, n = self.size(), self.whole(1, 4)
        return self.numbers(m, n), self.labels(m), self.numbers(n), self.number()

    def soluble_model(self) -> tuple[Matrix, Vector, Vector, float]:
        """X, y, w and b whose Hessian is safe to invert."""
        n = self.whole(1, 3)
        X = self.table(n)
        return X, self.labels(len(X)), self.numbers(n) / 8, self.number() / 2
