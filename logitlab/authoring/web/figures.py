"""A lesson's figures for the web: a picture for each layout, and frames for each main slider."""

import io
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from PIL import Image

from logitlab.authoring.notebooks.rehearsal import Rehearsal, rehearse
from logitlab.authoring.notebooks.source import Lesson
from logitlab.authoring.web.plan import exercises_before
from logitlab.authoring.web.shipping import write_data
from logitlab.authoring.web.templating import part
from logitlab.classroom.saved import Role
from logitlab.figures.engine import Explorer
from logitlab.figures.style import on_phone
from logitlab.language import Edition

LAYOUTS = ("wide", "phone")  # on a phone the panels are stacked


def rehearse_layouts(lesson: Lesson, edition: Edition, folder: Path) -> dict[str, Rehearsal]:
    """Run the lesson for each layout, and write its main sliders' frames into `folder`."""
    runs = {}
    for layout in LAYOUTS:
        token = on_phone.set(layout == "phone")
        try:
            runs[layout] = rehearse(lesson, edition)
        finally:
            on_phone.reset(token)
        # Now, since the next rehearsal empties this one's namespace.
        frames = {cell: frames_of(explorer) for cell, explorer in runs[layout].explorers.items()}
        write_data(folder / f"{layout}.js", frames)
    return runs


def frames_of(explorer: Explorer) -> list[str]:
    name, slider = next(iter(explorer.sliders.items()))
    return [explorer.frame(**{name: value}) for value in slider.values]


def write_picture(path: Path, picture: bytes, page: Path) -> dict[str, Any]:
    path.write_bytes(picture)
    width, height = Image.open(io.BytesIO(picture)).size
    return {"url": path.relative_to(page).as_posix(), "width": width, "height": height}


def write_figures(
    lesson: Lesson, runs: Mapping[str, Rehearsal], folder: Path, site: Path
) -> dict[str, list[str]]:
    """Write the files into `folder`, which is beside the page. Returns each cell's figures."""
    figures: dict[str, list[str]] = {}
    stacking_told = False
    for cell, outputs in runs["wide"].outputs.items():
        captions = [o.data["text/plain"] for o in outputs if Role.of(vars(o)).caption]
        for i, caption in enumerate(captions):
            wide, phone = (
                write_picture(
                    folder / f"{cell}-{i}-{layout}.png",
                    run.explorers[cell].background
                    if cell in run.explorers
                    else run.pictures[cell][i],
                    folder.parent,
                )
                for layout, run in runs.items()
            )
            shape = round(wide["width"] / wide["height"], 2)
            figure = part("picture", wide, phone, shape, caption)
            if explorer := runs["wide"].explorers.get(cell):
                uses_answers = bool(runs["wide"].calls[cell]["uses"])
                where = folder.relative_to(site).as_posix()
                settings = {
                    "cell": cell,
                    "folder": where,
                    "earlier": exercises_before(lesson, cell) if uses_answers else [],
                }
                figure = part("explorer", settings, figure, shape, list(explorer.sliders.values()))
            if not stacking_told and phone["height"] > phone["width"]:
                figure += part("note", "stacked")
                stacking_told = True
            figures.setdefault(cell, []).append(figure)
    return figures
