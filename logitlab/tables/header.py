"""Finding the column names and the first row of data, under any titles and notes."""

import re
from collections import Counter
from collections.abc import Sequence

from logitlab.language import listing, translator
from logitlab.tables.cells import Row, is_form_line, is_gap
from logitlab.tables.columns import QUESTION_MARKS, lost_letters
from logitlab.tables.limits import TOP_ROWS
from logitlab.tables.numerals import shapes_of, spelling_of

_ = translator(__name__)

DATE_SHAPE = re.compile(r"\d+([-/.])\d+\1\d+([ T].*)?")
ABSENT = re.compile(r"(?i)ab|abs|absent|missing|unknown|none|nil|නැත|නොපැමිණි.*|[-–—?.*]+|[<>].*\d")
UNIT = re.compile(
    r"(?i)[(\[].+[)\]]|(?:(?:[kcmµμnd]?(?:g|m|l|mol|s)|mmhg|bpm|iu|k?cal|lbs?|ft|in|°[cf]?|%|rs\.?"
    r"|lkr|usd|[$€£]|(?:year|yr|month|week|day|hour|hr|min|minute|sec|second|mark|point|rupee)s?"
    r"|h|රු\.?|අවුරුදු|පැය|දින|ලකුණු)[23²³]?(?:/|$))+"
)
SURVEY_ID = '{"ImportId":'  # how Qualtrics starts each cell of its last header row


class Top:
    """The first rows of a file, with what their columns mostly hold. Rows count from 1."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self.rows = {number: row for number, row in enumerate(rows, 1) if row}
        if not self.rows:
            raise ValueError(_("There is no table in the first {n} rows of this file.", n=TOP_ROWS))
        self.values = {number: value_places(row) for number, row in self.rows.items()}
        lines = {n: row for n, row in self.rows.items() if not is_form_line(row)} or self.rows
        self.width = max(map(len, lines.values()))
        wide = [n for n, row in lines.items() if len(row) > self.width / 2]
        uses = Counter(j for n in wide for j in self.rows[n])
        self.columns = sorted(j for j in uses if uses[j] > len(wide) / 2) or sorted(uses)
        with_values = [n for n in wide[1:] or wide if self.values[n]]
        votes: Counter[int] = Counter()
        for n in (n for n in wide if with_values and n >= with_values[0]):
            row = self.rows[n]
            votes.update(self.values[n])
            votes.subtract(j for j in row.keys() - self.values[n] if not is_gap(row[j]))
        is_usual = len(with_values) >= min(len(wide) / 4, len(wide) - 3)
        self.numeric = {j for j, vote in votes.items() if vote >= 0 and is_usual}

    def after(self, n: int) -> int | None:
        return next((later for later in self.rows if later > n), None)

    def spans_table(self, row: Row) -> bool:
        """Titles are narrow or stop short. A header may leave the first column unnamed."""
        is_wide = len(row) > self.width / 2 or set(row) == set(self.columns[1:])
        return is_wide and max(row) >= self.columns[-1] and not is_form_line(row)

    def words_over_numbers(self, n: int) -> set[str]:
        cells = self.rows[n].items()
        return {t for j, t in cells if j in self.numeric - self.values[n] and not is_gap(t)}

    def recurs(self, n: int) -> bool:
        """Whether one of the row's words turns up again further down its column."""
        row = self.rows[n]
        below = (other for m, other in self.rows.items() if m > n and other != row)
        return any(row.items() & other.items() for other in below)

    def is_data(self, n: int) -> bool:
        words = self.words_over_numbers(n)
        if self.values[n] & self.numeric or (words and all(map(ABSENT.fullmatch, words))):
            return True
        has_copy = list(self.rows.values()).count(self.rows[n]) > 1 and not words
        return has_copy or (len(words) <= 1 and self.recurs(n))

    def is_data_at_top(self, n: int) -> bool:
        """A header may have a year or two among its names, or a column called "absent"."""
        over_numbers = set(self.rows[n]) & self.numeric
        if len(self.values[n] & over_numbers) > len(over_numbers) / 2:
            return True
        words = self.words_over_numbers(n)
        return bool(words) and all(map(ABSENT.fullmatch, words)) and self.recurs(n)

    def is_units(self, n: int) -> bool:
        row = self.rows[n]
        places = (j for j, text in row.items() if j in self.numeric or text[0] in "([")
        units = {j for j in places if UNIT.fullmatch(row[j])} - self.values[n]
        rest = (text for j, text in row.items() if j not in units)
        is_over_numbers = bool(set(row) & self.numeric)
        is_over_numbers &= self.width > 1  # or `month` under a title would be its unit
        return is_over_numbers and all(re.fullmatch("(?i)[-–—]+|units?", text) for text in rest)

    def is_stacked(self, n: int) -> bool:
        """Whether the row names groups of columns, and the next row the columns in them."""
        upper, lower = self.rows[n], self.rows.get(n + 1, {})
        groups = {j for j in upper if j in lower and j + 1 in lower and j + 1 not in upper}
        if not groups or is_form_line(upper) or set(upper) == {self.columns[0]}:
            return False
        if not self.spans_table(upper | lower):
            return False
        if len(set(lower.values())) < len(lower) and not self.values[n + 1]:
            return bool(self.words_over_numbers(n + 1)) or not set(upper) <= set(lower)
        alone = set(upper) & set(lower) - groups  # such as Age, with "years" under it
        is_covered = bool((set(upper) - set(lower)) & set(self.columns))
        return is_covered and alone <= self.numeric - self.values[n + 1]

    def is_title_of(self, n: int, below: int) -> bool:
        """Whether a wide row is a title after all, because a fuller row of names follows it."""
        row = self.rows[n]
        if len(self.rows[below]) <= len(row) or set(row) == set(self.columns[1:]):
            return False
        has_signs = len(self.words_over_numbers(below)) > 1 or bool(self.values[n])
        return has_signs and not self.is_data(below)

    def header_rows(self) -> list[int]:
        for n, row in self.rows.items():
            below = self.after(n)
            if self.is_stacked(n) and not self.values[n] & self.numeric - set(self.rows[n + 1]):
                if self.is_data(n + 1):
                    raise two_readings([n], n + 1)
                return [n, n + 1]
            if not self.spans_table(row):
                continue
            if below and self.is_title_of(n, below):
                continue
            if self.is_data_at_top(n):
                break
            above = self.rows.get(n - 1, {})
            if not self.numeric and len(above) > 1 and not is_form_line(above) and self.recurs(n):
                raise two_readings([n - 1], n)
            return [n]
        raise ValueError(
            _(
                "Row {row} looks like data, not column names. Add a header, or choose one with header_row=.",
                row=n,
            )
        )

    def first_data_row(self, header: list[int]) -> int:
        """The row under the header and its units, unless that row could be names as well."""
        last = header[-1]
        for n in (last + 1, last + 2):
            if n in self.rows and all(t.startswith(SURVEY_ID) for t in self.rows[n].values()):
                return n + 1
        if last + 1 in self.rows and self.is_units(last + 1):
            last += 1
        below = self.after(last)
        if below and not self.is_data(below) and self.could_be_names(below, header[-1]):
            data = next((n for n in self.rows if n > below and self.is_data(n)), below + 1)
            raise two_readings(header, below, data if self.numeric else below + 1)
        return last + 1

    def could_be_names(self, n: int, header: int) -> bool:
        row, names = self.rows[n], self.rows[header]
        if words := self.words_over_numbers(n):
            has_label = self.columns[0] in set(row) - self.numeric
            return len(words) > 1 or not has_label or len(row) >= len(names)
        if set(row) & self.numeric or not self.spans_table(row):
            return False
        # In a table of words, only the layout and the columns of few kinds can tell.
        below = [other for m, other in self.rows.items() if m > n]
        of_few_kinds = sum(
            0 < len({other.get(j) for other in below}) <= len(below) / 3 for j in row
        )
        is_set_off = n > header + 1 and n + 1 in self.rows and len(row) >= len(names)
        return is_set_off or of_few_kinds > 1 or bool(set(row) - set(names) - {self.columns[0]})


