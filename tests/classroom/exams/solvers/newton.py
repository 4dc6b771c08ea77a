import numpy as np
import statsmodels.api as sm


def newton_by_hand(given, r):
    model = sm.Logit(np.arange(given.m) < given.ones, np.ones(int(given.m)))
    slope, curvature = (r(f([given.b]).item() / given.m) for f in (model.score, model.hessian))
    return given.b - slope / curvature, model.fit(disp=False).bse[0]


def odds_ratio_interval(given, r):
    low, high = np.exp(given.w + r(np.array([-1.96, 1.96]) * given.error))
    return low, high, "higher" if low > 1 else "lower" if high < 1 else "not settled"
