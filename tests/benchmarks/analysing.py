"""`analyse` beside statsmodels, which fits the same models for the same likelihood-ratio tests.

statsmodels is handed a finished matrix. `analyse` starts from the raw table, and runs its checks.
"""

from functools import partial

import numpy as np
import pandas as pd
import statsmodels.api as sm

from logitlab import analyse, set_language
from tests.benchmarks.timing import heading, medians, row


def survey(m, numbers, categories):
    rng = np.random.default_rng(m)
    X = rng.normal(size=(m, numbers)) + 0.5 * rng.normal(size=(m, 1))
    codes = rng.integers(3, size=(m, categories))
    z = X @ rng.normal(0, 0.3, numbers) + (codes == 1) @ rng.normal(0, 0.3, categories)
    table = pd.DataFrame(X * 10 + 50).add_prefix("x")
    kinds = pd.DataFrame(np.array(["bus", "train", "walk"])[codes]).add_prefix("c")
    passed = np.where(rng.logistic(size=m) < z, "yes", "no")
    return table.join(kinds).assign(passed=passed), list(table), list(kinds)


def by_statsmodels(X, y, owners):
    whole = sm.Logit(y, X).fit(disp=False)
    smaller = (sm.Logit(y, X[:, owners != term]).fit(disp=False) for term in pd.unique(owners[1:]))
    return [2 * (whole.llf - fit.llf) for fit in smaller]


def main():
    set_language("en")
    heading("rows", "terms", "analyse, ms", "statsmodels, ms", "time / statsmodels")
    for m, counts in [(300, (3, 2)), (5_000, (6, 4)), (100_000, (15, 5))]:
        table, numbers, categories = survey(m, *counts)
        X = sm.add_constant(pd.get_dummies(table[numbers + categories], drop_first=True))
        owners = np.array([name.partition("_")[0] for name in X])
        jobs = {
            "ours": partial(analyse, table, "passed", "yes", numbers, categories),
            "peer": partial(by_statsmodels, X.to_numpy(float), table["passed"] == "yes", owners),
        }
        np.testing.assert_allclose(jobs["ours"]().terms["chi2"], jobs["peer"](), atol=1e-5)
        ours, theirs = medians(jobs).values()
        row(f"{m:,}", sum(counts), ours, theirs, ours / theirs)
