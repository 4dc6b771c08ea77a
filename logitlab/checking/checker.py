"""The `check` that a lesson calls after each exercise."""

import ast
import inspect
import sys
import textwrap
from dataclasses import dataclass
from types import FunctionType
from typing import Any

from logitlab.checking.adapting import adapted, as_written, differences
from logitlab.checking.diagnosis import ADVICE, Diagnosis, advice_for, diagnose
from logitlab.checking.exercise import Exercise
from logitlab.checking.inspection import cell_of, functions_behind, own_function
from logitlab.checking.notices import notice, publish
from logitlab.checking.stops import explain_stops
from logitlab.checking.tips import borrowed_data, meaning_of
from logitlab.classroom import recent
from logitlab.classroom.answers import fingerprint, is_stub
from logitlab.classroom.saved import Result
from logitlab.language import Message, translator

_ = translator(__name__)


@dataclass(frozen=True)
class Verdict:
    """What a check found. Its texts are HTML."""

    result: Result
    feedback: str
    hints: str = ""

    @property
    def html(self) -> str:
        return self.feedback + self.hints


def is_attempt(function: Any, exercise: Exercise) -> bool:
    """False for the untouched stub and for the course's own version."""
    if getattr(function, "__code__", None) is exercise.reference.__code__:
        return False
    try:
        definition = ast.parse(textwrap.dedent(inspect.getsource(function))).body[0]
    except OSError, TypeError, SyntaxError:  # not a plain `def`, so not the stub
        return True
    return not (isinstance(definition, ast.FunctionDef) and is_stub(definition))


def course_version(exercise: Exercise, namespace: dict[str, Any]) -> FunctionType:
    """The reference, made to call the notebook's functions: the student's, where written."""
    reference = exercise.reference
    function = FunctionType(reference.__code__, namespace, argdefs=reference.__defaults__)
    function.__doc__ = reference.__doc__
    return function


def notes(messages: list[Message]) -> str:
    return "".join(notice("plain", message.html()) for message in messages)


class Checker:
    """A lesson's exercises. Call it with an exercise's name to check the notebook's function."""

    def __init__(self, *exercises: Exercise) -> None:
        self.exercises = {exercise.name: exercise for exercise in exercises}
        self.failing: dict[str, Any] = {}  # the functions whose last check failed
        self.unreadable: dict[str, Any] = {}  # what each name held when its cell could not be read
        explain_stops()

    def __call__(self, name: str) -> None:
        verdict = self.judge(getattr(name, "__name__", name), sys._getframe(1).f_globals)
        result = verdict.result
        if result.outcome == "passed" and result.answer:
            recent.note_pass(result.answer)
        publish(verdict.html, result.text(), result)

    def judge(self, name: str, namespace: dict[str, Any]) -> Verdict:
        """Judge the function of this name, and leave there the one that later cells should use."""
        if name not in self.exercises:
            known = ", ".join(self.exercises)
            raise ValueError(_("This lesson's exercises are: {known}.", known=known))
        exercise, function = self.exercises[name], as_written(namespace.get(name))
        if name in self.unreadable and self.unreadable[name] is namespace.get(name):
            message = _(
                "Python could not read your latest `{name}`, so there is nothing new to check. "
                "Mend it, run it, then check it again.",
                name=name,
            )
            return Verdict(Result(name), notes([message]), exercise.hints_html())
        self.failing.pop(name, None)
        if not callable(function):
            message = _(
                "There is no function `{name}` yet. Keep its `def` line, and run your code.",
                name=name,
            )
            return Verdict(Result(name), notes([message]), exercise.hints_html())
        if not is_attempt(function, exercise):
            namespace[name] = course_version(exercise, namespace)
            message = _(
                "`{name}` is not attempted yet, so the lesson uses the course's version. "
                "Write yours above, run it, then check it again.",
                name=name,
            )
            return Verdict(Result(name), notes([message]), exercise.hints_html())
        own = own_function(function, namespace)
        answer = fingerprint(cell_of(own.__code__), name) if own else ""
        if diagnosis := diagnose(exercise, function, namespace):
            feedback = self.explain(exercise, function, diagnosis, namespace)
            self.failing[name] = function
            result = Result(name, "failed", diagnosis.code, answer)
            return Verdict(result, feedback, exercise.hints_html())
        if tips := differences(exercise, function):
            namespace[name] = adapted(exercise, function)
        message = _("`{name}` is right. The lesson now uses your version.", name=name)
        feedback = notice("good", message.html()) + notes(tips)
        return Verdict(Result(name, "passed", answer=answer), feedback)

    def explain(
        self, exercise: Exercise, function: Any, diagnosis: Diagnosis, namespace: dict[str, Any]
    ) -> str:
        advice = advice_for(exercise, diagnosis.code)
        assert advice
        # A right answer fails too if it calls a wrong one, so point at that one.
        used = functions_behind(function, namespace)
        tips = [
            _("This uses `{name}`, which fails. Mend that first.", name=name)
            for name, failed in self.failing.items()
            if failed in used
        ]
        if advice is ADVICE.get(diagnosis.code):  # an exercise's own advice needs no help
            tips += meaning_of(diagnosis.error, diagnosis.result)
            tips += borrowed_data(function, exercise.reference, namespace)
        return notice("bad", advice.html() + diagnosis.evidence) + notes(tips)
