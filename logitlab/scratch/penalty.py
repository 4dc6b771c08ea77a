"""Keeping the weights small with an L2 penalty."""

from .arrays import Matrix, Vector
from .classifier import ScratchLogisticRegression
from .descent import gradients


def penalized_gradients(
    X: Matrix, y: Vector, w: Vector, b: float, l2: float
) -> tuple[Vector, float]:
    """dw and db for the mean log-loss plus l2 / (2 m) times the sum of the squared weights."""
    dw, db = gradients(X, y, w, b)
    return dw + l2 * w / len(y), db


class PenalizedLogisticRegression(ScratchLogisticRegression):
    """The class of lesson 07, with a penalty in its step."""

    def __init__(self, learning_rate: float, no_of_iterations: int, l2: float) -> None:
        super().__init__(learning_rate, no_of_iterations)
        self.l2 = l2

    def update_weights(self, X: Matrix, y: Vector) -> None:
        dw, db = penalized_gradients(X, y, self.w, self.b, self.l2)
        self.w = self.w - self.learning_rate * dw
        self.b = self.b - self.learning_rate * db
