"""Checking a student's own table against the settings of lesson 13, and saying what was done."""

import unicodedata
from collections.abc import Iterable
from typing import Any

import numpy as np
import pandas as pd

from logitlab.checking.notices import notice, publish
from logitlab.language import Message, translator
from logitlab.scratch import Vector

_ = translator(__name__)

MOST_KINDS = 30  # room for Sri Lanka's districts
MOST_NUMBERED_KINDS = 12  # room for months and school grades
ROWS_PER_KIND = 4


def spelling(value: Any) -> str:
    """One spelling for values that look alike: 1, 1.0 and "1", or two encodings of a vowel."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    # A heading wrapped in Excel holds a line break, which nobody can type into a setting.
    return " ".join(unicodedata.normalize("NFC", str(value)).split())


def listing(values: Iterable[Any], most: int = 10) -> str:
    quoted = [f'"{value}"' for value in values]
    return ", ".join(quoted[:most]) + (", …" if len(quoted) > most else "")


def tell(*messages: Message) -> None:
    content = "".join(notice("plain", message.html()) for message in messages)
    publish(content, "\n".join(map(str, messages)))


def check_names(target: str, numbers: list[str], categories: list[str], gaps: list[Any]) -> None:
    if not all(isinstance(setting, list) for setting in (numbers, categories, gaps)):
        raise ValueError(_("NUMBERS, CATEGORIES and GAPS each need square brackets: [...]."))
    names = [spelling(name) for name in (target, *numbers, *categories)]
    if len(names) == 1:
        raise ValueError(_("Put at least one feature in NUMBERS or CATEGORIES."))
    if repeated := sorted({name for name in names if names.count(name) > 1}):
        raise ValueError(
            _(
                "Choose {names} only once, in TARGET, NUMBERS or CATEGORIES.",
                names=listing(repeated),
            )
        )


def text_column(table: pd.DataFrame, name: str, gaps: list[Any]) -> pd.Series:
    """The column as text, with its gaps missing and its rows numbered from 1."""
    headers = [spelling(header) for header in table.columns]
    if spelling(name) not in headers:
        raise ValueError(
            _(
                'There is no column "{name}". The columns are: {known}.',
                name=name,
                known=listing(headers, most=60),
            )
        )
    unknown = {"", *map(spelling, gaps)}
    texts = [
        np.nan if pd.isna(value) or spelling(value) in unknown else spelling(value)
        for value in table.iloc[:, headers.index(spelling(name))]
    ]
    return pd.Series(texts, index=range(1, len(table) + 1), name=name, dtype=object)


def check_target(column: pd.Series, positive: str) -> None:
    found = column.value_counts().index
    if len(found) != 2:
        raise ValueError(
            _(
                'The target "{name}" needs exactly two labels, but has {count}: {found}. '
                "Mend any misspelt ones in the file, or put extra ones in GAPS to drop their rows.",
                name=column.name,
                count=len(found),
                found=listing(found),
            )
        )
    if positive not in found:
        raise ValueError(
            _(
                'POSITIVE is "{positive}", which is not in "{name}". Choose one of: {found}.',
                positive=positive,
                name=column.name,
                found=listing(found),
            )
        )


def as_amounts(column: pd.Series) -> pd.Series:
    amounts = pd.to_numeric(column, errors="coerce").astype(float)
    strays = column[column.notna() & ~np.isfinite(amounts)]
    if len(strays):
        raise ValueError(
            _(
                '"{name}" is in NUMBERS but holds {found}, first in row {row} below the headings. '
                "Write plain numbers, with no units or commas. Put words that mean not known "
                "in GAPS. If the column names kinds, move it to CATEGORIES.",
                name=column.name,
                found=listing(strays.unique()),
                row=strays.index[0],
            )
        )
    if amounts.is_unique and (amounts % 1 == 0).all() and np.ptp(amounts) < 1.2 * len(amounts):
        tell(_('"{name}" looks like a row number or an ID. If so, leave it out.', name=column.name))
    return amounts


def check_kinds(column: pd.Series) -> None:
    kinds = column.dropna().drop_duplicates()
    if pd.to_numeric(kinds, errors="coerce").count() > MOST_NUMBERED_KINDS:
        raise ValueError(
            _(
                '"{name}" is in CATEGORIES but holds many different numbers. '
                "Move it to NUMBERS if they are amounts, or leave it out if they are IDs.",
                name=column.name,
            )
        )
    if len(kinds) > np.clip(len(column) / ROWS_PER_KIND, 2, MOST_KINDS):
        raise ValueError(
            _(
                '"{name}" has too many different values: {count} in {rows} rows. '
                "Names and IDs are not features. If these are kinds, join the rare ones into one.",
                name=column.name,
                count=len(kinds),
                rows=len(column),
            )
        )
    if len(alike := kinds[kinds.map(str.casefold).duplicated(keep=False)]):
        tell(
            _(
                'In "{name}", {found} count as different kinds. '
                "If they are the same, mend the capital letters in the file.",
                name=column.name,
                found=listing(sorted(alike, key=str.casefold)),
            )
        )


def choose_rows(
    table: pd.DataFrame,
    target: str,
    positive: Any,
    numbers: list[str],
    categories: list[str],
    gaps: list[Any],
) -> tuple[pd.DataFrame, Vector]:
    """The chosen columns of the rows that have a target, and their labels: 1 for `positive`."""
    check_names(target, numbers, categories, gaps)
    columns = {name: text_column(table, name, gaps) for name in (target, *numbers, *categories)}
    rows = pd.DataFrame(columns)[columns[target].notna()].copy()
    positive = spelling(positive)
    check_target(rows[target], positive)
    for name in numbers:
        rows[name] = as_amounts(rows[name])
    for name in categories:
        check_kinds(rows[name])
    labels = (rows[target] == positive).to_numpy(int)
    tell(
        _(
            "Rows kept: {kept}. Rows dropped for having no target: {dropped}.",
            kept=len(rows),
            dropped=len(table) - len(rows),
        ),
        _(
            'Class 1 is "{positive}" ({ones} rows). Class 0 is "{negative}" ({zeros} rows).',
            positive=positive,
            ones=labels.sum(),
            negative=rows[target][labels == 0].iloc[0],
            zeros=len(labels) - labels.sum(),
        ),
    )
    return rows, labels


def check_split(train: pd.DataFrame, test: pd.DataFrame, target: str) -> None:
    if min(train[target].nunique(), test[target].nunique()) < 2:
        raise ValueError(
            _("Too few rows: the training set and the test set each need rows of both classes.")
        )
    if constant := [name for name in train if train[name].nunique() < 2]:
        raise ValueError(
            _(
                "Leave out {names}: empty, or never varies in the training rows.",
                names=listing(constant),
            )
        )
    tell(_("Training rows: {train}. Test rows: {test}.", train=len(train), test=len(test)))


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
            '{name}: the reference is "{reference}". Gaps and unseen kinds counted as it: {count}.',
            name=name,
            reference=train[name].value_counts().index[0],
            count=(~rows[name].isin(train[name].dropna())).sum(),
        )
        for name in categories
    ]
    tell(*amounts, *kinds)
