"""The class that the course builds."""

from typing import Self

import numpy as np

from .arrays import Matrix, Vector
from .descent import gradients
from .guards import as_features, as_labels, warn_if_unfinished
from .model import sigmoid


class ScratchLogisticRegression:
    """Logistic regression, trained by gradient descent."""

    w: Vector
    b: float

    def __init__(self, learning_rate: float, no_of_iterations: int) -> None:
        self.learning_rate = learning_rate
        self.no_of_iterations = no_of_iterations

    def update_weights(self, X: Matrix, y: Vector) -> None:
        """Move self.w and self.b one step downhill."""
        dw, db = gradients(X, y, self.w, self.b)
        self.w = self.w - self.learning_rate * dw
        self.b = self.b - self.learning_rate * db

    def fit(self, X: Matrix, y: Vector) -> Self:
        """Check the data, start from zeros, take every step, and return the model itself."""
        X = as_features(X)
        y = as_labels(y, len(X))
        self.w, self.b = np.zeros(X.shape[1]), 0.0
        for _ in range(self.no_of_iterations):
            self.update_weights(X, y)
        warn_if_unfinished(self, X, y)
        return self

    def predict_proba(self, X: Matrix) -> Vector:
        """The probability that y is 1, for each row of X."""
        return sigmoid(as_features(X) @ self.w + self.b)

    def predict(self, X: Matrix, threshold: float = 0.5) -> Vector:
        """1 for each row of X whose probability is at least the threshold, otherwise 0."""
        return (self.predict_proba(X) >= threshold).astype(int)
