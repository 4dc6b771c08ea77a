"""How long a lesson takes, estimated from what it holds. docs/writing-a-lesson.md has the rule."""

import ast
import re
from dataclasses import dataclass

from logitlab.authoring.notebooks.source import BREAK, PREDICT, SKIP, Cell, Lesson

WORDS_A_MINUTE, CODE_LINES_A_MINUTE = 120, 10
EQUATION, PREDICTION, QUESTION, EXERCISE, ANSWER_STATEMENT = 1.5, 2, 1, 3, 0.5  # minutes


@dataclass
class Part:
    title: str
    sitting: int
    skippable: bool
    cells: list[Cell]

    @property
    def minutes(self) -> float:
        return sum(map(minutes_for, self.cells))


def minutes_for(cell: Cell) -> float:
    if cell.kind == "maths":
        return EQUATION
    if cell.exercise:
        statements = sum(isinstance(node, ast.stmt) for node in ast.walk(ast.parse(cell.text)))
        return EXERCISE + ANSWER_STATEMENT * (statements - 2)  # the def and docstring are given
    if cell.is_question:
        return QUESTION
    if cell.is_set_up:
        return 0
    if cell.kind == "code":
        return len(re.findall(r"(?m)^.+", cell.text)) / CODE_LINES_A_MINUTE
    words = sum(bool(re.search(r"\w", word)) for word in cell.text.split())
    own_work = sum(map(int, re.findall(r"Allow about (\d+) minutes", cell.text)))
    return words / WORDS_A_MINUTE + PREDICTION * cell.text.count(PREDICT) + own_work


def parts_of(lesson: Lesson) -> list[Part]:
    """A part starts at each section, and at any heading that borders a break or a skip."""
    parts = [Part("Opening", 1, False, [])]
    for cell, following in zip(lesson.cells, [*lesson.cells[1:], lesson.cells[0]], strict=True):
        last = parts[-1]
        if cell.kind == "heading":
            stopped = any(earlier.text.startswith(BREAK) for earlier in last.cells)
            skippable = following.text.startswith(SKIP)
            if cell.text.startswith("## ") or stopped or skippable or last.skippable:
                parts.append(Part(cell.text.lstrip("# "), last.sitting + stopped, skippable, []))
        parts[-1].cells.append(cell)
    return parts


def timing_table(lesson: Lesson) -> str:
    """The table for the lesson's teaching guide."""
    parts = parts_of(lesson)
    rows, elapsed, shown = ["| Sitting | Minutes | Part |", "|---|---|---|"], 0.0, 0
    for part in parts:
        # Rounding the clock, not each part, keeps the errors from adding up.
        elapsed += part.minutes
        minutes = max(1, round(elapsed) - shown)
        shown += minutes
        note = " (may be skipped)" if part.skippable else ""
        rows.append(f"| {part.sitting} | {minutes} | {part.title}{note} |")
    return "\n".join([*rows, f"| | {shown} | In all |"])
