"""Newton's method of lesson 10, made safe.

A step that would raise the loss is halved, and only a settled fit is returned.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from logitlab.estimator.design import Design, column_sums, gram
from logitlab.scratch import Matrix, Vector, sigmoid

MAX_STEPS = 200
CERTAIN = 750  # past this margin, the other class gets a probability of exactly 0
SINGULAR = 1e12  # past this variance inflation, rounding decides the answer


class NoMinimum(Exception):
    """`direction` is a way to move that worsens no row, if one was found."""

    def __init__(self, direction: Vector | None = None) -> None:
        self.direction = direction


@dataclass
class Problem:
    design: Design
    sign: Vector  # +1 for the positive class and -1 for the other
    weight: Vector
    penalty: Vector  # l2 for each entry of theta

    def loss(self, theta: Vector, margin: Vector) -> float:
        """The summed log-loss, with each row counted by its weight, plus the penalty."""
        each = np.log1p(np.exp(-np.abs(margin))) - np.minimum(margin, 0)
        return (self.weight * each).sum() + self.penalty @ theta**2 / 2

    def slopes(self, theta: Vector, margin: Vector) -> tuple[Vector, Matrix]:
        """The gradient and the Hessian, in one pass over the rows."""
        gradient, hessian = self.penalty * theta, np.diag(self.penalty)
        for rows, block in self.design.blocks():
            miss = sigmoid(-margin[rows])  # the probability given to the wrong class
            pull = self.weight[rows] * miss
            gradient -= column_sums(block, pull * self.sign[rows])
            hessian += gram(block, pull * (1 - miss))
        return gradient, hessian

    def margins(self, theta: Vector) -> Vector:
        """Scores, signed so that higher is better for every row."""
        z = self.design.scores(theta)
        z *= self.sign
        return z


class Fit(NamedTuple):
    theta: Vector
    margin: Vector
    steps: int
    inverse_hessian: Matrix | None = None  # if every row's part in it was computed


def invert(hessian: Matrix) -> tuple[Matrix, bool]:
    """The inverse, and whether it can be trusted. A unit diagonal takes the units out of it."""
    root = np.sqrt(hessian.diagonal()) + 1e-150
    units = root[:, None] * root
    scaled = hessian / units
    scaled.flat[:: len(root) + 1] = 1 + 1e-14
    inverse = np.linalg.inv(scaled)
    sound = root.min() > 1e-150 and np.abs(inverse.diagonal()).max() < SINGULAR
    return inverse / units, bool(sound)


def safe_share(
    problem: Problem, theta: Vector, margin: Vector, step: Vector, gain: Vector
) -> float:
    """The largest of 1, 1/2, 1/4, ... of the step that does not raise the loss."""
    ceiling, share = problem.loss(theta, margin) * (1 + 1e-12), 1.0
    while share and not problem.loss(theta + share * step, margin + share * gain) <= ceiling:
        share /= 2
    return share


def newton(problem: Problem, theta: Vector, settled: float) -> Fit:
    """Step from theta until no row's score moves by more than `settled`, or raise NoMinimum."""
    penalized = problem.penalty.any()
    margin = problem.margins(theta)
    separating, streak = None, 0

    for count in range(1, MAX_STEPS + 1):
        gradient, hessian = problem.slopes(theta, margin)
        inverse, sound = invert(hessian)
        if not (sound or penalized):
            break
        step = -inverse @ gradient
        gain = problem.margins(step)
        worst, best = gain.min(), gain.max()
        if not best - worst < np.inf:
            break
        if count > 10:  # by now a wild row may be so sure that its huge moves mean nothing
            doubted = gain[np.minimum(margin, margin + gain) < CERTAIN]
            worst, best = doubted.min(initial=0), doubted.max(initial=0)
        size = max(best, -worst)
        if size < settled:
            return Fit(theta + step, np.add(margin, gain, out=margin), count, inverse)
        if size > 0.01 and not penalized:
            if margin.min() > 0:
                raise NoMinimum(theta)
            # On separated data the steps never shrink, and come to worsen no row.
            streak = streak + 1 if worst > -1e-7 * best else 0
            separating = step if streak else separating
            if streak > 110:  # one wild value, even 10**20, looks like that for fewer steps
                break

        share = safe_share(problem, theta, margin, step, gain) if size > 1 else 1.0
        theta = theta + share * step
        margin += share * gain
    raise NoMinimum(separating)
