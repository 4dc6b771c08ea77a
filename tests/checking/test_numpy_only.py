"""Every reference and every answer gets its verdict with nothing but NumPy installed."""

import json
import subprocess
import sys
from pathlib import Path

from logitlab import paths
from logitlab.authoring.notebooks.source import read_lesson
from tests.answers import answers_to
from tests.student import code_of, written


def submissions(lesson):
    """The reference comes after an exercise's other answers, because later ones may call it."""
    for cell in filter(lambda cell: cell.exercise, lesson.cells):
        for exercise, body, verdict in answers_to(lesson.name):
            if exercise == cell.exercise:
                yield exercise, written(cell.text, body), verdict
        yield cell.exercise, cell.text, "passed"


def test_every_verdict_is_the_same_without_pandas_matplotlib_ipython_or_babel():
    lessons = [read_lesson(name) for name in paths.lesson_names()]
    cases = {lesson.name: list(submissions(lesson)) for lesson in lessons}
    work = {
        lesson.name: {"cells": code_of(lesson), "answers": [c[:2] for c in cases[lesson.name]]}
        for lesson in lessons
    }
    script = Path(__file__).with_name("numpy_only.py")
    done = subprocess.run(
        [sys.executable, script], input=json.dumps(work), capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    misjudged = [
        f"{lesson}: {cell!r} is {got}, not {expected}"
        for lesson, verdicts in json.loads(done.stdout).items()
        for (_name, cell, expected), got in zip(cases[lesson], verdicts, strict=True)
        if got != expected
    ]
    assert not misjudged, "\n".join(misjudged)
