"""Newton's method of lesson 10, made safe and quick.

Safe: a step that would raise the loss is halved, and only a settled fit is returned.
Quick: the Hessian is the costly part, so a large table starts from the fit to a sample
of its rows and reuses that Hessian for as long as the steps keep shrinking.
"""

from dataclasses import dataclass

import numpy as np

from logitlab.estimator.design import Design, column_sums, gram
from logitlab.scratch import Matrix, Vector, sigmoid

MAX_STEPS = 200
SETTLED = 1e-6  # the last step moves no row's score by more than this
SETTLED_IF_LARGE = 1e-4  # each step is dear, and what the last one leaves is far smaller
SINGULAR = 1e12  # past this variance inflation, rounding decides the answer
LARGE = 100_000  # cells of X
SAMPLE_STRIDE = 11  # a prime, so that it seldom falls in step with a pattern in the rows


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
        """The summed log-loss, as in `scratch.log_loss`, plus the penalty."""
        each = np.log1p(np.exp(-np.abs(margin))) - np.minimum(margin, 0)
        return (self.weight * each).sum() + self.penalty @ theta**2 / 2

    def slopes(self, theta: Vector, margin: Vector, curvature: bool) -> tuple[Vector, Matrix]:
        """The gradient, and the Hessian if `curvature` is wanted, in one pass over the rows."""
        gradient, hessian = self.penalty * theta, np.diag(self.penalty)
        for rows, block in self.design.blocks():
            miss = sigmoid(-margin[rows])  # the probability given to the wrong class
            pull = self.weight[rows] * miss
            gradient -= column_sums(block, pull * self.sign[rows])
            if curvature:
                hessian += gram(block, pull * (1 - miss))
        return gradient, hessian

    def margins(self, theta: Vector) -> Vector:
        """Scores, signed so that higher is better for every row."""
        z = self.design.scores(theta)
        z *= self.sign
        return z


@dataclass
class Fit:
    theta: Vector
    inverse_hessian: Matrix
    steps: int


def invert(hessian: Matrix) -> tuple[Matrix, bool]:
    """The inverse, and whether it can be trusted. A unit diagonal takes the units out of it."""
    root = np.sqrt(hessian.diagonal()) + 1e-150
    units = root[:, None] * root
    scaled = hessian / units
    scaled.flat[:: len(root) + 1] = 1 + 1e-14
    inverse = np.linalg.inv(scaled)
    sound = root.min() > 1e-150 and np.abs(inverse.diagonal()).max() < SINGULAR
    return inverse / units, bool(sound)


def learn_from_step(inverse: Matrix, step: Vector, gradient_change: Vector) -> Matrix:
    """Correct an old inverse Hessian to agree with the last step: the BFGS update."""
    bend = step @ gradient_change
    if not bend > 0:
        return inverse
    guess = inverse @ gradient_change / bend
    half = np.outer((1 + gradient_change @ guess) / bend / 2 * step - guess, step)
    return inverse + half + half.T


def safe_share(
    problem: Problem, theta: Vector, margin: Vector, step: Vector, gain: Vector
) -> float:
    """The largest of 1, 1/2, 1/4, ... of the step that does not raise the loss."""
    ceiling, share = problem.loss(theta, margin) * (1 + 1e-12), 1.0
    while share and not problem.loss(theta + share * step, margin + share * gain) <= ceiling:
        share /= 2
    return share


def head_start(problem: Problem) -> tuple[Vector, Matrix | None]:
    """The fit to a sample of the rows if there are plenty, or else zeros."""
    design, zeros = problem.design, np.zeros(len(problem.penalty))
    if design.X.size < LARGE or len(design.X) < 10 * SAMPLE_STRIDE * len(zeros):
        return zeros, None
    sample, sign = design.every(SAMPLE_STRIDE), problem.sign[::SAMPLE_STRIDE].copy()
    weight = SAMPLE_STRIDE * problem.weight[::SAMPLE_STRIDE]
    # A slight penalty gives the sample a minimum even where it happens to be separated.
    variance = next(sample.blocks())[1].var(axis=0)
    slight = weight.mean() * np.append(1e-3, np.where(variance > 0, variance, 1)) / 10
    try:
        fit = minimise(Problem(sample, sign, weight, problem.penalty + slight), settled=0.1)
    except NoMinimum:
        return zeros, None
    return fit.theta, fit.inverse_hessian


def minimise(problem: Problem, settled: float | None = None) -> Fit:
    design, penalty = problem.design, problem.penalty
    penalized, large = penalty.any(), design.X.size >= LARGE
    settled = settled or (SETTLED_IF_LARGE if large else SETTLED)
    theta, inverse = head_start(problem)
    margin = problem.margins(theta)
    gradient = step = np.zeros_like(theta)
    size, drift, separating, streak = np.inf, 0.0, None, 0

    for count in range(1, MAX_STEPS + 1):
        fresh, old_gradient = inverse is None, gradient
        gradient, hessian = problem.slopes(theta, margin, curvature=fresh)
        if inverse is None:
            inverse, sound = invert(hessian)
            drift = 0.0
            if not (sound or penalized):
                break
        else:
            inverse = learn_from_step(inverse, step, gradient - old_gradient)

        step = -inverse @ gradient
        gain = problem.margins(step)
        worst, best = gain.min(), gain.max()
        old_size, size = size, max(best, -worst)
        if not size < np.inf:
            break
        # Standard errors need a fresh Hessian. A penalized fit has none, so a recent one will do.
        if size < settled and (fresh or (penalized and drift < 8)):
            return Fit(theta + step, inverse, count)
        if size > 0.01 and not penalized:
            if margin.min() > 0:
                raise NoMinimum(theta)
            # On separated data the steps never shrink, and come to worsen no row.
            streak = streak + 1 if worst > -1e-7 * best else 0
            separating = step if streak else separating
            if streak > 45:
                break

        share = safe_share(problem, theta, margin, step, gain) if size > 1 else 1.0
        step = share * step
        theta = theta + step
        margin += gain if share == 1 else share * gain
        drift += share * size
        almost_there = size**2 < settled * old_size < np.inf and not penalized
        if not large or size > 0.7 * old_size or share < 1 or size < settled or almost_there:
            inverse = None
    raise NoMinimum(separating)
