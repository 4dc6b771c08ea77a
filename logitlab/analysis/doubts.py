"""Columns that are probably not what the student takes them for."""

import re
from collections import Counter
from collections.abc import Sequence

import numpy as np
import pandas as pd

from logitlab.analysis.faults import Fault
from logitlab.analysis.spelling import as_amount, key
from logitlab.language import Message, listing, translator

_ = translator(__name__)

MOST_KINDS = 100
MOST_NUMBERED_KINDS = 30  # room for the codes of Sri Lanka's districts
FEW_KINDS = 10  # never too many, however short the table
ROWS_PER_KIND = 4
FEWEST_ID_ROWS = 20  # fewer whole numbers may run 1, 2, 3 by design
ID_RANGE = 1.2  # times the number of rows
GAP_CODE = re.compile(r"-9|-?(99+|88+|77+|9+[78])")


def refuse_ticks(column: pd.Series) -> None:
    found = column.dropna()
    if len(found) < len(column) and found.nunique() == 1:
        raise Fault(
            _(
                "{name!r} holds only {found} and blanks, and a blank means not known. "
                "If a blank means no, write no in those cells, or 0 in a column of numbers.",
                name=column.name,
                found=listing(found[:1]),
            )
        )


def refuse_too_many_kinds(name: str, kinds: Sequence[str], rows: int) -> None:
    if np.isfinite([as_amount(kind) for kind in kinds]).sum() > MOST_NUMBERED_KINDS:
        raise Fault(
            _(
                "{name!r} is a category, but holds many different numbers. Move it to the numbers "
                "if they are amounts, or leave it out if they are IDs.",
                name=name,
            )
        )
    if len(kinds) > np.clip(rows / ROWS_PER_KIND, FEW_KINDS, MOST_KINDS):
        raise Fault(
            several_answers(name, kinds)
            or _(
                "{name!r} has too many different values: {count} in {rows} rows. "
                "Names and IDs are not features. If these are kinds, join the rare ones into one.",
                name=name,
                count=len(kinds),
                rows=rows,
            )
        )


def capitals(name: str, kinds: Sequence[str]) -> Message | None:
    counts = Counter(key(kind).casefold() for kind in kinds)
    if not (alike := [kind for kind in kinds if counts[key(kind).casefold()] > 1]):
        return None
    return _(
        "In {name!r}, {found} differ only in their capitals, which may matter in a short code. "
        "If they are one kind, spell them alike in the file.",
        name=name,
        found=listing(alike),
    )


def several_answers(name: str, kinds: Sequence[str]) -> Message | None:
    """A "tick all that apply" question. One answer may hold a comma too: "Yes, often"."""
    parts = {kind: {key(part) for part in re.split("[;,]", kind)} for kind in kinds}
    for kind in kinds:  # KoBo and ODK put spaces between the answers' lower-case names
        if kind.islower() and len(words := set(kind.split())) > 1 and words <= set(kinds):
            parts[kind] = set(map(key, words))
    uses = Counter(part for found in parts.values() for part in found)
    for kind, found in parts.items():
        shared = sum(uses[part] > 1 for part in found if np.isnan(as_amount(part)) or ";" in kind)
        if len(found) > 1 and shared >= (1 if ";" in kind else len(found)):
            return _(
                "{name!r} seems to hold several answers in one cell, as in {found!r}, so each "
                "mixture would count as a kind. Give each answer its own column of yes and no.",
                name=name,
                found=kind,
            )
    return None


def codes_for_gaps(amounts: pd.Series) -> Message | None:
    """Surveys write 999 or -9 for "not known". Such a value lies far from all the others."""
    for end in map(float, (amounts.max(), amounts.min())):
        if not (end.is_integer() and GAP_CODE.fullmatch(str(int(end)))):
            continue
        rest = amounts[amounts != end].dropna()
        if rest.nunique() > 1 and (end > 2 * rest.abs().max() or end < 0 <= rest.min()):
            return _(
                "{name!r} holds {code}, far from its other values, and it was used as a true "
                "amount. If it is a code for not known, list it among the gaps.",
                name=amounts.name,
                code=int(end),
            )
    return None


def row_numbers(amounts: pd.Series) -> Message | None:
    dense = len(amounts) >= FEWEST_ID_ROWS and np.ptp(amounts) < ID_RANGE * len(amounts)
    if dense and (amounts == amounts.round()).all() and amounts.is_unique:
        return _(
            "{name!r} looks like a row number or an ID. If so, leave it out.", name=amounts.name
        )
    return None
