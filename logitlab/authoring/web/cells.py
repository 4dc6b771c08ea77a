"""A rehearsed lesson's cells as HTML."""

import ast
import hashlib
import importlib
import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from IPython.utils.capture import RichOutput

from logitlab import paths
from logitlab.authoring.notebooks.editions import code_in_edition, markdown
from logitlab.authoring.notebooks.rehearsal import PRINTED, Rehearsal
from logitlab.authoring.notebooks.source import Cell, Lesson, stub
from logitlab.authoring.web import text
from logitlab.authoring.web.plan import exercises_before
from logitlab.authoring.web.templating import part
from logitlab.authoring.web.words import LABELS
from logitlab.checking.lessons import exercises_of
from logitlab.checking.notices import folded
from logitlab.classroom.saved import Result, Role
from logitlab.language import current_edition

ASLEEP = r'(?s)<div class="logitlab-asleep">.*?</div></div>'  # how to wake a saved explorer


def named_folds(content: str, names: Iterable[str]) -> str:
    """The browser remembers by these names which are open, so they are the same in any language."""
    remaining = iter(names)
    return re.sub("<details", lambda _tag: f'<details data-name="{next(remaining)}"', content)


def exercise_html(lesson: Lesson, cell: Cell, name: str) -> str:
    exercise = exercises_of(lesson.name)[name]
    solution = folded(LABELS["solution"].html(" · "), text.code_listing(cell.text))
    names = [*(f"{name}-hint-{n + 1}" for n in range(len(exercise.hints))), f"{name}-solution"]
    settings = {"name": name, "stub": stub(cell.text), "earlier": exercises_before(lesson, cell.id)}
    helps = named_folds(exercise.hints_html() + solution, names)
    return part("exercise", settings, text.code_listing(stub(cell.text)), helps)


def question_html(lesson: Lesson, number: int) -> str:
    """An option is named after its words, so that an update may change the order."""
    quiz = importlib.import_module(f"logitlab.exercises.{paths.subject_of(lesson.name)}").quiz
    question = quiz.questions[number]
    words = (question.text.english + option.text.text("en") for option in question.options)
    names = (f"quiz-{hashlib.sha256(both.encode()).hexdigest()[:8]}" for both in words)
    # An earlier question may be for the notebook only.
    place = [c.text for c in lesson.cells if c.is_question].index(f"quiz({number})")
    return named_folds(quiz.html(number).replace(f"<b>{number}. ", f"<b>{place + 1}. ", 1), names)


def shown_code(code: str, draws: bool) -> str:
    """Calls that only make a notebook draw, check or ask mean nothing on a page."""
    lines = code.split("\n")
    statements = ast.parse(code).body
    for statement in reversed(statements):
        match statement:
            case ast.Expr(ast.Call(function)) if (draws and statement is statements[-1]) or (
                ast.unparse(function) in ("check", "quiz", "course_map", "draw.glossary")
            ):
                del lines[statement.lineno - 1 : statement.end_lineno]
    return "\n".join(lines).strip()


def outputs_html(lesson: Lesson, outputs: list[RichOutput], figures: list[str]) -> Iterator[str]:
    remaining = iter(figures)
    for is_printed, group in groupby(outputs, lambda output: PRINTED in output.data):
        if is_printed:
            yield text.printed("".join(output.data[PRINTED] for output in group))
            continue
        for output in group:
            data, role = output.data, Role.of(vars(output))
            if Result.of(vars(output)) or role.course_map:
                continue
            if "image/png" in data:
                yield next(remaining)
            elif role.question:
                yield question_html(lesson, role.question)
            elif "text/html" in data:
                content = re.sub(ASLEEP, "", data["text/html"])
                kind = "glossary" if role.glossary else "output"
                yield f'<div class="{kind}">{text.with_scrolling_tables(content)}</div>'
            else:
                yield text.printed(data["text/plain"])


def code_cell_html(lesson: Lesson, cell: Cell, run: Rehearsal, figures: list[str]) -> list[str]:
    """The code, then each of its outputs."""
    code = shown_code(code_in_edition(cell.text, current_edition()), draws=bool(figures))
    blocks = [text.code_listing(code)] if code else []
    blocks += outputs_html(lesson, run.outputs[cell.id], figures)
    is_still = figures and cell.id not in run.explorers
    if is_still and {*re.findall(r"\w+", cell.text)} & {*lesson.exercises}:
        blocks[-1] += part("note", "still")
    return blocks


def cells_html(
    lesson: Lesson, run: Rehearsal, figures: dict[str, list[str]], deck: bool
) -> dict[str, str]:
    """By id, in the language in use. A code cell's later blocks are "id-1", "id-2" and so on."""
    cells = {}
    for cell in lesson.cells:
        if cell.kind != "code":
            cells[cell.id] = text.prose(markdown(cell, lesson.name, current_edition()))
        elif cell.exercise:
            cells[cell.id] = exercise_html(lesson, cell, cell.exercise)
        elif not (deck and cell.is_set_up):
            blocks = code_cell_html(lesson, cell, run, figures.get(cell.id, []))
            cells |= {f"{cell.id}-{i}" if i else cell.id: block for i, block in enumerate(blocks)}
    return cells
