"""The engine of checks, hints and quizzes."""

from logitlab.checking.checker import Checker
from logitlab.checking.exercise import Exercise, Mistake
from logitlab.checking.questions import Question, Quiz, right, wrong

__all__ = ["Checker", "Exercise", "Mistake", "Question", "Quiz", "right", "wrong"]
