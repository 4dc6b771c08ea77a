from scipy.optimize import brentq
from sklearn.metrics import roc_auc_score


def confusion(given, r):
    _headings, (tn, fp), (fn, tp) = given.rows
    return tp / (tp + fp), tp / (tp + fn), (tn + fp) / (tn + fp + fn + tp)


def threshold_from_costs(given, r):
    def saved_by_flagging(p):
        return p * given.miss - (1 - p) * given.alarm

    cheaper = "Flagging" if saved_by_flagging(given.p) > 0 else "Leaving"
    return brentq(saved_by_flagging, 0, 1), cheaper


def auc_by_pairs(given, r):
    p, y = given.rows
    return [roc_auc_score(y, p)]
