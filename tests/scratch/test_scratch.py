"""What students write, against finite differences, SciPy, scikit-learn and statsmodels."""

import numpy as np
import pytest
import statsmodels.api as sm
from numpy.testing import assert_allclose, assert_array_equal
from scipy import special
from sklearn import linear_model, metrics, model_selection, preprocessing

from logitlab import load_dataset, scratch, set_language
from tests.references import scikit_model

pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture(params=range(5))
def data(request):
    rng = np.random.default_rng(request.param)
    X, w, b = rng.normal(size=(150, 3)), rng.normal(size=3), rng.normal()
    return X, (rng.random(150) < scratch.predict_proba(X, w, b)).astype(int), w, b


def slopes(function, theta):
    nudges = 1e-6 * np.eye(len(theta))
    return np.array([(function(theta + h) - function(theta - h)) / 2e-6 for h in nudges])


def reference_fit(X, y, l2=0.0):
    return scikit_model(l2, tol=1e-12).fit(X, y)


def test_sigmoid_and_logit():
    z = np.linspace(-700, 700, 281)
    assert_allclose(scratch.sigmoid(z), special.expit(z), rtol=1e-14)
    assert_array_equal(scratch.sigmoid(np.array([-800, 0, 800])), [0, 0.5, 1])
    assert_allclose(scratch.logit(np.array([0.01, 0.3, 0.9])), special.logit([0.01, 0.3, 0.9]))


def test_log_loss_far_out():
    assert_allclose(scratch.log_loss(np.array([1]), np.array([40.0])), 4.25e-18, rtol=1e-3)
    assert scratch.log_loss(np.array([0]), np.array([40.0])) == 40


def test_loss_and_likelihood(data):
    X, y, w, b = data
    p = scratch.predict_proba(X, w, b)
    assert_allclose(scratch.log_loss(y, X @ w + b), metrics.log_loss(y, p))
    assert_allclose(-np.log(scratch.likelihood(y, p)), metrics.log_loss(y, p, normalize=False))


def test_gradients_and_hessian_match_finite_differences(data):
    X, y, w, b = data
    theta = np.append(b, -w)

    def gradient(t):
        return np.append(*scratch.gradients(X, y, t[1:], t[0])[::-1])

    assert_allclose(
        gradient(theta), slopes(lambda t: scratch.log_loss(y, X @ t[1:] + t[0]), theta), atol=1e-8
    )
    assert_allclose(scratch.hessian(X, -w, b), slopes(gradient, theta), atol=1e-8)


@pytest.mark.filterwarnings("ignore::Warning:sklearn")
def test_every_way_of_fitting_reaches_scikit_learns_fit(data):
    X, y, *_ = data
    theirs = reference_fit(X, y)
    model = scratch.ScratchLogisticRegression(2.0, 1000).fit(X, y)
    w, b = np.zeros(3), 0.0
    for _ in range(9):
        w, b = scratch.newton_step(X, y, w, b)
    for ours in [(model.w, model.b), scratch.gradient_descent(X, y, 2.0, 1000)[:2], (w, b)]:
        assert_allclose(np.append(*ours), np.append(theirs.coef_, theirs.intercept_), atol=1e-6)
    assert_array_equal(model.predict(X), theirs.predict(X))
    assert_allclose(
        scratch.standard_errors(X, w, b), sm.Logit(y, scratch.with_ones(X)).fit(disp=0).bse
    )


def test_the_penalty_matches_scikit_learn(data):
    X, y, *_ = data
    ours = scratch.PenalizedLogisticRegression(1.0, 1000, l2=20).fit(X, y)
    assert_allclose(ours.w, reference_fit(X, y, l2=20).coef_[0], atol=1e-6)


def test_metrics_match_scikit_learn(data):
    X, y, w, b = data
    p, predicted = scratch.predict_proba(X, w, b).round(1), scratch.predict(X, w, b, 0.4)
    assert_array_equal(
        scratch.confusion_matrix(y, predicted), metrics.confusion_matrix(y, predicted)
    )
    for name in ("accuracy", "precision", "recall"):
        assert_allclose(
            getattr(scratch, name)(y, predicted), getattr(metrics, f"{name}_score")(y, predicted)
        )
    assert scratch.precision(y, 0 * y) == scratch.recall(0 * y, y) == 0
    assert_allclose(scratch.auc(y, p), metrics.roc_auc_score(y, p))
    assert_allclose(scratch.roc_curve(y, p), metrics.roc_curve(y, p, drop_intermediate=False)[:2])


