"""From a score to a probability to a decision, and back."""

import numpy as np

from .arrays import Matrix, Vector


def sigmoid(z: Vector) -> Vector:
    """Turn each score in z into a probability, without overflow however large z is."""
    small = np.exp(-np.abs(z))
    return np.where(z >= 0, 1, small) / (1 + small)


def odds(p: Vector) -> Vector:
    """How many times likelier yes is than no, for each probability in p."""
    return p / (1 - p)


def logit(p: Vector) -> Vector:
    """The natural logarithm of the odds, for each probability in p."""
    return np.log(odds(p))


def predict_proba(X: Matrix, w: Vector, b: float) -> Vector:
    """The probability that y is 1, for each row of X."""
    return sigmoid(X @ w + b)


def predict(X: Matrix, w: Vector, b: float, threshold: float = 0.5) -> Vector:
    """1 for each row of X whose probability is at least the threshold, otherwise 0."""
    return (predict_proba(X, w, b) >= threshold).astype(int)
