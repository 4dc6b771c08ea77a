"""Each lesson's checks, in the namespace that the lesson itself builds."""

import pytest

from logitlab import paths
from logitlab.authoring.notebooks.rehearsal import rehearse
from logitlab.authoring.notebooks.source import read_lesson
from logitlab.checking.lessons import exercises_of
from logitlab.language import Edition
from tests.answers import answers_to
from tests.student import answer, run_cell


@pytest.fixture(scope="module", params=paths.lesson_names())
def lesson(request):
    return read_lesson(request.param)


@pytest.fixture(scope="module")
def rehearsed(lesson):
    rehearse(lesson, Edition("en"))


def test_checks_tell_right_answers_from_each_kind_of_wrong_one(lesson, rehearsed):
    misjudged = []
    for cell in filter(lambda cell: cell.exercise, lesson.cells):
        answers = [rest for name, *rest in answers_to(lesson.name) if name == cell.exercise]
        verdicts = {verdict for _body, verdict in answers}
        mistakes = {mistake.code for mistake in exercises_of(lesson.name)[cell.exercise].mistakes}
        assert len(verdicts) > 1 and {"passed", *mistakes} <= verdicts, cell.exercise
        for body, expected in answers:
            result = answer(lesson, cell.exercise, body).metadata["logitlab"]
            if (got := result["diagnosis"] or result["outcome"]) != expected:
                misjudged.append(f"{cell.exercise}: {body!r} is {got}, not {expected}")
        run_cell(cell.text)
    assert not misjudged, "\n".join(misjudged)
