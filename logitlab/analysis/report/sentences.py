"""Each odds ratio in one plain sentence."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from logitlab.analysis.formula import Part, title
from logitlab.analysis.report import numerals
from logitlab.language import Message, translator

if TYPE_CHECKING:
    from logitlab.analysis.result import Result

_ = translator(__name__)


class Effect(NamedTuple):
    """An odds ratio and its interval, for a rise in each number that is easy to picture."""

    parts: tuple[Part, ...]
    label: str
    ratio: float
    low: float
    high: float

    @property
    def is_clear(self) -> bool:
        return not self.low <= 1 <= self.high


def effects(result: "Result") -> Iterator[Effect]:
    rows = np.column_stack([result.coefficients["coef"], result.intervals])
    for parts, row in zip(result.model.formula.products(), rows[1:], strict=True):
        rises = [result.rises.get(part.name, 1) for part in parts]
        labels = [
            part if part.kind else f"{part} (+{numerals.amount(rise)})"
            for part, rise in zip(parts, rises, strict=True)
        ]
        with np.errstate(over="ignore"):
            ratios = np.exp(row * np.prod(rises))
        yield Effect(parts, title(labels), *ratios)


def quoted(words: object) -> str:
    """Sets the student's own words apart from the sentence round them."""
    return f"“{words}”"


def wording(result: "Result", part: Part) -> dict[str, str]:
    if part.kind is None:
        return {"name": quoted(part), "rise": numerals.amount(result.rises[part.name])}
    return {"kind": quoted(part), "reference": quoted(result.model.formula.references[part.name])}


def change(result: "Result", part: Part) -> Message:
    if part.kind is None:
        return _("each rise of {rise} in {name}", **wording(result, part))
    return _("{kind} against {reference}", **wording(result, part))


def claim(result: "Result", effect: Effect) -> Message:
    formula, (part, *other) = result.model.formula, effect.parts
    ratio, low, high = numerals.ratios(effect.ratio, effect.low, effect.high)
    words = {"ratio": ratio, "low": low, "high": high}
    if other:
        return _(
            "For {second}, the odds ratio for {first} is multiplied by {ratio} ({low} to {high}).",
            first=change(result, part),
            second=change(result, other[0]),
            **words,
        )
    words |= wording(result, part) | {"outcome": quoted(result.model.outcome)}
    # In an interaction, a column's own odds ratio holds where its partners add nothing.
    where = ", ".join(
        quoted(f"{name} = {formula.references.get(name, 0)}")
        for name in formula.partners(part.name)
    )
    if where and part.kind is None:
        return _(
            "Among rows with {where}, each rise of {rise} in {name} multiplies the odds of "
            "{outcome} by {ratio} ({low} to {high}).",
            where=where,
            **words,
        )
    if where:
        return _(
            "Among rows with {where}, the odds of {outcome} for {kind} are {ratio} times those for "
            "{reference} ({low} to {high}).",
            where=where,
            **words,
        )
    if part.kind is None:
        return _(
            "Each rise of {rise} in {name} multiplies the odds of {outcome} by {ratio} "
            "({low} to {high}).",
            **words,
        )
    return _(
        "For {kind}, the odds of {outcome} are {ratio} times those for {reference} "
        "({low} to {high}).",
        **words,
    )


def sentence(result: "Result", effect: Effect) -> Message:
    said = claim(result, effect)
    return said if effect.is_clear else _("{claim} The direction is not settled.", claim=said)