def value_places(row: Row) -> set[int]:
    """Where a row holds numbers or dates."""
    shapes = shapes_of(list(row.values()))
    values = {shape for shape in set(shapes) if spelling_of(shape) or DATE_SHAPE.fullmatch(shape)}
    return {j for j, shape in zip(row, shapes, strict=True) if shape in values}


def two_readings(header: list[int], row: int, data: int | None = None) -> ValueError:
    return ValueError(
        _(
            "Row {row} could be column names, a note or data. If it is data, pass header_row={header}. "
            "To leave it out, pass header_row={header}, first_row={data}. If it holds the names, pass "
            "header_row={row}, or header_row={both} to join it to the names above.",
            row=row,
            header=header[0] if len(header) == 1 else header,
            data=data or row + 1,
            both=[*header, row],
        )
    )


def find_header(
    rows: Sequence[Row], header: list[int] | None, first_row: int | None
) -> tuple[Row, int]:
    """The columns' names, and the number of the row where the data starts."""
    if header is None:
        top = Top(rows)
        header = top.header_rows()
        first_row = first_row or top.first_data_row(header)
    for n in header:
        if not (1 <= n <= len(rows) and rows[n - 1]):
            raise ValueError(_("Row {row} is empty, so it cannot be the header.", row=n))
        if lost := next(filter(QUESTION_MARKS.fullmatch, rows[n - 1].values()), None):
            raise ValueError(lost_letters(n, lost))
    if first_row is not None and first_row <= header[-1]:
        raise ValueError(_("first_row= must be below the header, in row {row}.", row=header[-1]))
    names = joined([rows[n - 1] for n in header])
    if repeated := [name for name, count in Counter(names.values()).items() if count > 1]:
        raise ValueError(
            _(
                "Give each column its own name. Repeated in row {row}: {names}.",
                row=header[-1],
                names=listing(repeated),
            )
        )
    return names, first_row or header[-1] + 1


def joined(levels: Sequence[Row]) -> Row:
    """One name for each column. A group's name carries on over the blank cells to its right."""
    *upper, names = levels
    for level in reversed(upper):
        groups = dict(level)
        for j in sorted(names):
            if j not in groups and j - 1 in groups and j - 1 in names:
                groups[j] = groups[j - 1]
        parts = {j: dict.fromkeys([groups.get(j), names.get(j)]) for j in groups | names}
        names = {j: " ".join(filter(None, parts[j])) for j in sorted(parts)}
    return names
