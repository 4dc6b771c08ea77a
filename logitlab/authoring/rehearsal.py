"""Running a solved lesson in this process, to get hold of its explorers."""

from dataclasses import dataclass
from typing import Any

from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output
from traitlets.config import Config

from logitlab.authoring.editions import notebook
from logitlab.authoring.source import Lesson
from logitlab.explorers import engine


@dataclass
class Rehearsal:
    namespace: dict[str, Any]
    explorers: dict[str, engine.Explorer]  # by cell id


def rehearse(lesson: Lesson, edition: str) -> Rehearsal:
    shell = InteractiveShell.instance(config=Config(HistoryManager={"enabled": False}))
    shell.reset()
    explorers = {}
    for cell in notebook(lesson, edition, solved=True, outputs={}).cells:
        if cell.cell_type == "code":
            engine.live.clear()
            with capture_output():
                shell.run_cell(cell.source, store_history=True).raise_error()
            for _run, made in engine.live.values():
                explorers[cell.id] = made[0]
    return Rehearsal(shell.user_ns, explorers)
