from statistics import median

import numpy as np
import statsmodels.api as sm
from sklearn.metrics import precision_recall_curve, roc_auc_score


def fill_a_gap(given, r):
    return [median(waist for waist in given.rows[0] if not np.isnan(waist))]


def screening(given, r):
    p, y = given.rows
    precisions, recalls, thresholds = precision_recall_curve(y, p)
    last = np.flatnonzero(recalls >= given.target - 1e-9)[-1]
    return thresholds[last], precisions[last]


def diabetes_sample(given, r):
    people = given.data[given.data.diabetes != "borderline"]
    X, y = people[["age", "waist_cm", "hdl"]], people.diabetes == "yes"
    train = people["set"] == "train"
    medians = X[train].median()
    X = sm.add_constant(X.fillna(medians))
    fit = sm.Logit(y[train], X[train]).fit(disp=False)
    auc = roc_auc_score(y[~train], fit.predict(X[~train]))
    return train.sum(), medians.waist_cm, np.exp(r(10 * fit.params.age)), auc


def filled_or_complete(given, r):
    _headings, *intervals = given.rows
    shows_a_link = tuple(not low <= 1 <= high for low, high in intervals)
    says = {(True, True): "does not rest", (True, False): "may come", (False, False): "Neither"}
    return [says[shows_a_link]]


def tests_saved(given, r):
    def flagged(specificity):
        left_alone = specificity * given.well + (1 - given.sensitivity) * given.ill
        return given.ill + given.well - left_alone

    return flagged(given.by_model), flagged(given.by_age) - flagged(given.by_model)
