"""What a fit leaves behind for scoring new rows."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import pandas as pd

from logitlab.analysis.choosing import Outcome
from logitlab.analysis.formula import Formula
from logitlab.scratch import Vector, sigmoid


@dataclass(frozen=True)
class Model:
    """All that it takes to score a raw table, and none of the rows that it learnt from."""

    outcome: Outcome
    formula: Formula
    coef: Vector  # in the table's own units, intercept first
    fillings: Mapping[str, float] = field(default_factory=dict)  # for the gaps in numbers

    def probability(self, table: pd.DataFrame) -> pd.Series:
        """The probability of the positive value in each row, or NaN if a gap leaves it unknown."""
        p = self.probability_of_clean(self.formula.clean(table))
        return pd.Series(p, index=table.index, name=f"P({self.outcome})")

    def probability_of_clean(self, rows: pd.DataFrame) -> Vector:
        X = self.formula.matrix(rows.fillna(dict(self.fillings)))
        # Not X @ w, which may skip a weight of 0 and so overlook a gap.
        return sigmoid((X * self.coef[1:]).sum(axis=1) + self.coef[0])
