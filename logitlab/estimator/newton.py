"""Newton's method of lesson 10, made safe and quick.

Safe: a step that would raise the loss is halved, and only a settled fit is returned.
Quick: a large table starts from the fit to a sample of its rows, and reuses a Hessian for as
long as the steps keep shrinking. A step's size is the most that it moves any row's score.
"""

from contextlib import suppress
from typing import NamedTuple

import numpy as np

from logitlab.estimator.curvature import Curvature
from logitlab.estimator.problem import Problem, chance_of_a_miss
from logitlab.estimator.separation import NoMinimum, SeparationWatch
from logitlab.scratch import Matrix, Vector

MAX_STEPS = 200
LARGE = 100_000  # cells of X. With fewer, a fresh Hessian for each step costs little

SETTLED = 1e-6  # the size of the last step. It is still taken, and leaves about its square
SETTLED_IF_LARGE = 1e-4  # where each step is dear
SETTLED_IF_SAMPLE = 1.0  # a sample's fit is only a guess anyway

SAFE_SIZE = 1  # curvature changes too little over such a step for it to overshoot
LOSS_ROUNDING = 1e-12  # a smaller rise in the loss is no rise
SHRINKING = 0.7  # an old Hessian serves while each step is under this share of the one before
CAUTION = 2  # the next step may be this many times its forecast size

STRIDES = (11, 7, 5)  # primes, so that a sample seldom falls in step with a pattern in the rows
ROWS_PER_WEIGHT = 10  # a sample with fewer is no guide
SAMPLE_PENALTY = 0.1  # l2 for standardized columns: slight, but it ensures a minimum

USUAL_STEPS = 10  # a fit that needs more may have a wild row
CERTAIN = 750  # past this margin, the other class gets a probability of exactly 0


class Fit(NamedTuple):
    theta: Vector
    inverse_hessian: Matrix
    steps: int


def minimise(problem: Problem, start: Vector | None = None, settled: float | None = None) -> Fit:
    """The minimum, or NoMinimum. `start` is a theta believed to be near it.

    A larger `settled` than the default gives a rough fit sooner.
    """
    settled = settled or (SETTLED_IF_LARGE if problem.design.X.size >= LARGE else SETTLED)
    with suppress(NoMinimum):  # a guess can mislead, as when a sample lacks the one wild row
        if start is not None:
            return newton(problem, settled, start)
        if guess := fit_to_sample(problem):
            return newton(problem, settled, guess.theta, guess.inverse_hessian)
    return newton(problem, settled)


def newton(
    problem: Problem, settled: float, start: Vector | None = None, inverse: Matrix | None = None
) -> Fit:
    """Step from `start`, or from zeros, until a step is smaller than `settled`."""
    penalized, large = problem.penalty.any(), problem.design.X.size >= LARGE
    theta = np.zeros(len(problem.penalty)) if start is None else start
    margin = problem.margins(theta)
    curvature, watch, size = Curvature(problem, inverse), SeparationWatch(), np.inf

    for count in range(1, MAX_STEPS + 1):
        step, inverse = curvature.newton_step(theta, margin)
        gain = problem.margins(step)
        if not (curvature.is_sound or penalized) or not np.isfinite(gain.sum()):
            break
        worst, best = extremes(gain if count <= USUAL_STEPS else gains_that_matter(margin, gain))
        last_size, size = size, max(best, -worst)
        if size < settled and curvature.is_fresh:
            return Fit(theta + step, inverse, count)
        if not penalized:
            watch.see(theta, margin, step, worst, best)

        share = 1.0 if theta.any() else first_stride(problem, step, gain)
        if share * size > SAFE_SIZE:
            share *= halve_until_safe(problem, theta, margin, share * step, share * gain)
        theta = theta + share * step
        margin += gain if share == 1 else share * gain
        if not (large and share == 1 and is_worth_reusing(last_size, size, settled)):
            curvature.forget()
    raise NoMinimum(watch.direction)


def extremes(gain: Vector) -> tuple[float, float]:
    return gain.min(initial=0), gain.max(initial=0)


def gains_that_matter(margin: Vector, gain: Vector) -> Vector:
    """A wild row may be so sure of its class that its huge moves mean nothing."""
    return gain[np.minimum(margin, margin + gain) < CERTAIN]


def first_stride(problem: Problem, step: Vector, gain: Vector) -> float:
    """How far to stretch the step from zeros, where p = 0.5 overstates every row's curvature.

    This is one more Newton step, along that line alone, so it needs no pass over X.
    """
    miss = chance_of_a_miss(gain)
    pull, stiffness = problem.weight * miss * gain, problem.penalty @ step**2
    bend = pull @ ((1 - miss) * gain) + stiffness
    return 1 + (pull.sum() - stiffness) / bend if bend > 0 else 1.0


def halve_until_safe(
    problem: Problem, theta: Vector, margin: Vector, step: Vector, gain: Vector
) -> float:
    """The largest of 1, 1/2, 1/4, ... of the step that does not raise the loss."""
    ceiling, share = problem.loss(theta, margin) * (1 + LOSS_ROUNDING), 1.0
    while share and not problem.loss(theta + share * step, margin + share * gain) <= ceiling:
        share /= 2
    return share


def is_worth_reusing(last_size: float, size: float, settled: float) -> bool:
    """While steps shrink, but not for the last one: it proves the fit and gives its errors."""
    next_size = size * size / last_size if last_size < np.inf else size
    return size < SHRINKING * last_size and CAUTION * next_size >= settled


def fit_to_sample(problem: Problem) -> Fit | None:
    """A head start, if there are plenty of rows."""
    X = problem.design.X
    strides = [k for k in STRIDES if len(X) >= k * ROWS_PER_WEIGHT * len(problem.penalty)]
    if X.size < LARGE or not strides:
        return None
    sample = problem.every(strides[0])
    _rows, block = next(sample.design.blocks())
    variance = block.var(axis=0)
    slight = SAMPLE_PENALTY * sample.weight.mean() * np.where(variance > 0, variance, 1)
    sample.penalty = problem.penalty + np.append(0, slight)
    return minimise(sample, settled=SETTLED_IF_SAMPLE)
