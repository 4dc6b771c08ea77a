"""Plain warnings about a fit, each with what to do about it."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from logitlab.analysis.chi_square import p_value
from logitlab.analysis.choosing import Chosen
from logitlab.analysis.columns import row_name
from logitlab.analysis.fitting import ByFirth, Fitted
from logitlab.analysis.formula import Formula
from logitlab.language import Message, listing, translator
from logitlab.scratch import Vector, sigmoid

_ = translator(__name__)

EVENTS_PER_COEFFICIENT = 10
FEW_ROWS = 10  # of one kind
INFLUENTIAL = 1  # standard errors that one row moves a coefficient
MOST_ROWS_NAMED = 3
HIGHEST_LEVERAGE = 1 - 1e-9
CURVED = 0.01  # the p-value for one number. Many numbers share 0.05 among them
NOTHING_NEW = 1e-9  # of a squared column's variance: a number with two values cannot curve
INFLATED = 5
POOR_FIT = 0.05


def few_events(chosen: Chosen, fitted: Fitted) -> Iterator[Message]:
    ones, count = int(fitted.y.sum()), len(fitted.theta) - 1
    events, label = min(
        (ones, chosen.outcome.positive), (len(fitted.y) - ones, chosen.outcome.negative)
    )
    if events < EVENTS_PER_COEFFICIENT * count:
        yield _(
            "Too few events. Rows with the rarer outcome, {label!r}: {events}. A model of this size "
            "wants about {wanted}, which is 10 for each odds ratio. {advice}",
            events=events,
            label=label,
            wanted=EVENTS_PER_COEFFICIENT * count,
            advice=_("Firth's method lessens the bias, but the odds ratios are still rough.")
            if isinstance(fitted, ByFirth)
            else _("The odds ratios may be exaggerated. Use fewer columns, or Firth's method."),
        )


def rare_kinds(chosen: Chosen) -> Iterator[Message]:
    for column in chosen.categories:
        counts = chosen.rows[column.name].value_counts(sort=False)
        if len(rare := counts.index[counts < FEW_ROWS]):
            yield _(
                "Rare kinds. In {name!r}, fewer than {few} rows have {kinds}. "
                "A comparison with so few rows is rough. Join kinds if that makes sense.",
                name=column.name,
                few=FEW_ROWS,
                kinds=listing(rare),
            )


def influential_rows(
    table: pd.DataFrame, chosen: Chosen, names: list[str], fitted: Fitted, z: Vector
) -> Iterator[Message]:
    """By DFBETAS: one Newton step from the fit shows what leaving each row out would do."""
    p, pull = sigmoid(z), fitted.A @ fitted.covariance
    leverage = p * (1 - p) * np.einsum("ij,ij->i", pull, fitted.A)
    shifts = np.abs(pull[:, 1:]) / np.sqrt(fitted.covariance.diagonal()[1:])
    largest = shifts.max(axis=1) * np.abs(fitted.y - p) / (1 - leverage.clip(0, HIGHEST_LEVERAGE))
    (found,) = np.nonzero(largest > INFLUENTIAL)
    for i in found[np.argsort(-largest[found])][:MOST_ROWS_NAMED]:
        yield _(
            "An influential row. Leaving out {row} would move the coefficient of {name!r} by more "
            "than its standard error. Check that row for a slip. If it is right, keep it, and "
            "report the result without it too.",
            row=row_name(table, chosen.rows.index[i]),
            name=names[shifts[i].argmax()],
        )


def curved_numbers(chosen: Chosen, fitted: Fitted, z: Vector) -> Iterator[Message]:
    """By the score test for adding a number's square, which needs no further fit."""
    p, count = sigmoid(z), len(chosen.numbers)
    variance, numbers = p * (1 - p), fitted.A[:, 1 : count + 1]
    squares = ((numbers - numbers.mean(axis=0)) / numbers.std(axis=0)) ** 2
    weighted = squares * variance[:, None]
    overlap = fitted.A.T @ weighted
    explained = fitted.covariance @ overlap
    totals = np.einsum("ij,ij->j", weighted, squares)
    spreads = totals - (overlap * explained).sum(axis=0)
    scores = (fitted.y - p) @ squares - (fitted.y - p) @ fitted.A @ explained
    for column, score, spread, total in zip(chosen.numbers, scores, spreads, totals, strict=True):
        is_new = spread > NOTHING_NEW * total
        if is_new and p_value(score**2 / spread, 1) < min(CURVED, 0.05 / count):
            yield _(
                "Curved log-odds. The log-odds do not follow a straight line in {name!r}, so one "
                "odds ratio does not suit its whole range. Add a column of its square, use its "
                "logarithm, or cut it into bands.",
                name=column.name,
            )


def overlapping_terms(formula: Formula, inflation: pd.Series) -> Iterator[Message]:
    """An interaction overlaps its own columns by design, so those are passed over."""
    names = [
        term[0]
        for (term, own), factor in zip(formula.places().items(), inflation, strict=True)
        if not formula.partners(term[0]) and factor ** (1 / len(own)) > INFLATED
    ]
    if names:
        yield _(
            "Overlapping columns. Other columns say much the same as {names}, which widens the "
            "intervals. Think about leaving one out.",
            names=listing(names),
        )


def poor_fit(statistics: pd.Series) -> Iterator[Message]:
    if statistics["hosmer_lemeshow_p_value"] < POOR_FIT:
        yield _(
            "Imperfect fit. By the Hosmer–Lemeshow test, the probabilities stray from what happened "
            "by more than chance. The calibration plot shows how far. An interaction or a curve "
            "may be missing."
        )
