"""Finding a lesson's exercises by the lesson's name."""

import importlib

from logitlab import paths
from logitlab.checking.checker import Checker
from logitlab.checking.exercise import Exercise


def checker_of(lesson: str) -> Checker:
    """The `check` of a lesson such as "02_sigmoid"."""
    return importlib.import_module(f"logitlab.exercises.{paths.subject_of(lesson)}").check


def exercises_of(lesson: str) -> dict[str, Exercise]:
    return checker_of(lesson).exercises
