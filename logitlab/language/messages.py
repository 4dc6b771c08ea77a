"""The edition in use, and messages that follow it."""

import html
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

import numpy as np

from logitlab.language.catalogues import catalogue_of, read_catalogue
from logitlab.language.edition import DEFAULT_EDITION, ENGLISH, Edition, editions

_edition = DEFAULT_EDITION


def set_language(edition: str) -> None:
    """Choose the language of checks, figures and errors: "en", "si" or "en-si" for both."""
    global _edition
    if edition not in editions():
        raise ValueError(_("Choose one of these languages: {known}.", known=", ".join(editions())))
    _edition = Edition(edition)


def current_edition() -> Edition:
    return _edition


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
        first, *others = _edition.languages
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


def listing(values: Iterable[object], most: int = 8) -> str:
    """The first few values for a message, as Python would write them: 'Galle', 3, …"""
    shown = [v.item() if isinstance(v, np.generic) else v for v in islice(values, most + 1)]
    return ", ".join(map(repr, shown[:most])) + (", …" if len(shown) > most else "")


def translator(module: str) -> Callable[..., Message]:
    """The `_` of a module: `_("Row {row} is empty.", row=3)` makes a Message."""
    return lambda english, /, **values: Message(english, module, values)


_ = translator(__name__)
