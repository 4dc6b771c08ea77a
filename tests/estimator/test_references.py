"""LogisticRegression against statsmodels, a linear programme and scikit-learn."""

import tracemalloc

import numpy as np
import pytest
import statsmodels.api as sm
from numpy.testing import assert_allclose
from scipy.optimize import linprog
from sklearn import config_context
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils.estimator_checks import check_estimator

from logitlab import LogisticRegression, load_dataset
from logitlab.scratch import sigmoid, with_ones
from tests.references import scikit_model


def sample(rng, m, n, strength=1.5):
    X = rng.normal(size=(m, n)) + 0.7 * rng.normal(size=(m, 1))
    z = X @ rng.normal(size=n) * strength / np.sqrt(n) + rng.normal(scale=0.7)
    return X, (rng.random(m) < sigmoid(z)).astype(int)


def in_odd_units(rng, X):
    """X rescaled and shifted, with the scale and the shift."""
    scale = 10.0 ** rng.integers(-6, 7, X.shape[1])
    shift = scale * rng.choice([0, 3, 1e2, 1e5], X.shape[1]) * rng.integers(2)
    return X * scale + shift, scale, shift


@pytest.mark.parametrize("seed", range(48))
def test_coefficients_and_errors_match_statsmodels(seed):
    rng = np.random.default_rng(seed)
    m, n = [(80, 1), (300, 4), (2000, 12), (3000, 40), (30000, 6), (150000, 2)][seed % 6]
    X, y = sample(rng, m, n)
    X, scale, shift = in_odd_units(rng, X)
    X = X.astype(rng.choice(["float64", "float32"]), order=rng.choice(["C", "F"]))
    weight = rng.integers(0, 4, m) if seed % 5 == 0 else None
    ours = LogisticRegression().fit(X, y, weight).summary()

    tame = with_ones((X.astype(float) - shift) / scale)
    theirs = sm.GLM(y, tame, sm.families.Binomial(), freq_weights=weight).fit(tol=1e-13)
    back = np.diag(np.r_[1, 1 / scale])
    back[0, 1:] = -shift / scale
    std_err = np.sqrt(np.diag(back @ theirs.cov_params() @ back.T))
    assert_allclose((ours["coef"] - back @ theirs.params) / std_err, 0, atol=1e-6)
    assert_allclose(ours["std_err"], std_err, rtol=1e-5)
    assert_allclose(ours["p_value"][1:], theirs.pvalues[1:], atol=1e-5)
    with np.errstate(over="ignore"):
        interval = np.exp(theirs.conf_int()[1:] / scale[:, None])[scale >= 1]
    assert_allclose(
        ours[["odds_ratio_low", "odds_ratio_high"]][1:][scale >= 1], interval, rtol=1e-5
    )


def is_separated(X, y):
    """Whether some direction improves a row and worsens none."""
    margins = with_ones(X) * (2 * y - 1)[:, None]
    return -linprog(-margins.sum(axis=0), -margins, np.zeros(len(y)), bounds=(-1, 1)).fun > 1e-7


def test_separation_agrees_with_a_linear_programme():
    verdicts = []
    for seed in range(400):
        rng = np.random.default_rng(seed)
        n = rng.integers(1, 7)
        X, y = sample(rng, rng.integers(3 * n + 3, 12 * n + 12), n, rng.choice([1, 4, 10]))
        X = X.round() if seed % 2 else X  # ties give quasi-separation
        if np.ptp(y) == 0 or np.linalg.matrix_rank(with_ones(X)) <= n:
            continue
        try:
            LogisticRegression().fit(in_odd_units(rng, X)[0], y)
            refused = False
        except ValueError as error:
            assert "separated" in str(error), seed
            refused = True
        assert refused == is_separated(X, y), seed
        verdicts.append(refused)
    assert 100 < sum(verdicts) < len(verdicts) - 100


@pytest.mark.parametrize("fault", ["rare", "mixed", "copy", "complete"])
def test_faults_are_found_in_large_tables_too(fault):
    X, y = sample(np.random.default_rng(0), 40000, 4)
    rare = np.isin(np.arange(len(y)), np.flatnonzero(y)[1:4])
    extra, message = {
        "rare": (rare, "separated by 'x4':"),
        "mixed": (rare + X[:, 0], "separated by 'x[04]', 'x[04]':"),
        "copy": (3 * X[:, 1] - X[:, 2] + 7, "'x4' is redundant.*from 'x1', 'x2',"),
        "complete": (X[:, 0] + y, "separated"),
    }[fault]
    with pytest.raises(ValueError, match=message):
        LogisticRegression().fit(np.c_[X, extra], y)


