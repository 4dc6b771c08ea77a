"""Lesson 08: is it any good?"""

import numpy as np
from numpy.random import Generator

from logitlab import scratch
from logitlab.checking.questions import Option
from logitlab.classroom.exams.problems import (
    Choice,
    Number,
    Problem,
    Table,
    between,
    formula,
    kind,
    require,
    signed,
)
from logitlab.language import translator

_ = translator(__name__)


def tested_model(rng: Generator) -> tuple:
    """A confusion matrix's counts, the labels and predictions behind it, and how it is shown."""
    tn, fp, fn, tp = counts = rng.integers([200, 5, 10, 10], [600, 50, 60, 60])
    y, predicted = np.repeat([0, 0, 1, 1], counts), np.repeat([0, 1, 0, 1], counts)
    given = [
        _("A bank tests its model of default (y = 1), and counts the outcomes."),
        Table(
            ["", _("predicted 0"), _("predicted 1")],
            [_("really 0"), tn, fp],
            [_("really 1"), fn, tp],
        ),
    ]
    return counts, y, predicted, given


@kind(_("A stratified split"))
def stratified(rng: Generator) -> Problem:
    m, test_size = int(between(rng, 2000, 6000, 100)), int(between(rng, 300, 900, 100))
    positives = m * int(between(rng, 3, 20)) // 100
    y = (np.arange(m) < positives).astype(int)
    held = scratch.stratified_split(np.empty((m, 0)), y, test_size, seed=0)[3].sum()
    return Problem(
        given=[
            _(
                "Of {m} customers, {positives} defaulted. A stratified split puts {test_size} "
                "customers in the test set.",
                m=m,
                positives=positives,
                test_size=test_size,
            )
        ],
        parts=[
            Number(
                _("How many defaulters are in the training set?"),
                positives - held,
                (held, _("Those are the test set's defaulters. The training set has the rest.")),
                (
                    positives // 2,
                    _("The two sets get the same share of defaulters, not the same number."),
                ),
                places=0,
            )
        ],
        working=[
            _("Defaulters make up the same share of each set as of all the customers."),
            formula("{} / {} = {}", positives, m, positives / m),
            formula("{} × ({} − {}) = {}", positives / m, m, test_size, positives - held),
        ],
    )


@kind(_("Reading a confusion matrix"))
def confusion(rng: Generator) -> Problem:
    (tn, fp, fn, tp), y, predicted, given = tested_model(rng)
    precision, recall = scratch.precision(y, predicted), scratch.recall(y, predicted)
    accuracy, baseline = scratch.accuracy(y, predicted), scratch.accuracy(y, np.zeros_like(y))
    return Problem(
        given=given,
        parts=[
            Number(
                _("What is the precision?"),
                precision,
                (recall, _("That is the recall. Precision divides by everyone who was flagged.")),
            ),
            Number(
                _("What is the recall?"),
                recall,
                (
                    precision,
                    _("That is the precision. Recall divides by everyone who really defaulted."),
                ),
            ),
            Number(
                _("What accuracy would the baseline “nobody defaults” have?"),
                baseline,
                (
                    accuracy,
                    _(
                        "That is the model's accuracy. The baseline is right for everyone who is really 0."
                    ),
                ),
                (tn / len(y), _("The baseline is also right for the model's false alarms.")),
            ),
        ],
        working=[
            formula("precision = TP / (TP + FP) = {} / {} = {}", tp, tp + fp, precision),
            formula("recall = TP / (TP + FN) = {} / {} = {}", tp, tp + fn, recall),
            _("The baseline gets the whole top row right, and the whole bottom row wrong."),
            formula("{} / {} = {}", tn + fp, len(y), baseline),
        ],
    )


@kind(_("Specificity and F1"))
def specificity_and_f1(rng: Generator) -> Problem:
    (tn, fp, fn, tp), y, predicted, given = tested_model(rng)
    precision, recall = scratch.precision(y, predicted), scratch.recall(y, predicted)
    specificity, f1 = scratch.specificity(y, predicted), scratch.f1_score(y, predicted)
    return Problem(
        given=given,
        parts=[
            Number(
                _("What is the specificity?"),
                specificity,
                (recall, _("That is the sensitivity. Specificity is the recall of class 0.")),
                (1 - specificity, _("That is the false positive rate. Subtract it from 1.")),
                (
                    tn / (tn + fn),
                    _("Divide by everyone who is really 0, not by everyone who was predicted 0."),
                ),
            ),
            Number(
                _("What is F1?"),
                f1,
                (
                    (precision + recall) / 2,
                    _("That is the plain mean. F1 lies nearer to the lower of the two."),
                ),
                (f1 / 2, _("The 2 above the line is missing.")),
            ),
        ],
        working=[
            formula("specificity = TN / (TN + FP) = {} / {} = {}", tn, tn + fp, specificity),
            _("F1 is twice the product of precision and recall, divided by their sum."),
            formula("precision = {} / {} = {}", tp, tp + fp, precision),
            formula("recall = {} / {} = {}", tp, tp + fn, recall),
            formula("F1 = 2 × {} × {} / {} = {}", precision, recall, precision + recall, f1),
        ],
    )


