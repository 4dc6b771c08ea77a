from math import exp, log

from scipy.stats import bernoulli


def likelihood_and_loss(given, r):
    p, y = given.rows
    return bernoulli.pmf(y, p).prod(), -r(bernoulli.logpmf(y, p)).mean()


def loss_from_scores(given, r):
    return [sum(r(log(1 + exp(z)) - y * z) for z, y in zip(*given.rows, strict=True)) / 3]
