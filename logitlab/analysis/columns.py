"""Reading one column of a raw table, as amounts or as kinds. Fitting and predicting share this."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from operator import index
from typing import Any, SupportsIndex

import numpy as np
import pandas as pd

from logitlab.analysis.faults import Fault
from logitlab.analysis.spelling import as_amount, find, key, natural, spelling
from logitlab.language import Message, listing, translator
from logitlab.scratch import Vector
from logitlab.tables import sheet_rows

_ = translator(__name__)

GAP = -1  # the code that pandas gives a missing value


def cells_of(table: pd.DataFrame, name: Any) -> pd.Series:
    if not isinstance(table, pd.DataFrame):
        raise Fault(_("Give a table, such as the one that read_table returns."))
    headers = [spelling(header) for header in table.columns]
    if headers.count(spelling(name)) > 1:
        raise Fault(_("Several columns are called {name!r}. Rename one.", name=name))
    if (place := find(name, headers)) is None:
        raise Fault(
            _(
                "There is no column {name!r}. The columns are: {known}.",
                name=name,
                known=listing(headers, most=60),
            )
        )
    return table.iloc[:, place]


def row_name(table: pd.DataFrame, position: SupportsIndex) -> Message:
    if (rows := sheet_rows(table)) is None:
        return _("row {row} of the table", row=index(position) + 1)
    return _("row {row} of the spreadsheet", row=int(rows.iloc[index(position)]))


@dataclass(frozen=True)
class Column:
    name: str
    gaps: tuple[Any, ...] = ()  # values that mean "not known"
    order: tuple[str, ...] = ()

    def distinct(self, table: pd.DataFrame) -> tuple[Vector, list[Any]]:
        """Each row's place among the column's distinct cells, or GAP. Those are far fewer."""
        codes, uniques = pd.factorize(cells_of(table, self.name))
        cells = uniques.tolist()
        words, amounts = {"", *map(key, self.gaps)}, self.gap_amounts()
        unknown = [i for i, c in enumerate(cells) if key(c) in words or as_amount(c) in amounts]
        return np.where(np.isin(codes, unknown), GAP, codes), cells

    def gap_amounts(self) -> list[float]:
        return [amount for amount in map(as_amount, self.gaps) if not np.isnan(amount)]

    def amounts(self, table: pd.DataFrame, wanted: Vector | bool = True) -> Vector:
        """Floats, with NaN for a gap. Anything else, in a row that is wanted, is a fault."""
        cells = cells_of(table, self.name)
        if cells.dtype.kind in "biuf" and not self.order:
            amounts = cells.to_numpy(float, na_value=np.nan)
            amounts = np.where(np.isin(amounts, self.gap_amounts()), np.nan, amounts)
            strays = np.isinf(amounts)
        else:
            codes, distinct = self.distinct(table)
            scores = {key(word): score for score, word in enumerate(self.order, start=1)}
            meanings = [scores.get(key(c), np.nan) if scores else as_amount(c) for c in distinct]
            amounts = np.array([*meanings, np.nan])[codes]
            strays = np.isnan(amounts) & (codes != GAP)
        if (strays := strays & wanted).any():
            raise Fault(self.not_amounts(table, strays))
        return amounts

    def not_amounts(self, table: pd.DataFrame, strays: Vector) -> Message:
        if self.order:
            return self.unknown_kinds(table, strays, self.order)
        return _(
            "{name!r} should hold numbers, but has {found}, first in {row}. Write plain numbers, "
            "with no units. List words that mean not known among the gaps. "
            "If the column names kinds, move it to the categories.",
            **self.whereabouts(table, strays),
        )

    def kinds(self, table: pd.DataFrame) -> pd.Categorical:
        """The column's kinds, each under its commonest spelling."""
        codes, cells = self.distinct(table)
        spellings: dict[str, Counter[str]] = defaultdict(Counter)
        for place, count in zip(*np.unique(codes[codes != GAP], return_counts=True), strict=True):
            spellings[key(cells[place])][spelling(cells[place])] += int(count)
        # In a tie the longer spelling wins: it has its joiners.
        found = [max(ways, key=lambda s: (ways[s], len(s), s)) for ways in spellings.values()]
        names = self.order or tuple(sorted(found, key=natural))
        return self.coded(table, codes, cells, names)

    def known_kinds(self, table: pd.DataFrame, names: tuple[str, ...]) -> pd.Categorical:
        return self.coded(table, *self.distinct(table), names)

    def coded(
        self, table: pd.DataFrame, codes: Vector, cells: list[Any], names: tuple[str, ...]
    ) -> pd.Categorical:
        places = {key(name): place for place, name in enumerate(names)}
        kinds = np.array([*(places.get(key(cell), GAP) for cell in cells), GAP])[codes]
        if (strays := (kinds == GAP) & (codes != GAP)).any():
            raise Fault(self.unknown_kinds(table, strays, names))
        return pd.Categorical.from_codes(kinds, pd.Index(names, dtype=object))

    def unknown_kinds(self, table: pd.DataFrame, strays: Vector, known: tuple[str, ...]) -> Message:
        return _(
            "{name!r} has {found}, first in {row}, but the model knows only {known}. "
            "Mend the spelling, or leave those rows out.",
            known=listing(known, most=30),
            **self.whereabouts(table, strays),
        )

    def whereabouts(self, table: pd.DataFrame, strays: Vector) -> dict[str, Any]:
        found = map(spelling, cells_of(table, self.name)[strays].unique())
        return {"name": self.name, "found": listing(found), "row": row_name(table, strays.argmax())}
