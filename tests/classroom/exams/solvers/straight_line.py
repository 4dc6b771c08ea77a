from scipy.optimize import brentq
from sklearn.metrics import mean_squared_error


def line_as_probability(given, r):
    height = given.w * given.x + given.b
    assert not 0 <= height <= 1
    return height, brentq(lambda x: given.w * x + given.b - 0.5, 0, 100)


def far_point(given, r):
    x, y = given.rows
    height = r(given.w * x + given.b)
    assert height[-1] >= 0.5 and y[-1] == 1 and abs(height - y).argmax() == 3
    return mean_squared_error(y, height), "can charge most"
