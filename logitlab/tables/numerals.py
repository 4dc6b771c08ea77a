"""Numbers as people write them, and what their spelling proves about the decimal mark.

A column has many numbers but few shapes: 45,250 and 12,000 are both 11,111. So the rules look
at shapes, and all the numbers of one shape are converted together.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

GROUPING = " '’\u00a0\u202f"
RUPEES = r"Rs\.?|(?i:rs)[. ]|රු\.?|LKR|INR|[₨₹]|/[-=]"
CURRENCY = f"{RUPEES}|[A-Z]{{0,2}}[$£¥\u20a0-\u20c0]|USD|EUR|GBP|AUD|CAD|CHF|JPY"
# A sign, a unit, the digits, a unit. Accountants also write -5.00 as (5.00) or 5.00-.
PARTS = re.compile(
    rf"[-+−(]?\s*(?P<before>{CURRENCY}|%)?\s*[-+−(]?"
    rf"(?P<digits>[01.,][01.,{GROUPING}]*(?<=[01.])(?:[eE][-+]?[01]+)?|(?<!^)-$)"
    rf"\s*(?P<after>{CURRENCY}|%)?(?:\)|(?<=[.,][01]{{2}})-|(?<=[.,][01]{{3}})-)?"
)
LEADING_ZERO = re.compile(rb"0(?<![\d.,]0)")
TO_SHAPE = bytes.maketrans(b"\xff023456789", b"0111111111")
CODE = re.compile(r"\d+[eE]\d+")
SHORT_LIST = "1,1"  # a decimal comma, or the answers 1 and 2 to a question with many boxes


def grouped(gap: str) -> str:
    """The pattern of digits grouped in thousands or in lakhs."""
    return rf"(?:[1-9]\d{{0,2}}(?:{gap}\d{{3}})+|[1-9]\d?(?:{gap}\d\d)+{gap}\d{{3}})"


def digits_with(mark: str, grouping: str) -> re.Pattern[str]:
    whole = grouped(f"[{grouping}{GROUPING}]") + r"|\d+"
    return re.compile(rf"(?:(?:{whole})(?:[{mark}]\d*)?|[{mark}]\d+)(?:[eE][-+]?\d+)?")


DIGITS = {".": digits_with(".", ","), ",": digits_with(",", ".")}


@dataclass(frozen=True)
class Spelling:
    """How to read every number of one shape."""

    marks: str  # the decimal marks that it could have
    digits: slice
    negative: bool
    unit: str
    in_doubt: bool  # as 1,234 is: each mark gives another number
    proof: str | None

    def read(self, texts: Sequence[str], mark: str | None) -> np.ndarray:
        mark = mark if mark and mark in self.marks else self.marks[0]
        ending = "e-2 " if self.unit == "%" else " "  # exact, where dividing by 100 is not
        joined = "\0".join([text[self.digits] for text in texts]) + "\0"
        for spacer in GROUPING + ".,".replace(mark, ""):
            joined = joined.replace(spacer, "")
        numerals = joined.replace(mark, ".").replace("\0", ending).split()
        if numerals[0] == "-":  # an accountant's zero, as in Rs. -
            return np.zeros(len(texts))
        return np.fromiter(map(float, numerals), float) * (-1 if self.negative else 1)


def shapes_of(texts: Sequence[str]) -> list[str]:
    """Each text with its digits turned to 1, except a zero that starts a number."""
    joined = LEADING_ZERO.sub(b"\xff", "\0".join(texts).encode())
    return joined.translate(TO_SHAPE).decode().split("\0") if len(texts) else []


@lru_cache(maxsize=4096)
def spelling_of(shape: str) -> Spelling | None:
    """None if the shape is not a number's. 11E1 is a class at school: no program writes 110 so."""
    if len(shape) > 60 or not (parts := PARTS.fullmatch(shape)):
        return None
    digits, (start, end) = parts["digits"], parts.span("digits")
    signs = re.sub(r"/-|[^-+−()]", "", shape[:start] + shape[end:])
    units = {
        "Rs" if re.fullmatch(RUPEES, u) else u for u in parts.group("before", "after") if u
    } or {""}
    unit = units.pop()
    marks = "".join(mark for mark, pattern in DIGITS.items() if pattern.fullmatch(digits))
    if digits == "-" and unit not in ("", "%"):
        marks = ".,"
    is_code = re.fullmatch(r"(\d\d+|0)E\d+", digits) or (unit and "e" in digits.lower())
    if not marks or units or is_code or signs not in ("", "+", "-", "−", "()"):
        return None
    if unit == "Rs" and "." in marks and "," in digits:
        marks = "."  # rupees are never written with a decimal comma
    in_doubt = len(marks) == 2 and bool(re.search("[.,]", digits))
    proof = SHORT_LIST if shape == SHORT_LIST else marks if len(marks) == 1 else None
    return Spelling(marks, slice(start, end), signs not in ("", "+"), unit, in_doubt, proof)


def spelling_in(text: str) -> Spelling | None:
    return spelling_of(shapes_of([text])[0])


def is_number(shape: str, decimal: str | None) -> bool:
    spelling = spelling_of(shape)
    return spelling is not None and (decimal or "") in spelling.marks


def numbers_among(
    shapes: Counter[str], decimal: str | None, has_one_word: bool = False
) -> dict[str, Spelling]:
    """The shapes of a number column's numbers, or nothing for any other column.

    It is a number column if most cells are numbers, or all but one word are plain ones.
    """
    numbers = {s: way for s in shapes if is_number(s, decimal) and (way := spelling_of(s))}
    others = shapes.keys() - numbers
    is_mostly = sum(map(shapes.__getitem__, numbers)) > shapes.total() / 2
    is_plain = has_one_word and all(re.fullmatch(r"1+(\.1+)?|0", shape) for shape in numbers)
    are_codes = [bool(CODE.fullmatch(shape)) for shape in numbers]
    if not (is_mostly or is_plain) or all(are_codes) or (any(are_codes) and others):
        return {}
    are_lists = (
        (len(others) > 1 or any("," in shape for shape in others))
        and all(re.fullmatch("11?(,11?)?", shape) for shape in numbers)
        and (SHORT_LIST in numbers or any(re.fullmatch("1+(, ?1+)+", shape) for shape in others))
    )
    return {} if are_lists else numbers


def proofs_in(shapes: Counter[str], numbers: dict[str, Spelling]) -> Counter[str]:
    proofs: Counter[str] = Counter()
    for shape, spelling in numbers.items():
        if spelling.proof:
            proofs[spelling.proof] += shapes[shape]
    return proofs


def mark_proved_by(proofs: Counter[str], separator: str | None) -> str | None:
    """The decimal mark that these numbers and the separator agree on. A workbook has none."""
    if not (proofs[","] or proofs[SHORT_LIST]):
        return "." if proofs["."] or separator == "," else None
    # Commas between cells speak against a decimal comma, so one odd cell does not prove it.
    is_enough = proofs[","] >= {",": 2, None: 1}.get(separator, 0)
    return "," if is_enough and not proofs["."] else None
