from math import exp

from scipy.optimize import brentq
from scipy.special import expit


def probability(given, r):
    return [1 / (1 + r(exp(-given.w * given.x - given.b)))]


def moving_the_curve(given, r):
    b = brentq(lambda b: expit(given.w * given.halfway + b) - 0.5, -99, 99)
    crossing = brentq(lambda x: expit(given.w * x + b + given.change) - 0.5, -99, 99)
    return b, "left" if crossing < given.halfway else "right"
