"""A script that judges answers as a browser must: with NumPy alone.

It reads {lesson: {"cells": [...], "answers": [[exercise, cell], ...]}} and writes the verdicts.
"""

import importlib
import json
import sys


class OnlyNumPy:
    def find_spec(self, name, path=None, target=None):
        if name.split(".")[0] not in {"numpy", "logitlab", *sys.stdlib_module_names}:
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)


def judge(lesson, cells, answers):
    from logitlab import paths, set_language
    from logitlab.checking.practice import Practice

    set_language("en")
    module = importlib.import_module(f"logitlab.exercises.{paths.subject_of(lesson)}")
    assert all("<details" in module.quiz.html(number) for number in module.quiz.questions)
    practice = Practice(lesson, cells)
    for exercise, cell in answers:
        verdict = practice.submit(exercise, cell)
        assert ("<details" in verdict.html) == (verdict.result.outcome != "passed")
        yield verdict.result.diagnosis or verdict.result.outcome


if __name__ == "__main__":
    sys.meta_path.insert(0, OnlyNumPy())
    given = json.load(sys.stdin)
    json.dump({lesson: list(judge(lesson, **work)) for lesson, work in given.items()}, sys.stdout)
