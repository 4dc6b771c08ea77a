"""The `check` that a lesson calls after each exercise."""

import ast
import functools
import inspect
import sys
import textwrap
from types import FunctionType
from typing import Any, get_args

import numpy as np

from logitlab.checking.diagnosis import ADVICE, advice_for, diagnose, returns_a_list
from logitlab.checking.exercise import Exercise
from logitlab.checking.notices import notice, publish
from logitlab.checking.tips import borrowed_data, meaning_of
from logitlab.classroom.saved import Outcome, Result
from logitlab.language import Message, translator

_ = translator(__name__)


def is_attempt(function: Any, exercise: Exercise) -> bool:
    """False for the untouched stub and for the course's own version."""
    if getattr(function, "__code__", None) is exercise.reference.__code__:
        return False
    try:
        definition = ast.parse(textwrap.dedent(inspect.getsource(function))).body[0]
    except (OSError, TypeError, SyntaxError):  # not a plain `def`, so not the stub
        return True
    if not isinstance(definition, ast.FunctionDef):
        return True
    body = definition.body[1:] if ast.get_docstring(definition) else definition.body
    return [ast.unparse(statement) for statement in body] != ["raise NotImplementedError"]


def course_version(exercise: Exercise, namespace: dict[str, Any]) -> FunctionType:
    """The reference, made to call the notebook's functions: the student's, where written."""
    reference = exercise.reference
    function = FunctionType(reference.__code__, namespace, argdefs=reference.__defaults__)
    function.__doc__ = reference.__doc__
    return function


def giving_arrays(function: Any, exercise: Exercise) -> Any:
    """The student's function, with an array wherever its signature promises one."""
    promised = exercise.reference.__annotations__["return"]

    def convert(value: Any, kind: Any) -> Any:
        return np.array(value) if kind is np.ndarray else value

    @functools.wraps(function)
    def call(*arguments: Any, **keywords: Any) -> Any:
        result = function(*arguments, **keywords)
        kinds = get_args(promised)
        return tuple(map(convert, result, kinds)) if kinds else convert(result, promised)

    return call


class Checker:
    """A lesson's exercises. Call it with an exercise's name to check the notebook's function."""

    def __init__(self, *exercises: Exercise) -> None:
        self.exercises = {exercise.name: exercise for exercise in exercises}
        self.failing: dict[str, Any] = {}

    def __call__(self, name: str) -> None:
        name = getattr(name, "__name__", name)
        if name not in self.exercises:
            known = ", ".join(self.exercises)
            raise ValueError(_("This lesson's exercises are: {known}.", known=known))
        exercise = self.exercises[name]
        outcome, code, content = self.judge(exercise, sys._getframe(1).f_globals)
        if outcome != "passed":
            content += exercise.hints_html()
        result = Result(name, outcome, code)
        publish(content, result.text(), result)

    def judge(
        self, exercise: Exercise, namespace: dict[str, Any]
    ) -> tuple[Outcome, str | None, str]:
        """The outcome, the diagnosis's code and the HTML to show."""
        name = exercise.name
        self.failing.pop(name, None)
        if not callable(namespace.get(name)):
            message = _(
                "There is no function `{name}` yet. Run the cell that defines it.", name=name
            )
            return "not_attempted", None, notice("plain", message.html())
        function = namespace[name]
        if not is_attempt(function, exercise):
            namespace[name] = course_version(exercise, namespace)
            message = _(
                "`{name}` is not attempted yet, so the cells below use the course's version. "
                "Write yours above, run that cell, then run this check again.",
                name=name,
            )
            return "not_attempted", None, notice("plain", message.html())
        diagnosis = diagnose(exercise, function)
        if diagnosis is None:
            message = _("`{name}` is right. The cells below use your version.", name=name)
            content = notice("good", message.html())
            if returns_a_list(exercise, function):
                namespace[name] = giving_arrays(function, exercise)
                tip = _(
                    "It returns a list, and later cells need an array, so this check has wrapped "
                    "it in `np.array(...)`. Do that in your own `return` line too."
                )
                content += notice("plain", tip.html())
            return "passed", None, content
        advice = advice_for(exercise, diagnosis.code)
        assert advice
        notes = self.earlier_failures(function, namespace)
        if advice is ADVICE.get(diagnosis.code):  # an exercise's own advice needs no help
            notes += meaning_of(diagnosis.error, diagnosis.result)
            notes += borrowed_data(function, exercise.reference, namespace)
        content = notice("bad", advice.html() + diagnosis.evidence)
        content += "".join(notice("plain", note.html()) for note in notes)
        self.failing[name] = function
        return "failed", diagnosis.code, content

    def earlier_failures(self, function: Any, namespace: dict[str, Any]) -> list[Message]:
        """A right answer fails too if it calls a wrong one, so point at that one."""
        called = getattr(getattr(function, "__code__", None), "co_names", ())
        return [
            _("This uses `{name}`, which fails. Mend that first.", name=name)
            for name, failed in self.failing.items()
            if name in called and namespace.get(name) is failed
        ]
