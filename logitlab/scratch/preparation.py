"""Getting data ready for a model."""

import numpy as np

from .arrays import Matrix, Vector


def standardize(X: Matrix, X_train: Matrix) -> Matrix:
    """Each column of X minus that column's mean in X_train, over its standard deviation there."""
    spread = X_train.std(axis=0)
    spread[np.ptp(X_train, axis=0) == 0] = 1  # a constant column has no spread to divide by
    return (X - X_train.mean(axis=0)) / spread


def fill_missing(X: Matrix, X_train: Matrix) -> Matrix:
    """A copy of X in which each nan is replaced by the median of that column in X_train."""
    return np.where(np.isnan(X), np.nanmedian(X_train, axis=0), X)


def train_test_split(
    X: Matrix, y: Vector, test_size: int, seed: int
) -> tuple[Matrix, Matrix, Vector, Vector]:
    """Shuffle the rows and hold out test_size of them: X_train, X_test, y_train, y_test."""
    order = np.random.default_rng(seed).permutation(len(y))
    test, train = order[:test_size], order[test_size:]
    return X[train], X[test], y[train], y[test]


def stratified_split(
    X: Matrix, y: Vector, test_size: int, seed: int
) -> tuple[Matrix, Matrix, Vector, Vector]:
    """Like train_test_split, but each class has the same share of both sets, to within a row."""
    order = np.random.default_rng(seed).permutation(len(y))
    queue = order[np.argsort(y[order], kind="stable")]  # class by class, each one shuffled
    places = ((np.arange(test_size) + 0.5) * len(y) / test_size).astype(int)  # evenly spaced
    held = np.isin(order, queue[places])
    test, train = order[held], order[~held]
    return X[train], X[test], y[train], y[test]


def polynomial_features(X: Matrix, degree: int) -> Matrix:
    """From two columns u and v, every product of powers up to the degree: u, v, u², uv, v², ..."""
    u, v = X.T
    powers = [(total - k, k) for total in range(1, degree + 1) for k in range(total + 1)]
    return np.column_stack([u**i * v**j for i, j in powers])
