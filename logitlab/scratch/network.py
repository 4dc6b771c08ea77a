"""A neural network: logistic regression on the outputs of a layer of logistic regressions."""

import numpy as np

from .arrays import Matrix, Vector
from .model import sigmoid

Network = tuple[Matrix, Vector, Vector, float]  # V, c, w, b


def hidden_layer(X: Matrix, V: Matrix, c: Vector) -> Matrix:
    """The hidden units' outputs: a row for each row of X, and a column for each column of V."""
    return sigmoid(X @ V + c)


def network_scores(X: Matrix, V: Matrix, c: Vector, w: Vector, b: float) -> Vector:
    """The network's score z for each row of X, before the last sigmoid."""
    return hidden_layer(X, V, c) @ w + b


def backpropagate(X: Matrix, y: Vector, V: Matrix, c: Vector, w: Vector, b: float) -> Network:
    """Slope of the network's mean log-loss for each of its parts: dV, dc, dw, db."""
    H = hidden_layer(X, V, c)
    error = sigmoid(H @ w + b) - y
    blame = np.outer(error, w) * H * (1 - H)
    return X.T @ blame / len(y), blame.mean(axis=0), H.T @ error / len(y), error.mean()


def random_network(n: int, units: int, seed: int) -> Network:
    """V, c, w and b to start from, for n features. No two hidden units are alike."""
    rng = np.random.default_rng(seed)
    return rng.normal(size=(n, units)), rng.normal(size=units), rng.normal(size=units), 0.0


def train_network(
    X: Matrix, y: Vector, V: Matrix, c: Vector, w: Vector, b: float, rate: float, steps: int
) -> Network:
    """The new V, c, w, b after that many steps downhill, at that learning rate."""
    for _ in range(steps):
        dV, dc, dw, db = backpropagate(X, y, V, c, w, b)
        V, c = V - rate * dV, c - rate * dc
        w, b = w - rate * dw, b - rate * db
    return V, c, w, b
