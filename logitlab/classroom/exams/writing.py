"""`logitlab exam`: checking what was asked for, and writing the exam's folder."""

import secrets
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from tqdm import tqdm

from logitlab import paths
from logitlab.classroom.files import write_whole
from logitlab.classroom.workspace import find_lesson
from logitlab.language import Message, translator

_ = translator(__name__)

MOST_VARIANTS = 500


def refuse_used(folder: Path) -> None:
    """Papers may already be printed, so their key is never replaced or mixed with another."""
    # Finder leaves a hidden file in any folder that it has shown.
    if folder.exists() and (folder.is_file() or any(folder.glob("[!.]*"))):
        raise ValueError(
            _(
                "{folder} is not an empty folder, and may hold an earlier exam. Name a new one.",
                folder=folder,
            )
        )


def write_exam(folder: Path, wanted: Sequence[str], count: int, seed: int | None) -> Message:
    """Write `count` variants for the wanted lessons, or for all, and say what was written."""
    if not 1 <= count <= MOST_VARIANTS:
        raise ValueError(_("Give --variants a number from 1 to {most}.", most=MOST_VARIANTS))
    named = set(map(find_lesson, wanted))
    refuse_used(folder)

    # Slow to import, and a refusal should be quick.
    from logitlab.classroom.exams.bank import Exam, kinds_for, variants
    from logitlab.classroom.exams.moodle import moodle_xml
    from logitlab.classroom.exams.paper import Printer

    lessons = [lesson for lesson in paths.lesson_names() if lesson in named or not named]
    kinds = kinds_for(lessons)
    if not kinds:
        raise ValueError(
            _("{lesson} has no exam questions. Choose another lesson.", lesson=lessons[0])
        )
    folder.mkdir(parents=True, exist_ok=True)  # if this fails, it should be before the wait
    exam = Exam(secrets.randbelow(10**12) if seed is None else seed, lessons, {})
    with tqdm(
        total=2 * len(kinds) + 1, leave=False, disable=None, bar_format="{l_bar}{bar}| {elapsed}"
    ) as progress:
        for kind in kinds:
            exam.problems[kind] = list(islice(variants(kind, exam.seed), count))
            progress.update()
        bank = moodle_xml(exam, progress.update)
        files = Printer(exam).files() | {"moodle.xml": bank}
        progress.update()
    refuse_used(folder)  # another run may have filled it meanwhile
    for name, content in files.items():
        write_whole(folder / name, content)
    return _(
        "Exam {code} is in {folder} (questions: {kinds}, variants: {count}). "
        "Import moodle.xml into Moodle, or print papers.html from a browser. "
        "The answers and the seed are in key.html.",
        code=exam.code,
        folder=folder,
        kinds=len(kinds),
        count=count,
    )
