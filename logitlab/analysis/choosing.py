"""From a raw table and a student's settings to clean columns and labels of 0 and 1."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import pandas as pd

from logitlab.analysis import doubts
from logitlab.analysis.columns import Column, cells_of
from logitlab.analysis.faults import Fault
from logitlab.analysis.settings import by_column, gaps_by_column, order_of
from logitlab.analysis.spelling import find, spelling
from logitlab.language import Message, listing, translator
from logitlab.scratch import Vector
from logitlab.tables.reading import as_list

_ = translator(__name__)


@dataclass(frozen=True)
class Outcome:
    target: str
    positive: str
    negative: str

    def __str__(self) -> str:
        return f"{self.target} = {self.positive}"


@dataclass(frozen=True)
class Chosen:
    """`rows` has the target and the features. Its index is each row's position in the table."""

    rows: pd.DataFrame
    outcome: Outcome
    numbers: list[Column]
    categories: list[Column]

    @property
    def labels(self) -> Vector:
        return (self.rows[self.outcome.target] == self.outcome.positive).to_numpy(int)

    def kinds(self, name: str) -> tuple[str, ...]:
        return tuple(self.rows[name].cat.categories)

    def keep(self, wanted: Any) -> Self:
        """Only these rows, and only the kinds that they hold."""
        rows = self.rows[wanted].copy()
        for column in self.categories:
            rows[column.name] = rows[column.name].cat.remove_unused_categories()
        return replace(self, rows=rows)

    def without_gaps_in(self, columns: Sequence[Column]) -> tuple[Self, dict[str, int]]:
        """The rows that are left, and how many gaps each column had."""
        gaps = self.rows[[self.outcome.target, *(column.name for column in columns)]].isna()
        counts = {str(name): int(count) for name, count in gaps.sum().items() if count}
        return self.keep(~gaps.any(axis=1)), counts

    def require_variety(self) -> None:
        if self.rows[self.outcome.target].nunique() < 2:
            raise Fault(
                _(
                    "Too few rows are left: both {positive!r} and {negative!r} need some. "
                    "Leave out a column that has many gaps.",
                    positive=self.outcome.positive,
                    negative=self.outcome.negative,
                )
            )
        require_varying(self.rows)

    def doubts_about_kinds(self) -> list[Message]:
        """A category whose kinds were listed in an order is beyond doubt."""
        return [
            doubt
            for column in self.categories
            for look in (doubts.capitals, doubts.several_answers)
            if not column.order and (doubt := look(column.name, self.kinds(column.name)))
        ]

    def doubts_about_numbers(self) -> list[Message]:
        looks = (doubts.row_numbers, doubts.codes_for_gaps)
        found = (look(self.rows[column.name]) for column in self.numbers for look in looks)
        return [doubt for doubt in found if doubt]


def require_varying(rows: pd.DataFrame) -> None:
    if constant := [name for name, cells in rows.items() if cells.nunique() < 2]:
        raise Fault(
            _("Leave out {names}: empty, or the same in every row used.", names=listing(constant))
        )


def counts_by_name(counts: Mapping[str, int]) -> str:
    return "; ".join(f"{name}: {count:,}" for name, count in counts.items())


def outcome_of(answers: pd.Series, positive: Any) -> Outcome:
    name, found = str(answers.name), list(answers.cat.categories)
    if not found:
        raise Fault(_("The target {name!r} has no value in any row.", name=name))
    if len(found) != 2:
        raise Fault(
            _(
                "The target {name!r} needs exactly two labels, but has {count}: {found}. Mend any "
                "misspelt ones in the file, or list extra ones among the gaps to drop their rows.",
                name=name,
                count=len(found),
                found=listing(found),
            )
        )
    if (place := find(positive, found)) is None:
        raise Fault(
            _(
                "The positive value is {positive!r}, which is not in {name!r}. Choose from: {found}.",
                positive=positive,
                name=name,
                found=listing(found),
            )
        )
    return Outcome(name, found[place], found[1 - place])


def choose(
    table: pd.DataFrame,
    target: Any,
    positive: Any,
    numbers: Any,
    categories: Any,
    gaps: Any,
    order: Any = None,
) -> Chosen:
    """Every row of the table, with its gaps still in it."""
    numbers, categories = as_list(numbers), as_list(categories)
    if not numbers + categories:
        raise Fault(_("Name at least one column among the numbers or the categories."))
    names = [spelling(cells_of(table, name).name) for name in (target, *numbers, *categories)]
    if repeated := sorted({name for name in names if names.count(name) > 1}):
        raise Fault(
            _(
                "Choose {names} only once: as the target, a number or a category.",
                names=listing(repeated),
            )
        )
    gaps, order = gaps_by_column(table, gaps, names), by_column(order, "order", names[1:])
    first, *features = (Column(n, tuple(gaps[n]), order_of(order.get(n))) for n in names)
    numbers, categories = features[: len(numbers)], features[len(numbers) :]

    answers = pd.Series(first.kinds(table), name=first.name)
    doubts.refuse_ticks(answers)
    outcome = outcome_of(answers, positive)
    rows = pd.DataFrame(
        {first.name: answers}
        | {column.name: column.amounts(table, answers.notna().to_numpy()) for column in numbers}
        | {column.name: column.kinds(table) for column in categories}
    )
    for column in features:
        doubts.refuse_ticks(rows[column.name])
    chosen = Chosen(rows, outcome, numbers, categories)
    for column in categories:
        if not column.order:
            doubts.refuse_too_many_kinds(column.name, chosen.kinds(column.name), len(rows))
    return chosen
