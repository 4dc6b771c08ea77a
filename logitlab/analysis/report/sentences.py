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
    rows = result.coefficients[["odds_ratio", "odds_ratio_low", "odds_ratio_high"]].to_numpy()
    for parts, row in zip(result.model.formula.products(), rows[1:], strict=True):
        rises = [result.rises.get(part.name, 1) for part in parts]
        labels = [
            part if part.kind else f"{part} (+{numerals.amount(rise)})"
            for part, rise in zip(parts, rises, strict=True)
        ]
        with np.errstate(over="ignore"):
            ratios = row ** np.prod(rises)
        yield Effect(parts, title(labels), *ratios)


def change(result: "Result", part: Part) -> Message:
    if part.kind is None:
        rise = numerals.amount(result.rises[part.name])
        return _("each rise of {rise} in {name}", rise=rise, name=part.name)
    reference = result.model.formula.references[part.name]
    return _("{kind} against {reference}", kind=str(part), reference=reference)


def claim(result: "Result", effect: Effect) -> Message:
    formula, (part, *other) = result.model.formula, effect.parts
    ratio, low, high = numerals.ratios(effect.ratio, effect.low, effect.high)
    size = {"ratio": ratio, "low": low, "high": high}
    if other:
        return _(
            "For {second}, the odds ratio for {first} is multiplied by {ratio} ({low} to {high}).",
            first=change(result, part),
            second=change(result, other[0]),
            **size,
        )
    size["outcome"] = str(result.model.outcome)
    if part.kind is None:
        rise = numerals.amount(result.rises[part.name])
        said = _(
            "Each rise of {rise} in {name} multiplies the odds of {outcome} by {ratio} "
            "({low} to {high}).",
            rise=rise,
            name=part.name,
            **size,
        )
    else:
        said = _(
            "For {kind}, the odds of {outcome} are {ratio} times those for {reference} "
            "({low} to {high}).",
            kind=str(part),
            reference=formula.references[part.name],
            **size,
        )
    if partners := formula.partners(part.name):
        where = ", ".join(f"{name} = {formula.references.get(name, 0)}" for name in partners)
        return _("Only where {where}: {claim}", where=where, claim=said)
    return said


def sentence(result: "Result", effect: Effect) -> Message:
    said = claim(result, effect)
    return said if effect.is_clear else _("{claim} The direction is not settled.", claim=said)
