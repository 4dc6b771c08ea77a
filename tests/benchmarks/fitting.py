"""`fit` and `predict_proba` beside scikit-learn and glum, at the same loss."""

import itertools
import tracemalloc
import warnings

import numpy as np
from glum import GeneralizedLinearRegressor
from sklearn import linear_model

from logitlab import LogisticRegression
from logitlab.scratch import log_loss, sigmoid
from tests.benchmarks.timing import heading, medians, row
from tests.references import scikit_model

SHAPES = [(100, 3), (1000, 10), (10_000, 20), (100_000, 50), (1_000_000, 20), (50_000, 300)]


def make_data(m, n, kind):
    """ "raw" columns are correlated and in mixed units. "ideal" ones are lbfgs's best case."""
    rng = np.random.default_rng(m + n)
    X = rng.normal(size=(m, n))
    if kind == "raw":
        X += rng.normal(size=(m, 3)) @ rng.normal(size=(3, n)) / 2
    z = X @ rng.normal(size=n)
    y = (rng.random(m) < sigmoid(1.5 * z / z.std() - 0.5)).astype(int)
    if kind == "raw":
        X = (X + rng.uniform(0, 4, n)) * 10 ** rng.uniform(-1, 1, n)
    return X, y


def peers(m, l2):
    def scikit(solver):
        return lambda tol: scikit_model(l2, solver, tol, max_iter=200)

    def glum(tol):
        return GeneralizedLinearRegressor(
            family="binomial", alpha=l2 / m, l1_ratio=0, gradient_tol=tol
        )

    return {"lbfgs": scikit("lbfgs"), "newton-cholesky": scikit("newton-cholesky"), "glum": glum}


def objective(model, X, y, l2):
    w = model.coef_.ravel()
    return log_loss(y, X @ w + model.intercept_) + l2 * w @ w / 2 / len(y)


def loosest_fit(make, X, y, l2, best):
    """The peer at its quickest tolerance that gets within 1e-8 of the best mean loss, if any."""
    for tol in 10.0 ** -np.arange(2, 10):
        model = make(tol).fit(X, y)
        gap = objective(model, X, y, l2) - best
        assert gap > -1e-8, "the peer found a lower loss"
        if gap < 1e-8:
            return lambda model=model: model.fit(X, y)
        if np.max(model.n_iter_) >= 200:
            break
    return None


def extra_memory(job, X):
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / X.nbytes


def compare_fits(m, n, kind, l2):
    X, y = make_data(m, n, kind)
    ours = LogisticRegression(l2).fit(X, y)
    best = objective(ours, X, y, l2)
    rivals = {name: loosest_fit(make, X, y, l2, best) for name, make in peers(m, l2).items()}
    jobs = {"ours": lambda: ours.fit(X, y)} | {name: job for name, job in rivals.items() if job}
    # Each library has its own threads, which spin for a while after a large job.
    times = medians(jobs, rest=0.15 if X.size > 10**5 else 0)
    own = times.pop("ours")
    others = [times.get(name, "-") for name in rivals]
    memory = extra_memory(jobs["ours"], X)
    with_summary = medians({"ours": lambda: ours.fit(X, y).summary()}, 0.2)["ours"]
    speed_up = f"{min(times.values()) / own:.1f}x"
    row(f"{m:,} × {n}", kind, l2, own, *others, speed_up, memory, with_summary)


def compare_predictions(m, n):
    X, y = make_data(m, n, "ideal")
    ours, theirs = LogisticRegression(1).fit(X, y), linear_model.LogisticRegression().fit(X, y)
    own, other = medians({k: lambda k=k: k.predict_proba(X) for k in (ours, theirs)}, 0.5).values()
    row(f"{m:,} × {n}", own, other, f"{other / own:.1f}x")


def main(*kinds):
    warnings.simplefilter("ignore")
    results = "speed-up", "extra memory / X", "with summary()"
    heading("fit, ms", "columns", "l2", "logitlab", *peers(1, 0), *results)
    for kind, (m, n), l2 in itertools.product(kinds or ["raw", "ideal"], SHAPES, [0, 1]):
        compare_fits(m, n, kind, l2)
    heading("rows of 20 columns", "fit, ms", "µs a row")
    for m in (125_000, 250_000, 500_000, 1_000_000, 2_000_000):
        X, y = make_data(m, 20, "raw")
        (time,) = medians({m: lambda X=X, y=y: LogisticRegression().fit(X, y)}, 0.5).values()
        row(f"{m:,}", time, 1000 * time / m)
    heading("predict_proba, ms", "logitlab", "scikit-learn", "speed-up")
    for shape in SHAPES:
        compare_predictions(*shape)
