"""What one cell's text is, and which texts mean that it has no value."""

import re
from collections.abc import Iterable
from math import isnan
from typing import Any
from unicodedata import normalize

SPACES = " \t\r\n\u00a0\u2007\u2009\u202f\u3000\u200b\ufeff"
ERRORS = (
    *("#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!", "#SPILL!", "#CALC!"),
    *("#ERROR!", *(f"Err:{code}" for code in range(501, 541))),  # Google Sheets, LibreOffice
)
USUAL_GAPS = ("", "NA", "N/A", "NaN", "null", *ERRORS)
GAPS = {text.lower() for text in USUAL_GAPS}
# What NFC may change: a Sinhala vowel sign typed in two parts, or any other script.
# Three searches are quicker than one for all three.
UNSETTLED = ("\u0dd9[\u0dca\u0dcf\u0ddf]", "\u0ddc\u0dca", f"[^ -~ං-ෳ\u200d{SPACES}]")

Row = dict[int, str]  # the filled cells of a row, by their position


def tidied(texts: Iterable[str]) -> list[str]:
    """Without stray spaces, and with one spelling for Sinhala vowel signs that have two."""
    texts = list(texts)
    joined = "".join(texts)
    if spaces := "".join(space for space in SPACES if space in joined):
        texts = [text.strip(spaces) for text in texts]
    if joined.isascii() or not any(re.search(pattern, joined) for pattern in UNSETTLED):
        return texts
    return [normalize("NFC", text) for text in texts]


def as_text(cell: Any) -> str:
    if isinstance(cell, float):
        return "" if isnan(cell) else f"{cell:.15g}"  # the digits that a spreadsheet shows
    return tidied([str(cell)])[0]


def unwrapped(text: str) -> str:
    """Exporters write ="007" to make Excel keep the zeros."""
    return text[2:-1].replace('""', '"') if text[:2] == '="' and text[-1] == '"' else text


def is_gap(text: str) -> bool:
    return text.lower() in GAPS


def filled(cells: Iterable[Any]) -> Row:
    texts = tidied([cell if type(cell) is str else as_text(cell) for cell in cells])
    if '="' in "".join(texts):
        texts = list(map(unwrapped, texts))
    return {j: text for j, text in enumerate(texts) if text}


def is_form_line(row: Row) -> bool:
    """Labels and their answers, as in `School:, Royal, Grade:, Ten`."""
    texts = list(row.values())
    return all(text.endswith(":") == (i % 2 == 0) for i, text in enumerate(texts))
