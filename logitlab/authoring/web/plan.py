"""What a page's Python needs to know of its lesson. `browser.session` reads it."""

import json
from collections.abc import Mapping
from itertools import takewhile
from typing import Any

import numpy as np
import pandas as pd

from logitlab.authoring.notebooks.rehearsal import Rehearsal
from logitlab.authoring.notebooks.source import Lesson, stub
from logitlab.figures.recording import encode
from logitlab.language import Edition

MOST_VALUES = 500


def stubs_of(lesson: Lesson) -> dict[str, str]:
    return {cell.exercise: stub(cell.text) for cell in lesson.cells if cell.exercise}


def exercises_before(lesson: Lesson, cell_id: str) -> list[str]:
    above = takewhile(lambda cell: cell.id != cell_id, lesson.cells)
    return [cell.exercise for cell in above if cell.exercise]


def plain(value: Any) -> Any:
    """A lesson's variable, in case an answer uses it by mistake and should be told so.

    A large one keeps only its shape. Anything else is left out, as None.
    """
    if isinstance(value, np.ndarray) and value.size <= MOST_VALUES and value.dtype.kind in "bif":
        return {"array": value.tolist()}
    if isinstance(value, np.ndarray | pd.Series | pd.DataFrame):
        return {"shape": value.shape, "zero": False if np.asarray(value).dtype == bool else 0}
    return np.asarray(value).item() if isinstance(value, int | float | np.number) else None


def plan_of(lesson: Lesson, edition: Edition, runs: Mapping[str, Rehearsal]) -> str:
    """`runs` has a rehearsal for each layout."""
    *_earlier, run = runs.values()  # only the last still has its namespace
    variables = {name: plain(value) for name, value in run.namespace.items() if name[0] != "_"}
    explorers = {
        cell: {
            "call": run.calls[cell],
            "exercises": exercises_before(lesson, cell),
            "sliders": {name: encode(list(s.values)) for name, s in explorer.sliders.items()},
            "geometry": {layout: runs[layout].explorers[cell].geometry for layout in runs},
        }
        for cell, explorer in run.explorers.items()
    }
    plan = {
        "lesson": lesson.name,
        "edition": edition,
        "cells": [cell.text for cell in lesson.cells if cell.kind == "code"],
        "stubs": stubs_of(lesson),
        "variables": {name: value for name, value in variables.items() if value is not None},
        "explorers": explorers,
    }
    return json.dumps(plan, separators=(",", ":"))
