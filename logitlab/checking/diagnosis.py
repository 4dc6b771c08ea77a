"""Running an attempt beside the reference, and naming what is wrong with it."""

import copy
import inspect
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from logitlab.checking.exercise import Exercise
from logitlab.checking.notices import code_block, explain_exception
from logitlab.language import Message, translator

_ = translator(__name__)

# The keys are saved in students' notebooks, so they must not be renamed.
ADVICE = {
    "error": _("Your function stopped with an error."),
    "leftover_raise": _("Delete the line `raise NotImplementedError`: it stops your function."),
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
    "sign": _("The sign is flipped. Look at the order of each subtraction and at each minus."),
    "sum": _("This is the sum, not the mean. Divide by the number of examples."),
    "log10": _("This is the base-10 logarithm. Use the natural one, `np.log`."),
    "values": _("The function runs, but its result is not right yet. Work this example by hand."),
}


@dataclass(frozen=True)
class Diagnosis:
    code: str
    evidence: str = ""  # HTML
    error: Exception | None = None
    result: Any = None


@dataclass(frozen=True)
class Run:
    """What one function did with one case."""

    result: Any
    overflowed: bool = False
    changed_input: bool = False
    error: Exception | None = None


def advice_for(exercise: Exercise, code: str) -> Message | None:
    own = {mistake.code: mistake.advice for mistake in exercise.mistakes}
    return (ADVICE | own).get(code)


def run(exercise: Exercise, function: Callable[..., Any], case: tuple[Any, ...]) -> Run:
    arguments = copy.deepcopy(case)
    with warnings.catch_warnings(record=True) as caught, np.errstate(over="warn"):
        warnings.simplefilter("always")
        try:
            result = exercise.observe(function, *arguments)
        except Exception as error:
            return Run(None, error=error)
    changed = any(
        not pd.DataFrame(before).equals(pd.DataFrame(after))
        for before, after in zip(case, arguments, strict=True)
        if isinstance(before, np.ndarray | pd.Series | pd.DataFrame | list)
    )
    return Run(result, any("overflow" in str(warning.message) for warning in caught), changed)


def as_parts(result: Any, expected: Any) -> list[np.ndarray] | None:
    """The result as arrays of numbers, or None if it does not have the expected parts."""
    if not isinstance(expected, tuple):
        result, expected = (result,), (expected,)
    try:
        if len(result) != len(expected) or any(part is None for part in result):
            return None
        return [np.asarray(part, dtype=float) for part in result]
    except (TypeError, ValueError):
        return None


def agree(result: Any, expected: Any, factor: float = 1) -> bool:
    """Whether every part is as expected, or is `factor` times that."""
    got, wanted = as_parts(result, expected), as_parts(expected, expected)
    if got is None or wanted is None:
        return False
    return all(
        a.shape == b.shape and any(np.allclose(a, k * b, 1e-6, 1e-9, True) for k in (1, factor))
        for a, b in zip(got, wanted, strict=True)
    )


def example_count(case: tuple[Any, ...]) -> int:
    return next((len(value) for value in case if isinstance(value, np.ndarray)), 1)


def name_the_fault(attempt: Run, expected: Any, case: tuple[Any, ...]) -> str:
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
    factors = {"sign": -1, "sum": example_count(case), "log10": 1 / np.log(10)}
    fitting = (code for code, k in factors.items() if agree(attempt.result, expected, k))
    return next(fitting, "values")


def brief(value: Any) -> str:
    if isinstance(value, tuple):
        return ", ".join(brief(part) for part in value)
    if isinstance(value, np.ndarray | np.generic | float | list):
        array = np.asarray(value, dtype=object if isinstance(value, list) else None)
        if array.dtype.kind == "f" or array.dtype == object:
            formatter: Any = {"all": lambda x: f"{x:.6g}" if isinstance(x, float) else str(x)}
            return np.array2string(array, threshold=16, separator=", ", formatter=formatter)
        return np.array2string(array, threshold=16, separator=", ")
    if isinstance(value, pd.DataFrame | pd.Series):
        return "\n" + value.to_string(max_rows=10)
    if inspect.isfunction(value):
        return value.__name__
    if hasattr(value, "__dict__"):
        return ", ".join(f"{name}: {brief(part)}" for name, part in vars(value).items())
    return repr(value)[:300]


def example(exercise: Exercise, case: tuple[Any, ...], got: Any, expected: Any) -> str:
    names = inspect.signature(exercise.reference).parameters
    lines = [f"{name} = {brief(value)}" for name, value in zip(names, case, strict=False)]
    lines.append(_("yours").inline() + f": {brief(got)}")
    lines.append(_("expected").inline() + f": {brief(expected)}")
    return code_block("\n".join(lines))


def diagnose(exercise: Exercise, function: Callable[..., Any]) -> Diagnosis | None:
    """What is wrong with the attempt, or None if it is right on every case."""
    attempts = [run(exercise, function, case) for case in exercise.cases]
    for case, attempt in zip(exercise.cases, attempts, strict=True):
        expected = run(exercise, exercise.reference, case).result
        if isinstance(attempt.error, NotImplementedError):
            return Diagnosis("leftover_raise")
        if attempt.error:
            code = known_mistake(exercise, attempts) or "error"
            return Diagnosis(code, explain_exception(attempt.error), attempt.error)
        if attempt.result is None:
            return Diagnosis("returns_nothing")
        if attempt.changed_input:
            return Diagnosis("changes_input")
        if attempt.overflowed or not agree(attempt.result, expected):
            code = known_mistake(exercise, attempts) or name_the_fault(attempt, expected, case)
            evidence = example(exercise, case, attempt.result, expected)
            return Diagnosis(code, evidence, result=attempt.result)
    return None


def known_mistake(exercise: Exercise, attempts: list[Run]) -> str | None:
    for mistake in exercise.mistakes:
        imitations = (run(exercise, mistake.function, case) for case in exercise.cases)
        if all(
            repr(a.error) == repr(b.error) and (a.error or agree(a.result, b.result))
            for a, b in zip(attempts, imitations, strict=True)
        ):
            return mistake.code
    return None


def returns_a_list(exercise: Exercise, function: Callable[..., Any]) -> bool:
    """Where the reference returns an array."""
    got, expected = (
        run(exercise, f, exercise.cases[0]).result for f in (function, exercise.reference)
    )
    pairs = zip(got, expected, strict=True) if isinstance(expected, tuple) else [(got, expected)]
    return any(isinstance(a, list) and isinstance(b, np.ndarray) for a, b in pairs)
