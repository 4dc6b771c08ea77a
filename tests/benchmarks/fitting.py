"""`fit` beside scikit-learn and glum at the same loss, and `summary` beside statsmodels."""

import itertools
import secrets
import tracemalloc
import warnings

import numpy as np
import statsmodels.api as sm
from glum import GeneralizedLinearRegressor

from logitlab import LogisticRegression
from logitlab.scratch import log_loss, sigmoid, standardize, with_ones
from tests.benchmarks.timing import heading, medians, row
from tests.references import scikit_model

# Each run draws its shapes afresh, within a factor of 1.5 of these.
SIZES = [(100, 3), (1000, 10), (10_000, 25), (300_000, 18), (30_000, 200)]
WIDE = (40_000, 250)


def draw_shape(rng, size):
    return tuple(round(count * 1.5 ** rng.uniform(-1, 1)) for count in size)


def make_data(rng, m, n, kind):
    """Correlated columns, "raw" (in mixed units) or "standardized"; or "independent" ones."""
    X = rng.normal(size=(m, n))
    if kind != "independent":
        X += rng.normal(size=(m, 3)) @ rng.normal(size=(3, n))
    X = standardize(X, X)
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


def rest_for(X):
    """Each library has its own threads, which spin for a while after a large job."""
    return 0.15 if X.size > 10**5 else 0


def compare_fits(X, y, kind, l2):
    ours = LogisticRegression(l2).fit(X, y)
    best = objective(ours, X, y, l2)
    rivals = {name: loosest_fit(make, X, y, l2, best) for name, make in peers(len(X), l2).items()}
    jobs = {"ours": lambda: ours.fit(X, y)} | {name: job for name, job in rivals.items() if job}
    times = medians(jobs, 0.5, rest_for(X))
    own = times.pop("ours")
    others = [times.get(name, "-") for name in rivals]
    speed_up = f"{min(times.values()) / own:.1f}x"
    row(shape_of(X), kind, l2, own, *others, speed_up, extra_memory(jobs["ours"], X))


def compare_summaries(X, y, kind):
    jobs = {
        "ours": lambda: LogisticRegression().fit(X, y).summary(),
        "theirs": lambda: sm.Logit(y, with_ones(X)).fit(disp=False).summary(),
    }
    own, other = medians(jobs, 0.5, rest_for(X)).values()
    row(shape_of(X), kind, own, other, f"{other / own:.1f}x")


def shape_of(X):
    return "{:,} × {}".format(*X.shape)


def main(seed=None):
    warnings.simplefilter("ignore")
    seed = int(seed or secrets.randbelow(10**6))
    print(f"Seed {seed}")
    rng = np.random.default_rng(seed)
    plan = [(size, kind) for kind in ("raw", "standardized") for size in SIZES]
    tables = [(*make_data(rng, *draw_shape(rng, size), kind), kind) for size, kind in plan]
    wide = (*make_data(rng, *draw_shape(rng, WIDE), "independent"), "independent")
    heading("fit, ms", "columns", "l2", "logitlab", *peers(1, 0), "speed-up", "extra memory / X")
    for table, l2 in [*itertools.product(tables, [0, 1]), (wide, 1)]:
        compare_fits(*table, l2)
    heading("fit and summary, ms", "columns", "logitlab", "statsmodels", "speed-up")
    for table in tables:
        compare_summaries(*table)
