"""A quicker way to the minimum for a large table, where each Hessian is dear.

It steers by a guessed Hessian, and corrects the guess after each step. It is never trusted
unchecked: `prove` or a step of Newton's method has the last word.
"""

import numpy as np

from logitlab.estimator.design import column_sums, pieces
from logitlab.estimator.newton import Problem
from logitlab.estimator.sampling import guess_inverse_hessian, hessian_floor
from logitlab.scratch import Matrix, Vector

MAX_STEPS = 40
LOSS_GAP = 1e-8  # a proved fit's mean loss is at most this far above the minimum
TRUSTED = 1e8  # a variance inflation past this is left to Newton's method


def learn_from_step(inverse: Matrix, step: Vector, gradient_change: Vector) -> Matrix:
    """Correct an inverse Hessian to agree with what a step did: the BFGS update."""
    curve = step @ gradient_change
    if not curve > 0:
        return inverse
    guess = inverse @ gradient_change / curve
    other = (1 + gradient_change @ guess) / curve / 2 * step - guess
    return inverse + np.array([step, other]).T @ np.array([other, step])


def promised_fall(hessian: Matrix, gradient: Vector) -> float:
    """gradient @ inv(hessian) @ gradient, or infinity if the columns are nearly redundant.

    With the gradient as a border, one Cholesky factor gives both, far sooner than an inverse.
    """
    bordered = np.block([[hessian, gradient[:, None]], [gradient, 1e300]])
    try:
        factor = np.linalg.cholesky(bordered)
    except np.linalg.LinAlgError:
        return np.inf
    inflation = hessian.diagonal() / factor.diagonal()[:-1] ** 2
    return (factor[-1, :-1] ** 2).sum() if inflation.max() < TRUSTED else np.inf


class Shortcut:
    """`size` is the most that the last step moved a row's score."""

    def __init__(self, problem: Problem) -> None:
        m, n = problem.design.X.shape
        self.problem = problem
        self.sample_size = min(m, max(1000, 3 * n, m // 50))
        self.theta, self.margin = np.zeros(n + 1), np.zeros(m)
        self.bend = problem.weight / 4  # at theta = 0 every p is 1/2
        self.total_bend = self.bend.sum()
        self.gradient: Vector = np.zeros(n + 1)
        for rows, block in problem.design.blocks(only_to_read=True):
            self.gradient -= column_sums(block, problem.weight[rows] / 2 * problem.sign[rows])
        self.inverse: Matrix | None = None
        self.steps, self.age_of_guess, self.size = 0, 0, np.inf

    def pull_and_bend(self, rows: slice, margin: Vector) -> tuple[Vector, Vector]:
        """These rows' parts in the gradient and in the Hessian."""
        miss = 1 / (1 + np.exp(margin))  # quicker than sigmoid, and an overflow rightly gives 0
        pull = self.problem.weight[rows] * miss
        return pull, pull * (1 - miss)

    def best_share(self, step: Vector, gain: Vector) -> float:
        """The multiple of a step with the lowest loss, by Newton's method with one unknown."""
        stiffness, reach, share = self.problem.penalty * step, max(gain.max(), -gain.min()), 0.0
        slope, curve = self.gradient @ step, np.einsum("i,i,i", self.bend, gain, gain)
        for _ in range(10):
            move = -slope / (curve + stiffness @ step)
            share += move
            if abs(move) * reach < 1:
                return share
            slope, curve = stiffness @ (self.theta + share * step), 0.0
            for rows in pieces(len(gain), 2**14):  # small enough to stay in the cache
                pull, bend = self.pull_and_bend(rows, self.margin[rows] + share * gain[rows])
                slope -= np.einsum("i,i", pull, gain[rows])
                curve += np.einsum("i,i,i", bend, gain[rows], gain[rows])
        return np.nan

    def move(self, step: Vector, long_gain: Vector | None) -> Vector:
        """Take a step and find the new gradient, in one pass over X. Gives Hessian @ step.

        For a short step that is the change in the gradient. A long one changes the Hessian.
        """
        problem, self.theta, self.size = self.problem, self.theta + step, 0.0
        gradient, hessian_step = problem.penalty * self.theta, problem.penalty * step
        for rows, block in problem.design.blocks(only_to_read=True):
            sign = problem.sign[rows]
            gain = (block @ step[1:] + step[0]) * sign if long_gain is None else long_gain[rows]
            self.margin[rows] += gain
            self.size = np.abs(gain).max(initial=self.size)
            pull, self.bend[rows] = self.pull_and_bend(rows, self.margin[rows])
            gradient -= column_sums(block, pull * sign)
            if long_gain is not None:
                hessian_step += column_sums(block, self.bend[rows] * gain * sign)
        change, self.gradient = gradient - self.gradient, gradient
        self.total_bend = self.bend.sum()
        return change if long_gain is None else hessian_step

    def take_step(self) -> bool:
        """Move towards the minimum, or say that this way leads no further."""
        old_bend, old_size = self.total_bend, self.size
        if self.steps == MAX_STEPS or not 0 < old_bend < np.inf:
            return False
        if self.inverse is None:
            self.inverse = guess_inverse_hessian(self.problem, self.bend, self.sample_size)
            self.age_of_guess = 0
        step, long_gain = -self.inverse @ self.gradient, None
        if not -step @ self.gradient < 0.03 * old_bend:  # a typical score would move over 0.17
            long_gain = self.problem.margins(step)
            share = self.best_share(step, long_gain)
            if not share > 0:
                return False
            step *= share
            long_gain *= share
        hessian_step = self.move(step, long_gain)

        self.steps += 1
        self.age_of_guess += 1
        if self.size > 0.6 * old_size and self.age_of_guess >= 3:  # slow: look at more rows
            self.inverse, self.sample_size = None, min(2 * self.sample_size, len(self.bend))
        else:
            self.inverse *= old_bend / self.total_bend
            self.inverse = learn_from_step(self.inverse, step, hessian_step)
        return True

    def descend(self, settled: float) -> bool:
        """Step until `size` is below `settled`, and say whether that came."""
        while not self.size < settled:
            if not self.take_step():
                return False
        return True

    def prove(self, settled: float) -> bool:
        """Descend until a minimum is sure to exist, to be the only one, and to be within LOSS_GAP.

        With a floor in the Hessian's place, a Newton step promises more than the loss can fall.
        A promise below every sampled row's bend means that the step moves none of their scores
        by as much as 1, which cannot happen if the classes are separated.
        """
        if not self.descend(0.01):  # from here the Hessian barely changes
            return False
        floor, least_bend = hessian_floor(self.problem, self.bend, self.sample_size)
        allowed = min(least_bend / 2, LOSS_GAP * self.problem.weight.sum())
        while self.descend(settled):
            fall = promised_fall(floor, self.gradient)
            if not allowed <= fall < np.inf:
                return fall < allowed
            settled = self.size
        return False
