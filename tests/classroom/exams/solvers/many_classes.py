from math import ceil, exp, log


def softmax_loss(given, r):
    powers = [r(exp(z)) for z in given.rows[-1]]
    p = r(powers[int(given.truth)] / sum(powers))
    return [p, -log(p)]


def softmax_step(given, r):
    w, p = given.rows[-2:]
    own, other = int(given.truth), int(given.truth + 1) % 3
    return [
        w[own] + given.rate * r((1 - p[own]) * given.x),
        w[other] - given.rate * r(p[other] * given.x),
    ]


def batches(given, r):
    return [ceil(given.m / given.size) * given.epochs]
