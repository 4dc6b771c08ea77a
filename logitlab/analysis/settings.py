"""A student's settings, as they were typed, checked and put into one form."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd

from logitlab.analysis.columns import GAP, Column, cells_of
from logitlab.analysis.faults import Fault
from logitlab.analysis.spelling import as_amount, find, key, spelling
from logitlab.language import listing, translator
from logitlab.tables.reading import as_list

_ = translator(__name__)


def by_column(setting: Any, title: str, names: Sequence[str]) -> dict[str, Any]:
    """A setting that gives something for each column, under the names in use."""
    if not isinstance(setting, Mapping | None):
        raise Fault(_('Write {setting} column by column: {{"name": ...}}.', setting=title))
    return {one_of(name, names, title): value for name, value in (setting or {}).items()}


def one_of(wanted: Any, known: Sequence[str], setting: str) -> str:
    if (place := find(wanted, known)) is None:
        raise Fault(
            _(
                "{wanted!r} cannot be used in {setting}. Choose from: {known}.",
                wanted=wanted,
                setting=setting,
                known=listing(known, most=30),
            )
        )
    return known[place]


def gaps_by_column(table: pd.DataFrame, gaps: Any, names: list[str]) -> dict[str, list[Any]]:
    """A plain list holds for every column, but a number may be a true value in some of them."""
    if isinstance(gaps, Mapping):
        given = {cells_of(table, name).name: as_list(values) for name, values in gaps.items()}
        return {name: given.get(cells_of(table, name).name, []) for name in names}
    gaps = as_list(gaps)

    def count_gaps(name: str, *values: Any) -> int:
        return int((Column(name, values).distinct(table)[0] == GAP).sum())

    for gap in (gap for gap in gaps if np.isfinite(as_amount(gap))):
        holders = [name for name in names if count_gaps(name, gap) > count_gaps(name)]
        if len(holders) > 1:
            raise Fault(
                _(
                    "{gap!r} is listed as a gap, but it turns up in {names}, and may be a true value "
                    "in some. Say which columns you mean, like this: {example}.",
                    gap=gap,
                    names=listing(holders),
                    example=repr({holders[-1]: [gap]}),
                )
            )
    return dict.fromkeys(names, gaps)


def order_of(words: Any) -> tuple[str, ...]:
    order = tuple(map(spelling, as_list(words)))
    if len(set(map(key, order))) < len(order):
        raise Fault(_("An order must name each kind only once: {found}.", found=listing(order)))
    return order


def pairs_of(interactions: Any, names: list[str]) -> list[tuple[str, ...]]:
    pairs: dict[frozenset[str], tuple[str, ...]] = {}
    for given in as_list(interactions):
        pair = tuple(one_of(name, names, "interactions") for name in as_list(given))
        if not len(pair) == len(set(pair)) == 2:
            raise Fault(
                _('Write each interaction as a pair of different columns: [("hours", "sex")].')
            )
        pairs.setdefault(frozenset(pair), pair)
    return list(pairs.values())
