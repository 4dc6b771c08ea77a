"""Noticing overflow inside an answer, even where the final result hides it.

NumPy in a browser gives no warning of overflow. So, there and in a kernel alike, the student's
functions are recompiled for the length of a check, with `np.exp`, `**` and their kin watched.
"""

import ast
import operator
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache, partial
from types import CodeType
from typing import Any

import numpy as np

from logitlab.checking.inspection import cell_of, functions_behind, nested

WATCH = "_logitlab_watch"
GROWING = {id(f) for f in (np.exp, np.exp2, np.expm1, np.power, np.float_power, np.sinh, np.cosh)}
GROWING |= {id(pow), id(operator.pow)}


class Watch:
    """Counts the times that finite numbers grew into infinity."""

    def __init__(self) -> None:
        self.overflows = 0
        self.power = partial(self.call, operator.pow)

    def callee(self, function: Any) -> Any:
        return partial(self.call, function) if id(function) in GROWING else function

    def call(self, function: Callable[..., Any], *arguments: Any, **keywords: Any) -> Any:
        result = function(*arguments, **keywords)
        values = np.asarray(result)
        if values.dtype.kind == "f" and np.isinf(values).any():
            is_new = all(np.isfinite(np.asarray(given, float)).all() for given in arguments)
            # An answer that silences overflow itself has thought about it.
            self.overflows += is_new and np.geterr()["over"] != "ignore"
        return result


class Watched(ast.NodeTransformer):
    """Turns `f(x)` into `watch.callee(f)(x)`, and `a ** b` into `watch.power(a, b)`."""

    @staticmethod
    def ask(method: str, node: ast.expr, *arguments: ast.expr) -> ast.expr:
        function = ast.Attribute(ast.Name(WATCH, ast.Load()), method, ast.Load())
        return ast.copy_location(ast.Call(function, list(arguments), []), node)

    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        node.func = self.ask("callee", node.func, node.func)
        return node

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        self.generic_visit(node)
        is_power = isinstance(node.op, ast.Pow)
        return self.ask("power", node, node.left, node.right) if is_power else node


@lru_cache(maxsize=64)
def watched(code: CodeType, file: str, cell: str) -> CodeType:
    """The same code with its powers watched, or as it is if its text is not known."""
    line = code.co_firstlineno
    with suppress(SyntaxError):
        holder = [s for s in ast.parse(cell).body if line <= (s.end_lineno or 0)][:1]
        module = ast.fix_missing_locations(Watched().visit(ast.Module(holder, [])))
        for other in nested(compile(module, file, "exec")):
            if (other.co_name, other.co_firstlineno) == (code.co_name, line):
                return other
    return code


@contextmanager
def watching(function: Any, namespace: dict[str, Any]) -> Iterator[Watch]:
    """Watch this function, and those of the notebook that it uses."""
    originals = {own: own.__code__ for own in functions_behind(function, namespace)}
    namespace[WATCH] = watch = Watch()
    try:
        for own, code in originals.items():
            own.__code__ = watched(code, code.co_filename, cell_of(code))
        yield watch
    finally:
        for own, code in originals.items():
            own.__code__ = code
        del namespace[WATCH]
