"""Tables long and wide enough to start from a sample and to reuse a Hessian."""

import copy
import pickle
import weakref

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from numpy.testing import assert_allclose

from logitlab import LogisticRegression
from logitlab.estimator.newton import minimise
from logitlab.estimator.problem import Problem
from logitlab.scratch import log_loss, sigmoid, with_ones
from tests.references import scikit_model

SHAPE = (12_000, 18)
COLUMNS = {
    "standardized": lambda rng: rng.normal(size=SHAPE),
    "correlated": lambda rng: rng.normal(size=SHAPE) + 3 * rng.normal(size=(SHAPE[0], 1)),
    "offset": lambda rng: rng.random(SHAPE) * 10.0 ** rng.integers(-2, 4, SHAPE[1]) + 100,
    "long-tailed": lambda rng: rng.lognormal(size=SHAPE),
    "categories": lambda rng: 1.0 * (rng.random(SHAPE) < np.geomspace(0.02, 0.5, SHAPE[1])),
}


def table(columns="standardized", strength=1.5, bias=0):
    rng = np.random.default_rng(0)
    X = COLUMNS[columns](rng)
    z = (X - X.mean(axis=0)) / X.std(axis=0) @ rng.normal(size=SHAPE[1])
    return X, (rng.random(len(X)) < sigmoid(strength * z / z.std() + bias)).astype(int)


@pytest.mark.parametrize(("strength", "bias"), [(0.2, 0), (1.5, -3), (6, 0)])
@pytest.mark.parametrize("columns", COLUMNS)
def test_fits_match_statsmodels(columns, strength, bias):
    X, y = table(columns, strength, bias)
    weight = np.arange(len(y)) % 3 + 1 if bias else None
    ours = LogisticRegression().fit(X, y, weight).summary()
    centred = with_ones(X - X.mean(axis=0))
    theirs = sm.GLM(y, centred, sm.families.Binomial(), freq_weights=weight).fit(tol=1e-12)
    assert_allclose((ours["coef"] - theirs.params)[1:] / theirs.bse[1:], 0, atol=1e-6)
    assert_allclose(ours["std_err"][1:], theirs.bse[1:], rtol=1e-4)


@pytest.mark.parametrize("l2", [1e-3, 1e3])
@pytest.mark.parametrize("columns", COLUMNS)
def test_penalized_fits_reach_scikit_learns_loss(columns, l2):
    X, y = table(columns)
    ours = LogisticRegression(l2).fit(X, y)
    theirs = scikit_model(l2, tol=1e-12).fit(X - X.mean(axis=0), y)
    losses = [
        log_loss(y, model.decision_function(rows)) + l2 / 2 * (model.coef_**2).sum() / len(y)
        for model, rows in [(ours, X), (theirs, X - X.mean(axis=0))]
    ]
    assert_allclose(*losses, rtol=0, atol=1e-9)


@pytest.mark.parametrize("share", [0.001, 0.05, 0.6])
@pytest.mark.parametrize("mixed_in", [0, 1])
def test_a_category_of_one_class_is_separation(share, mixed_in):
    X, y = table()
    X[:, 0] = y * (np.arange(len(y)) < share * len(y)) + mixed_in * X[:, 1]
    with pytest.raises(ValueError, match=r"separated by .*'x0'"):
        LogisticRegression().fit(X, y)


@pytest.mark.parametrize(
    ("column", "message"),
    [
        (lambda X: 2 * X[:, 1] + 1, "'x17' is redundant.*from 'x1',"),
        (lambda X: 0, "'x17' is redundant: it is constant"),
        (lambda X: np.r_[X[1:, 17], np.nan], "'x17' has a missing.*row 11999"),
    ],
)
def test_faulty_columns_are_named(column, message):
    X, y = table()
    X[:, 17] = column(X)
    with pytest.raises(ValueError, match=message):
        LogisticRegression().fit(X, y)


@pytest.mark.parametrize("far", [1e12, -1e12, 1e16, -1e16])
def test_a_wild_row_that_the_sample_lacks_is_still_fitted(far):
    X, y = table("correlated", strength=30)
    X[1, 0] = far
    error = LogisticRegression().fit(X, y).probability_of(1, X) - y
    assert_allclose(error @ with_ones(X[:, 1:]), 0, atol=1e-4)


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda m: pickle.loads(pickle.dumps(m))])
def test_a_saved_model_has_its_errors_but_not_the_rows(duplicate):
    X, y = table()
    model = LogisticRegression().fit(X, y)
    assert len(pickle.dumps(model)) < 3000
    saved, expected = duplicate(model), model.summary()
    X[:] = 0
    pd.testing.assert_frame_equal(saved.summary(), expected)
    pd.testing.assert_frame_equal(model.summary(), expected)


def test_fit_keeps_no_reference_to_the_data():
    X, y = table()
    model = LogisticRegression().fit(X, y)
    expected = LogisticRegression().fit(X.copy(), y).summary()
    X[77, 3] += 1
    rows = weakref.ref(X)
    del X
    assert rows() is None
    pd.testing.assert_frame_equal(model.summary(), expected)


@pytest.mark.parametrize("columns", COLUMNS)
def test_a_start_near_the_minimum_saves_steps_and_changes_nothing(columns):
    X, y = table(columns)
    problem = Problem.of(X, y == 1)
    cold = minimise(problem)
    coef = problem.design.in_user_units(cold.theta)
    warm = minimise(problem, start=problem.design.in_own_units(coef))
    assert warm.steps == 1 < cold.steps
    assert_allclose(problem.margins(warm.theta), problem.margins(cold.theta), atol=1e-7)
