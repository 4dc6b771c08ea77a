"""Checks, hints and quizzes. Each lesson has a module here, named after its subject."""

from logitlab.exercises.checker import Checker
from logitlab.exercises.exercise import Exercise, Mistake
from logitlab.exercises.questions import Question, Quiz, right, wrong

__all__ = ["Checker", "Exercise", "Mistake", "Question", "Quiz", "right", "wrong"]