@kind(_("From the ROC curve to the precision–recall curve"))
def roc_to_precision(rng: Generator) -> Problem:
    positives, negatives = between(rng, 60, 200, 20), between(rng, 1500, 4000, 100)
    recall, rate = between(rng, 0.6, 0.9, 0.05), between(rng, 0.04, 0.2, 0.01)
    tp, fp = recall * positives, rate * negatives
    precision = tp / (tp + fp)
    return Problem(
        given=[
            _(
                "A test set has {positives} defaulters and {negatives} good customers. At one "
                "threshold, a model's ROC curve shows a recall of {recall} and a false positive "
                "rate of {rate}.",
                positives=positives,
                negatives=negatives,
                recall=recall,
                rate=rate,
            )
        ],
        parts=[
            Number(
                _("What precision does the precision–recall curve show at that threshold?"),
                precision,
                (
                    1 - rate,
                    _("That is the specificity. Precision divides by everyone who was flagged."),
                ),
                (
                    recall / (recall + rate),
                    _("The classes are not equally common. Turn both rates into counts first."),
                ),
                (1 - precision, _("That is the share of the alarms that are false.")),
            )
        ],
        working=[
            _("Recall is a share of the defaulters, and the other rate is a share of the rest."),
            formula("TP = {} × {} = {}", recall, positives, tp),
            formula("FP = {} × {} = {}", rate, negatives, fp),
            formula("precision = TP / (TP + FP) = {} / {} = {}", tp, tp + fp, precision),
        ],
    )


@kind(_("A threshold from costs"))
def threshold_from_costs(rng: Generator) -> Problem:
    alarm, miss = between(rng, 200, 2000, 50), between(rng, 1000, 9000, 100)
    t = alarm / (alarm + miss)
    p = np.round(t + signed(rng, 0.03, 0.1, 0.01), 2)
    require(miss > alarm, 0.01 < p < 0.5)
    compare = _("Flag when p is at least the threshold, even if p is below 0.5.")
    return Problem(
        given=[
            _(
                "A false alarm costs {alarm} rupees and a miss costs {miss} rupees. Right "
                "decisions cost nothing, and the model is calibrated.",
                alarm=alarm,
                miss=miss,
            )
        ],
        parts=[
            Number(
                _("Which threshold makes the mean cost lowest?"),
                t,
                (
                    1 - t,
                    _("The costs are swapped. When a miss costs more, the threshold goes down."),
                ),
                (
                    alarm / miss,
                    _("Those are the odds at the threshold. Divide by the sum of both costs."),
                ),
                (0.5, _("0.5 is best only when both mistakes cost the same.")),
            ),
            Choice(
                _("A customer has p = {p}. Which is cheaper on average?", p=p),
                Option(_("Flagging the customer"), compare, p >= t),
                Option(_("Leaving the customer alone"), compare, p < t),
            ),
        ],
        working=[
            _("At the threshold, the mean cost of flagging equals the mean cost of leaving alone."),
            formula("(1 − t) × {} = t × {}", alarm, miss),
            formula("t = {} / {} = {}", alarm, alarm + miss, t),
            formula("{} ≥ t" if p >= t else "{} < t", p),
        ],
    )


@kind(_("AUC by counting pairs"))
def auc_by_pairs(rng: Generator) -> Problem:
    y = rng.permutation([1, 1, 1, 0, 0, 0, 0])
    p = np.round(between(rng, 0.05, 0.75, 0.05, size=7) + 0.2 * y, 2)
    differences = np.subtract.outer(p[y == 1], p[y == 0])
    wins, ties = (differences > 0).sum(), (differences == 0).sum()
    auc = scratch.auc(y, p)
    require(auc > 0.5)
    return Problem(
        given=[
            _("A model gives these probabilities to seven test examples."),
            Table(["p", *p], ["y", *y]),
        ],
        parts=[
            Number(
                _("What is its AUC?"),
                auc,
                (wins / 12, _("A tie counts as half, not as nothing.")),
                ((wins + ties) / 12, _("A tie counts as half, not as a win.")),
                (
                    scratch.accuracy(y, p >= 0.5),
                    _("That is the accuracy at 0.5. AUC uses no threshold."),
                ),
            )
        ],
        working=[
            _(
                "Pair each positive with each negative. The positive is higher in {wins} of the "
                "12 pairs. Ties: {ties}.",
                wins=wins,
                ties=ties,
            ),
            formula("AUC = ({} + {} / 2) / 12 = {}", wins, ties, auc),
        ],
    )
