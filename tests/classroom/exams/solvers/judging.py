from statistics import harmonic_mean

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


def stratified(given, r):
    return [given.positives * (1 - given.test_size / given.m)]


def specificity_and_f1(given, r):
    _headings, (tn, fp), (fn, tp) = given.rows
    return 1 - r(fp / (tn + fp)), harmonic_mean([r(tp / (tp + fp)), r(tp / (tp + fn))])


def roc_to_precision(given, r):
    odds = r(given.recall / given.rate) * given.positives / given.negatives  # Bayes' rule
    return [odds / (1 + odds)]
