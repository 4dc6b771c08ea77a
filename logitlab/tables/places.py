"""Places as the spreadsheet numbers them, for messages during reading and long after it."""

from typing import Any, Self

import pandas as pd

ORIGIN = "origin"


def column_letters(position: int) -> str:
    """A for 0, Z for 25, AA for 26."""
    before, last = divmod(position, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)


def column_position(letters: str) -> int:
    return sum(26**i * (ord(c) - ord("A") + 1) for i, c in enumerate(reversed(letters))) - 1


class Origin(str):
    """The table as it was read, kept in `attrs`, which pandas copies at every step and saves.

    It is saved as plain text, so that cells which the user has left out never travel with a file.
    """

    table: pd.DataFrame

    def __deepcopy__(self, _memo: Any) -> Self:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return str, (str(self),)


def remember_rows(table: pd.DataFrame) -> pd.DataFrame:
    """A table indexed by the spreadsheet's row numbers, indexed from 0 with those in `attrs`."""
    origin = Origin("read_table")
    origin.table = table.copy(deep=False)
    table.index = pd.RangeIndex(len(table))
    table.attrs[ORIGIN] = origin
    return table


def sheet_rows(table: pd.DataFrame | pd.Series) -> pd.Series | None:
    """The number that the spreadsheet shows beside each row, under the table's own index.

    The index says which rows these are, and since it may have been reset, their cells must bear
    that out. None if they do not, or if the table is not from `read_table`.
    """
    origin, index = table.attrs.get(ORIGIN), table.index
    if not isinstance(origin, Origin) or index.dtype.kind != "i" or not index.is_unique:
        return None
    if not index.isin(range(len(origin.table))).all():
        return None
    now, then = pd.DataFrame(table), origin.table.iloc[index]
    shared = [name for name in then if name in now]
    same = [name for name in shared if then[name].set_axis(index).equals(now[name])]
    # If some columns were edited, the rest must tell the rows apart. 1, 2, 3 may be a new count.
    telling = origin.table[same].loc[
        :, [then[n].dtype.kind != "i" or not then[n].is_monotonic_increasing for n in same]
    ]
    is_sure = (same and same == shared) or not (telling.empty or telling.duplicated().any())
    return pd.Series(then.index, index) if is_sure else None
