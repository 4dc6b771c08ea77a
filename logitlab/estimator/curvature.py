"""The inverse Hessian. It is the costly part of a step, so a large table reuses it."""

import numpy as np

from logitlab.estimator.problem import Problem
from logitlab.scratch import Matrix, Vector

SINGULAR = 1e12  # past this variance inflation, rounding decides the answer
NO_CURVATURE = 1e-150  # its square is nearly the smallest float
ROUNDING = 1e-14  # added to a diagonal of ones, so that a copied column is not a division by 0


def invert(hessian: Matrix) -> tuple[Matrix, bool]:
    """The inverse, and whether it can be trusted. A unit diagonal takes the units out of it."""
    root = np.sqrt(hessian.diagonal()) + NO_CURVATURE
    units = root[:, None] * root
    scaled = hessian / units
    np.fill_diagonal(scaled, 1 + ROUNDING)
    inverse = np.linalg.inv(scaled)
    sound = root.min() > NO_CURVATURE and np.abs(inverse.diagonal()).max() < SINGULAR
    return inverse / units, bool(sound)


def corrected(inverse: Matrix, step: Vector, gradient_change: Vector) -> Matrix:
    """An old inverse Hessian, changed just enough to agree with what the last step met.

    Curvature is change of gradient over distance, and a step has measured both.
    This correction is known as the BFGS update.
    """
    bend = step @ gradient_change
    if not bend > 0:
        return inverse
    guess = inverse @ gradient_change / bend
    half = np.outer((1 + gradient_change @ guess) / bend / 2 * step - guess, step)
    return inverse + half + half.T


class Curvature:
    """Gives Newton steps. It keeps its Hessian from one to the next until told to `forget`."""

    def __init__(self, problem: Problem, inverse: Matrix | None = None) -> None:
        self.problem, self.inverse = problem, inverse
        self.is_fresh = False  # computed at the latest theta, from every row
        self.is_sound = True
        self.last: tuple[Vector, Vector] | None = None  # theta and the gradient there

    def forget(self) -> None:
        self.inverse = None

    def newton_step(self, theta: Vector, margin: Vector) -> tuple[Vector, Matrix]:
        """The step, -H⁻¹g, and the H⁻¹ that gave it."""
        self.is_fresh = self.inverse is None
        gradient, hessian = self.problem.slopes(theta, margin, curvature=self.is_fresh)
        if self.inverse is None:
            self.inverse, self.is_sound = invert(hessian)
        elif self.last:
            self.inverse = corrected(self.inverse, theta - self.last[0], gradient - self.last[1])
        self.last = theta, gradient
        return -(self.inverse @ gradient), self.inverse
