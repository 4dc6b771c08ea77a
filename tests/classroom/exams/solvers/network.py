from math import log

from scipy.special import expit, logit


def forwards(given, r):
    _numbers, *rows = given.rows
    units = list(zip(*rows, strict=True))
    outputs = [r(expit(v1 * given.x1 + v2 * given.x2 + c)) for v1, v2, c, _w in units]
    z = given.b + sum(h * unit[-1] for h, unit in zip(outputs, units, strict=True))
    return [outputs[0], expit(r(z))]


def backwards(given, r):
    """Measures both slopes by nudging the weights, with no chain rule."""

    def loss(more_v, more_w):
        h = expit(logit(given.h) + more_v * given.x)
        p = expit(logit(given.p) + (given.w + more_w) * h - given.w * given.h)
        return -log(p if given.y else 1 - p)

    step = 1e-5
    return [
        (loss(0, step) - loss(0, -step)) / (2 * step),
        (loss(step, 0) - loss(-step, 0)) / (2 * step),
    ]
