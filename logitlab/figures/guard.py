"""Running students' functions inside a figure, where they may raise or return anything."""

import functools
import inspect
from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar

import numpy as np

from logitlab.checking.notices import explain_exception, notice, publish
from logitlab.classroom.saved import Role
from logitlab.language import translator

_ = translator(__name__)

P = ParamSpec("P")
T = TypeVar("T")


class UnusableResult(Exception):
    """Carries the Message that says what came back instead of numbers."""


def finite(result: T, name: str) -> T:
    """The result of the function called `name`, unless it is None or holds NaN or infinity."""
    for part in result if isinstance(result, tuple) else (result,):
        if part is None:
            raise UnusableResult(_("`{name}` returned nothing.", name=name))
        if isinstance(part, np.ndarray | np.floating | float) and not np.isfinite(part).all():
            raise UnusableResult(_("`{name}` returned NaN or infinity.", name=name))
    return result


def watched(function: Callable[..., Any]) -> Callable[..., Any]:
    """The function, given copies so that it cannot spoil the figure's data."""
    name = getattr(function, "__name__", "function")

    def call(*arguments: Any, **keywords: Any) -> Any:
        copies = [a.copy() if isinstance(a, np.ndarray) else a for a in arguments]
        return finite(function(*copies, **keywords), name)

    return call


def trouble(error: Exception) -> str:
    """HTML that says why there is no picture."""
    advice = _("This cannot be drawn. Mend your function, run its check, then run this cell again.")
    if isinstance(error, UnusableResult):
        return notice("bad", f"{error.args[0].html(' · ')}<br>{advice.html()}")
    return notice("bad", advice.html() + explain_exception(error))


def guarded(draw: Callable[P, None]) -> Callable[P, None]:
    """For a figure that takes students' functions: their faults give a note, not a traceback."""

    def watch(value: Any) -> Any:
        return watched(value) if callable(value) and not inspect.isclass(value) else value

    @functools.wraps(draw)
    def call(*arguments: P.args, **keywords: P.kwargs) -> None:
        given: Any = [watch(value) for value in arguments]
        named: Any = {name: watch(value) for name, value in keywords.items()}
        try:
            with np.errstate(all="ignore"):
                draw(*given, **named)
        except Exception as error:
            publish(trouble(error), f"{draw.__name__}: {error!r}", Role(trouble=True))

    return call
