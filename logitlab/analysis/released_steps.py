"""The steps of lesson 13 that notebooks saved from release 1.0.0 call one by one."""

from typing import Any

import pandas as pd

from logitlab.analysis.faults import Fault
from logitlab.analysis.predicting import require_fair_split, tell, usable_rows
from logitlab.language import translator
from logitlab.scratch import Vector

_ = translator(__name__)


def choose_rows(
    table: pd.DataFrame,
    target: str,
    positive: Any,
    numbers: list[str],
    categories: list[str],
    gaps: list[Any] | dict[str, list[Any]],
) -> tuple[pd.DataFrame, Vector]:
    """The usable rows, under the names as they were typed, and their labels: 1 for `positive`."""
    if not (isinstance(numbers, list) and isinstance(categories, list)):
        raise Fault(_("NUMBERS and CATEGORIES each need square brackets: [...]."))
    chosen, notes = usable_rows(table, target, positive, numbers, categories, gaps)
    tell(*notes)
    rows = chosen.rows.set_axis([target, *numbers, *categories], axis="columns")
    return rows.astype(dict.fromkeys([target, *categories], object)), chosen.labels


def check_split(train: pd.DataFrame, test: pd.DataFrame, target: str) -> None:
    tell(require_fair_split(train, test, target))


def report_filling(
    train: pd.DataFrame, test: pd.DataFrame, numbers: list[str], categories: list[str]
) -> None:
    rows = pd.concat([train, test])
    amounts = [
        _(
            "{name}: median {median:,.6g}, standard deviation {spread:,.4g}. "
            "Gaps filled with the median: {count}.",
            name=name,
            median=train[name].median(),
            spread=train[name].fillna(train[name].median()).std(ddof=0),
            count=rows[name].isna().sum(),
        )
        for name in numbers
    ]
    kinds = [
        _(
            "{name}: the reference is {reference!r}. "
            "Test rows of a kind not seen in training, and so scored like it: {count}.",
            name=name,
            reference=train[name].value_counts().index[0],
            count=(~test[name].isin(train[name])).sum(),
        )
        for name in categories
    ]
    tell(*amounts, *kinds)
