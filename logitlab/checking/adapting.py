"""A right answer may not be quite what later cells call. This makes up the difference."""

import functools
import inspect
from contextlib import suppress
from typing import Any, get_args

import numpy as np

from logitlab.checking.exercise import Exercise
from logitlab.checking.running import run_quietly
from logitlab.language import Message, translator

_ = translator(__name__)


def returns_a_list(exercise: Exercise, function: Any) -> bool:
    """Where the reference returns an array."""
    got = run_quietly(exercise, function, exercise.cases[0]).result
    promised = exercise.reference.__annotations__["return"]
    pairs = zip(got, get_args(promised), strict=False) if isinstance(got, tuple | list) else ()
    return any(
        isinstance(part, list) and kind is np.ndarray for part, kind in [(got, promised), *pairs]
    )


def has_other_arguments(exercise: Exercise, function: Any) -> bool:
    def arguments(of: Any) -> list[str]:
        return [f"{p.name}={p.default}" for p in inspect.signature(of).parameters.values()]

    given = arguments(exercise.reference)
    try:
        return arguments(function)[: len(given)] != given
    except ValueError:  # a built-in may not tell
        return False


def differences(exercise: Exercise, function: Any) -> list[Message]:
    """What `adapted` would put right, as advice."""
    found = []
    if returns_a_list(exercise, function):
        found.append(
            _(
                "It returns a list, and the lesson needs an array, so this check has wrapped "
                "it in `np.array(...)`. Do that in your own `return` line too."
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
    promised = signature.return_annotation

    def convert(value: Any, kind: Any) -> Any:
        return np.array(value) if kind is np.ndarray else value

    @functools.wraps(function)
    def call(*arguments: Any, **keywords: Any) -> Any:
        with suppress(TypeError):  # the student may call it by their own names
            bound = signature.bind(*arguments, **keywords)
            bound.apply_defaults()
            arguments, keywords = bound.args, {}
        result = function(*arguments, **keywords)
        kinds = get_args(promised)
        return tuple(map(convert, result, kinds)) if kinds else convert(result, promised)

    vars(call)["as_written"] = function
    return call


def as_written(function: Any) -> Any:
    return getattr(function, "as_written", function)
