"""Running a function on a case, and comparing what two functions did."""

import copy
import io
import warnings
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import dataclass
from typing import Any

import numpy as np

from logitlab.checking.exercise import Case, Exercise
from logitlab.checking.overflow import Watch


@dataclass(frozen=True)
class Run:
    """What one function did with one case."""

    case: Case
    result: Any = None
    overflowed: bool = False
    changed_input: bool = False
    error: Exception | None = None


def is_changed(before: Any, after: Any) -> bool:
    if isinstance(before, np.ndarray):
        has_gaps = before.dtype.kind == "f"
        return not np.array_equal(before, after, equal_nan=has_gaps)
    return isinstance(before, list) and repr(before) != repr(after)


def run(
    exercise: Exercise, function: Callable[..., Any], case: Case, watch: Watch | None = None
) -> Run:
    watch = watch or Watch()
    watch.overflows = 0
    arguments = [copy.deepcopy(value) for value in case]
    with warnings.catch_warnings(action="ignore"), np.errstate(all="warn"):
        try:
            result = exercise.observe(function, *arguments)
        except Exception as error:
            return Run(case, error=error)
    changed_input = any(map(is_changed, case, arguments, strict=True))
    return Run(case, result, watch.overflows > 0, changed_input)


def run_quietly(
    exercise: Exercise, function: Callable[..., Any], case: Case, watch: Watch | None = None
) -> Run:
    """A student's `print` helps for a few cases, and would bury the verdict for dozens."""
    with redirect_stdout(io.StringIO()):
        return run(exercise, function, case, watch)


def as_parts(result: Any, expected: Any) -> list[np.ndarray] | None:
    """The result as arrays of numbers, or None if it does not have the expected parts."""
    if not isinstance(expected, tuple):
        result, expected = (result,), (expected,)
    try:
        if len(result) != len(expected) or any(part is None for part in result):
            return None
        return [np.asarray(part, dtype=float) for part in result]
    except TypeError, ValueError, OverflowError:
        return None


def agree(result: Any, expected: Any, factor: float = 1) -> bool:
    """Whether every part is as expected, or is `factor` times that."""
    got, wanted = as_parts(result, expected), as_parts(expected, expected)
    if got is None or wanted is None:
        return False
    return all(
        a.shape == b.shape and any(np.allclose(a, k * b, 1e-6, 1e-9, True) for k in {1, factor})
        for a, b in zip(got, wanted, strict=True)
    )


def keeps_masks(result: Any, expected: Any) -> bool:
    """For results that agree. 1 equals True, but as an index it picks other rows."""
    if isinstance(expected, tuple):
        return all(map(keeps_masks, result, expected, strict=True))
    is_mask = isinstance(expected, np.ndarray) and expected.dtype == bool
    return not is_mask or np.asarray(result).dtype == bool


def is_right(attempt: Run, expected: Any) -> bool:
    spoilt = attempt.error or attempt.changed_input or attempt.overflowed
    return not spoilt and agree(attempt.result, expected) and keeps_masks(attempt.result, expected)


def are_alike(one: Run, other: Run) -> bool:
    if one.error or other.error:
        return repr(one.error) == repr(other.error)
    return agree(one.result, other.result)
