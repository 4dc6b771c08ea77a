"""What the course keeps in a notebook's metadata. Nothing else reads or writes it.

Students hold files in every released format, so a field is never renamed or given a new meaning.
"""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, field, fields, replace
from pathlib import Path
from typing import Any, Literal, Self, get_args

from logitlab import paths
from logitlab.classroom.answers import STUB, fingerprint
from logitlab.language import translator

_ = translator(__name__)

KEY = "logitlab"
PASSES = "logitlab_passes"  # by exercise, the fingerprint of the last answer that passed
FORMAT = 1
MAX_NOTEBOOK_MB = 20
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"

Json = Mapping[str, Any]
# No check says "not_checked": it is an answer that is written, with no result saved for it.
Outcome = Literal["not_attempted", "not_checked", "failed", "passed"]
OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)  # worst to best
LESSON_NAME = re.compile(r"[\w-]{1,100}", re.ASCII)
RESULT_TEXT = re.compile(r"(\w+): (not_attempted|failed|passed)(?: \((\w+)\))?")

DAMAGE = (json.JSONDecodeError, UnicodeError, RecursionError, AttributeError, KeyError, TypeError)


def joined(text: str | list[str]) -> str:
    """A notebook holds a text whole or as its lines."""
    return "".join(text)


def code_in(notebook: Json) -> list[str]:
    cells = notebook["cells"]
    return [joined(cell.get("source", "")) for cell in cells if cell.get("cell_type") == "code"]


def outputs_in(notebook: Json) -> Iterator[Any]:
    """In the order that their cells ran."""
    for cell in sorted(notebook["cells"], key=lambda cell: cell.get("execution_count") or 0):
        yield from cell.get("outputs", [])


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
        stored = notebook.get("metadata", {}).get(KEY)
        if stored is None:
            return cls.from_code("\n".join(code_in(notebook)))
        if stored["format"] != FORMAT:
            raise ValueError(_("it comes from a newer logitlab"))
        if not LESSON_NAME.fullmatch(stored["lesson"]):
            raise ValueError(_("it is not a logitlab lesson"))
        return cls(**{f.name: stored[f.name] for f in fields(cls)})

    @classmethod
    def from_code(cls, code: str) -> Self:
        """Some editors drop the metadata, but a lesson still imports its own checks."""
        for lesson in paths.lesson_names():
            if f"from logitlab.exercises.{paths.subject_of(lesson)} import" in code:
                checked = re.findall(r"""^check\(["'](\w+)["']\)""", code, re.MULTILINE)
                return cls(lesson, lesson, list(dict.fromkeys(checked)), solved=False, version="")
        raise ValueError(_("it is not a logitlab lesson"))

    def metadata(self) -> dict[str, Any]:
        return {KEY: {"format": FORMAT, **asdict(self)}}


@dataclass(frozen=True)
class Result:
    """The verdict of one check."""

    exercise: str
    outcome: Outcome = "not_attempted"
    diagnosis: str | None = None
    # The fingerprint of what was judged: empty if it was no `def`, None if it was not recorded.
    answer: str | None = field(default=None, compare=False)

    @classmethod
    def of(cls, output: Json) -> Self | None:
        stored = output.get("metadata", {}).get(KEY, {})
        if stored.get("outcome") not in OUTCOMES:
            return cls.from_text(output.get("data", {}))
        diagnosis = stored["diagnosis"] and str(stored["diagnosis"])
        return cls(str(stored["exercise"]), stored["outcome"], diagnosis, stored.get("answer"))

    @classmethod
    def from_text(cls, data: Json) -> Self | None:
        """Some editors drop an output's metadata and keep its text."""
        match: Any = RESULT_TEXT.fullmatch(joined(data.get("text/plain", "")).strip())
        return cls(*match.groups()) if match else None

    def output(self, html: str) -> dict[str, Any]:
        """The output that a check's cell holds in a saved notebook."""
        data = {"text/html": html, "text/plain": self.text()}
        return {"output_type": "display_data", "data": data, "metadata": self.metadata()}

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


def result_that_counts(
    name: str, answers: set[str], shown: Result | None, passed: str | None
) -> Result:
    """A result counts for as long as the answer that earned it is in the notebook."""
    if passed in answers:
        return Result(name, "passed", answer=passed)
    tried = shown and shown.outcome != "not_attempted"
    if shown and tried and (not shown.answer or shown.answer in answers):
        return shown
    return Result(name, "not_checked" if answers else "not_attempted")


@dataclass(frozen=True)
class Saved:
    """A saved notebook: its lesson, and how each exercise in it stands."""

    about: About
    results: dict[str, Result]
    answers: dict[str, set[str]]  # the fingerprints of what is written for each exercise
    passes: dict[str, str]  # see PASSES. An edit that is undone gets its pass back

    @classmethod
    def of(cls, notebook: Json) -> Self:
        about, code = About.of(notebook), code_in(notebook)
        shown = {r.exercise: r for r in map(Result.of, outputs_in(notebook)) if r}
        passes = dict(notebook.get("metadata", {}).get(PASSES, {}).items())
        results, answers = {}, {}
        for name in dict.fromkeys([*about.exercises, *shown]):
            written = answers[name] = {fingerprint(cell, name) for cell in code} - {"", STUB}
            result = result_that_counts(name, written, shown.get(name), passes.get(name))
            results[name] = result
            if result.outcome == "passed" and written:
                passes[name] = result.answer or min(written)
        return cls(about, results, answers, passes)

    @classmethod
    def parse(cls, content: bytes) -> Self:
        """A ValueError says why this is not one."""
        try:
            return cls.of(json.loads(content))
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


def keep_passes(notebook: Any, earlier: Mapping[str, str]) -> None:
    """Record the notebook's passes, and these earlier ones, where clearing outputs spares them."""
    for output in outputs_in(notebook):
        result = Result.of(output)
        # A pass from 1.0.0 does not name its answer, but the earlier save does.
        if result and result.outcome == "passed" and result.answer is None:
            named = replace(result, answer=earlier.get(result.exercise))
            output.setdefault("metadata", {}).update(named.metadata())
    metadata = notebook.setdefault("metadata", {})
    known = {PASSES: {**metadata.get(PASSES, {}), **earlier}}
    if passes := Saved.of({**notebook, "metadata": metadata | known}).passes:
        metadata[PASSES] = passes


def strip_widget_views(notebook: Json) -> None:
    """Keep each explorer as its picture: a saved widget would reopen as "model not found"."""
    for cell in notebook.get("cells", []):
        for output in cell.get("outputs", []):
            if KEY in output.get("metadata", {}):
                output.get("data", {}).pop(WIDGET_VIEW, None)
