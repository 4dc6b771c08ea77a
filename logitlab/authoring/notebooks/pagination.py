"""Breaking a notebook into slides that fit a 1280 × 720 projector."""

import base64
import io
import math
import re
from collections.abc import Mapping

from nbformat import NotebookNode
from PIL import Image

from logitlab.authoring.notebooks.grouping import (
    kept_with_previous,
    left_off_slides,
    starting_slides,
)
from logitlab.authoring.notebooks.source import Lesson
from logitlab.classroom.saved import Result, Role

# In pixels, as jupyter/lab.css lays cells out.
ROOM, FIGURE_WIDTH = 700, 1104
CELL_GAP, TEXT_LINE, CODE_LINE, TABLE_ROW, EQUATION_LINE = 24, 31, 27, 38, 70
CONTROLS, UNOPENED_HINTS = 150, 140
LETTERS_PER_LINE = 105


def text_height(text: str) -> int:
    lines = [line for line in re.sub(r"<[^>]+>", "", text).splitlines() if line.strip()]
    return sum(
        TABLE_ROW * math.ceil(len(line) / LETTERS_PER_LINE * 1.3)
        if line.startswith("|")
        else TEXT_LINE * math.ceil(len(line) / LETTERS_PER_LINE)
        for line in lines
    )


def output_height(output: NotebookNode) -> int:
    data, role = output.get("data", {}), Role.of(output)
    if "image/png" in data:
        picture = Image.open(io.BytesIO(base64.b64decode(data["image/png"])))
        height = picture.height * FIGURE_WIDTH // picture.width
        return height + (CONTROLS if role.explorer else 0)
    if role.question:
        return ROOM // 2  # two questions would not leave room for their answers
    if Result.of(output):
        return UNOPENED_HINTS
    if html := data.get("text/html"):
        return TABLE_ROW * html.count("<tr") or text_height(html.replace("<br>", "\n"))
    return CODE_LINE * len((output.get("text") or data["text/plain"]).splitlines())


def cell_height(cell: NotebookNode, solved: str, outputs: list[NotebookNode]) -> int:
    if cell.cell_type == "code":
        return CODE_LINE * (len(solved.splitlines()) + 1) + sum(map(output_height, outputs))
    if cell.source.startswith("$$"):
        return EQUATION_LINE * (cell.source.count(r"\\") + 1)
    return text_height(cell.source) * (2 if cell.source.startswith("#") else 1)


def mark_slides(
    cells: list[NotebookNode], lesson: Lesson, outputs: Mapping[str, list[NotebookNode]]
) -> None:
    """Start a slide where one must start, and wherever the next group of cells would not fit.

    Other cells get no slide type, which jupyterlab-deck reads as "same slide". A group that is
    taller than the screen has a slide to itself, which scrolls.
    """
    explorers = {id for id, shown in outputs.items() if any(Role.of(o).explorer for o in shown)}
    kept = kept_with_previous(lesson.cells, explorers)
    starts, left_off = starting_slides(lesson.cells, explorers), left_off_slides(lesson.cells)
    groups: list[list[NotebookNode]] = []
    for cell in cells:
        if cell.id in left_off:
            cell.metadata.slideshow = {"slide_type": "skip"}
            continue
        if cell.id not in kept:
            groups.append([])
        groups[-1].append(cell)

    solved = {cell.id: cell.text for cell in lesson.cells}
    used = ROOM
    for group in groups:
        needed = sum(
            cell_height(cell, solved.get(cell.id, ""), outputs.get(cell.id, [])) + CELL_GAP
            for cell in group
        )
        if group[0].id in starts or used + needed > ROOM:
            group[0].metadata.slideshow = {"slide_type": "slide"}
            used = 0
        used += needed
