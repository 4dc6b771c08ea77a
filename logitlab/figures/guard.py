"""Running students' functions inside a figure, where they may raise or return anything."""

import functools
import inspect
from collections.abc import Callable
from typing import Any

import numpy as np

from logitlab.checking.notices import explain_exception, notice, publish
from logitlab.classroom.saved import Role
from logitlab.language import Message, translator
from logitlab.scratch import Matrix, Vector

_ = translator(__name__)

MEND = _("This cannot be drawn. Mend your function and run its check.")
MEND_AND_RUN = _(
    "This cannot be drawn. Mend your function, run its check, then run this cell again."
)


class UnusableData(Exception):
    """Carries the Message that says what a figure needs. No function is to blame."""


class UnusableResult(Exception):
    """Carries the Message that says what came back instead of numbers."""


def finite[T](result: T, name: str) -> T:
    """The result of the function called `name`, unless it is None or holds NaN or infinity."""
    for part in result if isinstance(result, tuple) else (result,):
        if part is None:
            raise UnusableResult(_("`{name}` returned nothing.", name=name))
        if isinstance(part, np.ndarray | np.floating | float) and not np.isfinite(part).all():
            raise UnusableResult(_("`{name}` returned NaN or infinity.", name=name))
    return result


def one_per_row(function: Callable[..., Any], points: Matrix, *model: Vector | float) -> Vector:
    result = np.asarray(function(points, *model), dtype=float)
    if result.shape != (len(points),):
        raise UnusableResult(
            _("Your function must give a flat array with one number for each row.")
        )
    return result


def watched(value: Any) -> Any:
    """A function is given copies, so that it cannot spoil the figure's data, and must be finite."""
    if not callable(value) or inspect.isclass(value):
        return value
    name = getattr(value, "__name__", "function")

    def call(*arguments: Any, **keywords: Any) -> Any:
        copies = [a.copy() if isinstance(a, np.ndarray) else a for a in arguments]
        return finite(value(*copies, **keywords), name)

    return call


def trouble(error: Exception, advice: Message = MEND) -> str:
    """HTML that says why there is no picture."""
    if isinstance(error, UnusableData):
        return notice("plain", error.args[0].html())
    if isinstance(error, UnusableResult):
        return notice("bad", f"{error.args[0].html(' · ')}<br>{advice.html()}")
    return notice("bad", advice.html() + explain_exception(error))


def report(error: Exception, figure: str) -> None:
    """A note in place of the figure."""
    publish(trouble(error, MEND_AND_RUN), f"{figure}: {error!r}", Role(trouble=True))


def guarded[**P](draw: Callable[P, None]) -> Callable[P, None]:
    """For a still figure of students' functions: their faults give a note, not a traceback."""

    @functools.wraps(draw)
    def call(*arguments: P.args, **keywords: P.kwargs) -> None:
        given: Any = [watched(value) for value in arguments]
        named: Any = {name: watched(value) for name, value in keywords.items()}
        try:
            with np.errstate(all="ignore"):
                draw(*given, **named)
        except Exception as error:
            report(error, draw.__name__)

    return call
