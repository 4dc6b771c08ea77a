"""The engine of checks, hints and quizzes. It needs only NumPy, so it runs in a browser too."""

from logitlab.checking.checker import Checker
from logitlab.checking.draw import Draw
from logitlab.checking.exercise import Case, Exercise, Facts, Mistake, Raises
from logitlab.checking.questions import Question, Quiz, right, wrong

__all__ = [
    "Case",
    "Checker",
    "Draw",
    "Exercise",
    "Facts",
    "Mistake",
    "Question",
    "Quiz",
    "Raises",
    "right",
    "wrong",
]
