"""The model's terms, and the columns of X that each makes."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any, NamedTuple, Self

import numpy as np
import pandas as pd

from logitlab.analysis.choosing import Chosen
from logitlab.analysis.columns import GAP, Column
from logitlab.analysis.faults import Fault
from logitlab.analysis.settings import by_column, one_of, pairs_of
from logitlab.language import translator
from logitlab.scratch import Matrix, Vector

_ = translator(__name__)

MOST_COEFFICIENTS = 300

Term = tuple[str, ...]  # one column's name, or two for an interaction


class Part(NamedTuple):
    """A number, or the indicator of one kind. A column of X is one part, or a product of two."""

    name: str
    kind: str | None = None

    def __str__(self) -> str:
        return self.name if self.kind is None else f"{self.name} = {self.kind}"


def title(parts: Sequence[object]) -> str:
    return " × ".join(map(str, parts))


@dataclass(frozen=True)
class Formula:
    columns: list[Column]
    kinds: dict[str, tuple[str, ...]]  # of each category
    references: dict[str, str]
    terms: list[Term]

    @classmethod
    def of(cls, chosen: Chosen, reference: Any = None, interactions: Any = None) -> Self:
        columns = chosen.numbers + chosen.categories
        names = [column.name for column in columns]
        kinds = {column.name: chosen.kinds(column.name) for column in chosen.categories}
        references = {name: chosen.rows[name].mode().iloc[0] for name in kinds}
        for name, kind in by_column(reference, "reference", list(kinds)).items():
            references[name] = one_of(kind, kinds[name], "reference")
        terms = [(name,) for name in names] + pairs_of(interactions, names)
        formula = cls(columns, kinds, references, terms)
        if (count := len(formula.products())) > MOST_COEFFICIENTS:
            raise Fault(
                _(
                    "This model would have {count} coefficients, and the limit is {most}. "
                    "Use fewer columns, or join some kinds.",
                    count=count,
                    most=MOST_COEFFICIENTS,
                )
            )
        return formula

    def parts(self, name: str) -> list[Part]:
        if name not in self.kinds:
            return [Part(name)]
        return [Part(name, kind) for kind in self.kinds[name] if kind != self.references[name]]

    def products(self) -> list[tuple[Part, ...]]:
        """What each column of X is made of."""
        return [parts for term in self.terms for parts in product(*map(self.parts, term))]

    def names(self) -> list[str]:
        return [title(parts) for parts in self.products()]

    def places(self) -> dict[Term, list[int]]:
        """Where each term's coefficients are. The intercept is at 0."""
        places: dict[Term, list[int]] = {term: [] for term in self.terms}
        for place, parts in enumerate(self.products(), start=1):
            places[tuple(part.name for part in parts)].append(place)
        return places

    def partners(self, name: str) -> list[str]:
        """The columns that this one interacts with."""
        return [other for term in self.terms if name in term for other in term if other != name]

    def clean(self, table: pd.DataFrame) -> pd.DataFrame:
        """A raw table's features, read as they were for the fit."""
        return pd.DataFrame(
            {
                column.name: column.known_kinds(table, self.kinds[column.name])
                if column.name in self.kinds
                else column.amounts(table)
                for column in self.columns
            }
        )

    def matrix(self, rows: pd.DataFrame) -> Matrix:
        """X for clean rows. A gap gives NaN, so it can never pass for the reference kind."""

        def values(part: Part) -> Vector:
            if part.kind is None:
                return rows[part.name].to_numpy()
            kinds = rows[part.name].cat
            codes = kinds.codes.to_numpy()
            return np.where(codes == GAP, np.nan, codes == kinds.categories.get_loc(part.kind))

        products = self.products()
        X = np.ones((len(rows), len(products)), order="F")
        for column, parts in zip(X.T, products, strict=True):
            for part in parts:
                column *= values(part)
        return X
