"""A right answer may not be quite what later cells call. This makes up the difference."""

import functools
import inspect
from annotationlib import Format
from contextlib import suppress
from typing import Any, get_args, get_origin

import numpy as np

from logitlab.checking.exercise import Exercise
from logitlab.checking.running import run_quietly
from logitlab.language import Message, translator

_ = translator(__name__)


def is_loose_array(value: Any, promised: Any) -> bool:
    """Whether a list or a tuple stands where the reference's annotation has an array."""
    if not isinstance(value, list | tuple):
        return False
    if get_origin(promised) is tuple:
        return any(map(is_loose_array, value, get_args(promised), strict=False))
    return promised is np.ndarray


def with_arrays(value: Any, promised: Any) -> Any:
    if get_origin(promised) is tuple:
        return tuple(map(with_arrays, value, get_args(promised), strict=False))
    return np.array(value) if promised is np.ndarray else value


def has_other_arguments(exercise: Exercise, function: Any) -> bool:
    def arguments(of: Any) -> list[str]:
        signature = inspect.signature(of, annotation_format=Format.FORWARDREF)  # may be mistyped
        return [f"{p.name}={p.default}" for p in signature.parameters.values()]

    given = arguments(exercise.reference)
    try:
        return arguments(function)[: len(given)] != given
    except ValueError:  # a built-in may not tell
        return False


def differences(exercise: Exercise, function: Any) -> list[Message]:
    """What `adapted` would put right, as advice."""
    found = []
    result = run_quietly(exercise, function, exercise.cases[0]).result
    if is_loose_array(result, exercise.reference.__annotations__["return"]):
        found.append(
            _(
                "It returns a list or a tuple, and the lesson needs an array, so this check has "
                "wrapped it in `np.array(...)`. Do that in your own `return` line too."
            )
        )
    if has_other_arguments(exercise, function):
        found.append(
            _(
                "You have changed the arguments in its first line. The lesson uses the given ones, "
                "`{names}`, so this check has matched them to yours, in order.",
                names=", ".join(inspect.signature(exercise.reference).parameters),
            )
        )
    return found


def adapted(exercise: Exercise, function: Any) -> Any:
    """The student's function, taking the reference's arguments and giving its arrays."""
    signature = inspect.signature(exercise.reference)

    @functools.wraps(function)
    def call(*arguments: Any, **keywords: Any) -> Any:
        with suppress(TypeError):  # the student may call it by their own names
            bound = signature.bind(*arguments, **keywords)
            bound.apply_defaults()
            arguments, keywords = bound.args, {}
        return with_arrays(function(*arguments, **keywords), signature.return_annotation)

    vars(call)["as_written"] = function
    return call


def as_written(function: Any) -> Any:
    return getattr(function, "as_written", function)
