"""Reading a lesson's source into cells, with its definitions pulled from the package."""

import ast
import hashlib
import inspect
import re
import textwrap
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

import jupytext
from nbformat import NotebookNode

from logitlab import paths, scratch
from logitlab.checking.lessons import exercises_of

Medium = Literal["notebook", "web"]

ONLY = re.compile(r"(?ms)^<!-- only (notebook|web) -->$(.*?)^<!-- end -->$")

# How a passage with a part to play begins; see docs/writing-a-lesson.md.
PREDICT = "**Predict first.**"
BREAK = "> **A good place to stop.**"
SKIP = "> **You may skip this on a first reading.**"


@dataclass(frozen=True)
class Cell:
    kind: str  # "heading", "prose", "maths" or "code"
    text: str
    id: str = ""
    exercise: str | None = None
    only: Medium | None = None

    @property
    def is_translated(self) -> bool:
        return self.kind in ("heading", "prose")

    @property
    def is_set_up(self) -> bool:
        return self.kind == "code" and "set_language(" in self.text

    @property
    def is_question(self) -> bool:
        return self.text.startswith("quiz(")


@dataclass(frozen=True)
class Lesson:
    name: str
    cells: list[Cell]
    guide: list[Cell]  # for instructors: everything from the second top-level heading on
    passages: list[str]  # all that is translated, for either medium

    @property
    def exercises(self) -> list[str]:
        return [cell.exercise for cell in self.cells if cell.exercise]


def stub(definition: str) -> str:
    """The signature and the docstring, with the rest left to the student."""
    function = ast.parse(definition).body[0]
    assert isinstance(function, ast.FunctionDef) and ast.get_docstring(function), definition
    kept = definition.splitlines()[: function.body[0].end_lineno]
    return "\n".join([*kept, "    raise NotImplementedError"])


def definition_of(thing: Any, without: list[str]) -> str:
    """Source text. A class comes without the methods that the lesson sets as exercises."""
    text = inspect.getsource(thing)
    if inspect.isclass(thing):
        for name in vars(thing).keys() & without:
            text = text.replace("\n" + inspect.getsource(vars(thing)[name]), "")
    return textwrap.dedent(text).strip()


def kind_of(passage: str) -> str:
    if passage.startswith("$$") and passage.endswith("$$"):
        return "maths"
    return "heading" if re.fullmatch(r"#{1,4} .+", passage) else "prose"


def blocks_of(name: str) -> Iterator[tuple[NotebookNode, Any]]:
    """The source's text and code blocks, each with the one medium that it is for, or None."""
    text = (paths.SOURCES / f"{name}.md").read_text(encoding="utf-8")
    pieces = ONLY.split(text)  # shared text, a medium, its text, shared text, and so on
    for i, part in enumerate(pieces):
        if stray := re.search(r"<!--\s*(only|end)\b.*", part):
            raise ValueError(
                f"{name}.md: {stray[0]} is out of place. Write <!-- only notebook --> or "
                "<!-- only web -->, then <!-- end -->, each on a line of its own."
            )
        if i % 3 != 1:
            only = pieces[i - 1] if i % 3 else None
            yield from ((block, only) for block in jupytext.reads(part.strip(), "md").cells)


def read_lesson(name: str, medium: Medium = "notebook") -> Lesson:
    """Each paragraph, heading, list or display equation becomes a cell of its own."""
    blocks = list(blocks_of(name))
    exercises = [block.metadata["exercise"] for block, _ in blocks if "exercise" in block.metadata]
    cells: list[Cell] = []
    seen: Counter[str] = Counter()

    def add(kind: str, text: str, only: Medium | None, exercise: str | None = None) -> None:
        seen[text] += 1
        digest = hashlib.sha256(f"{seen[text]} {text}".encode()).hexdigest()
        cells.append(Cell(kind, text, f"c{digest[:8]}", exercise, only))

    for block, only in blocks:
        if block.cell_type == "markdown":
            for passage in filter(None, re.split(r"\n\s*\n", block.source.strip())):
                add(kind_of(passage), passage, only)
        elif exercise := block.metadata.get("exercise"):
            if only:
                raise ValueError(f"{name}.md: the exercise {exercise} must be in both media.")
            add("code", definition_of(exercises_of(name)[exercise].reference, []), None, exercise)
        elif included := block.metadata.get("include"):
            add("code", definition_of(getattr(scratch, included), exercises), only)
        else:
            add("code", block.source, only)
    passages = [cell.text for cell in cells if cell.is_translated]
    cells = [cell for cell in cells if cell.only in (None, medium)]
    titles = [i for i, cell in enumerate(cells) if cell.kind == "heading" and cell.text[1] == " "]
    guide_start = titles[1] if len(titles) > 1 else len(cells)
    return Lesson(name, cells[:guide_start], cells[guide_start:], passages)
