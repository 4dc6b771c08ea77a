"""Using curvature: to reach the minimum in a few steps, and to say how sure the fit is."""

import numpy as np

from .arrays import Matrix, Vector
from .descent import gradients
from .model import sigmoid


def with_ones(X: Matrix) -> Matrix:
    """X with a first column of ones, so that b is just one more weight."""
    return np.column_stack([np.ones(len(X)), X])


def hessian(X: Matrix, w: Vector, b: float) -> Matrix:
    """Curvature of the mean log-loss. The first row and column belong to b."""
    p = sigmoid(X @ w + b)
    A = with_ones(X)
    return (A.T * (p * (1 - p))) @ A / len(X)


def newton_step(X: Matrix, y: Vector, w: Vector, b: float) -> tuple[Vector, float]:
    """The new w and b after one step of Newton's method."""
    dw, db = gradients(X, y, w, b)
    step = np.linalg.solve(hessian(X, w, b), np.append(db, dw))
    return w - step[1:], b - step[0]


def standard_errors(X: Matrix, w: Vector, b: float) -> Vector:
    """The standard error of b, then of each weight, at the best fit w and b."""
    covariance = np.linalg.inv(len(X) * hessian(X, w, b))
    return np.sqrt(np.diag(covariance))
