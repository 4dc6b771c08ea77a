"""Places as the spreadsheet numbers them, for messages during reading and long after it."""

import numpy as np
import pandas as pd

ROWS = "sheet_rows"


def column_letters(position: int) -> str:
    """A for 0, Z for 25, AA for 26."""
    before, last = divmod(position, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)


def column_position(letters: str) -> int:
    return sum(26**i * (ord(c) - ord("A") + 1) for i, c in enumerate(reversed(letters))) - 1


def remember_rows(table: pd.DataFrame) -> pd.DataFrame:
    """A table indexed by the spreadsheet's row numbers, indexed from 0 with those in `attrs`."""
    rows = table.index.to_numpy()
    starts = np.flatnonzero(np.diff(rows, prepend=-1) != 1)
    runs = np.column_stack([rows[starts], np.diff(starts, append=len(rows))])
    table.index = pd.RangeIndex(len(rows))
    # Text, because pandas copies attrs at every step, compares them, and saves them as JSON.
    table.attrs[ROWS] = " ".join(map(str, runs.ravel().tolist()))
    return table


def sheet_rows(table: pd.DataFrame | pd.Series) -> pd.Series | None:
    """The number that the spreadsheet shows beside each row, under the table's own index.

    None if the table is not from `read_table`, or its index may have been replaced.
    """
    index = table.index
    if ROWS not in table.attrs or index.dtype.kind != "i" or index.name or not index.is_unique:
        return None
    firsts, lengths = np.array(table.attrs[ROWS].split(), dtype=np.int64).reshape(-1, 2).T
    rows = np.repeat(firsts - (lengths.cumsum() - lengths), lengths) + np.arange(lengths.sum())
    renumbered = len(index) != len(rows) and index.equals(pd.RangeIndex(len(index)))
    if renumbered or index.min() < 0 or index.max() >= len(rows):
        return None
    return pd.Series(rows[index], index=index)
