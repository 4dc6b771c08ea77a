"""Breaking a notebook into slides that fit a 1280 × 720 projector."""

import base64
import io
import math
import re
from collections.abc import Mapping

from nbformat import NotebookNode
from PIL import Image

from logitlab.authoring.notebooks.source import Lesson
from logitlab.classroom.saved import Result, Role

# In pixels, as jupyterlab-deck lays cells out.
ROOM = 600
CELL_GAP, TEXT_LINE, CODE_LINE, TABLE_ROW, EQUATION_LINE = 24, 28, 21, 30, 56
CONTROLS, UNOPENED_HINTS = 150, 110
LETTERS_PER_LINE = 100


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
        height = picture.height * output.metadata["image/png"]["width"] // picture.width
        return height + (CONTROLS if role.explorer else 0)
    if role.question:
        return ROOM // 2  # two questions would not leave room for their answers
    if Result.of(output):
        return UNOPENED_HINTS
    if html := data.get("text/html"):
        return TABLE_ROW * html.count("<tr") or text_height(html.replace("<br>", "\n"))
    return CODE_LINE * len((output.get("text") or data["text/plain"]).splitlines())


def mark_slides(
    cells: list[NotebookNode], lesson: Lesson, outputs: Mapping[str, list[NotebookNode]]
) -> None:
    """Start a slide at each section, and wherever the next cell would not fit.

    Other cells get no slide type, which jupyterlab-deck reads as "same slide".
    """
    sources = {cell.id: cell for cell in lesson.cells}
    heights = []
    for cell in cells:
        if cell.cell_type == "code":
            height = CODE_LINE * (len(sources[cell.id].text.splitlines()) + 1)
            height += sum(output_height(output) for output in outputs.get(cell.id, []))
        elif cell.source.startswith("$$"):
            height = EQUATION_LINE * (cell.source.count(r"\\") + 1)
        else:
            height = text_height(cell.source) * (2 if cell.source.startswith("#") else 1)
        heights.append(height + CELL_GAP)

    used, after_heading = ROOM, False
    for i, cell in enumerate(cells):
        if cell.cell_type == "code" and "set_language(" in cell.source:
            cell.metadata.slideshow = {"slide_type": "skip"}
            continue
        is_heading = cell.cell_type == "markdown" and cell.source.startswith("#")
        # A heading stays with what follows it, and an exercise with its check.
        keeps_next = is_heading or "exercise" in cell.metadata.get("tags", [])
        needed = sum(heights[i : i + 2]) if keeps_next else heights[i]
        if (is_heading and not after_heading) or used + needed > ROOM:
            cell.metadata.slideshow = {"slide_type": "slide"}
            used = 0
        used, after_heading = used + heights[i], is_heading
