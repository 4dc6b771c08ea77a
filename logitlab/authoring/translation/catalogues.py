"""Keeping each PO file in step with the English that it translates."""

import ast
import io
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from logitlab import paths
from logitlab.authoring.notebooks.source import read_lesson
from logitlab.classroom.files import write_if_changed
from logitlab.language import SHARED_CATALOGUE, catalogue_of, read_catalogue

FIXED_DATE = datetime(2027, 1, 1, tzinfo=UTC)  # keeps builds repeatable


def catalogue_path(language: str, name: str) -> Path:
    return paths.I18N / language / f"{name}.po"


def marked_texts(path: Path) -> list[str]:
    """The text of each `_("...")`, in order. Babel's extractor misses those inside f-strings."""
    found = []
    for node in ast.walk(ast.parse(path.read_bytes())):
        match node:
            case ast.Call(func=ast.Name("_"), args=[ast.Constant(str(text))]):
                found.append((node.lineno, text))
    return [text for _line, text in sorted(found)]


def english_messages(name: str) -> Iterator[tuple[str, str]]:
    """Each message of a catalogue, with the file that it comes from."""
    if name != SHARED_CATALOGUE:
        yield from ((text, f"lessons/source/{name}.md") for text in read_lesson(name).passages)
    for path in sorted(paths.PACKAGE.rglob("*.py"), key=Path.as_posix):
        relative = path.relative_to(paths.PACKAGE.parent)
        if catalogue_of(".".join(relative.with_suffix("").parts)) == name:
            yield from ((text, relative.as_posix()) for text in marked_texts(path))


def load(language: str, name: str) -> Catalog:
    """The catalogue as it should be now: new English is empty, and edited English is fuzzy."""
    catalogue = Catalog(language, project="logitlab", version="1", fuzzy=False)
    catalogue.header_comment = "# Check translations with `make notebooks`."
    catalogue.creation_date = catalogue.revision_date = FIXED_DATE
    catalogue.last_translator = catalogue.language_team = catalogue.msgid_bugs_address = ""
    template = Catalog(creation_date=FIXED_DATE)
    for text, origin in english_messages(name):
        template.add(text, locations=[(origin, 0)])
    if catalogue_path(language, name).exists():
        with catalogue_path(language, name).open("rb") as file:
            catalogue = read_po(file, abort_invalid=True)
    catalogue.update(template)
    return catalogue


def as_text(catalogue: Catalog) -> str:
    for message in catalogue:
        message.flags &= {"fuzzy"}  # Babel takes "70% chance" for a format string
    file = io.BytesIO()
    write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    return file.getvalue().decode("utf-8").rstrip() + "\n"


def save(catalogue: Catalog, language: str, name: str) -> None:
    write_if_changed(catalogue_path(language, name), as_text(catalogue))
    read_catalogue.cache_clear()
