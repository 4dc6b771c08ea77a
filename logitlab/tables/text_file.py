"""The cells of a CSV or TSV file."""

import codecs
import csv
import io
import re
from collections import Counter, deque
from collections.abc import Collection, Iterable, Iterator
from itertools import islice, zip_longest
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from logitlab.language import translator
from logitlab.tables.cells import USUAL_GAPS, filled, tidied
from logitlab.tables.columns import Evidence
from logitlab.tables.limits import BOTTOM_ROWS, TOP_ROWS, require_within_limit
from logitlab.tables.numerals import grouped, mark_proved_by, numbers_among, proofs_in, shapes_of
from logitlab.tables.tidying import of_kind

_ = translator(__name__)

SEPARATORS = "\t;,|"  # a tie goes to the first: commas also turn up inside numbers
SEPARATOR_IN_TEXT = re.compile(r"[\t;,](?<!\d,(?=\d))")  # but not a comma between digits
NOT_QUOTES = bytes(set(range(256)) - set(b'"\n'))
GAP_SHAPES = set(shapes_of(USUAL_GAPS))
NO_MARK = "\x01"  # told this, pandas leaves every number that has a mark in it as text


class TextFile:
    merges = None  # a CSV does not say which cells were merged

    def __init__(self, path: Path, encoding: str | None) -> None:
        self.content = as_utf8(path, encoding)
        if b"\r" in self.content:
            self.content = self.content.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
        samples = {
            s: list(islice(records(io.BytesIO(self.content), s), TOP_ROWS)) for s in SEPARATORS
        }
        self.separator = max(samples, key=lambda s: regularity(samples[s]) or (s == ",") / 2)
        self.width = max(map(len, samples[self.separator]), default=0)
        require_within_limit(columns=self.width)
        self.top = list(map(filled, samples[self.separator]))
        self.bottom = {n: filled(row) for n, row in self.last_records()}

    def last_records(self) -> Iterable[tuple[int, list[str]]]:
        """The last rows, with their numbers. Unless a quote spans lines, each line is a row."""
        content = self.content.rstrip(b"\n " + self.separator.encode())
        if b'"' in content and b'"' in content.translate(None, NOT_QUOTES).replace(b'""', b""):
            # Strict, or two stray quotes would make one cell of all the rows between them.
            rows = records(io.BytesIO(content), self.separator, strict=True)
            return deque(enumerate(rows, 1), BOTTOM_ROWS)
        above = np.flatnonzero(np.frombuffer(content, np.uint8) == ord("\n"))[: 1 - BOTTOM_ROWS]
        lines = io.BytesIO(content[above[-1] + 1 :] if above.size else content)
        return enumerate(records(lines, self.separator), above.size + 1)

    def body(
        self, first: int, last: int | None, decimal: str | None, text: Collection[int]
    ) -> tuple[pd.DataFrame, Evidence]:
        """The rows from `first` to `last`. pandas reads the plain numbers, far quicker than we can."""
        stream = io.BytesIO(self.content)
        for _skipped in islice(records(stream, self.separator), first - 1):
            pass
        start, count = stream.tell(), last - first + 1 if last else None
        columns = range(self.width + 1)
        gaps: Any = {j: [""] if j in text else USUAL_GAPS for j in columns} if text else USUAL_GAPS

        def parse(dtype: Any, mark: str = NO_MARK, thousands: str | None = None) -> pd.DataFrame:
            stream.seek(start)
            try:
                return pd.read_csv(
                    stream,
                    sep=self.separator,
                    names=columns,
                    skipinitialspace=True,
                    skip_blank_lines=False,
                    keep_default_na=False,
                    na_values=gaps,
                    low_memory=False,  # before 3.1, pandas cuts a long row short if it opens a piece
                    dtype=dtype,
                    decimal=mark,
                    thousands=thousands,
                    nrows=count,
                )
            except pd.errors.ParserError as error:
                place = re.search(r"(line|row) (\d+)", str(error))
                raise out_of_line(
                    first + (int(place[2]) - (place[1] == "line") if place else 0)
                ) from None

        sample = islice(records(stream, self.separator), min(TOP_ROWS, count or TOP_ROWS))
        proofs, written = {}, ""
        for j, cells in enumerate(zip_longest(*sample, fillvalue="")):
            shapes = Counter(shapes_of(tidied(cells)))
            for gap in shapes.keys() & GAP_SHAPES:
                del shapes[gap]
            numbers = {} if j in text else numbers_among(shapes, decimal)
            proofs[j] = proofs_in(shapes, numbers)
            written += "".join(numbers)
        mark = decimal or mark_proved_by(sum(proofs.values(), Counter()), self.separator)
        thousands = mark and self.thousands_mark(mark, written)
        body = parse(dict.fromkeys(text, object) or None, mark or NO_MARK, thousands)
        if not isinstance(body.index, pd.RangeIndex):
            raise out_of_line(first)
        if misread := self.misread(body):
            body[misread] = parse(object)[misread]
        body.index += first
        read = (proofs[j] for j in proofs.keys() - of_kind(body, "O"))
        return body, Evidence(decimal, self.separator, sum(read, Counter()))

    def thousands_mark(self, decimal: str, sample: str) -> str | None:
        """pandas would read 1,2 as 12, so it is told this mark only if no cell misplaces it."""
        mark = ".,".replace(decimal, "")
        if mark not in sample:
            return None
        start = '"' if mark == self.separator else f'["\n{self.separator}]'
        misplaced = rf"{start}[-+ ]*+(?!{grouped(f'[{mark}]')}(?![\d{mark}]))\d++[{mark}]"
        return None if re.search(misplaced.encode(), self.content) else mark

    def misread(self, body: pd.DataFrame) -> list[Any]:
        """Columns where pandas may have made a number of 11E1 or "Inf", or rounded a long ID."""
        floats = {j: cells.to_numpy() for j, cells in body.items() if cells.dtype.kind == "f"}
        whole = {j: found for j, x in floats.items() if (found := x[x == np.trunc(x)]).size}
        has_codes = whole and has_e_between_digits(self.content)
        return [j for j, found in whole.items() if has_codes or np.abs(found).max() >= 2**53]


