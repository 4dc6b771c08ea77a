"""A student's answer as it stands in a cell's text. Nothing is run."""

import ast
import hashlib
import re
from functools import lru_cache

MAGIC = re.compile(r"^([ \t]*)[%!][a-z%].*", re.MULTILINE)  # IPython's lines, which are not Python
STUB = "stub"  # the fingerprint of an exercise that is not attempted


def is_stub(definition: ast.FunctionDef) -> bool:
    body = definition.body[1:] if ast.get_docstring(definition) else definition.body
    match body:
        case [ast.Raise(exc=ast.Name(id="NotImplementedError"), cause=None)]:
            return True
    return False


def names_in(statement: ast.stmt, context: type[ast.expr_context]) -> set[str]:
    """The names that a statement reads (`ast.Load`) or sets (`ast.Store`)."""
    if context is ast.Store and isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return {statement.name}
    nodes = ast.walk(statement)
    return {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, context)}


def with_helpers(definition: ast.stmt, cell: list[ast.stmt]) -> list[ast.stmt]:
    """The definition, and the statements of its cell that make what it takes from outside."""
    found = [definition]
    if len(cell) == 1:
        return found
    for statement in found:  # it grows: a helper may need helpers
        own = {node.arg for node in ast.walk(statement) if isinstance(node, ast.arg)}
        needs = names_in(statement, ast.Load) - names_in(statement, ast.Store) - own
        found += [s for s in cell if s not in found and needs & names_in(s, ast.Store)]
    return found


def fingerprint(cell: str, name: str) -> str:
    """Names the answer to exercise `name` in this cell, or is empty if the cell has none.

    It ignores comments, spacing, and lines that only try the answer out.
    """
    is_here = name in cell and re.search(rf"^def\s+{re.escape(name)}\b", cell, re.MULTILINE)
    return digest(cell, name) if is_here else ""


@lru_cache(maxsize=4096)  # a class's notebooks repeat the stubs and the usual answers
def digest(cell: str, name: str) -> str:
    text = cell
    try:
        statements = ast.parse(MAGIC.sub(r"\1pass", cell)).body
        *_earlier, definition = (
            s for s in statements if isinstance(s, ast.FunctionDef) and s.name == name
        )
        if is_stub(definition):
            return STUB
        text = "\n".join(map(ast.unparse, with_helpers(definition, statements)))
    except SyntaxError, ValueError, RecursionError, MemoryError:
        pass  # half written, so its text is all that there is
    # Versions of Python choose different quotes.
    return hashlib.sha256(ascii(text.replace('"', "'")).encode()).hexdigest()[:12]
