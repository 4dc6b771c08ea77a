"""Reading a lesson's source into cells, with its definitions pulled from the package."""

import ast
import hashlib
import importlib
import inspect
import re
import textwrap
from collections import Counter
from dataclasses import dataclass
from typing import Any

import jupytext

from logitlab import paths, scratch
from logitlab.checking import Exercise


@dataclass(frozen=True)
class Cell:
    kind: str  # "heading", "prose", "maths" or "code"
    text: str
    id: str = ""
    exercise: str | None = None

    @property
    def is_translated(self) -> bool:
        return self.kind in ("heading", "prose")


@dataclass(frozen=True)
class Lesson:
    name: str
    cells: list[Cell]
    guide: list[Cell]  # for instructors: everything from the second top-level heading on

    @property
    def exercises(self) -> list[str]:
        return [cell.exercise for cell in self.cells if cell.exercise]


def exercises_of(lesson: str) -> dict[str, Exercise]:
    return importlib.import_module(f"logitlab.exercises.{paths.subject_of(lesson)}").check.exercises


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


def read_lesson(name: str) -> Lesson:
    """Each paragraph, heading, list or display equation becomes a cell of its own."""
    text = (paths.SOURCES / f"{name}.md").read_text(encoding="utf-8")
    blocks = jupytext.reads(text, "md").cells
    exercises = [block.metadata["exercise"] for block in blocks if "exercise" in block.metadata]
    cells: list[Cell] = []
    seen: Counter[str] = Counter()

    def add(kind: str, text: str, exercise: str | None = None) -> None:
        seen[text] += 1
        digest = hashlib.sha256(f"{seen[text]} {text}".encode()).hexdigest()
        cells.append(Cell(kind, text, f"c{digest[:8]}", exercise))

    for block in blocks:
        if block.cell_type == "markdown":
            for passage in filter(None, re.split(r"\n\s*\n", block.source.strip())):
                add(kind_of(passage), passage)
        elif exercise := block.metadata.get("exercise"):
            add("code", definition_of(exercises_of(name)[exercise].reference, []), exercise)
        elif included := block.metadata.get("include"):
            add("code", definition_of(getattr(scratch, included), exercises))
        else:
            add("code", block.source)
    titles = [i for i, cell in enumerate(cells) if cell.kind == "heading" and cell.text[1] == " "]
    guide_start = titles[1] if len(titles) > 1 else len(cells)
    return Lesson(name, cells[:guide_start], cells[guide_start:])
