"""No small slip in a reference passes its check while it computes something else."""

import copy
import warnings
from functools import cache
from itertools import islice

import numpy as np
import pytest

from logitlab import paths
from logitlab.authoring.notebooks.source import read_lesson
from logitlab.checking import Exercise
from logitlab.checking.lessons import exercises_of
from logitlab.checking.practice import Practice
from logitlab.checking.running import as_parts, is_right, run
from tests.exercises.slips import with_one_slip
from tests.exercises.strangers import strangers
from tests.student import code_of, solution

# An exercise that two lessons set is tried in the later one.
EXERCISES = {
    id(exercise): pytest.param(lesson, name, id=f"{lesson}-{name}")
    for lesson in paths.lesson_names()
    for name, exercise in exercises_of(lesson).items()
}.values()
lesson_named = cache(read_lesson)


def fair_trials(exercise):
    """New cases with their right results, less those for which there is no right result."""
    for case in strangers(exercise.cases, 300):
        tables = [value for value in case if getattr(value, "ndim", 0) == 2]
        if any(
            (np.nanmax(X, 0, initial=-9e9) <= np.nanmin(X, 0, initial=9e9)).any() for X in tables
        ):
            continue  # students may assume that no column is constant
        try:
            with warnings.catch_warnings(action="error"):  # such as a descent that stops short
                expected = exercise.observe(exercise.reference, *copy.deepcopy(case))
        except Exception:
            continue
        if (parts := as_parts(expected, expected)) and not any((abs(p) > 1e6).any() for p in parts):
            yield case, expected


def hidden_slips(lesson, name, exercise):
    """The slips that pass, and yet are wrong for some new case."""
    practice = Practice(lesson.name, code_of(lesson))
    practice.check.exercises[name] = exercise
    trials = list(islice(fair_trials(exercise), 3 * exercise.draws + 2))  # fewer where slow
    assert len(trials) >= 5
    for text in with_one_slip(solution(lesson, name)):
        if practice.submit(name, text).result.outcome == "passed":
            for case, expected in trials:
                attempt = run(exercise, practice.namespace[name], case)
                if not is_right(attempt, expected):
                    yield f"{text}\ngives {attempt}, not {expected}"
                    break


@pytest.mark.parametrize(("lesson", "name"), EXERCISES)
def test_a_slip_passes_only_if_it_changes_nothing(lesson, name):
    exercise = exercises_of(lesson)[name]
    assert exercise.random_cases, "give the exercise a random_case"
    for case in exercise.random_cases:
        assert run(exercise, exercise.reference, case).error is None, case
    found = list(hidden_slips(lesson_named(lesson), name, exercise))
    assert not found, "\n\n".join(found)


def test_the_search_finds_the_slips_that_written_cases_alone_let_through():
    sigmoid = exercises_of("02_sigmoid")["sigmoid"]
    weak = Exercise(sigmoid.reference, sigmoid.cases, sigmoid.hints)
    found = hidden_slips(lesson_named("02_sigmoid"), "sigmoid", weak)
    assert any("z >= 1," in text for text in found)
