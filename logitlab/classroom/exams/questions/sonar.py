"""Lesson 11: rock or mine."""

import numpy as np
from numpy.random import Generator

from logitlab import scratch
from logitlab.classroom.exams.problems import (
    Number,
    Problem,
    Table,
    between,
    formula,
    kind,
    require,
)
from logitlab.exercises.sonar import accuracy_interval, baseline_accuracy, decision_cost
from logitlab.language import translator

_ = translator(__name__)


@kind(_("An honest result"))
def honest_result(rng: Generator) -> Problem:
    train, test = between(rng, 200, 320, size=2), between(rng, 18, 36, size=2)
    require(train[0] != train[1], (train[0] > train[1]) != (test[0] > test[1]))
    m = test.sum()
    hits = rng.integers(round(0.55 * m), round(0.85 * m))
    y_train, y = np.repeat([0, 1], train), np.repeat([0, 1], test)
    predicted = np.where(np.arange(m) < hits, y, 1 - y)
    a, baseline = scratch.accuracy(y, predicted), baseline_accuracy(y_train, y)
    low = accuracy_interval(y, predicted)[0]
    return Problem(
        given=[
            Table(
                ["", _("rocks"), _("mines")], [_("training set"), *train], [_("test set"), *test]
            ),
            _("A sonar model gets {hits} of the test echoes right.", hits=hits),
        ],
        parts=[
            Number(
                _(
                    "The baseline always gives one answer, chosen without opening the test set. "
                    "What is its test accuracy?"
                ),
                baseline,
                (
                    1 - baseline,
                    _(
                        "That chooses the commoner class from the test set. Choose it from the training set."
                    ),
                ),
                (
                    train.max() / train.sum(),
                    _("That is its accuracy on the training set. Score it on the test set."),
                ),
            ),
            Number(
                _("What is the low end of the 95% interval for the model's accuracy?"),
                low,
                (
                    a - (a - low) / 1.96,
                    _("A 95% interval reaches 1.96 standard errors each way, not 1."),
                ),
                (
                    a - (a - low) * np.sqrt(m / (m + train.sum())),
                    _("Only the test echoes were scored, so m counts only them."),
                ),
            ),
        ],
        working=[
            _(
                "The baseline gives the commoner class of the training set. Count that class in the test set."
            ),
            formula("{} / {} = {}", baseline * m, m, baseline),
            _("The interval comes from the model's accuracy a, and the size of the test set."),
            formula("a = {} / {} = {}", hits, m, a),
            formula("a − 1.96 × √(a(1 − a) / {}) = {}", m, low),
        ],
    )


@kind(_("What the decisions cost"))
def cost_of_decisions(rng: Generator) -> Problem:
    miss = between(rng, 3, 9)
    p = np.sort(rng.choice(np.arange(2, 90), 8, replace=False)) / 100
    y = (rng.random(8) < p + 0.1).astype(int)
    t = 1 / (miss + 1)
    alarms, misses = ((p >= t) & (y == 0)).sum(), ((p < t) & (y == 1)).sum()
    require(alarms, misses, np.abs(p - t).min() > 0.015)
    cost = decision_cost(y, p, t, miss)
    return Problem(
        given=[
            _(
                "Inspecting a rock costs 1, and missing a mine (y = 1) costs {miss}. The ship "
                "inspects an object when its probability p reaches the threshold that these costs "
                "give.",
                miss=miss,
            ),
            Table(["p", *p], ["y", *y]),
        ],
        parts=[
            Number(
                _("What do its mistakes on these objects cost in all?"),
                cost,
                (
                    decision_cost(y, p, 0.5, miss),
                    _("That is the cost at the threshold 0.5. The costs give a lower threshold."),
                ),
                (alarms + misses, _("That counts the mistakes. A missed mine costs more than 1.")),
                places=0,
            ),
            Number(
                _("What would it cost to inspect everything, with no model?"),
                decision_cost(y, p, 0, miss),
                (len(y), _("Inspecting a mine is the right decision, and costs nothing.")),
                (miss * y.sum(), _("That is the cost of inspecting nothing.")),
                places=0,
            ),
        ],
        working=[
            formula("t = 1 / ({} + 1) = {}", miss, t),
            _("Rocks inspected: {alarms}. Mines missed: {misses}.", alarms=alarms, misses=misses),
            formula("{} + {} × {} = {}", alarms, miss, misses, cost),
            _("Inspecting everything misses no mine, and costs 1 for each rock."),
        ],
    )
