"""Giving a merged cell's value to every row and column that it covers."""

import re
from collections.abc import Collection, Sequence

import numpy as np
import pandas as pd

from logitlab.language import translator
from logitlab.tables.survey import Merge

_ = translator(__name__)

TIMESTAMP = re.compile(r"(?=.*\d{4}).*[ T](?!00:00:00)\d\d?:\d\d")


def spread(body: pd.DataFrame, merges: Sequence[Merge], named: Collection[int]) -> pd.DataFrame:
    """A heading merged across the whole table, or into unnamed columns, stays in one cell."""
    rows, cells = body.index.to_numpy() - 1, body.to_numpy(object, copy=True)
    for (top, left), (bottom, right) in merges:
        start, stop = np.searchsorted(rows, [top, bottom + 1])
        if start < stop and rows[start] == top and left < cells.shape[1]:
            across = [j for j in named if left < j <= right]
            is_heading = left <= min(named) and right >= max(named)
            cells[start:stop, [left] if is_heading else [left, *across]] = cells[start, left]
    return pd.DataFrame(cells, body.index, body.columns, dtype=object).infer_objects()


def require_no_lost_merges(table: pd.DataFrame) -> None:
    """In a CSV, a leading column of groups that were merged has each name once, then blanks."""
    if TIMESTAMP.match(str(table.iloc[0, 0])):  # a form's answers, where blanks were not answered
        return
    for j, name in enumerate(table.columns[:-1][:2]):
        if not isinstance(table[name].iloc[0], str):
            continue
        groups = table[name].dropna()
        blanks = len(table) - len(groups)
        if blanks < max(2, len(groups)) or not groups.is_unique:
            continue
        # Two or three blanks fall like this by chance, in a table with gaps or unmerged repeats.
        has_gaps = table.drop(columns=name).isna().to_numpy().mean() > 0.1
        if blanks > 3 or not (has_gaps or (j and not table.iloc[:, 0].dropna().is_unique)):
            raise ValueError(
                _(
                    "Column {name!r} is blank in row {row} and in many others, as merged cells are "
                    "in a CSV. If a blank means the same as above, pass fill_down=[{name!r}]. "
                    "If it is a gap, pass fill_down=[].",
                    name=name,
                    row=table[name].isna().idxmax(),
                )
            )
