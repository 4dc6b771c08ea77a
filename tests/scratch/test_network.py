import numpy as np
import pytest
from scipy.optimize import approx_fprime
from sklearn.neural_network import MLPClassifier

from logitlab import load_dataset
from logitlab.scratch import (
    backpropagate,
    log_loss,
    network_scores,
    random_network,
    sigmoid,
    standardize,
    train_network,
)


@pytest.fixture(scope="module")
def birds():
    table = load_dataset("penguins").dropna()
    sizes = table[["flipper_length_mm", "body_mass_g"]].to_numpy(float)
    return standardize(sizes, sizes), (table["sex"] == "male").to_numpy(int)


def in_a_row(parts):
    return np.hstack([np.ravel(part) for part in parts])


@pytest.mark.parametrize("units", [1, 3, 8])
def test_training_takes_the_same_steps_as_scikit_learn(birds, units):
    X, y = birds
    reference = MLPClassifier(
        (units,),
        activation="logistic",
        solver="sgd",
        alpha=0,
        batch_size=len(y),
        learning_rate_init=2.0,
        momentum=0,
        random_state=0,
    )

    def network():
        (V, w), (c, b) = reference.coefs_, reference.intercepts_
        return V.copy(), c.copy(), w[:, 0].copy(), b.item()

    reference.partial_fit(X, y, classes=[0, 1])
    ours = train_network(X, y, *network(), rate=2.0, steps=100)
    for _ in range(100):
        reference.partial_fit(X, y)
    np.testing.assert_allclose(in_a_row(ours), in_a_row(network()), atol=1e-8)
    np.testing.assert_allclose(sigmoid(network_scores(X, *ours)), reference.predict_proba(X)[:, 1])


@pytest.mark.parametrize("seed", range(3))
def test_backpropagation_gives_the_measured_slopes(birds, seed):
    X, y = birds
    start = random_network(2, 3, seed)

    def loss(row):
        return log_loss(y, network_scores(X, row[:6].reshape(2, 3), row[6:9], row[9:12], row[12]))

    measured = approx_fprime(in_a_row(start), loss)
    np.testing.assert_allclose(in_a_row(backpropagate(X, y, *start)), measured, atol=1e-6)
