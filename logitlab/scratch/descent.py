"""Walking downhill on the log-loss."""

import numpy as np

from .arrays import Matrix, Vector
from .loss import log_loss
from .model import sigmoid


def gradients(X: Matrix, y: Vector, w: Vector, b: float) -> tuple[Vector, float]:
    """Slope of the mean log-loss with respect to the weights and the bias: dw, db."""
    error = sigmoid(X @ w + b) - y
    return X.T @ error / len(y), error.mean()


def descent_step(
    X: Matrix, y: Vector, w: Vector, b: float, learning_rate: float
) -> tuple[Vector, float]:
    """The new w and b after one step downhill."""
    dw, db = gradients(X, y, w, b)
    return w - learning_rate * dw, b - learning_rate * db


def gradient_descent(
    X: Matrix, y: Vector, learning_rate: float, no_of_iterations: int
) -> tuple[Vector, float, list[float]]:
    """Start from zeros and step downhill. Return w, b and the log-loss after each step."""
    w, b = np.zeros(X.shape[1]), 0.0
    losses = []
    for _ in range(no_of_iterations):
        w, b = descent_step(X, y, w, b, learning_rate)
        losses.append(log_loss(y, X @ w + b))
    return w, b, losses
