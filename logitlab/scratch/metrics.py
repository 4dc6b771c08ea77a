"""Ways to score predictions against the true labels y."""

import numpy as np

from .arrays import Matrix, Vector


def accuracy(y: Vector, predicted: Vector) -> float:
    """The share of predicted labels that are right."""
    return np.mean(predicted == y)


def confusion_matrix(y: Vector, predicted: Vector) -> Matrix:
    """Counts with a row per true label and a column per predicted one: [[TN, FP], [FN, TP]]."""
    return np.array([[np.sum((y == i) & (predicted == j)) for j in (0, 1)] for i in (0, 1)])


def precision(y: Vector, predicted: Vector) -> float:
    """Of the rows predicted to be 1, the share that really are. 0 if there are none."""
    flagged = y[predicted == 1]
    return flagged.mean() if len(flagged) else 0.0


def recall(y: Vector, predicted: Vector) -> float:
    """Of the rows that really are 1, the share predicted to be. 0 if there are none."""
    positives = predicted[y == 1]
    return positives.mean() if len(positives) else 0.0


def specificity(y: Vector, predicted: Vector) -> float:
    """Of the rows that really are 0, the share predicted to be. 0 if there are none."""
    return recall(1 - y, 1 - predicted)


def f1_score(y: Vector, predicted: Vector) -> float:
    """One number that is high only when precision and recall both are. 0 if both are 0."""
    P, R = precision(y, predicted), recall(y, predicted)
    return 2 * P * R / (P + R) if P + R else 0.0


def precision_recall_curve(y: Vector, p: Vector) -> tuple[Vector, Vector]:
    """The precision and the recall, as the threshold falls through each value of p."""
    thresholds = np.unique(p)[::-1]
    precisions = [precision(y, (p >= t).astype(int)) for t in thresholds]
    recalls = [recall(y, (p >= t).astype(int)) for t in thresholds]
    return np.array(precisions), np.array(recalls)


def roc_curve(y: Vector, p: Vector) -> tuple[Vector, Vector]:
    """The false positive rate and the recall, as the threshold falls through each value of p."""
    thresholds = [np.inf, *np.unique(p)[::-1]]
    negatives, positives = p[y == 0], p[y == 1]
    false_positive_rate = [np.mean(negatives >= t) for t in thresholds]
    true_positive_rate = [np.mean(positives >= t) for t in thresholds]
    return np.array(false_positive_rate), np.array(true_positive_rate)


def auc(y: Vector, p: Vector) -> float:
    """The share of (positive, negative) pairs in which the positive has the higher p.

    A tie counts as half.
    """
    negatives, positives = p[y == 0], p[y == 1]
    wins = [np.mean(one > negatives) + np.mean(one == negatives) / 2 for one in positives]
    return float(np.mean(wins))
