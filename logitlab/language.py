"""The language in use, and messages that follow it."""

import html
import re
import tomllib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from logitlab import paths

ENGLISH = "en"
DEFAULT_EDITION = "en-si"
SHARED_CATALOGUE = "messages"

_edition = DEFAULT_EDITION


@cache
def translations() -> dict[str, dict[str, Any]]:
    """The settings of each language that has a folder in i18n/, by its code."""
    return {
        path.parent.name: tomllib.loads(path.read_text(encoding="utf-8"))
        for path in sorted(paths.I18N.glob("*/language.toml"))
    }


def editions() -> list[str]:
    return [ENGLISH, *translations(), *(f"{ENGLISH}-{code}" for code in translations())]


def built_editions(lesson: str = "start") -> list[str]:
    """The editions that have this lesson. A translation in progress has only some, or none."""
    return [name for name in editions() if (paths.LESSONS / name / f"{lesson}.ipynb").exists()]


def set_language(edition: str) -> None:
    """Choose the language of checks, figures and errors: "en", "si" or "en-si" for both."""
    global _edition
    if edition not in editions():
        raise ValueError(_("Choose one of these languages: {known}.", known=", ".join(editions())))
    _edition = edition


def current_edition() -> str:
    return _edition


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


@dataclass(frozen=True, repr=False)
class Message:
    """English text that is translated when it is shown. `str()` gives a line per language."""

    english: str
    module: str
    values: Mapping[str, Any] = field(default_factory=dict)

    def text(self, language: str) -> str:
        template = self.english
        if language != ENGLISH:
            template = read_catalogue(language, catalogue_of(self.module)).get(template, template)
        values = {
            name: value.text(language) if isinstance(value, Message) else value
            for name, value in self.values.items()
        }
        text = template.format(**values) if values else template
        return text.replace("\\u200d", "\u200d")  # repr escapes the joiner inside Sinhala names

    def versions(self) -> dict[str, str]:
        """The text in each language in use. A translation that equals the English is left out."""
        first, *others = _edition.split("-")
        texts = {code: self.text(code) for code in (first, *others)}
        return {code: text for code, text in texts.items() if code == first or text != texts[first]}

    def html(self, separator: str = "<br>") -> str:
        """Escaped HTML, in which `backticks` mark code."""
        spans = (
            f'<span lang="{code}">{html.escape(text, quote=False)}</span>'
            for code, text in self.versions().items()
        )
        return separator.join(re.sub("`([^`]+)`", r"<code>\1</code>", span) for span in spans)

    def inline(self) -> str:
        return " · ".join(self.versions().values())

    def __str__(self) -> str:
        return "\n".join(self.versions().values())

    def __repr__(self) -> str:
        return repr(str(self))


def translator(module: str) -> Callable[..., Message]:
    """The `_` of a module: `_("Row {row} is empty.", row=3)` makes a Message."""
    return lambda english, /, **values: Message(english, module, values)


_ = translator(__name__)
