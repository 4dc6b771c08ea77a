"""When a cell stops because of a failing answer, say which answer in place of a traceback."""

import ast
import sys
from typing import Any

from logitlab.checking.inspection import functions_behind
from logitlab.checking.notices import explain_exception, notice, publish
from logitlab.checking.tips import mistyping_in
from logitlab.classroom.answers import fingerprint, names_in
from logitlab.classroom.saved import Role
from logitlab.language import Message, translator

_ = translator(__name__)


def names_changed(statement: ast.stmt) -> set[str]:
    """The `table` of `table["next"] = ...` and the `Model` of `Model.fit = ...`."""
    return {
        node.value.id
        for node in ast.walk(statement)
        if isinstance(node, ast.Attribute | ast.Subscript)
        and isinstance(node.ctx, ast.Store)
        and isinstance(node.value, ast.Name)
    }


class Stops:
    """Follows each cell of an IPython shell, to know which answers its values came from."""

    def __init__(self, shell: Any) -> None:
        self.shell = shell
        self.cell = ""
        self.uses: set[str] = set()  # the names that the running cell depends on
        self.made_from: dict[str, set[str]] = {}
        shell.events.register("pre_run_cell", self.follow)
        shell.set_custom_exc((Exception,), self.report)

    def behind(self, name: str) -> set[str]:
        functions = functions_behind(self.shell.user_ns.get(name), self.shell.user_ns)
        return {name, *self.made_from.get(name, ()), *(f.__name__ for f in functions)}

    def follow(self, about: Any) -> None:
        self.cell, self.uses = about.raw_cell, set()
        try:
            statements = ast.parse(self.cell).body
        except SyntaxError, ValueError:
            return
        for statement in statements:
            made = names_in(statement, ast.Store)
            is_definition = isinstance(statement, ast.FunctionDef)  # `behind` looks inside those
            read = set() if is_definition else names_in(statement, ast.Load)
            sources = {source for name in read for source in self.behind(name)}
            self.made_from |= dict.fromkeys(made | names_changed(statement), sources)
            self.uses |= sources

    def cause(self, error: Exception) -> Message | None:
        check: Any = self.shell.user_ns.get("check")
        for name in getattr(check, "exercises", ()):
            if isinstance(error, SyntaxError) and fingerprint(self.cell, name):
                check.unreadable[name] = self.shell.user_ns.get(name)
                return _(
                    "Python cannot read your `{name}`, so it stopped here. "
                    "Mend the line shown below, then run this cell and its check.",
                    name=name,
                )
            if name in check.failing and name in self.uses:
                return _(
                    "This cell stopped. It depends on your `{name}`, which has not passed its check. "
                    "Mend `{name}` above, then run the cells again from there.",
                    name=name,
                )
        return None

    def report(self, shell: Any, kind: Any, error: Any, trace: Any, tb_offset: Any = None) -> None:
        if cause := self.cause(error):
            content = notice("bad", cause.html() + explain_exception(error))
            if isinstance(error, SyntaxError):
                content += notice("plain", mistyping_in(error).html())
            publish(content, cause.inline(), Role(trouble=True))
        else:
            is_running = not isinstance(error, SyntaxError)
            shell.showtraceback((kind, error, trace), running_compiled_code=is_running)


def explain_stops() -> None:
    """Start doing so in this notebook, if this is one."""
    shell = sys.modules["IPython"].get_ipython() if sys.modules.get("IPython") else None
    if shell and not hasattr(shell, "logitlab_stops"):
        shell.logitlab_stops = Stops(shell)
