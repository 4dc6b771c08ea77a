"""A lesson's exercises with no notebook round them, as the web edition sets them."""

import ast
import itertools
import linecache
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from logitlab.checking.checker import Checker, Verdict, course_version
from logitlab.checking.diagnosis import ADVICE
from logitlab.checking.lessons import exercises_of
from logitlab.checking.notices import explain_exception, notice
from logitlab.checking.tips import mistyping_in
from logitlab.classroom.answers import fingerprint
from logitlab.classroom.saved import Result

NOTEBOOK_ONLY = ("logitlab.explorers", "logitlab.progress")
cell_numbers = itertools.count(1)


def remembered(cell: str) -> str:
    """A file name under which checks and error messages can find this text."""
    file = f"<cell {next(cell_numbers)}>"
    linecache.cache[file] = len(cell), None, cell.splitlines(keepends=True), file
    return file


def definitions(cell: str) -> Iterator[ast.stmt]:
    """A cell's functions and classes, and its imports, one name at a time."""
    for statement in ast.parse(cell).body:
        match statement:
            case ast.FunctionDef() | ast.ClassDef() | ast.Import():
                yield statement
            case ast.ImportFrom(str(module), names) if not module.startswith(NOTEBOOK_ONLY):
                for name in names:
                    yield ast.copy_location(ast.ImportFrom(module, [name], 0), statement)


def methods(cell: str) -> Iterator[tuple[str, str]]:
    """The class and the method of each line such as `Model.fit = fit`."""
    for statement in ast.parse(cell).body:
        match statement:
            case ast.Assign([ast.Attribute(ast.Name(owner), name)], ast.Name(value)):
                if name == value:
                    yield owner, name


class Practice:
    """Give it a lesson's code cells. It runs their imports and definitions, and loads no data.

    `namespace` holds each answer that has been submitted, and the course's version of the rest.
    """

    def __init__(self, lesson: str, cells: Iterable[str]) -> None:
        self.check = Checker(*exercises_of(lesson).values())
        self.namespace: dict[str, Any] = {"__name__": "__main__"}
        self.methods: list[tuple[str, str]] = []
        for cell in cells:
            file = remembered(cell)
            for statement in definitions(cell):
                with suppress(ImportError, NameError):  # it needs pandas, or the lesson's data
                    exec(compile(ast.Module([statement], []), file, "exec"), self.namespace)
            self.methods += (pair for pair in methods(cell) if pair[1] in self.check.exercises)
        for name, exercise in self.check.exercises.items():
            self.namespace[name] = course_version(exercise, self.namespace)
        self.attach_methods()

    def attach_methods(self) -> None:
        for owner, name in self.methods:
            setattr(self.namespace[owner], name, self.namespace[name])

    def submit(self, name: str, cell: str) -> Verdict:
        """Run the text of an exercise's cell, and then its check."""
        before = self.namespace.pop(name)
        try:
            exec(compile(cell, remembered(cell), "exec"), self.namespace)
        except (Exception, SystemExit) as error:
            result = Result(name, "failed", "error", fingerprint(cell, name))
            advice = mistyping_in(error) if isinstance(error, SyntaxError) else ADVICE["error"]
            feedback = notice("bad", advice.html() + explain_exception(error))
            verdict = Verdict(result, feedback, self.check.exercises[name].hints_html())
        else:
            verdict = self.check.judge(name, self.namespace)
        self.namespace.setdefault(name, before)
        self.attach_methods()
        return verdict
