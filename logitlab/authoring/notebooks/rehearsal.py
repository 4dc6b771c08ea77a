"""Running a solved lesson in this process, to get hold of its figures and explorers."""

import base64
import contextlib
import io
from dataclasses import dataclass, field
from typing import Any

from IPython.core.interactiveshell import InteractiveShell
from IPython.display import display
from IPython.utils.capture import RichOutput, capture_output
from traitlets.config import Config

from logitlab.authoring.notebooks.editions import notebook
from logitlab.authoring.notebooks.source import Lesson
from logitlab.classroom.saved import Role
from logitlab.figures import engine
from logitlab.figures.recording import record
from logitlab.language import Edition

PRINTED = "text/x-printed"


@dataclass
class Rehearsal:
    namespace: dict[str, Any]
    explorers: dict[str, engine.Explorer] = field(default_factory=dict)  # by cell id
    calls: dict[str, dict[str, Any]] = field(default_factory=dict)  # for recording.replay
    pictures: dict[str, list[bytes]] = field(default_factory=dict)
    outputs: dict[str, list[RichOutput]] = field(default_factory=dict)


class Printer(io.StringIO):
    """Shows what is printed as outputs, so that it keeps its place among the others."""

    def write(self, text: str) -> int:
        display({PRINTED: text}, raw=True)
        return len(text)


def run(shell: InteractiveShell, code: str) -> list[RichOutput]:
    """All that a notebook would show under this cell."""
    usual_hook = shell.display_trap.hook
    shell.display_trap.hook = lambda value: value is None or display(value)
    try:
        with capture_output() as captured, contextlib.redirect_stdout(Printer()):
            shell.run_cell(code, store_history=True).raise_error()
    finally:
        shell.display_trap.hook = usual_hook
    return [output for output in captured.outputs if not output.update]


def rehearse(lesson: Lesson, edition: Edition) -> Rehearsal:
    shell = InteractiveShell.instance(config=Config(HistoryManager={"enabled": False}))
    shell.reset()
    result = Rehearsal(shell.user_ns)
    exercises = {cell.exercise for cell in lesson.cells if cell.exercise}
    for cell in notebook(lesson, edition, solved=True, outputs={}).cells:
        if cell.cell_type == "code":
            engine.live.clear()
            outputs = result.outputs[cell.id] = run(shell, cell.source)
            for output in outputs:
                if Role.of(vars(output)).trouble:
                    raise RuntimeError(f"{lesson.name}: {output.data['text/plain']}")
            pictures = filter(None, (output.data.get("image/png") for output in outputs))
            result.pictures[cell.id] = [base64.b64decode(picture) for picture in pictures]
            for _run, made in engine.live.values():
                result.explorers[cell.id] = made[0]
                result.calls[cell.id] = record(made[0].player.call, exercises)
    return result
