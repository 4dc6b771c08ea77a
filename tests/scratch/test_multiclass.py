"""Softmax regression, against scikit-learn and SciPy."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import optimize, special
from sklearn import linear_model, metrics, multiclass

from logitlab import load_dataset, scratch


@pytest.fixture(scope="module")
def birds():
    """Columns on which all the species overlap, so that the loss has a clear minimum."""
    penguins = load_dataset("penguins")
    sizes = penguins[["flipper_length_mm", "body_mass_g"]].to_numpy(float)
    noisy = sizes + np.random.default_rng(0).normal(size=sizes.shape) * sizes.std(axis=0)
    return scratch.standardize(noisy, noisy), penguins["species"]


def unpenalized():
    return linear_model.LogisticRegression(alpha=1e-12, tol=1e-10, max_iter=1000)


def test_whole_batches_reach_the_fit_of_scikit_learn(birds):
    X, y = birds
    ours, theirs = scratch.SoftmaxRegression(2.0, 600, len(X)).fit(X, y), unpenalized().fit(X, y)
    assert_allclose(ours.W, theirs.coef_.T, atol=1e-4)
    assert_allclose(ours.predict_proba(X), theirs.predict_proba(X), atol=1e-5)
    assert_array_equal(ours.predict(X), theirs.predict(X))
    assert ours.losses[-1] == pytest.approx(metrics.log_loss(y, theirs.predict_proba(X)))


def test_mini_batches_come_close_on_a_file_sorted_by_class(birds):
    X, y = birds
    best = metrics.log_loss(y, unpenalized().fit(X, y).predict_proba(X))
    assert best < scratch.SoftmaxRegression(0.1, 60, 16).fit(X, y).losses[-1] < best + 0.005


def test_the_lessons_one_against_the_rest_is_scikit_learns(birds):
    X, y = birds
    fits = [
        scratch.gradient_descent(X, column, 3.0, 500)
        for column in scratch.as_classes(y, len(y))[1].T
    ]
    P = np.column_stack([scratch.predict_proba(X, w, b) for w, b, _ in fits])
    theirs = multiclass.OneVsRestClassifier(unpenalized()).fit(X, y)
    assert_allclose(P / P.sum(axis=1, keepdims=True), theirs.predict_proba(X), atol=1e-4)


@pytest.mark.parametrize("scale", [1, 1000])
def test_softmax_and_its_loss_match_scipy(scale):
    rng = np.random.default_rng(1)
    Z, y = scale * rng.normal(size=(20, 4)), rng.integers(4, size=20)
    assert_allclose(scratch.softmax(Z), special.softmax(Z, axis=1))
    expected = -special.log_softmax(Z, axis=1)[np.arange(20), y].mean()
    assert scratch.cross_entropy(scratch.one_hot(y, 4), Z) == pytest.approx(expected)


def test_two_classes_give_the_log_loss():
    Z, y = np.array([[0.5, 2.0], [1.0, -3.0], [4.0, 0.0]]), np.array([1, 1, 0])
    expected = scratch.log_loss(y, Z[:, 1] - Z[:, 0])
    assert scratch.cross_entropy(scratch.one_hot(y, 2), Z) == pytest.approx(expected)


def test_the_gradients_are_the_slopes_of_the_loss():
    rng = np.random.default_rng(2)
    X, Y, both = (
        rng.normal(size=(9, 2)),
        scratch.one_hot(np.arange(9) % 4, 4),
        rng.normal(size=(3, 4)),
    )
    slopes = optimize.approx_fprime(
        both.ravel(), lambda v: scratch.cross_entropy(Y, X @ v[:8].reshape(2, 4) + v[8:])
    )
    assert_allclose(
        np.vstack(scratch.softmax_gradients(X, Y, both[:2], both[2])).ravel(), slopes, atol=1e-6
    )


@pytest.mark.parametrize("y", [[-1, 7, 3], [2.0, 0.0, 1.0], ["b", "a", "c"], [[1], [2], [3]]])
def test_predictions_are_the_labels_as_given(y):
    model = scratch.SoftmaxRegression(1.0, 20, 2).fit(np.eye(3), y)
    assert_array_equal(model.predict(np.eye(3)), np.ravel(y))


@pytest.mark.parametrize(
    "y",
    [
        [0, 1],
        [0, 1, np.nan],
        ["a", "b", np.nan],
        ["a", "b", " "],
        [0, 1, None],
        [0, 1, pd.NA],
        [0, 1, 0.5],
        [1, 1, 1],
    ],
)
def test_unusable_labels_are_refused(y):
    with pytest.raises(ValueError, match=r"y (needs|must)"):
        scratch.SoftmaxRegression(1.0, 1, 2).fit(np.eye(3), y)


def test_a_fit_that_went_uphill_warns_until_its_columns_are_standardized(recwarn):
    penguins = load_dataset("penguins")
    X, y = penguins[["bill_length_mm", "bill_depth_mm"]].to_numpy(), penguins["species"]
    model = scratch.SoftmaxRegression(1.0, 5, 16)
    model.fit(scratch.standardize(X, X), y)
    assert not recwarn
    with pytest.warns(scratch.UnfinishedWarning, match="higher than it began"):
        model.fit(X, y)


@pytest.mark.parametrize("size", [0, -4])
def test_a_batch_needs_a_row(size):
    with pytest.raises(ValueError, match="batch_size"):
        scratch.SoftmaxRegression(1.0, 1, size).fit(np.eye(3), [0, 1, 2])