@pytest.mark.parametrize("l2", [0, 1])
@pytest.mark.parametrize("gap", [np.nan, np.inf, -np.inf])
@pytest.mark.parametrize("row", [0, 1, 39999])
def test_one_gap_is_found_in_a_large_table(row, gap, l2):
    X, y = sample(np.random.default_rng(0), 40000, 4)
    X[row, 2] = gap
    with pytest.raises(ValueError, match=f"'x2' has a missing.*row {row}"):
        LogisticRegression(l2).fit(X, y)


@pytest.mark.parametrize("seed", range(16))
def test_penalized_fits_match_scikit_learn(seed):
    rng = np.random.default_rng(seed)
    m, n = [(30, 60), (200, 5), (30000, 8), (9000, 60)][seed % 4]
    X, y = sample(rng, m, n, strength=rng.choice([1, 20]))
    X[:, 0] = rng.random(m) < 8 / m  # a rare category
    X[:, 1] = np.exp(2 * X[:, 1])  # a long tail
    l2 = 10.0 ** rng.integers(-3, 3)
    theirs = scikit_model(l2).fit(X, y)
    ours = LogisticRegression(l2).fit(X, y)
    assert_allclose(ours.coef_, theirs.coef_, rtol=1e-5, atol=1e-5)
    assert_allclose(ours.predict_proba(X), theirs.predict_proba(X), atol=1e-5)


@pytest.mark.parametrize("dtype", ["float64", "float32"])
def test_extra_memory_stays_under_one_and_a_half_times_x(dtype):
    X, y = sample(np.random.default_rng(0), 100_000, 20)
    X = (X + 1000).astype(dtype)
    tracemalloc.start()
    LogisticRegression().fit(X, y)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 1.5 * X.nbytes


def test_pipelines_and_searches_agree_with_scikit_learn():
    sonar = load_dataset("sonar")
    X, y = sonar.drop(columns="object"), sonar["object"]
    ours = make_pipeline(StandardScaler(), LogisticRegression(l2=10))
    theirs = make_pipeline(StandardScaler(), scikit_model(10, tol=1e-12))
    for scoring in (None, "roc_auc", "neg_log_loss"):
        scores = [cross_val_score(model, X, y, scoring=scoring) for model in (ours, theirs)]
        assert_allclose(*scores, rtol=1e-6)
    search = GridSearchCV(ours, {"logisticregression__l2": [1e-3, 100]}, scoring="neg_log_loss")
    assert search.fit(X, y).best_params_ == {"logisticregression__l2": 100}


def test_pipelines_work_with_metadata_routing():
    X, y = sample(np.random.default_rng(0), 200, 3)
    weight = np.arange(200) % 3
    alone = LogisticRegression().fit(X, y, weight)
    with config_context(enable_metadata_routing=True):
        scaler = StandardScaler().set_fit_request(sample_weight=False)
        pipeline = make_pipeline(scaler, LogisticRegression()).fit(X, y, sample_weight=weight)
        assert pipeline.score(X, y) == alone.score(X, y)
        assert pipeline.score(X, y, sample_weight=weight) == alone.score(X, y, weight)
        assert cross_val_score(pipeline, X, y, error_score="raise").mean() > 0.5
    assert_allclose(pipeline.predict_proba(X), alone.predict_proba(X))


# docs/reference.md gives the same reasons.
NOT_APPLICABLE = {
    "check_estimators_unfitted": "wants scikit-learn's own NotFittedError class",
    "check_supervised_y_2d": "wants scikit-learn's own warning for a y that we accept",
    "check_dtype_object": "wants a TypeError where we raise a ValueError naming the cell",
}


@pytest.mark.filterwarnings(
    "ignore:.*does not inherit from", "ignore::sklearn.exceptions.SkipTestWarning"
)
def test_scikit_learns_own_estimator_checks():
    results = check_estimator(LogisticRegression(l2=1.0), on_fail=None)
    failed = {r["check_name"]: r["exception"] for r in results if r["status"] == "failed"}
    assert failed.keys() == NOT_APPLICABLE.keys(), failed
    assert len(results) > 50
