"""Running an attempt beside the reference, and naming what is wrong with it."""

import inspect
import itertools
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from logitlab.checking.exercise import Case, Exercise, Raises
from logitlab.checking.notices import code_block, explain_exception
from logitlab.checking.overflow import watching
from logitlab.checking.running import (
    Run,
    agree,
    are_alike,
    as_parts,
    is_right,
    keeps_masks,
    run,
    run_quietly,
)
from logitlab.language import Message, translator

_ = translator(__name__)

# The keys are saved in students' notebooks, so they must not be renamed.
ADVICE = {
    "error": _("Your function stopped with an error."),
    "leftover_raise": _("Delete the line `raise NotImplementedError`: it stops your function."),
    "caret": _("In Python `^` is not a power. Write `**`, and for e to a power use `np.exp`."),
    "returns_nothing": _("Your function gives nothing back. End it with `return` and the result."),
    "changes_input": _(
        "Your function changes the data it was given. Work on a `.copy()`, or make a new array: "
        "write `a = a - b`, not `a -= b`."
    ),
    "parts": _(
        "Your function returns the wrong number or kind of values. "
        "Its first line and its docstring say what to return."
    ),
    "broadcast": _(
        "The result has an extra dimension. Is a sum or an `@` missing? Or is a vector not flat? "
        "A column of shape (m, 1) with a flat array of shape (m,) broadcasts to m × m."
    ),
    "shape": _("The result has the wrong shape. Compare the two below."),
    "overflow": _(
        "A number overflowed on the way. Give `np.exp` only values that are 0 or negative. "
        "Remember that `np.where` computes both of its branches."
    ),
    "not_finite": _(
        "The result holds `nan` or `inf`. Look for a division by 0, a gap in the data, or a log of 0."
    ),
    "integers": _(
        "This is right for decimals, but here the array holds whole numbers. An array made from "
        "it by `np.zeros_like` or `.copy()` holds whole numbers too, and drops every fraction. "
        "Start from `np.zeros(...)`, or use `.astype(float)`."
    ),
    "not_a_mask": _(
        "Return `True` and `False`, not 1 and 0. In square brackets, 1 and 0 are taken as row "
        "numbers. A comparison such as `a == b` gives the right kind."
    ),
    "sign": _("The sign is flipped. Look at the order of each subtraction and at each minus."),
    "sum": _("This is the sum, not the mean. Divide by the number of examples."),
    "log10": _("This is the base-10 logarithm. Use the natural one, `np.log`."),
    "digits_lost": _(
        "This is right, but rounded. Return every digit, and round only when you print."
    ),
    "values": _("The function runs, but its result is not right yet. Work this example by hand."),
}
ERRORS = {
    "caret": Raises(TypeError, r"bitwise_xor|for \^"),
    "overflow": Raises(OverflowError),
    "error": Raises(Exception),
}


@dataclass(frozen=True)
class Diagnosis:
    code: str
    evidence: str = ""  # HTML
    error: Exception | None = None
    result: Any = None


def advice_for(exercise: Exercise, code: str) -> Message | None:
    own = {mistake.code: mistake.advice for mistake in exercise.mistakes}
    return (ADVICE | own).get(code)


def example_count(case: Case) -> int:
    return next((len(value) for value in case if isinstance(value, np.ndarray)), 1)


def name_the_fault(attempt: Run, expected: Any, is_often_right: bool) -> str:
    """The code of a fault that any exercise can have."""
    got, wanted = as_parts(attempt.result, expected), as_parts(expected, expected)
    if got is None or wanted is None:
        return "parts"
    for a, b in zip(got, wanted, strict=True):
        if a.shape != b.shape:
            return "broadcast" if a.ndim == 2 > b.ndim and min(a.shape) > 1 else "shape"
    if attempt.overflowed:
        return "overflow"
    if any((np.isfinite(b) & ~np.isfinite(a)).any() for a, b in zip(got, wanted, strict=True)):
        return "not_finite"
    if is_often_right:  # so no factor is wrong, even if one happens to fit this case
        return "values"
    rounded = (tuple(b.round(digits) for b in wanted) for digits in range(2, 7))
    if any(agree(tuple(got), parts) for parts in rounded):
        return "digits_lost"
    factors = {"sign": -1, "sum": example_count(attempt.case), "log10": 1 / np.log(10)}
    fitting = (code for code, k in factors.items() if agree(attempt.result, expected, k))
    return next(fitting, "values")