def test_screening_metrics_match_scikit_learn(data):
    X, y, w, b = data
    p = scratch.predict_proba(X, w, b).round(1)
    for predicted in (p >= 0.4, (p >= 0.7).astype(int), 0 * y, 1 - y):
        assert_allclose(scratch.f1_score(y, predicted), metrics.f1_score(y, predicted))
        assert_allclose(
            scratch.specificity(y, predicted), metrics.recall_score(y, predicted, pos_label=0)
        )
    # scikit-learn's thresholds rise, and it adds a last point at which nothing is flagged.
    theirs = np.array(metrics.precision_recall_curve(y, p)[:2])
    assert_allclose(scratch.precision_recall_curve(y, p), theirs[:, -2::-1])


@pytest.mark.parametrize("counts", [(97, 111), (970, 30), (50, 7, 43)])
@pytest.mark.parametrize("size", [10, 33, 52])
def test_a_stratified_split_keeps_the_shares_as_scikit_learn_does(counts, size):
    y = np.repeat(np.arange(len(counts)), counts)
    X = np.arange(len(y))[:, None]
    X_train, X_test, y_train, y_test = scratch.stratified_split(X, y, size, seed=0)
    rows = np.r_[X_train, X_test][:, 0]
    assert len(y_test) == size and sorted(rows) == list(range(len(y)))
    assert_array_equal(y[rows], np.r_[y_train, y_test])
    assert np.any(np.diff(y_train) < 0), "a sorted file must come back shuffled"
    theirs = model_selection.train_test_split(y, test_size=size, stratify=y, random_state=0)[1]
    ours, theirs = (np.bincount(labels, minlength=len(counts)) for labels in (y_test, theirs))
    assert np.abs(ours - np.array(counts) * size / len(y)).max() < 1
    assert np.abs(ours - theirs).max() <= 1
    assert_array_equal(X_test, scratch.stratified_split(X, y, size, seed=0)[1])
    assert not np.array_equal(X_test, scratch.stratified_split(X, y, size, seed=1)[1])


def test_preparation_matches_scikit_learn(data):
    X, y, *_ = data
    X = np.c_[X, np.full(len(X), 0.1)]
    parts = scratch.train_test_split(X, y, 40, seed=1)
    assert [p.shape for p in parts] == [
        p.shape for p in model_selection.train_test_split(X, y, test_size=40)
    ]
    X_train, X_test, y_train, y_test = parts
    together = np.r_[np.c_[X_train, y_train], np.c_[X_test, y_test]]
    assert sorted(together.tolist()) == sorted(np.c_[X, y].tolist())
    scaler = preprocessing.StandardScaler().fit(X_train)
    assert_allclose(scratch.standardize(X_test, X_train), scaler.transform(X_test), atol=1e-12)
    powers = preprocessing.PolynomialFeatures(4, include_bias=False)
    assert_allclose(scratch.polynomial_features(X[:, :2], 4), powers.fit_transform(X[:, :2]))


def test_cross_validation_matches_scikit_learn(data):
    X, y, *_ = data
    model = linear_model.LogisticRegression()
    ours = scratch.cross_validate(lambda X, y, *test: model.fit(X, y).score(*test), X, y, 4)
    folds = model_selection.PredefinedSplit(np.arange(len(y)) % 4)
    assert_allclose(ours, model_selection.cross_val_score(model, X, y, cv=folds))


@pytest.mark.parametrize(
    ("X", "y", "message"),
    [
        ([[0], [np.nan]], [0, 1], r"X\[1, 0\] is missing"),
        ([[0], ["two"]], [0, 1], "only numbers"),
        ([0, 1], [0, 1], "reshape"),
        ([[0], [1]], [1, 2], "only 0 and 1"),
        ([[0], [1]], [0, np.nan], "only 0 and 1"),
        ([[0], [1]], [0, 1, 1], "needs 2 labels"),
    ],
)
def test_the_class_refuses_bad_data(X, y, message):
    with pytest.raises(ValueError, match=message):
        scratch.ScratchLogisticRegression(0.1, 10).fit(X, y)


@pytest.mark.parametrize("learning_rate", [1e-5, 0.01, 100])
def test_the_class_says_when_it_stopped_short(learning_rate):
    flights = load_dataset("challenger")
    set_language("si")
    with pytest.warns(scratch.UnfinishedWarning, match="අවමයට"):
        scratch.ScratchLogisticRegression(learning_rate, 1000).fit(
            flights[["temperature_f"]], flights["failure"]
        )
