"""Naive Bayes, written as the weights and bias of a logistic model."""

import numpy as np

from .arrays import Vector
from .model import logit


def naive_bayes(a: Vector, c: Vector, share: float) -> tuple[Vector, float]:
    """w and b, from each feature's rate in class 1 (a) and class 0 (c), and class 1's share."""
    w = logit(a) - logit(c)
    b = np.log(share / (1 - share)) + np.sum(np.log((1 - a) / (1 - c)))
    return w, b
