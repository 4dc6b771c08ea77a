"""Where a student stands, by the check results in their saved notebooks."""

from collections.abc import Iterable
from pathlib import Path

from logitlab import paths
from logitlab.classroom.saved import OUTCOMES, About, Outcome, Result, Saved
from logitlab.language import current_edition

MARKS = {"not_attempted": "○", "not_checked": "…", "failed": "✗", "passed": "✓"}

Progress = dict[tuple[str, str], Result]  # by lesson and exercise


def course_outline() -> list[About]:
    """Each lesson's name, title and exercises, in order and in the language in use."""
    edition = current_edition()
    built = filter(edition.has, paths.lesson_names())
    return [Saved.read(paths.LESSONS / edition / f"{name}.ipynb").about for name in built]


def notebooks_in(folder: Path) -> list[Path]:
    """Notebooks at any depth, without backups or hidden copies such as Jupyter's checkpoints."""
    return [
        path
        for path in sorted(folder.rglob("*.[iI][pP][yY][nN][bB]"))
        if not any(
            part.startswith(".") or part in ("backups", "__MACOSX")
            for part in path.relative_to(folder).parts
        )
    ]


def gather(notebooks: Iterable[Path]) -> tuple[Progress, dict[Path, ValueError]]:
    """One student's best result for each exercise, and the files that could not be read."""
    progress: Progress = {}
    skipped = {}
    for path in notebooks:
        try:
            saved = Saved.read(path)
        except ValueError as reason:
            skipped[path] = reason
            continue
        for name, result in saved.results.items() if not saved.about.solved else ():
            key = saved.about.lesson, name
            best = progress.get(key, result)
            progress[key] = max(best, result, key=lambda r: OUTCOMES.index(r.outcome))
    return progress, skipped


def outcomes_in(lesson: About, progress: Progress) -> dict[str, Outcome]:
    return {
        name: progress.get((lesson.lesson, name), Result(name)).outcome for name in lesson.exercises
    }
