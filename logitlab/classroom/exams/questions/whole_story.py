"""Lesson 00: the whole story. Its questions come from the lessons that go deeper."""

from logitlab.classroom.exams.questions.descent import loss_curve, one_step
from logitlab.classroom.exams.questions.odds import odds_ratio
from logitlab.classroom.exams.questions.sigmoid import probability

__all__ = ["loss_curve", "odds_ratio", "one_step", "probability"]