def has_e_between_digits(content: bytes) -> bool:
    letters = np.frombuffer(content, np.uint8)
    before = np.flatnonzero(letters[1:-1] | 32 == ord("e"))  # | 32 makes a capital small
    return bool(np.isin([letters[before], letters[before + 2]], list(b"0123456789")).all(0).any())


def as_utf8(path: Path, encoding: str | None) -> bytes:
    content = path.read_bytes()
    is_utf16 = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    not_text = _(
        'This is not UTF-8 text. In Excel, save it as "CSV UTF-8" or as .xlsx. '
        'If you know its encoding, pass it, as in encoding="cp1252".'
    )
    try:
        text = content.decode(encoding or ("utf-16" if is_utf16 else "utf-8"))
    except UnicodeError, LookupError:
        raise ValueError(not_text) from None
    content = text.encode() if encoding or is_utf16 else content
    if b"\0" in content:
        raise ValueError(not_text)
    return content.removeprefix(codecs.BOM_UTF8)


def records(lines: Iterable[bytes], separator: str, strict: bool = False) -> Iterator[list[str]]:
    reader = csv.reader(
        map(bytes.decode, lines), delimiter=separator, skipinitialspace=True, strict=strict
    )
    done = 0
    try:
        for row in reader:
            yield row
            done += 1
    except csv.Error:
        raise out_of_line(done + 1) from None


def regularity(rows: list[list[str]]) -> int:
    """How many rows a separator splits alike. Those left with no other separator count twice."""
    scores: Counter[int] = Counter()
    for row in rows:
        if len(row) > 1:
            scores[len(row)] += 1 if SEPARATOR_IN_TEXT.search("\0".join(row)) else 2
    return max(scores.values(), default=0)


def out_of_line(row: int) -> ValueError:
    return ValueError(
        _(
            "The rows do not line up, from row {row}. Look there for a stray quote, or a value "
            "with an unquoted separator in it.",
            row=row,
        )
    )
