"""Mechanical checks of a translation. None of them judges grammar or meaning."""

import re
import unicodedata
from collections.abc import Iterator

from babel.messages import Catalog

from logitlab.language import translations

CODE = r"`[^`]+`"
MATHS = r"(?<!\\)\$[^$]+\$"
NUMBER = r"\d+(?:[.,]\d+)*"

# What must be the same in both languages, in any order.
KEPT = {"code spans": CODE, "maths": MATHS, "links": r"\]\([^)]+\)", "placeholders": r"\{[^{}]*\}"}
# What gives a passage its shape, in the same order.
STRUCTURE = r"(?m)^(?:#+ |- |\d+\. |> |\|)"


def faults(english: str, translation: str, language: str) -> Iterator[str]:
    settings = translations()[language]
    for name, pattern in KEPT.items():
        if differing := set(re.findall(pattern, english)) ^ set(re.findall(pattern, translation)):
            yield f"{name} differ: {' '.join(sorted(differing))}"
    if lost := set(re.findall(NUMBER, english)) - set(re.findall(NUMBER, translation)):
        yield f"numbers are missing: {' '.join(sorted(lost))}"
    if (
        re.findall(STRUCTURE, english) != re.findall(STRUCTURE, translation)
        or "\n\n" in translation
    ):
        yield "headings, paragraphs, list items or table rows differ"
    if re.sub(CODE, "", translation).count("**") % 2:
        yield "bold text is not closed"
    if not unicodedata.is_normalized("NFC", translation):
        yield "not in Unicode NFC"
    words = re.findall(r"[A-Za-z]{2,}", re.sub("|".join(KEPT.values()), "", english))
    if len(words) > 4 and not re.search(settings["letters"], translation):
        yield "left in English"
    for word in settings["allowed"]:
        translation = translation.replace(word, "")
    for name, pattern in settings["faults"].items():
        if found := re.search(pattern, translation):
            yield f"{name}: {translation[max(0, found.start() - 8) : found.end() + 8]}"


def problems(catalogue: Catalog, language: str) -> Iterator[str]:
    """A line for each missing, stale or malformed translation."""
    for message in catalogue:
        english, translation = str(message.id), str(message.string or "")
        if not english:
            continue
        if not translation or message.fuzzy:
            found = ["stale" if translation else "missing"]
        else:
            found = list(faults(english, translation, language))
        yield from (f"{english[:50]!r}: {fault}" for fault in found)
