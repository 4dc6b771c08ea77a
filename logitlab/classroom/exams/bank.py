"""Finding the lessons' questions, and drawing their variants."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec
from typing import Any

import numpy as np

from logitlab import paths
from logitlab.checking import Question
from logitlab.classroom.exams.problems import Choice, DegenerateError, Kind, Problem, Table
from logitlab.language import Message

MOST_TRIES = 5000


def lesson_module(package: str, lesson: str) -> dict[str, Any]:
    """What a lesson's module in `package` defines: nothing, if it has no module there."""
    name = f"{package}.{paths.subject_of(lesson)}"
    return vars(import_module(name)) if find_spec(name) else {}


def kinds_of(lesson: str) -> list[Kind]:
    module = lesson_module("logitlab.classroom.exams.questions", lesson)
    return [value for value in module.values() if isinstance(value, Kind)]


def kinds_for(lessons: Sequence[str]) -> list[Kind]:
    """In course order, and once each even if one lesson borrows from another."""
    wanted = {kind for lesson in lessons for kind in kinds_of(lesson)}
    return [
        kind
        for lesson in paths.lesson_names()
        for kind in kinds_of(lesson)
        if kind.lesson == lesson and kind in wanted
    ]


def practice_of(lesson: str) -> list[Question]:
    quiz = lesson_module("logitlab.exercises", lesson).get("quiz")
    return list(quiz.questions.values()) if quiz else []


def digest(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8")).hexdigest()


def content(block: object) -> object:
    """What tells one variant's block from another's, whatever the edition."""
    match block:
        case Message():
            return block.english, *map(content, block.values.values())
        case Table():
            return tuple(content(cell) for row in block.rows for cell in row)
    return getattr(block, "values", block)


def variants(kind: Kind, seed: int) -> Iterator[Problem]:
    """Sound variants, all different. They depend on nothing but the kind and the seed."""
    rng = np.random.default_rng(int(digest(f"{seed} {kind.lesson} {kind.name}"), 16))
    seen = set()
    tries = 0
    while (tries := tries + 1) <= MOST_TRIES:
        try:
            with np.errstate(all="ignore"):  # a value that is not finite is drawn again
                problem = kind.draw(rng)
        except DegenerateError:
            continue
        asked = tuple(map(content, [*problem.given, *(part.prompt for part in problem.parts)]))
        if asked not in seen:
            seen.add(asked)
            tries = 0
            for part in problem.parts:
                if isinstance(part, Choice):
                    part.options = [part.options[i] for i in rng.permutation(len(part.options))]
            yield problem
    raise RuntimeError(f"{kind.lesson}, {kind.name}: no new variant after {len(seen)}")


@dataclass(frozen=True)
class Exam:
    seed: int
    lessons: Sequence[str]
    problems: dict[Kind, list[Problem]]

    @property
    def code(self) -> str:
        """Matches papers to their key without showing the seed."""
        return digest(f"{self.seed} {self.lessons}")[:6].upper()

    @property
    def numbers(self) -> range:
        return range(1, len(next(iter(self.problems.values()))) + 1)

    def paper(self, number: int) -> list[tuple[Kind, Problem]]:
        """One variant of each kind. Assignments come last, as they are printed apart."""
        questions = [(kind, problems[number - 1]) for kind, problems in self.problems.items()]
        return sorted(questions, key=lambda question: question[1].is_assignment)

    def file_name(self, kind: Kind, number: int) -> str:
        return f"{kind.name}_{self.code}_{number:03}.csv"