def brief(value: Any) -> str:
    if isinstance(value, tuple):
        return ", ".join(brief(part) for part in value)
    if isinstance(value, np.ndarray | np.generic | float | list):
        array = np.asarray(value, dtype=object if isinstance(value, list) else None)
        if array.dtype.kind == "f" or array.dtype == object:
            formatter: Any = {  # NumPy fails on an item that prints as nothing
                "all": lambda x: f"{x:.6g}" if isinstance(x, float) else str(x) or "''"
            }
            return np.array2string(array, threshold=16, separator=", ", formatter=formatter)
        return np.array2string(array, threshold=16, separator=", ")
    if hasattr(value, "to_string"):  # a table from pandas
        return "\n" + value.to_string(max_rows=10)
    if inspect.isfunction(value):
        return value.__name__
    if hasattr(value, "__dict__"):
        return ", ".join(f"{name}: {brief(part)}" for name, part in vars(value).items())
    return repr(value)[:300]


def example(exercise: Exercise, case: Case, got: Any, expected: Any) -> str:
    names = inspect.signature(exercise.reference).parameters
    lines = [f"{name} = {brief(value)}" for name, value in zip(names, case, strict=False)]
    lines.append(_("yours").inline() + f": {brief(got)}")
    lines.append(_("expected").inline() + f": {brief(expected)}")
    return code_block("\n".join(lines))


def known_mistake(exercise: Exercise, attempts: list[Run], failure: Run) -> str | None:
    for mistake in exercise.mistakes:
        if isinstance(mistake.like, Raises):
            if mistake.like.matches(failure.error):
                return mistake.code
        elif all(are_alike(one, run(exercise, mistake.like, one.case)) for one in attempts):
            return mistake.code
    return None


def needs_decimals(
    exercise: Exercise, function: Callable[..., Any], case: Case, expected: Any
) -> bool:
    """Whether the attempt would be right if the case's whole numbers were written as decimals."""
    whole = [isinstance(value, np.ndarray) and value.dtype.kind == "i" for value in case]
    decimals = tuple(v * 1.0 if is_whole else v for v, is_whole in zip(case, whole, strict=True))
    return any(whole) and agree(run_quietly(exercise, function, decimals).result, expected)


def diagnose(
    exercise: Exercise, function: Callable[..., Any], namespace: dict[str, Any]
) -> Diagnosis | None:
    """What is wrong with the attempt, or None if it is right on every case."""
    with watching(function, namespace) as watch:
        written = [run(exercise, function, case, watch) for case in exercise.cases]
        drawn = (run_quietly(exercise, function, case, watch) for case in exercise.random_cases)
        for attempt in itertools.chain(written, drawn):
            expected = run(exercise, exercise.reference, attempt.case).result
            if not is_right(attempt, expected):
                break
        else:
            return None
    if isinstance(attempt.error, NotImplementedError):
        return Diagnosis("leftover_raise")
    if not attempt.error and attempt.result is None:
        return Diagnosis("returns_nothing")
    if attempt.changed_input:
        return Diagnosis("changes_input")
    if agree(attempt.result, expected) and not keeps_masks(attempt.result, expected):
        return Diagnosis("not_a_mask")
    code = known_mistake(exercise, [attempt, *written], attempt)
    if attempt.error:
        code = code or next(name for name, kind in ERRORS.items() if kind.matches(attempt.error))
        return Diagnosis(code, explain_exception(attempt.error), attempt.error)
    code = code or name_the_fault(attempt, expected, all(attempt is not one for one in written))
    if code == "values" and needs_decimals(exercise, function, attempt.case, expected):
        code = "integers"
    evidence = example(exercise, attempt.case, attempt.result, expected) if attempt.case else ""
    return Diagnosis(code, evidence, result=attempt.result)
