"""The `check` that a lesson calls after each exercise."""

import ast
import inspect
import sys
import textwrap
from types import FunctionType
from typing import Any

from logitlab.exercises.diagnosis import advice_for, diagnose, tip_on_lists
from logitlab.exercises.exercise import Exercise
from logitlab.language import translator
from logitlab.notices import notice, publish

_ = translator(__name__)

RESULT_FORMAT = 1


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
        text = f"{name}: {outcome}" + (f" ({code})" if code else "")
        publish(content, text, format=RESULT_FORMAT, exercise=name, outcome=outcome, diagnosis=code)

    def judge(self, exercise: Exercise, namespace: dict[str, Any]) -> tuple[str, str | None, str]:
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
            return "passed", None, notice("good", message.html()) + tip_on_lists(exercise, function)
        advice = advice_for(exercise, diagnosis.code)
        assert advice
        content = notice("bad", advice.html() + diagnosis.evidence)
        content += self.earlier_failures(function, namespace)
        self.failing[name] = function
        return "failed", diagnosis.code, content

    def earlier_failures(self, function: Any, namespace: dict[str, Any]) -> str:
        """A right answer fails too if it calls a wrong one, so point at that one."""
        called = getattr(getattr(function, "__code__", None), "co_names", ())
        return "".join(
            notice(
                "plain", _("This uses `{name}`, which fails. Mend that first.", name=name).html()
            )
            for name, failed in self.failing.items()
            if name in called and namespace.get(name) is failed
        )
