"""How well a model's probabilities fit what happened."""

import numpy as np

from .arrays import Vector


def likelihood(y: Vector, p: Vector) -> float:
    """The probability of seeing all the labels y, if each is 1 with its probability in p."""
    return np.where(y == 1, p, 1 - p).prod()


def log_loss(y: Vector, z: Vector) -> float:
    """The mean log-loss of the scores z for the labels y, accurate however large z is."""
    margin = np.where(y == 1, z, -z)
    return np.logaddexp(0, -margin).mean()
