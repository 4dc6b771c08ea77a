"""Finding the last row of data, above any totals, averages and notes."""

import re
from collections.abc import Callable
from itertools import pairwise

import numpy as np
import pandas as pd

from logitlab.language import translator
from logitlab.tables.cells import Row, filled, is_form_line, is_gap
from logitlab.tables.limits import BOTTOM_ROWS
from logitlab.tables.numerals import shapes_of, spelling_in, spelling_of

_ = translator(__name__)

LABELS = {
    "sum": "totals?|sub-? ?total|sum|එකතුව",
    "mean": "averages?|avg|mean|සාමාන්‍?යය?|මධ්‍?යන්‍?යය",
    "median": "median|මධ්‍?යස්ථය",
    "std": r"sd|st(an)?d(ard)?\.? ?dev(iation)?|සම්මත අපගමනය",
    "max": "max|maximum|highest|උපරිමය?|වැඩිම",
    "min": "min|minimum|lowest|අවමය?|අඩුම",
    "count": "count",
}
LABEL = re.compile(
    "(?:(?:grand|class|overall|column|group|මුළු) )?(?:"
    + "|".join(f"(?P<{statistic}>{words})" for statistic, words in LABELS.items())
    + ")(?: (?:marks?|scores?|amount|value|ලකුණු?|අගය))?[ .:=]*",
    re.IGNORECASE,
)
# Beside these, "Total" and "Average" may be steps of a scale.
DEGREES = {"none", "partial", "good", "poor", "fair", "bad", "high", "low", "හොඳ", "දුර්වල"}
FIRST_NAMES = {"max", "min"}
NOTE = re.compile(
    r"(?i)(sources?|notes?|n\.b\.|key|මූලාශ්‍?රය|සටහන) ?(:|[–-] )"
    r"|(prepared|checked|generated|printed|exported|compiled) (by|on|at|from)\b"
)
LONE_NOTE = re.compile(r"[*†#].* |.*: ")  # a footnote, or a label
RULE = re.compile(r"[-_=*`~.…]{3,}")  # under the table, or to sign on


def statistic_named(row: Row) -> tuple[int, str] | None:
    """The place of a label such as "Class average" that leads the row's words, and its meaning."""
    shapes = zip(row, shapes_of(list(row.values())), strict=True)
    j = next((j for j, shape in shapes if not spelling_of(shape)), -1)
    label = LABEL.fullmatch(row.get(j, ""))
    return (j, str(label.lastgroup)) if label else None


def is_ruled(row: Row) -> bool:
    return bool(row) and all(map(RULE.fullmatch, row.values()))


def has_note_wording(row: Row) -> bool:
    first = next(iter(row.values()))
    is_lone_note = len(row) == 1 and LONE_NOTE.match(first)
    return bool(is_form_line(row) or is_ruled(row) or is_lone_note or NOTE.match(first))


def agrees(text: str, exact: float | np.ndarray) -> bool:
    """Whether a number is `exact`, or one of them, as far as its last digit shows."""
    if not (spelling := spelling_in(text)):
        return False
    for mark in spelling.marks:
        digits = len(text[spelling.digits].partition(mark)[2]) + 2 * (spelling.unit == "%")
        rounding = 0.5001 / 10**digits
        if np.isclose(spelling.read([text], mark), exact, rtol=1e-12, atol=rounding).any():
            return True
    return False


