"""Finding and reading the translations of a module's messages."""

import json
from functools import cache

from logitlab import paths

SHARED_CATALOGUE = "messages"
LESSON_PACKAGES = ("logitlab.exercises", "logitlab.explorers", "logitlab.classroom.exams.questions")


@cache
def catalogue_of(module: str) -> str:
    """A lesson's modules use its catalogue; all other modules share one."""
    package, _dot, subject = module.rpartition(".")
    if package in LESSON_PACKAGES:
        for lesson in paths.lesson_names():
            if paths.subject_of(lesson) == subject:
                return lesson
    return SHARED_CATALOGUE


@cache
def read_catalogue(language: str, name: str) -> dict[str, str]:
    """English to translation, without the entries that are empty or stale."""
    path = paths.I18N / language / f"{name}.po"
    if (compiled := path.with_suffix(".json")).exists():  # the web edition has no Babel
        return json.loads(compiled.read_bytes())
    if not path.exists():
        return {}
    from babel.messages.pofile import read_po  # slow to import, and English never needs it

    with path.open("rb") as file:
        entries = read_po(file)
    return {str(m.id): str(m.string) for m in entries if m.id and m.string and not m.fuzzy}
