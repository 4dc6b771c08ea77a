"""Giving each column its type: numbers in any common spelling, yes/no, dates or text."""

import re
import unicodedata
import warnings
from collections.abc import Iterable
from typing import Any

import numpy as np
import pandas as pd

from logitlab.language import translator

_ = translator(__name__)

MISSING = {"", "na", "n/a", "#n/a", "nan", "null"}
TOTAL_LABELS = {"total", "totals", "grand total", "sum", "එකතුව", "මුළු එකතුව"}
TRUTHS = {"true": True, "false": False}
DATE_FORMATS = [
    "ISO8601",
    *(f"%{a}{gap}%{b}{gap}%Y" for gap in "/.-" for a, b in ("dm", "md")),
    *("%d %b %Y", "%d-%b-%Y", "%d %B %Y", "%b %d, %Y", "%B %d, %Y"),
]


def spelling(mark: str, grouping: str) -> re.Pattern[str]:
    """Numbers with this decimal mark. Digits may be grouped in thousands or in lakhs."""
    gap = f"[{grouping} '’\u00a0\u202f]"
    whole = rf"(?:[1-9]\d{{0,2}}(?:{gap}\d{{3}})+|[1-9]\d?(?:{gap}\d\d)+{gap}\d{{3}}|\d+)"
    size = rf"(?:{whole}(?:[{mark}]\d*)?|[{mark}]\d+)(?:[eE][-+]?\d+)?"
    return re.compile(rf"[-+−]?{size}|\({size}\)", re.ASCII)  # accountants write -5 as (5)


SPELLINGS = {".": spelling(".", ","), ",": spelling(",", ".")}
TO_PYTHON = {
    mark: str.maketrans(f"{mark}−(", ".--", f"{grouping}) '’\u00a0\u202f")
    for mark, grouping in (".,", ",.")
}


def as_text(cell: Any) -> str:
    """Without stray spaces, and with one spelling for Sinhala vowel signs that have two."""
    return unicodedata.normalize("NFC", str(cell).strip().strip("\ufeff\u200b"))


def is_missing(text: str) -> bool:
    return text.lower() in MISSING


def marks_that_fit(text: str) -> set[str]:
    return {mark for mark, pattern in SPELLINGS.items() if pattern.fullmatch(text)}


def is_number(text: str) -> bool:
    return bool(marks_that_fit(text))


def marks_proved_by(texts: Iterable[str]) -> set[str]:
    """1,5 and 1.234,5 prove a decimal comma. 1,234 proves nothing."""
    fits = (marks_that_fit(text.strip()) for text in set(texts))
    return {mark for fit in fits if len(fit) == 1 for mark in fit}


def as_number(text: str, marks: set[str], column: str) -> float:
    """`marks` are the decimal marks that the number's column, or else its file, proves."""
    fit = marks_that_fit(text)
    readings = {float(text.translate(TO_PYTHON[mark])) for mark in fit & marks or fit}
    if len(readings) > 1 or (marks and not fit & marks):
        raise ValueError(
            _(
                "In column {name!r}, the mark in {value!r} could be a decimal mark or a thousands "
                'separator. Write the numbers one way, and say which with decimal="." or decimal=",".',
                name=column,
                value=text,
            )
        )
    return readings.pop()


def as_dates(texts: list[Any], column: str) -> list[Any]:
    """Dates if every text is one and they can be read only one way. Otherwise the texts."""
    if not all(isinstance(t, str) and re.search(r"\d{4}", t) and len(t) >= 8 for t in texts):
        return texts
    readings = set()
    for date_format in DATE_FORMATS:
        try:
            readings.add(tuple(pd.to_datetime(texts, format=date_format)))
        except ValueError:
            continue
    if len(readings) > 1:
        doubt = _(
            "Column {name!r} is left as text: in {value!r} the day and the month could be either "
            "way round. Write dates as 2024-12-31.",
            name=column,
            value=texts[0],
        )
        warnings.warn(str(doubt), stacklevel=2)
    return list(readings.pop()) if len(readings) == 1 else texts


def interpret(
    cells: list[Any], column: str, decimal: str | None, file_marks: set[str]
) -> list[Any]:
    """What each of a column's distinct cells means. A stray word among numbers stays a word."""
    texts = [cell for cell in cells if isinstance(cell, str)]
    numbers = set(filter(is_number, texts))
    if texts and all(text.lower() in TRUTHS for text in texts):
        return [TRUTHS[cell.lower()] if isinstance(cell, str) else cell for cell in cells]
    if len(texts) - len(numbers) > max(1, len(cells) / 2) or len(texts) - len(numbers) == len(
        cells
    ):
        return as_dates([as_text(cell) for cell in cells], column)
    marks = {decimal} if decimal else marks_proved_by(numbers) or file_marks
    return [as_number(cell, marks, column) if cell in numbers else cell for cell in cells]


def clean(cell: Any) -> Any:
    """A workbook's number as it is, None for a gap, and anything else as text."""
    if isinstance(cell, int | float):
        return cell
    return None if is_missing(text := as_text(cell)) else text


def tidy(table: pd.DataFrame, decimal: str | None, marks: set[str]) -> pd.DataFrame:
    """Type each column, working on its distinct cells only, and drop the empty rows."""
    coded = {}
    for name, column in table.items():
        if column.dtype.kind == "O":
            codes, distinct = pd.factorize(column)
            coded[str(name)] = codes, [clean(cell) for cell in distinct.tolist()]
    marks = marks or marks_proved_by(
        cell for _codes, cells in coded.values() for cell in cells if isinstance(cell, str)
    )
    columns = {str(name): column for name, column in table.items()}
    for name, (codes, cells) in coded.items():
        present = [i for i, cell in enumerate(cells) if cell is not None]
        meanings = np.full(len(cells) + 1, np.nan, dtype=object)  # the last is for code -1, a gap
        meanings[present] = interpret([cells[i] for i in present], name, decimal, marks)
        columns[name] = pd.Series(meanings).infer_objects().take(codes).set_axis(table.index)
    table = pd.DataFrame(columns, copy=False).dropna(how="all").infer_objects()
    if table.empty:
        raise ValueError(_("No rows that match the header follow it."))
    if ends_with_totals(table):
        return tidy(table.iloc[:-1], decimal, marks)
    whole = [
        name
        for name, column in table.items()
        if column.dtype.kind == "f" and is_whole(column.to_numpy())
    ]
    return table.astype(dict.fromkeys(whole, "int64")) if whole else table


def ends_with_totals(table: pd.DataFrame) -> bool:
    """Whether the last row is labelled as a total, and really is the sum of some column."""
    last = table.iloc[-1]
    if not any(str(cell).lower().rstrip(":") in TOTAL_LABELS for cell in last):
        return False
    sums = table.iloc[:-1].select_dtypes("number").sum()
    return len(table) > 2 and bool(np.isclose(sums, last[sums.index].astype(float)).any())


def is_whole(numbers: np.ndarray) -> bool:
    return bool(((numbers == np.trunc(numbers)) & (np.abs(numbers) < 2**53)).all())
