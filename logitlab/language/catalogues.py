"""Finding and reading the translations of a module's messages."""

from functools import cache

from logitlab import paths

SHARED_CATALOGUE = "messages"


@cache
def catalogue_of(module: str) -> str:
    """A lesson's exercises and explorers share its catalogue; other modules share one."""
    package, _dot, subject = module.rpartition(".")
    if package in ("logitlab.exercises", "logitlab.explorers"):
        for lesson in paths.lesson_names():
            if paths.subject_of(lesson) == subject:
                return lesson
    return SHARED_CATALOGUE


@cache
def read_catalogue(language: str, name: str) -> dict[str, str]:
    """English to translation, without the entries that are empty or stale."""
    from babel.messages.pofile import read_po  # slow to import, and English never needs it

    path = paths.I18N / language / f"{name}.po"
    if not path.exists():
        return {}
    with path.open("rb") as file:
        entries = read_po(file)
    return {str(m.id): str(m.string) for m in entries if m.id and m.string and not m.fuzzy}
