"""The languages that the course has, and the editions that they make."""

import tomllib
from functools import cache
from typing import Any

from logitlab import paths

ENGLISH = "en"


class Edition(str):
    """One language, such as "si", or two side by side, such as "en-si"."""

    @property
    def languages(self) -> list[str]:
        return self.split("-")

    @property
    def is_bilingual(self) -> bool:
        return len(self.languages) > 1

    def has(self, lesson: str) -> bool:
        """A translation in progress has only some lessons, or none."""
        return (paths.LESSONS / self / f"{lesson}.ipynb").exists()


DEFAULT_EDITION = Edition("en-si")


@cache
def translations() -> dict[str, dict[str, Any]]:
    """The settings of each language that has a folder in i18n/, by its code."""
    return {
        path.parent.name: tomllib.loads(path.read_text(encoding="utf-8"))
        for path in sorted(paths.I18N.glob("*/language.toml"))
    }


def editions() -> list[Edition]:
    both = (f"{ENGLISH}-{code}" for code in translations())
    return [Edition(name) for name in (ENGLISH, *translations(), *both)]


def built_editions(lesson: str = "start") -> list[Edition]:
    return [edition for edition in editions() if edition.has(lesson)]
