from scipy.optimize import brentq
from scipy.special import expit, logit
from sklearn.metrics import accuracy_score


def decisions(given, r):
    x1, x2, y = given.rows
    p = r(expit(given.w1 * x1 + given.w2 * x2 + given.b))
    return logit(given.t), accuracy_score(y, p >= given.t)


def boundary_line(given, r):
    def height(x1):
        cut = r(logit(given.t))
        return brentq(lambda x2: given.w1 * x1 + given.w2 * x2 + given.b - cut, -99, 99)

    return height(1) - height(0), height(0)
