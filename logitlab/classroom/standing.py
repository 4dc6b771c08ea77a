"""Where a student stands, by the check results in their saved notebooks."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from logitlab import paths
from logitlab.classroom.saved import OUTCOMES, About, Outcome, Result, Saved
from logitlab.classroom.submissions.names import is_debris
from logitlab.language import current_edition

MARKS = {"not_attempted": "○", "not_checked": "…", "failed": "✗", "passed": "✓"}

Progress = dict[tuple[str, str], Result]  # by lesson and exercise


def course_outline() -> list[About]:
    """Each lesson's name, title and exercises, in order and in the language in use."""
    edition = current_edition()
    built = filter(edition.has, paths.lesson_names())
    return [Saved.read(paths.LESSONS / edition / f"{name}.ipynb").about for name in built]


def saved_in(folder: Path) -> Iterator[Saved]:
    """The student's lessons at any depth, without backups or hidden copies such as checkpoints."""
    for path in sorted(folder.rglob("*.[iI][pP][yY][nN][bB]")):
        if not any(map(is_debris, path.relative_to(folder).parts)):
            with suppress(ValueError):
                yield Saved.read(path)


def best_of(notebooks: Iterable[Saved]) -> Progress:
    """One student's best result for each exercise. Worked solutions count for nothing."""
    progress: Progress = {}
    for saved in notebooks:
        for name, result in saved.results.items() if not saved.about.solved else ():
            key = saved.about.lesson, name
            best = progress.get(key, result)
            progress[key] = max(best, result, key=lambda r: OUTCOMES.index(r.outcome))
    return progress


def outcomes_in(lesson: About, progress: Progress) -> dict[str, Outcome]:
    return {
        name: progress.get((lesson.lesson, name), Result(name)).outcome for name in lesson.exercises
    }
