import numpy as np
import statsmodels.api as sm


def one_step(given, r):
    x, y = given.rows
    start = np.array([given.w, given.b])
    slopes = r(sm.Logit(y, np.column_stack([x, np.ones(3)])).score_obs(start))
    return start + given.rate * r(slopes.mean(axis=0))


def loss_curve(given, r):
    changes = np.diff(given.curve)
    if changes.min() >= 0:
        return ["adds the gradient"]
    if changes.max() > 0.02:
        return ["too large"]
    return ["too small" if changes[-8:].sum() < -0.015 else "converged"]
