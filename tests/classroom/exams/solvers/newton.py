import numpy as np
import statsmodels.api as sm
from scipy.stats import chi2, norm


def newton_by_hand(given, r):
    model = sm.Logit(np.arange(given.m) < given.ones, np.ones(int(given.m)))
    slope, curvature = (r(f([given.b]).item() / given.m) for f in (model.score, model.hessian))
    return given.b - slope / curvature, model.fit(disp=False).bse[0]


def odds_ratio_interval(given, r):
    low, high = np.exp(given.w + r(np.array([-1.96, 1.96]) * given.error))
    return low, high, "higher" if low > 1 else "lower" if high < 1 else "not settled"


def two_tests(given, r):
    deviances = 2 * given.m * np.array([given.alone, given.joined])
    p_value = chi2.sf(r(deviances[0] - deviances[1]), df=1)
    return given.w / given.error, norm.isf(p_value / 2), "evidence" if p_value < 0.05 else "Luck"


def third_column(given, r):
    role, weight = {
        "income": ("confounder", given.adjusted),
        "practice": ("mediator", given.alone),
    }[given.column]
    return role, np.exp(weight)
