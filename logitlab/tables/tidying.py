"""From a table of cells to a tidy one: every column typed, and no row empty."""

import re
from collections.abc import Collection
from typing import Any

import numpy as np
import pandas as pd

from logitlab.tables.cells import is_gap, tidied
from logitlab.tables.columns import Column, Evidence
from logitlab.tables.numerals import CURRENCY

STARTS_LIKE_A_NUMBER = re.compile(f"\0(?:[^A-Za-zඅ-ෆ\0]|(?:{CURRENCY})(?![a-z]))")
WORDY_DATE = re.compile(r",\s+\d{4}")


def as_names(cells: pd.Series) -> pd.Series | None:
    """A column of words that mostly differ. It needs only tidying, which is quicker than typing."""
    top = cells.iloc[:40]
    if len(set(top.tolist())) < 20 or pd.api.types.infer_dtype(cells) != "string":
        return None
    first = tidied(top.dropna())
    if len({text.lower() for text in first if not (is_gap(text) or looks_typed(text))}) < 10:
        return None
    texts = tidied(cells.to_numpy(object, na_value="").tolist())
    joined = "\0" + "\0".join(texts)
    if "??" in joined or '="' in joined:
        return None
    gaps = np.fromiter(map(is_gap, texts), bool)
    if len(STARTS_LIKE_A_NUMBER.findall(joined)) > (~gaps).sum() / 4:
        return None
    return pd.Series(texts, cells.index).mask(gaps)


def looks_typed(text: str) -> bool:
    return bool(STARTS_LIKE_A_NUMBER.match("\0" + text) or WORDY_DATE.search(text))


def of_kind(table: pd.DataFrame, kind: str) -> list[Any]:
    return [name for name, dtype in table.dtypes.items() if dtype.kind == kind]


def with_types(body: pd.DataFrame, evidence: Evidence, text: Collection[str]) -> pd.DataFrame:
    """The table with each column typed, and without the rows that hold no value."""
    words = {name: as_names(body[name]) for name in of_kind(body, "O") if name not in text}
    typed = {name: cells for name, cells in words.items() if cells is not None}
    columns = {
        name: Column(body[name], evidence.decimal, name in text)
        for name in [*words, *text]
        if name not in typed
    }
    proofs = sum((column.proofs for column in columns.values()), evidence.proofs)
    evidence = Evidence(evidence.decimal, evidence.separator, proofs)
    typed |= {name: column.typed(evidence) for name, column in columns.items()}
    return narrowed(without_empty_rows(replaced(body, typed)))


def replaced(table: pd.DataFrame, columns: dict[str, pd.Series]) -> pd.DataFrame:
    table = table.copy(deep=False) if columns else table
    for name, cells in columns.items():
        table[name] = cells
    return table


def without_empty_rows(table: pd.DataFrame) -> pd.DataFrame:
    empty = np.arange(len(table))
    for _name, cells in table.items():
        empty = empty[pd.isna(cells.array[empty])]
        if not len(empty):
            return table
    return table.drop(table.index[empty])


def narrowed(table: pd.DataFrame) -> pd.DataFrame:
    """Whole numbers as integers, and true and false as booleans, where no gap prevents it."""
    narrow = {}
    for name, cells in table.items():
        if cells.dtype.kind == "f":
            numbers = cells.to_numpy()
            if (numbers == np.trunc(numbers)).all() and (np.abs(numbers) < 2**53).all():
                narrow[str(name)] = cells.astype("int64")
        elif cells.dtype == object and set(map(type, cells.iloc[:1])) == {bool}:
            narrow[str(name)] = cells.infer_objects()
    return replaced(table, narrow)
