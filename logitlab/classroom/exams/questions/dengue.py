"""Lesson 13: dengue in Sri Lanka."""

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
from logitlab.language import translator

_ = translator(__name__)


@kind(_("When to warn a district"))
def warning_level(rng: Generator) -> Problem:
    w, b = between(rng, 1.2, 2.2, 0.05), -between(rng, 8, 15, 0.1)
    miss = between(rng, 2, 9)
    t = 1 / (miss + 1)

    def cases_at(score: float) -> float:
        return 2 ** ((score - b) / w) - 1

    cut = float(scratch.logit(t))
    level = cases_at(cut)
    require(25 < level < 95, 0.1 < level % 1 < 0.9)
    return Problem(
        given=[
            _(
                "A model of next month's dengue has the score z = w × log₂(1 + cases) + b, with w "
                "= {w} and b = {b}. A miss costs {miss} times as much as a false alarm.",
                w=w,
                b=b,
                miss=miss,
            )
        ],
        parts=[
            Number(
                _("What is the smallest number of cases this month that should bring a warning?"),
                np.ceil(level),
                (
                    np.floor(level),
                    _("Round up. At that count the probability is still just below the threshold."),
                ),
                (
                    np.ceil(level) + 1,
                    _("The feature uses 1 + cases, so subtract the 1 at the end."),
                ),
                (
                    np.ceil(cases_at(0)),
                    _("That is for the threshold 0.5. The costs give a lower one."),
                ),
                (
                    np.ceil(cases_at(t)),
                    _("Set the score equal to the logit of the threshold, not to the threshold."),
                ),
                places=0,
            )
        ],
        working=[
            _(
                "The costs give the threshold. Find where the score reaches its logit, and round up."
            ),
            formula("t = 1 / ({} + 1), logit(t) = ln(1 / {}) = {}", miss, miss, cut),
            formula("log₂(1 + cases) = ({} − {}) / {} = {}", cut, b, w, (cut - b) / w),
            formula("cases = 2^({}) − 1 = {}", (cut - b) / w, level),
        ],
    )


@kind(_("A forecast and its baseline"))
def forecast_baseline(rng: Generator) -> Problem:
    cases = np.round(100 * np.exp(np.cumsum(rng.normal(0, 0.3, 10)) - 0.1))
    today = between(rng, 5, 8)
    is_high = (cases >= 100).astype(int)
    now, y = is_high[:-1], is_high[1:]
    accuracy = scratch.accuracy(y, now)
    require(3 <= y.sum() <= 6, accuracy > 0.5, 100 not in cases)
    known = y[: today - 1].sum()
    return Problem(
        given=[
            _(
                "These are one district's dengue cases. A month's label is 1 if the next month "
                "has 100 cases or more."
            ),
            Table([_("month"), *range(1, 11)], [_("cases"), *cases]),
        ],
        parts=[
            Number(
                _(
                    "You train a model at the end of month {today}. How many of the rows that you "
                    "may train on have the label 1?",
                    today=today,
                ),
                known,
                (
                    y[:today].sum(),
                    _(
                        "The last month's label needs next month's count, which you do not know yet."
                    ),
                ),
                places=0,
            ),
            Number(
                _(
                    "Over all the months that have a label, what is the accuracy of the baseline "
                    "“same as this month”?"
                ),
                accuracy,
                (
                    scratch.accuracy(np.append(y, 0), is_high),
                    _("Month 10 has no label. Leave it out, rather than counting it as 0."),
                ),
                (1 - y.mean(), _("That is the accuracy of always saying no.")),
            ),
        ],
        working=[
            Table([_("month"), *range(1, 10)], [_("label"), *y], [_("baseline"), *now]),
            _(
                "At the end of month {today}, labels are known only up to month {last}. Count the "
                "ones among them. Then count where the baseline matches the label.",
                today=today,
                last=today - 1,
            ),
            formula("{} / 9 = {}", 9 * accuracy, accuracy),
        ],
    )
