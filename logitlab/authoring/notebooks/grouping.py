"""Which cells belong on one slide, in JupyterLab's deck and in the web slides."""

import re
from collections.abc import Container, Sequence
from itertools import pairwise

from logitlab.authoring.notebooks.source import BREAK, PREDICT, Cell

TABLE_OR_LIST = re.compile(r"\||[-*] |\d+\. ")
ABOUT_SLIDERS = re.compile(r"(?i)\b(try|drag|sliders?|press (play|reset))\b")


def is_introduced(cell: Cell, before: Cell) -> bool:
    """Whether the cell before leads up to this one."""
    if before.kind == "heading":
        return True
    if before.kind == "code":
        return bool(before.exercise) and cell.kind == "code"  # its check
    if cell.kind == "prose":
        return before.kind == "prose" and bool(TABLE_OR_LIST.match(cell.text))
    return before.kind == "prose" or cell.kind == "maths"


def task_of(cells: Sequence[Cell], code: int) -> int:
    """Where the words that set this code cell's task begin."""
    for i in reversed(range(code)):
        if cells[i].kind == "code":
            break
        if cells[i].kind == "heading":
            return i if cells[code].exercise else code
        if cells[i].text.startswith(PREDICT):
            return i
    return code


def end_of_trying(cells: Sequence[Cell], explorer: int) -> int:
    """The last of the passages that say what to try with this explorer's sliders."""
    last = explorer
    for cell in cells[explorer + 1 :]:
        goes_on = last == explorer or ABOUT_SLIDERS.search(cell.text)
        if cell.kind != "prose" or cell.text.startswith(PREDICT) or not goes_on:
            break
        last += 1
    return last


def starting_slides(cells: Sequence[Cell], explorers: Container[str]) -> set[str]:
    """The ids of the cells that must start a slide: each section, and each prediction's answer.

    An explorer stays with its prediction, which often points into the picture.
    """
    starts = set()
    for i, (before, cell) in enumerate(pairwise(cells), 1):
        is_section = cell.kind == "heading" and before.kind != "heading"
        is_result = cell.kind == "code" and not cell.exercise and cell.id not in explorers
        if is_section or (is_result and cells[task_of(cells, i)].text.startswith(PREDICT)):
            starts.add(cell.id)
    return starts


def kept_with_previous(cells: Sequence[Cell], explorers: Container[str]) -> set[str]:
    """The ids of the cells that may not start a slide. `explorers` are the ids with sliders."""
    kept = set()
    for i, cell in enumerate(cells):
        if i and is_introduced(cell, cells[i - 1]):
            kept.add(i)
        if cell.kind == "code":
            kept.update(range(task_of(cells, i) + 1, i + 1))
        if cell.id in explorers:
            kept.update(range(i + 1, end_of_trying(cells, i) + 1))
    return {cells[i].id for i in kept} - starting_slides(cells, explorers)


def left_off_slides(cells: Sequence[Cell]) -> set[str]:
    """The ids of the notes on how to resume a notebook after a break, which no class needs."""
    return {
        cell.id
        for before, cell in pairwise(cells)
        if before.text.startswith(BREAK) and cell.only == "notebook" and cell.kind == "prose"
    }
