"""Firth's method: maximise the log-likelihood plus half the log-determinant of the information.

That penalty removes most of a small sample's bias, and leaves a best fit even when the classes
are separated. Tests and intervals hold some coefficients fixed and keep the whole penalty.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from logitlab.estimator.curvature import invert
from logitlab.estimator.separation import NoMinimum
from logitlab.estimator.summary import Z_95
from logitlab.scratch import Matrix, Vector, sigmoid

MAX_STEPS = 2000
SETTLED = 1e-14  # twice the rise in height that one more step would bring
ROUNDING = 1e-13  # a smaller share of the height is no fall
LONGEST_STEP = 5  # in log-odds, for a row whose outcome is still in doubt
IN_DOUBT = 30
CLOSE_ENOUGH = 1e-6  # for the end of an interval, in standard errors
LOPSIDED = 1.5 * Z_95  # standard errors. An end this far out means a surface that is no simple hill


class Point:
    """The surface at one theta. Its height is the penalized log-likelihood."""

    def __init__(self, A: Matrix, y: Vector, theta: Vector) -> None:
        self.A, self.y, self.theta, self.z = A, y, theta, A @ theta
        small = np.exp(-np.abs(self.z))
        self.variance = small / (1 + small) ** 2  # p (1 - p), even where p rounds to 1
        self.information = self.gram(self.variance)
        sign, log_determinant = np.linalg.slogdet(self.information)
        log_likelihood = (y * self.z - np.maximum(self.z, 0) - np.log1p(small)).sum()
        self.height: float = log_likelihood + log_determinant / 2 if sign > 0 else -np.inf

    def gram(self, weights: Vector) -> Matrix:
        weighted = self.A * np.sqrt(weights)[:, None]
        return weighted.T @ weighted

    @cached_property
    def covariance(self) -> Matrix:
        return invert(self.information)[0]

    @cached_property
    def leverage(self) -> Vector:
        """The penalty acts as if each row had half its leverage more of each outcome."""
        return self.variance * np.einsum("ji,ji->i", self.covariance @ self.A.T, self.A.T)

    @cached_property
    def gradient(self) -> Vector:
        p = sigmoid(self.z)
        return (self.y - p + self.leverage * (0.5 - p)) @ self.A

    @cached_property
    def inverse_curvature(self) -> Matrix:
        """Exact for a table of kinds, and near enough to steer by for any other."""
        return invert(self.gram((1 + self.leverage) * self.variance))[0]


@dataclass
class Firth:
    A: Matrix  # X, with a first column of ones
    y: Vector

    def at(self, theta: Vector) -> Point:
        return Point(self.A, self.y, theta)

    @cached_property
    def origin(self) -> Point:
        return self.at(np.zeros(self.A.shape[1]))

    def climb(self, point: Point, fixed: Matrix | None = None) -> Point:
        """The highest point that leaves `fixed @ theta` as it is at this one."""
        for _step in range(MAX_STEPS if np.isfinite(point.height) else 0):
            gradient, inverse = point.gradient, point.inverse_curvature
            if fixed is not None:
                ways = inverse @ fixed.T
                gradient = gradient - fixed.T @ np.linalg.solve(fixed @ ways, gradient @ ways)
            step = inverse @ gradient
            if not gradient @ step > SETTLED:
                return point
            moves = np.abs(self.A @ step)[np.abs(point.z) < IN_DOUBT]
            step *= LONGEST_STEP / moves.max(initial=LONGEST_STEP)
            floor = point.height - ROUNDING * abs(point.height)
            while not (higher := self.at(point.theta + step)).height >= floor:
                step /= 2
            if higher.height <= point.height:  # only rounding is left
                return higher
            point = higher
        raise NoMinimum

    def best(self) -> Point:
        return self.climb(self.origin)

    def chi2(self, best: Point, fixed: Matrix) -> float:
        """The penalized likelihood-ratio test that `fixed @ theta` is 0."""
        ways = best.covariance @ fixed.T
        guess = best.theta - ways @ np.linalg.solve(fixed @ ways, fixed @ best.theta)
        start = max(self.at(guess), self.origin, key=lambda point: point.height)
        return max(0.0, 2 * (best.height - self.climb(start, fixed).height))

    def interval_end(self, best: Point, recipe: Vector, side: int) -> float:
        """How far `recipe @ theta` can go to one side before that test refuses it at 5%."""
        way = best.covariance @ recipe
        way *= side / np.sqrt(recipe @ way)  # one standard error
        point, here, inside, outside, distance = best, 0.0, 0.0, np.inf, Z_95
        for _step in range(MAX_STEPS):
            ahead = point.inverse_curvature @ recipe
            ahead *= (recipe @ way) / (recipe @ ahead)
            start = self.at(point.theta + (distance - here) * ahead)
            if not np.isfinite(start.height):
                distance = (here + distance) / 2
                continue
            point, here = self.climb(start, recipe[None]), distance
            top = self.higher_peak(point, best, recipe) if here > LOPSIDED else point
            z = np.sqrt(2 * max(best.height - top.height, 0))
            inside, outside = (here, outside) if z < Z_95 else (inside, here)
            # Newton's method on z, which is nearly straight, kept inside what is known.
            distance = here + (Z_95 - z) * z / -(top.gradient @ way)
            if abs(z - Z_95) < CLOSE_ENOUGH or outside - inside < CLOSE_ENOUGH:
                return float(recipe @ point.theta)
            if not inside < distance < min(outside, 3 * here):
                distance = min((inside + outside) / 2, 3 * here)
        raise NoMinimum

    def higher_peak(self, point: Point, best: Point, recipe: Vector) -> Point:
        """Near separation there may be another peak, where all the weights grow together."""
        start = self.at(best.theta * (recipe @ point.theta) / (recipe @ best.theta))
        if not np.isfinite(start.height):
            return point
        return max(point, self.climb(start, recipe[None]), key=lambda peak: peak.height)
