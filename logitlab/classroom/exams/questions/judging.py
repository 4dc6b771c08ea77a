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


@kind(_("Reading a confusion matrix"))
def confusion(rng: Generator) -> Problem:
    tn, fp, fn, tp = counts = rng.integers([200, 5, 10, 10], [600, 50, 60, 60])
    y, predicted = np.repeat([0, 0, 1, 1], counts), np.repeat([0, 1, 0, 1], counts)
    precision, recall = scratch.precision(y, predicted), scratch.recall(y, predicted)
    accuracy, baseline = scratch.accuracy(y, predicted), scratch.accuracy(y, np.zeros_like(y))
    return Problem(
        given=[
            _("A bank tests its model of default (y = 1), and counts the outcomes."),
            Table(
                ["", _("predicted 0"), _("predicted 1")],
                [_("really 0"), tn, fp],
                [_("really 1"), fn, tp],
            ),
        ],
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
