from scipy.special import expit
from scipy.stats import bernoulli


def doubling_the_weights(given, r):
    x, y = given.rows
    p = r(expit(2 * given.w * x + 2 * given.b))
    is_separated = x[y == 0].max() < x[y == 1].min()
    return -r(bernoulli.logpmf(y, p)).mean(), "grows" if is_separated else "settles"


def penalized_gradient(given, r):
    def penalty(w):
        return given.l2 * w**2 / (2 * given.m)

    return given.dw + r((penalty(given.w + 0.01) - penalty(given.w - 0.01)) / 0.02), given.db
