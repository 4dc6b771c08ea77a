"""Giving a column its type: numbers, true and false, dates or text."""

import re
import warnings
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pandas as pd

from logitlab.language import Message, translator
from logitlab.tables.cells import GAPS, as_text, is_gap, tidied, unwrapped
from logitlab.tables.numerals import (
    SHORT_LIST,
    Spelling,
    is_number,
    mark_proved_by,
    numbers_among,
    proofs_in,
    shapes_of,
)

_ = translator(__name__)

TRUTHS = {"true": True, "false": False}
DAYS = [
    *(f"%{a}{gap}%{b}{gap}%Y" for gap in "/.-" for a, b in ("dm", "md")),
    *("%d %b %Y", "%d-%b-%Y", "%d %B %Y", "%b %d, %Y", "%B %d, %Y"),
]
TIMES = (" %H:%M", " %H:%M:%S", " %I:%M %p", " %I:%M:%S %p")
QUESTION_MARKS = re.compile(r"[\W\d]*\?\?[\W\d]*")


@dataclass
class Evidence:
    """What is known about the decimal mark before the cells that are still text are read."""

    decimal: str | None
    separator: str | None = None
    proofs: Counter[str] = field(default_factory=Counter)


class Column:
    """A column that holds some text. The work is done once for each distinct cell."""

    def __init__(self, cells: pd.Series, decimal: str | None, keep_text: bool = False) -> None:
        self.cells, self.keep_text = cells, keep_text
        self.codes, distinct = cells.array.factorize()
        self.distinct = np.asarray(distinct, object)
        self.counts = np.bincount(self.codes + 1, minlength=1)[1:]
        self.is_stored = np.zeros(len(self.distinct), bool)  # as a number, in a workbook
        texts = self.distinct.tolist()
        if pd.api.types.infer_dtype(self.distinct) != "string":
            self.is_stored[:] = [type(cell) is float for cell in texts]
            texts = list(map(as_text, texts))
        texts = tidied(texts)
        joined = "\0".join(texts)
        self.texts = np.array(list(map(unwrapped, texts)) if '="' in joined else texts, object)
        self.present = self.texts != ""
        if not keep_text and not GAPS.isdisjoint(map(str.lower, texts)):
            self.present &= [not is_gap(text) for text in texts]
        self.groups: list[tuple[Spelling, np.ndarray]] = []  # empty unless this is a number column
        self.proofs: Counter[str] = Counter()
        if not (keep_text or re.search(r'="0\d', joined)):
            self.find_numbers(decimal)

    def find_numbers(self, decimal: str | None) -> None:
        places = np.flatnonzero(self.present)
        texts = np.where(self.is_stored, "1", self.texts)[places]
        codes, shapes = pd.factorize(np.array(shapes_of(texts.tolist()), object))
        counts = Counter(dict(zip(shapes, np.bincount(codes, self.counts[places]), strict=True)))
        words = [i for i, shape in enumerate(shapes) if not is_number(shape, decimal)]
        numbers = numbers_among(counts, decimal, has_one_word=np.isin(codes, words).sum() == 1)
        self.groups = [
            (numbers[s], places[codes == i]) for i, s in enumerate(shapes) if s in numbers
        ]
        self.proofs = proofs_in(counts, numbers)

    def typed(self, evidence: Evidence) -> pd.Series:
        meanings = self.as_numbers(evidence) if self.groups else self.as_words()
        return pd.Series(meanings.array.take(self.codes, allow_fill=True), self.cells.index)

    def place_of(self, member: int) -> dict[str, object]:
        row = self.cells.index[self.codes == member][0]
        return {"name": self.cells.name, "row": row, "value": self.texts[member]}

    def as_numbers(self, evidence: Evidence) -> pd.Series:
        """A stray word among the numbers stays a word."""
        mark = evidence.decimal or self.decimal_mark(evidence)
        numbers = np.full(len(self.texts), np.nan)
        for spelling, members in self.groups:
            written = members[~self.is_stored[members]]
            if len(written):
                numbers[written] = spelling.read(self.texts[written].tolist(), mark)
        numbers[self.is_stored] = self.distinct[self.is_stored]
        self.require_one_unit(numbers)
        is_word = self.present & np.isnan(numbers)
        is_long = (np.abs(numbers) >= 2**53) & ~self.is_stored
        if any(text.isdigit() for text in self.texts[is_long]):  # a float would round them
            fits = all(map(str.isdigit, self.texts)) and numbers.max() < 2**63
            is_full = fits and self.codes.min() >= 0
            return pd.Series(self.texts.astype(np.int64)) if is_full else self.as_words()
        return pd.Series(np.where(is_word, self.texts, numbers) if is_word.any() else numbers)

    def decimal_mark(self, evidence: Evidence) -> str | None:
        """The column's own numbers decide, and failing them the file's other number columns."""
        own = mark_proved_by(self.proofs, evidence.separator) if self.proofs else None
        mark = own or mark_proved_by(evidence.proofs, evidence.separator)
        may_be_lists = not own and set(self.proofs) == {SHORT_LIST} and evidence.proofs["."]
        for spelling, members in self.groups:
            if (spelling.in_doubt and not mark) or (may_be_lists and spelling.proof):
                raise ValueError(
                    _(
                        "Column {name!r} holds {value!r} in row {row}, and the file does not show "
                        'which mark is the decimal one. Say which with decimal="." or decimal=",", '
                        "or keep the column as it is written with text=[{name!r}].",
                        **self.place_of(members[0]),
                    )
                )
        return mark

    def require_one_unit(self, numbers: np.ndarray) -> None:
        """Beside 85%, 0.6 is on the same scale, but 60 may not be."""
        units = {spelling.unit: members[0] for spelling, members in self.groups if spelling.unit}
        for spelling, members in self.groups if "%" in units else ():
            if not spelling.unit and (large := members[np.abs(numbers[members]) > 1]).size:
                units[""] = large[0]
        if len(units) > 1:
            first, second, *_more = units.values()
            raise ValueError(
                _(
                    "Column {name!r} holds {value!r} in row {row}, and also {other!r}. Write them "
                    "in one unit, or keep the column as it is written with text=[{name!r}].",
                    other=self.texts[first],
                    **self.place_of(second),
                )
            )

    def as_words(self) -> pd.Series:
        words = self.texts[self.present]
        meanings: Any = words
        if len(words) and not self.keep_text:
            self.require_letters()
            if all(word.lower() in TRUTHS for word in words):
                meanings = [TRUTHS[word.lower()] for word in words]
            elif (dates := self.as_dates(words)) is not None:
                meanings = dates
        known = pd.Series(meanings, np.flatnonzero(self.present), None if len(words) else float)
        return known if self.present.all() else known.reindex(range(len(self.texts)))

    def require_letters(self) -> None:
        """One ??? may be somebody's doubt. Several kinds of it, or little else, were Sinhala."""
        texts = enumerate(self.texts.tolist())
        lost = [i for i, text in texts if "??" in text and QUESTION_MARKS.fullmatch(text)]
        if len(lost) > 1 or self.counts[lost].sum() > self.counts.sum() / 2:
            place = self.place_of(lost[0])
            raise ValueError(
                _(
                    "{cause} If the question marks are meant, pass text=[{name!r}].",
                    cause=lost_letters(place["row"], place["value"]),
                    name=place["name"],
                )
            )

    def as_dates(self, words: np.ndarray) -> pd.DatetimeIndex | None:
        """Dates, if every word is one and they can be read only one way."""
        if not re.search(r"\d{4}", words[0]) or min(map(len, words)) < 8:
            return None
        readings: list[pd.DatetimeIndex] = []
        times = TIMES if ":" in words[0] else ("",)
        for date_format in ("ISO8601", *(day + time for day in DAYS for time in times)):
            try:
                pd.to_datetime(words[:1], format=date_format)
                readings.append(pd.to_datetime(words, format=date_format, cache=False))
            except ValueError:
                continue
        if all(reading.equals(readings[0]) for reading in readings):
            return readings[0] if readings else None
        doubt = _(
            "Column {name!r} is left as text: in {value!r} the day and the month could be either "
            "way round. Write dates as 2024-12-31.",
            name=self.cells.name,
            value=words[0],
        )
        warnings.warn(str(doubt), stacklevel=2)
        return None


def lost_letters(row: object, value: object) -> Message:
    return _(
        "Row {row} holds {value!r}. Saving as plain CSV turns Sinhala letters into question marks, "
        'and this file no longer has them. Save the original as "CSV UTF-8" or as .xlsx.',
        row=row,
        value=value,
    )
