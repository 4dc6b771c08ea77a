"""Looking inside a student's function: its text, and the other functions that it uses."""

import dis
import inspect
import linecache
from collections.abc import Iterator
from functools import lru_cache
from types import CodeType, FunctionType
from typing import Any


def cell_of(code: CodeType) -> str:
    """The text that the code was compiled from, or nothing if that is not known."""
    return "".join(linecache.getlines(code.co_filename))


def nested(code: CodeType) -> Iterator[CodeType]:
    """The code, and that of each function, lambda and comprehension inside it."""
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from nested(constant)


@lru_cache(maxsize=256)
def globals_read_by(code: CodeType) -> frozenset[str]:
    """The names that the code takes from the notebook."""
    steps = (step for part in nested(code) for step in dis.get_instructions(part))
    return frozenset(step.argval for step in steps if step.opname == "LOAD_GLOBAL")


def own_function(thing: Any, namespace: dict[str, Any]) -> FunctionType | None:
    """The notebook's function that this is, or wraps."""
    function = inspect.unwrap(thing) if callable(thing) else None
    is_own = isinstance(function, FunctionType) and function.__globals__ is namespace
    return function if is_own else None


def functions_behind(thing: Any, namespace: dict[str, Any]) -> list[FunctionType]:
    """This function of the notebook, and every other that it uses, however indirectly."""
    first = own_function(thing, namespace)
    found = [first] if first else []
    for function in found:
        for name in (name for code in nested(function.__code__) for name in code.co_names):
            used = own_function(namespace.get(name), namespace)
            if used and used not in found:
                found.append(used)
    return found
