"""`analyse` beside published figures, statsmodels, and Firth's method written another way."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from numpy.testing import assert_allclose
from scipy import optimize, stats
from sklearn.metrics import roc_auc_score

from logitlab import LogisticRegression, analyse, load_dataset
from logitlab.analysis.chi_square import p_value


def titanic(**settings):
    table = load_dataset("titanic")
    return analyse(table, "survived", "yes", ["age"], ["sex", "class"], **settings)


def test_titanic_as_in_r_and_pspp():
    """R's glm stops a step early by default, so its standard errors are off in the fifth digit."""
    result = titanic()
    table = result.coefficients
    assert list(table.index) == ["intercept", "age", "sex = female", "class = 1st", "class = 2nd"]
    assert list(table) == list(LogisticRegression().fit([[0], [0], [1], [1]], [0, 1] * 2).summary())
    assert_allclose(table["coef"], [-1.265431, -0.034393, 2.497845, 2.289661, 1.009091], atol=1e-6)
    assert_allclose(table["std_err"], [0.202874, 0.006331, 0.166043, 0.225812, 0.198369], atol=1e-6)
    assert_allclose(result.terms["chi2"], [31.344, 273.239, 118.886], atol=1e-3)
    assert_allclose(result.inflation, [1.354193, 1.052084, 1.414692], atol=1e-6)
    assert result.classification.tolist() == [[520, 99], [126, 301]]
    expected = {
        **{"n": 1046, "dropped": 263, "deviance": 982.4531, "null_deviance": 1414.6204},
        **{"aic": 992.4531, "bic": 1017.2167, "hosmer_lemeshow": 40.07817},
        **{"mcfadden": 0.305501, "cox_snell": 0.338445, "nagelkerke": 0.456504},
        **{"sensitivity": 301 / 427, "specificity": 520 / 619},
    }
    assert result.statistics[list(expected)].to_dict() == pytest.approx(expected, rel=2e-6)


def test_titanic_with_an_interaction_as_in_r():
    result = titanic(interactions=[("sex", "class")])
    assert result.statistics["deviance"] == pytest.approx(931.9891)
    row = result.coefficients.loc["sex = female × class = 1st", ["coef", "std_err"]]
    assert_allclose(row, [2.488808, 0.540282], atol=1e-6)
    assert list(result.terms.index) == ["age", "sex", "class", "sex × class"]
    assert_allclose(result.terms["chi2"], [34.913, 273.239, 118.886, 50.464], atol=1e-3)
    assert result.terms["df"].tolist() == [1, 1, 2, 2]


def test_firth_as_in_brglm2():
    row = titanic(interactions=[("sex", "class")], method="firth").coefficients.iloc[5]
    assert_allclose(row[["coef", "std_err"]], [2.394181, 0.523856], atol=1e-6)


def test_firth_on_separated_rows():
    table = pd.DataFrame({"x": [0, 0, 0, 1, 1], "y": [0, 0, 1, 1, 1]})
    result = analyse(table, "y", 1, ["x"], method="firth")
    assert_allclose(result.coefficients["coef"], [-0.510826, 2.120264], atol=1e-6)


