"""More than two classes. k counts them: Z and Y are m × k, W is n × k, and b has k entries."""

import warnings
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from .arrays import Matrix, Vector
from .guards import UnfinishedWarning, as_features, one_per_row
from .wording import _

ROUNDING = 1e-9  # a smaller rise in the loss is no rise


def softmax(Z: Matrix) -> Matrix:
    """Turn each row of scores into probabilities that add up to 1, without overflow."""
    powers = np.exp(Z - Z.max(axis=1, keepdims=True))
    return powers / powers.sum(axis=1, keepdims=True)


def one_hot(y: Vector, k: int) -> Matrix:
    """A row for each label in y, and k columns: 1 in the label's column and 0 in the others."""
    return np.eye(k)[y]


def cross_entropy(Y: Matrix, Z: Matrix) -> float:
    """The mean loss of the scores Z for the one-hot labels Y, however large the scores are."""
    shifted = Z - Z.max(axis=1, keepdims=True)
    return np.mean(np.log(np.exp(shifted).sum(axis=1)) - (Y * shifted).sum(axis=1))


def softmax_gradients(X: Matrix, Y: Matrix, W: Matrix, b: Vector) -> tuple[Matrix, Vector]:
    """Slope of the cross-entropy with respect to the weights and the biases: dW, db."""
    error = softmax(X @ W + b) - Y
    return X.T @ error / len(X), error.mean(axis=0)


def one_epoch(
    X: Matrix, Y: Matrix, W: Matrix, b: Vector, learning_rate: float, batch_size: int
) -> tuple[Matrix, Vector]:
    """The new W and b after one step for each batch of rows, taken in order."""
    for start in range(0, len(X), batch_size):
        rows = slice(start, start + batch_size)
        dW, db = softmax_gradients(X[rows], Y[rows], W, b)
        W, b = W - learning_rate * dW, b - learning_rate * db
    return W, b


def as_classes(y: ArrayLike, m: int) -> tuple[Vector, Matrix]:
    """The different labels among the m in y, sorted, and y as one-hot rows."""
    values = one_per_row(np.asarray(y, dtype=object), m).tolist()
    are_names = all(isinstance(value, str) and value.strip() for value in values)
    are_numbers = all(
        isinstance(value, int | float | np.integer | np.floating) and value % 1 == 0
        for value in values
    )
    if not (are_names or are_numbers) or len(set(values)) < 2:
        raise ValueError(
            _("y must hold two or more classes, all names or all whole numbers, with no gaps.")
        )
    classes, numbers = np.unique(values, return_inverse=True)
    return classes, one_hot(numbers, len(classes))


def as_batch_size(size: int) -> int:
    """size, if it is a number of rows. A negative one would train on nothing."""
    if not isinstance(size, int | np.integer) or size < 1:
        raise ValueError(_("batch_size must be a whole number, 1 or more."))
    return size


def warn_if_uphill(losses: list[float], k: int) -> None:
    """Warn if the last loss is above the one at zeros, where each of k classes has 1 / k.

    Mini-batches never quite settle, so stopping short of the minimum is no cause to warn.
    """
    if losses and not losses[-1] <= np.log(k) + ROUNDING:
        advice = _(
            "The loss ended higher than it began, so W and b are not the best fit. "
            "Standardize the columns, or lower the learning rate."
        )
        warnings.warn(str(advice), UnfinishedWarning, stacklevel=3)


class SoftmaxRegression:
    def __init__(self, learning_rate: float, epochs: int, batch_size: int) -> None:
        self.rate, self.epochs, self.batch_size = learning_rate, epochs, as_batch_size(batch_size)

    def fit(self, X: Matrix, y: Vector, seed: int = 0) -> Self:
        X, rng = as_features(X), np.random.default_rng(seed)
        self.classes, Y = as_classes(y, len(X))
        self.W, self.b, self.losses = np.zeros((X.shape[1], Y.shape[1])), np.zeros(Y.shape[1]), []
        for _epoch in range(self.epochs):
            i = rng.permutation(len(X))
            self.W, self.b = one_epoch(X[i], Y[i], self.W, self.b, self.rate, self.batch_size)
            self.losses.append(cross_entropy(Y, X @ self.W + self.b))
        warn_if_uphill(self.losses, len(self.classes))
        return self

    def predict_proba(self, X: Matrix) -> Matrix:
        return softmax(as_features(X) @ self.W + self.b)

    def predict(self, X: Matrix) -> Vector:
        return self.classes[self.predict_proba(X).argmax(axis=1)]
