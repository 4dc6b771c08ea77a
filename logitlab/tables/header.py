"""Finding the row of column names, under any title, notes and empty rows."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import pandas as pd

from logitlab.language import translator
from logitlab.tables.values import as_text, is_missing, is_number

_ = translator(__name__)

SAMPLE_ROWS = 120


def find_header(sample: Sequence[Sequence[Any]], header_row: int | None) -> int:
    """The header's position: the fullest row of words above the first row of numbers."""
    texts = [[as_text(cell) for cell in row] for row in sample]
    rows = [{j: text for j, text in enumerate(row) if not is_missing(text)} for row in texts]
    if not any(rows):
        raise ValueError(_("There is no table in the first {n} rows of this file.", n=SAMPLE_ROWS))
    if header_row is not None:
        if not (1 <= header_row <= len(rows) and rows[header_row - 1]):
            raise ValueError(_("Row {row} is empty, so it cannot be the header.", row=header_row))
        return header_row - 1

    width = max(map(len, rows))
    wide = [i for i, row in enumerate(rows) if len(row) > width / 2]
    votes: Counter[int] = Counter()
    for i in wide[1:] or wide:
        votes.update({j: 1 if is_number(text) else -1 for j, text in rows[i].items()})
    numeric = {j for j, vote in votes.items() if vote >= 0}

    def is_data(i: int) -> bool:
        cells = [text for j, text in rows[i].items() if j in numeric]
        # The top row may be a header with a year or two among its names.
        return sum(map(is_number, cells)) > (len(cells) / 2 if i == wide[0] else 0)

    # A line such as "Year, 2024" above the header holds a number too, but is narrower.
    first_data = next(
        (i for i in wide if is_data(i) and (i > wide[0] or len(rows[i]) == width)), None
    )
    above = (
        wide[:1] if first_data is None else [i for i in wide if i < first_data and not is_data(i)]
    )
    fullest = [i for i in above if len(rows[i]) == max(len(rows[k]) for k in above)]
    if len(fullest) == 1:
        return fullest[0]
    if fullest:
        raise ValueError(
            _(
                "Rows {rows} could each be the header. Delete the extra one, or choose with header_row=.",
                rows=[i + 1 for i in fullest],
            )
        )
    raise ValueError(
        _(
            "Row {row} looks like data, not column names. Add a header, or choose one with header_row=.",
            row=wide[0] + 1,
        )
    )


def name_columns(body: pd.DataFrame, header: Sequence[Any]) -> pd.DataFrame:
    """The body under its names. Columns with neither a name nor a value are dropped."""
    names = {j: name for j, cell in enumerate(header) if (name := as_text(cell))}
    last_named = max(names)
    if body.empty or not isinstance(body.index, pd.RangeIndex):
        raise ValueError(_("No rows that match the header follow it."))
    for j in set(range(body.shape[1])) - set(names):
        filled = [text for text in map(as_text, body[j].dropna().unique()) if text]
        if filled and j > last_named:
            raise ValueError(
                _(
                    "A row has more values than the header has names: {value!r} is left over. "
                    "Name that column, or put quotes round values that hold the separator.",
                    value=filled[0],
                )
            )
        if filled:
            names[j] = f"column_{j + 1}"
    if repeated := [name for name, count in Counter(names.values()).items() if count > 1]:
        raise ValueError(_("Give each column its own name. Repeated: {names}.", names=repeated))
    return body[sorted(names)].rename(columns=names)
