"""Doing what a student does in a notebook, in this process."""

import textwrap

from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output

from logitlab.authoring.notebooks.source import stub


def run_cell(code):
    with capture_output() as captured:
        InteractiveShell.instance().run_cell(code, store_history=True).raise_error()
    return captured.outputs


def solution(lesson, exercise):
    return next(cell.text for cell in lesson.cells if cell.exercise == exercise)


def written(definition, body):
    """The exercise's cell, with `body` in place of whatever follows the docstring."""
    return stub(definition).replace("    raise NotImplementedError", textwrap.indent(body, "    "))


def answer(lesson, exercise, body):
    """Fill in the stub with `body`, run it and its check, and return the check's output."""
    run_cell(written(solution(lesson, exercise), body))
    return run_cell(f"check({exercise!r})")[-1]


def code_of(lesson):
    return [cell.text for cell in lesson.cells if cell.kind == "code"]