class Tail:
    """The last rows of a file. `table_to(n)` gives the typed table that ends at row n."""

    def __init__(
        self, rows: dict[int, Row], names: Row, table_to: Callable[[int | None], pd.DataFrame]
    ) -> None:
        self.names, self.table_to = names, table_to
        known = {n: {j: t for j, t in row.items() if not is_gap(t)} for n, row in rows.items()}
        self.rows = {n: row for n, row in known.items() if row}
        self.numbers = list(self.rows)
        self.labels = {n: label for n, row in self.rows.items() if (label := statistic_named(row))}

    def row_above_notes(self) -> int | None:
        """None if the data runs to the end."""
        for previous, n in pairwise(self.numbers):
            is_last = all(self.is_remark(m) for m in self.rows if m > n)
            if is_last and (self.is_summary(n, previous) or self.is_note(n)):
                return previous
            self.require_no_subtotal(n)
            if self.is_summary_within(n, previous) or self.stands_apart(n, previous):
                raise self.doubt(n, previous, self.rows[n])
        return None

    def above(self, n: int) -> list[Row]:
        return [row for m, row in self.rows.items() if m < n]

    def has_holes(self, n: int) -> bool:
        """Whether this row leaves blank a column that all the rows above it fill."""
        return not set.intersection(*map(set, self.above(n))) <= set(self.rows[n])

    def column_to(self, last: int | None, j: int) -> pd.Series:
        table, name = self.table_to(last), self.names.get(j, f"column_{j + 1}")
        return table[name] if name in table else pd.Series(np.nan, table.index)

    def compare(self, row: Row, statistic: str, last: int) -> tuple[list[bool], bool]:
        """Which of the row's numbers are that statistic of their column as far as row `last`, and
        whether that tells anything: zeros add up, and ones and zeros average to one, by chance.
        """
        matches, is_telling = [], False
        for j in (j for j, text in row.items() if spelling_in(text)):
            numbers = pd.to_numeric(self.column_to(last, j), errors="coerce").astype(float)
            matches.append(agrees(row[j], numbers.agg(statistic)))
            is_telling |= matches[-1] and not agrees(row[j], numbers.to_numpy())
        return matches, is_telling

    def adds_up(self, row: Row, last: int) -> bool:
        matches, is_telling = self.compare(row, "sum", last)
        return is_telling and all(matches)

    def is_remark(self, n: int) -> bool:
        """Whether a row that follows a note or a total is more of the same."""
        row, line = self.rows[n], self.rows.get(n - 1, {})
        is_signature = is_ruled(line) and n - 2 not in self.rows and n == self.numbers[-1]
        if is_signature and not any(map(spelling_in, row.values())):
            return True
        return len(row) == 1 or n in self.labels or has_note_wording(row)

    def is_note(self, n: int) -> bool:
        row = self.rows[n]
        if not has_note_wording(row):
            return False
        j = min(row)
        is_usual = any(has_note_wording({j: r[j]}) for r in self.above(n) if j in r)
        return not is_usual and max(map(len, self.above(n))) > 1 and n not in self.labels

    def is_summary(self, n: int, previous: int) -> bool:
        """Whether the row is labelled as a total or the like, and its numbers bear that out."""
        if n not in self.labels:
            return False
        row, (place, statistic) = self.rows[n], self.labels[n]
        labels = self.column_to(previous, place).dropna()
        kinds = {str(kind).strip().lower() for kind in labels.unique()}
        is_followed = max(self.labels) > n
        label = row[place].lower()
        if label in FIRST_NAMES and not is_followed:
            return False
        matches, is_telling = self.compare(row, statistic, previous)
        is_exact = all(matches)
        is_marked = self.has_holes(n) or is_followed or label.endswith(":")
        if label in kinds and not (is_exact and is_telling):
            return False
        if label in kinds or DEGREES & kinds:
            if not (is_marked or is_telling):
                return False
            is_sure = is_marked and is_exact and any(matches)
        else:
            is_sure = any(matches) and (is_exact or is_marked or (is_telling and len(labels) > 2))
        if not is_sure:
            raise self.doubt(n, previous, row)
        return True

    def is_summary_within(self, n: int, previous: int) -> bool:
        """Whether a row is an average or the like, though unknown rows such as `Passed` follow."""
        row = self.rows[n]
        place, statistic = self.labels.get(n, (0, ""))
        if not statistic or sum(r.get(place) == row[place] for r in self.rows.values()) > 1:
            return False
        matches, is_telling = self.compare(row, statistic, previous)
        is_marked = self.has_holes(n) and row[place].lower() not in FIRST_NAMES
        return sum(matches) > len(matches) / 2 and (is_telling or is_marked)

    def require_no_subtotal(self, n: int) -> None:
        """A total with data below it shows in the first row that has its label: that row adds up."""
        place, statistic = self.labels.get(n, (0, ""))
        if statistic != "sum":
            return
        labels = self.column_to(n, place)
        first = int((labels == self.rows[n][place]).to_numpy().argmax())
        if first > 1:
            previous, at = labels.index[first - 1 : first + 1].tolist()
            row = filled(self.column_to(n, j).loc[at] for j in range(max(self.names) + 1))
            if self.adds_up(row, previous):
                raise self.doubt(at, previous, row)

    def stands_apart(self, n: int, previous: int) -> bool:
        """Whether the rows from here on are unlike the rows above, with no label to say why."""
        row, above = self.rows[n], self.above(n)
        rest = [other for m, other in self.rows.items() if m >= n]
        if len(rest) > BOTTOM_ROWS / 2:  # too few rows above are in sight to compare
            return False
        is_set_off = n > previous + 1 and previous - self.numbers[0] == len(above) - 1
        if not (is_set_off or len(row) == 1 or (len(rest) == 1 and self.has_holes(n))):
            return False
        full = set.intersection(*map(set, above))
        numeric = {j for j in full if all(map(spelling_of, shapes_of([r[j] for r in above])))}
        if all(j in numeric and spelling_in(text) for j, text in row.items()):
            return (
                (is_set_off or len(rest) == 1) and self.has_holes(n) and self.adds_up(row, previous)
            )
        recurs = any(row.items() & other.items() for other in above + rest[1:])
        is_list_of_words = max(map(len, above)) == 1 and not numeric
        if len(row) == 1 and (recurs or is_list_of_words):
            return False
        is_amid_data = not all(self.is_remark(m) for m in self.rows if m > n)
        if len(row) == 1 and is_amid_data and spelling_in(*row.values()):
            return is_set_off and self.adds_up(row, previous)

        def misfits(row: Row) -> int:
            return sum(j not in row or (j in numeric and not spelling_in(row[j])) for j in full)

        if len(row) == 1 and len(full) > 1:
            ((j, text),) = row.items()
            is_sentence = len(text.split()) > 1 + max(len(r.get(j, "").split()) for r in above)
            return is_set_off or (
                is_sentence and all(self.is_remark(m) for m in self.rows if m >= n)
            )
        is_block = len(rest) > 1 and all(map(misfits, rest))
        is_header = len(rest) > 1 and numeric and not any(map(spelling_in, row.values()))
        is_odd = is_block or is_header or misfits(row) > len(full) / 2
        return is_set_off and len(above) > 1 and bool(is_odd)

    def doubt(self, n: int, previous: int, row: Row) -> ValueError:
        return ValueError(
            _(
                "Row {row}, which starts with {value!r}, could be data, or a total or a note under "
                "the table. If the data ends above it, pass last_row={previous}. To keep every row, "
                "pass last_row={last}.",
                row=n,
                value=next(iter(row.values())),
                previous=previous,
                last=self.numbers[-1],
            )
        )
