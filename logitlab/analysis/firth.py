"""Firth's method: maximise the log-likelihood plus half the log-determinant of the information.

That penalty removes most of a small sample's bias, and leaves a best fit even when the classes
are separated. Tests and intervals hold some coefficients fixed and keep the whole penalty.
"""

from dataclasses import dataclass
from typing import NamedTuple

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


class Point(NamedTuple):
    theta: Vector
    height: float  # the penalized log-likelihood
    z: Vector
    information: Matrix


@dataclass
class Firth:
    A: Matrix  # X, with a first column of ones
    y: Vector

    def at(self, theta: Vector) -> Point:
        z = self.A @ theta
        small = np.exp(-np.abs(z))
        weighted = self.A * (np.sqrt(small) / (1 + small))[:, None]
        information = weighted.T @ weighted
        sign, log_determinant = np.linalg.slogdet(information)
        log_likelihood = (self.y * z - np.maximum(z, 0) - np.log1p(small)).sum()
        height = log_likelihood + log_determinant / 2 if sign > 0 else -np.inf
        return Point(theta, height, z, information)

    def slopes(self, point: Point) -> tuple[Vector, Matrix]:
        """The gradient, and an inverse curvature that is exact for a table of kinds.

        The penalty acts as if each row had h/2 more of each outcome, where h is its leverage.
        """
        p = sigmoid(point.z)
        variance = p * sigmoid(-point.z)
        h = variance * np.einsum("ij,ij->i", self.A @ invert(point.information)[0], self.A)
        weighted = self.A * np.sqrt((1 + h) * variance)[:, None]
        return (self.y - p + h * (0.5 - p)) @ self.A, invert(weighted.T @ weighted)[0]

    def climb(self, start: Vector, fixed: Matrix | None = None) -> Point:
        """The highest point that leaves `fixed @ theta` as it is at the start."""
        point = self.at(start)
        for _step in range(MAX_STEPS if np.isfinite(point.height) else 0):
            gradient, inverse = self.slopes(point)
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
        return self.climb(np.zeros(self.A.shape[1]))

    def chi2(self, best: Point, fixed: Matrix) -> float:
        """The penalized likelihood-ratio test that `fixed @ theta` is 0."""
        ways = invert(best.information)[0] @ fixed.T
        guess = best.theta - ways @ np.linalg.solve(fixed @ ways, fixed @ best.theta)
        start = max(guess, 0 * guess, key=lambda theta: self.at(theta).height)
        return max(0.0, 2 * (best.height - self.climb(start, fixed).height))

    def interval_end(self, best: Point, recipe: Vector, side: int) -> float:
        """How far `recipe @ theta` can go to one side before that test refuses it at 5%."""
        way = invert(best.information)[0] @ recipe
        way *= side / np.sqrt(recipe @ way)  # one standard error
        point, here, inside, outside, distance = best, 0.0, 0.0, np.inf, Z_95
        for _step in range(MAX_STEPS):
            ahead = self.slopes(point)[1] @ recipe
            ahead *= (recipe @ way) / (recipe @ ahead)
            start = point.theta + (distance - here) * ahead
            if not np.isfinite(self.at(start).height):
                distance = (here + distance) / 2
                continue
            point, here = self.climb(start, recipe[None]), distance
            top = self.higher_peak(point, best, recipe) if here > LOPSIDED else point
            z = np.sqrt(2 * max(best.height - top.height, 0))
            inside, outside = (here, outside) if z < Z_95 else (inside, here)
            # Newton's method on z, which is nearly straight, kept inside what is known.
            distance = here + (Z_95 - z) * z / -(self.slopes(top)[0] @ way)
            if abs(z - Z_95) < CLOSE_ENOUGH or outside - inside < CLOSE_ENOUGH:
                return float(recipe @ point.theta)
            if not inside < distance < min(outside, 3 * here):
                distance = min((inside + outside) / 2, 3 * here)
        raise NoMinimum

    def higher_peak(self, point: Point, best: Point, recipe: Vector) -> Point:
        """Near separation there may be another peak, where all the weights grow together."""
        start = best.theta * (recipe @ point.theta) / (recipe @ best.theta)
        if not np.isfinite(self.at(start).height):
            return point
        return max(point, self.climb(start, recipe[None]), key=lambda peak: peak.height)
