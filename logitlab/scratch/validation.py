"""Scoring a model on rows that it has not seen."""

from collections.abc import Callable

import numpy as np

from .arrays import Matrix, Vector


def cross_validate(fit_and_score: Callable, X: Matrix, y: Vector, k: int) -> Vector:
    """The k results of fit_and_score(X_train, y_train, X_test, y_test).

    Row i belongs to fold i % k, and folds 0, 1, ... take turns as the test set.
    """
    fold = np.arange(len(y)) % k
    results = []
    for turn in range(k):
        test = fold == turn
        results.append(fit_and_score(X[~test], y[~test], X[test], y[test]))
    return np.array(results)