@pytest.mark.parametrize("seed", range(8))
def test_random_surveys_as_in_statsmodels(seed):
    rng = np.random.default_rng(seed)
    m = 30_000 if seed == 0 else rng.integers(200, 600)
    a, b = rng.normal(size=(2, m))
    g, h = rng.choice(list("pqr"), m), rng.choice(list("uv"), m)
    y = rng.logistic(size=m) < rng.normal() * a + 0.4 * b * (g == "q") - 0.5 * (h == "v")
    a = (a + rng.choice([0, 50])) * 10.0 ** rng.integers(-2, 3)
    table = pd.DataFrame({"a": a, "b": b.round(), "g": g, "h": h, "y": y.astype(int)})
    table.loc[rng.choice(m, 9), "b"] = np.nan
    pairs = [[("b", "g")], [("g", "h"), ("a", "b")], [("b", "g"), ("g", "h")], []][seed % 4]
    result = analyse(
        table, "y", 1, ["a", "b"], ["g", "h"], reference={"g": "p", "h": "u"}, interactions=pairs
    )
    rows, terms = table.dropna(), [("a",), ("b",), ("g",), ("h",), *pairs]

    def fit(terms):
        return smf.logit("y ~ " + " + ".join(map(":".join, terms)), rows).fit(disp=False)

    whole = fit(terms)
    names = result.coefficients.index.str.replace(r" = (\w)", r"[T.\1]", regex=True)
    names = names.str.replace(" × ", ":").str.replace("intercept", "Intercept")
    theirs = np.column_stack([whole.params, whole.bse, whole.pvalues, np.exp(whole.conf_int())])
    ours = result.coefficients[["coef", "std_err", "p_value", "odds_ratio_low", "odds_ratio_high"]]
    assert_allclose(ours, pd.DataFrame(theirs, whole.params.index).loc[names], 1e-3, 1e-12)
    for term, (chi2, df, p) in zip(terms, result.terms.to_numpy(), strict=True):
        others = [other for other in terms if not set(term) <= set(other)]
        small, large = fit(others), fit([*others, term])
        assert chi2 == pytest.approx(2 * (large.llf - small.llf), abs=1e-6)
        assert (df, p) == pytest.approx((large.df_model - small.df_model, stats.chi2.sf(chi2, df)))
    assert_allclose(
        result.statistics[["n", "log_likelihood", "aic", "bic", "chi2", "mcfadden", "auc"]],
        [
            *(len(rows), whole.llf, whole.aic, whole.bic, whole.llr, whole.prsquared),
            roc_auc_score(rows["y"], whole.predict().round(12)),
        ],
        rtol=1e-5,
    )
    assert_allclose(result.probability(table), whole.predict(table), atol=1e-6)


def firth_by_search(A, y, place=None, value=0.0):
    """The top of the penalized likelihood by a general optimiser, which knows no gradient."""

    def depth(free):
        theta = free if place is None else np.insert(free, place, value)
        model = sm.Logit(y, A)
        return -model.loglike(theta) - np.linalg.slogdet(-model.hessian(theta))[1] / 2

    return optimize.minimize(depth, np.zeros(A.shape[1] - (place is not None)), tol=1e-7)


@pytest.mark.parametrize("seed", range(4))
def test_firth_and_its_profile_as_by_a_general_optimiser(seed):
    rng = np.random.default_rng(seed)
    m = rng.integers(15, 50)
    x, rare = rng.normal(size=m), np.arange(m) < 3
    y = (rare | (rng.logistic(size=m) < x)).astype(int)
    table = pd.DataFrame({"x": x, "kind": np.where(rare, "rare", "usual"), "y": y})
    result = analyse(table, "y", 1, ["x"], ["kind"], method="firth")
    A = np.column_stack([np.ones(m), x, rare])
    top = firth_by_search(A, y)
    assert_allclose(result.coefficients["coef"], top.x, atol=1e-4)
    for place, row in enumerate(result.coefficients.itertuples()):
        values = np.log([1, row.odds_ratio_low, row.odds_ratio_high])
        tests = [2 * (firth_by_search(A, y, place, value).fun - top.fun) for value in values]
        assert_allclose(stats.chi2.sf(tests, 1), [row.p_value, 0.05, 0.05], atol=1e-5)
        assert row.odds_ratio_low < row.odds_ratio < row.odds_ratio_high
    assert_allclose(result.terms["p_value"], result.coefficients["p_value"][1:], atol=1e-8)


@pytest.mark.parametrize("df", [1, 2, 3, 8, 25, 300])
def test_the_chi_square_tail(df):
    for chi2 in (0, 1e-9, 0.5, df, 5 * df, 1200):
        assert p_value(chi2, df) == pytest.approx(stats.chi2.sf(chi2, df), rel=1e-9, abs=0)
