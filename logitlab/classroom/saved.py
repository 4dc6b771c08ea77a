"""What the course keeps in a notebook's metadata. Nothing else reads or writes it.

Students hold files in every released format, so a field is never renamed or given a new meaning.
"""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields
from pathlib import Path
from typing import Any, Literal, Self

from logitlab.language import translator

_ = translator(__name__)

KEY = "logitlab"
FORMAT = 1
MAX_NOTEBOOK_MB = 20
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"

Json = Mapping[str, Any]
Outcome = Literal["not_attempted", "failed", "passed"]
OUTCOMES: tuple[Outcome, ...] = ("not_attempted", "failed", "passed")  # worst to best

DAMAGE = (json.JSONDecodeError, UnicodeError, RecursionError, AttributeError, KeyError, TypeError)


@dataclass(frozen=True)
class About:
    """Which lesson a notebook is."""

    lesson: str
    title: str
    exercises: list[str]
    solved: bool
    version: str  # a fingerprint of the cells as they were built

    @classmethod
    def of(cls, notebook: Json) -> Self:
        stored = notebook["metadata"].get(KEY)
        if stored is None:
            raise ValueError(_("it is not a logitlab lesson"))
        if stored["format"] != FORMAT:
            raise ValueError(_("it comes from a newer logitlab"))
        return cls(**{field.name: stored[field.name] for field in fields(cls)})

    def metadata(self) -> dict[str, Any]:
        return {KEY: {"format": FORMAT, **asdict(self)}}


@dataclass(frozen=True)
class Result:
    """The verdict of one check."""

    exercise: str
    outcome: Outcome = "not_attempted"
    diagnosis: str | None = None

    @classmethod
    def of(cls, output: Json) -> Self | None:
        stored = output.get("metadata", {}).get(KEY, {})
        if stored.get("outcome") not in OUTCOMES:
            return None
        diagnosis = stored["diagnosis"] and str(stored["diagnosis"])
        return cls(str(stored["exercise"]), stored["outcome"], diagnosis)

    def metadata(self) -> dict[str, Any]:
        return {KEY: {"format": FORMAT, **asdict(self)}}

    def text(self) -> str:
        return f"{self.exercise}: {self.outcome}" + (
            f" ({self.diagnosis})" if self.diagnosis else ""
        )


@dataclass(frozen=True)
class Role:
    """What any other output of the course is."""

    explorer: bool = False
    caption: bool = False
    trouble: bool = False  # why a figure could not be drawn
    course_map: bool = False
    glossary: bool = False
    question: int = 0

    @classmethod
    def of(cls, output: Json) -> Self:
        stored = output.get("metadata", {}).get(KEY, {})
        return cls(**{f.name: stored[f.name] for f in fields(cls) if f.name in stored})

    def metadata(self) -> dict[str, Any]:
        return {KEY: {name: value for name, value in asdict(self).items() if value}}


@dataclass(frozen=True)
class Saved:
    """A saved notebook: its lesson, and the latest result of each check in it."""

    about: About
    results: dict[str, Result]

    @classmethod
    def parse(cls, content: bytes) -> Self:
        """A ValueError says why this is not one."""
        try:
            notebook = json.loads(content)
            about = About.of(notebook)
            cells = sorted(notebook["cells"], key=lambda cell: cell.get("execution_count") or 0)
            results = (Result.of(output) for cell in cells for output in cell.get("outputs", []))
            return cls(about, {result.exercise: result for result in results if result})
        except DAMAGE as error:
            raise ValueError(_("it cannot be read as a notebook")) from error

    @classmethod
    def read(cls, path: Path) -> Self:
        try:
            if path.stat().st_size > MAX_NOTEBOOK_MB * 2**20:
                raise ValueError(_("it is larger than {limit} MB", limit=MAX_NOTEBOOK_MB))
            return cls.parse(path.read_bytes())
        except OSError as error:
            raise ValueError(_("it cannot be read as a notebook")) from error


def strip_widget_views(notebook: Json) -> None:
    """Keep each explorer as its picture: a saved widget would reopen as "model not found"."""
    for cell in notebook.get("cells", []):
        for output in cell.get("outputs", []):
            if KEY in output.get("metadata", {}):
                output.get("data", {}).pop(WIDGET_VIEW, None)
