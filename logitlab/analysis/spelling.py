"""When two values that were typed differently are the same."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Any

import numpy as np

# A heading wrapped in Excel holds a line break, which nobody can type into a setting.
SPACES = re.compile(r"[\s\x00-\x1f\x7f-\x9f\ufffe\uffff]+")
INVISIBLE = re.compile("[\u200b-\u200d\ufeff]")
# Capitals may matter in a code of one or two letters, and in a genotype such as AaBb.
CODE = re.compile(r"(?!no$|ok$)..?|(?:([a-z])\1)+", re.IGNORECASE)


def spelling(value: Any) -> str:
    """The value as it is shown. 1, 1.0 and "1" are alike, and so are two encodings of a vowel."""
    if isinstance(value, float | np.floating) and float(value).is_integer():
        value = int(value)
    return SPACES.sub(" ", unicodedata.normalize("NFC", str(value))).strip()


def key(value: Any) -> str:
    """Equal for values of one kind: Yes and YES, or a Sinhala word with and without its joiner."""
    text = spelling(INVISIBLE.sub("", spelling(value)))
    return text if CODE.fullmatch(text) else text.casefold()


def find(wanted: Any, among: Sequence[Any]) -> int | None:
    """The place of the one value that a setting means."""
    for form in (spelling, key, lambda value: key(value).casefold()):
        places = [i for i, value in enumerate(among) if form(value) == form(wanted)]
        if places:
            return places[0] if len(places) == 1 else None
    return None


def as_amount(value: Any) -> float:
    """NaN unless the value is a plain, finite number."""
    try:
        amount = float(value)
    except TypeError, ValueError:
        return np.nan
    return amount if np.isfinite(amount) else np.nan


def natural(text: str) -> list[Any]:
    """A sorting key that puts grade 9 before grade 10."""
    parts = re.split(r"(\d+)", text.casefold())
    return [[int(part) if i % 2 else part for i, part in enumerate(parts)], text]
