"""Each lesson's checks, in the namespace that the lesson itself builds."""

import tomllib
from pathlib import Path

import pytest

from logitlab import paths
from logitlab.authoring.notebooks.rehearsal import rehearse
from logitlab.authoring.notebooks.source import exercises_of, read_lesson
from logitlab.language import Edition
from tests.student import answer, run_cell


@pytest.fixture(scope="module", params=paths.lesson_names())
def lesson(request):
    return read_lesson(request.param)


@pytest.fixture(scope="module")
def rehearsed(lesson):
    rehearse(lesson, Edition("en"))


def test_checks_tell_right_answers_from_each_kind_of_wrong_one(lesson, rehearsed):
    path = Path(__file__).parents[1] / "answers" / f"{lesson.name}.toml"
    answers = tomllib.loads(path.read_text(encoding="utf-8"))
    misjudged = []
    for cell in filter(lambda cell: cell.exercise, lesson.cells):
        verdicts = answers[cell.exercise]
        mistakes = {mistake.code for mistake in exercises_of(lesson.name)[cell.exercise].mistakes}
        assert len(verdicts) > 1 and {"passed", *mistakes} <= set(verdicts), cell.exercise
        for expected, bodies in verdicts.items():
            for body in bodies:
                result = answer(lesson, cell.exercise, body).metadata["logitlab"]
                if (got := result["diagnosis"] or result["outcome"]) != expected:
                    misjudged.append(f"{cell.exercise}: {body!r} is {got}, not {expected}")
        run_cell(cell.text)
    assert misjudged == []
