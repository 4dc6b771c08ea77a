"""A lesson's figures as files for the web: a picture each, and frames for each main slider."""

import html
import io
import json
import re
from pathlib import Path

from PIL import Image

from logitlab.authoring.notebooks.rehearsal import rehearse
from logitlab.authoring.notebooks.source import Lesson
from logitlab.classroom.files import write_if_changed
from logitlab.figures.engine import Explorer
from logitlab.figures.style import on_phone
from logitlab.language import Edition, translator

_ = translator(__name__)

FRAME_BYTES_PER_PAGE = 800_000
PHONE = "(max-width: 600px)"  # the same in course.css and course.js


def compact(frame: str) -> str:
    """Coordinates to a tenth of a point, which no screen can tell from more."""

    def rounded(attribute: re.Match[str]) -> str:
        return re.sub(r"\.\d+", lambda digits: digits[0][:2], attribute[0])

    return re.sub(r"\s+", " ", re.sub(r' [dxy]="[^"]*"', rounded, frame))


def frames_of(explorer: Explorer, budget: int) -> dict[str, object]:
    """The main slider's stops, thinned evenly if they would weigh more than the budget."""
    name, slider = next(iter(explorer.sliders.items()))
    frames = [compact(explorer.frame(**explorer.start | {name: value})) for value in slider.values]
    start, last = list(slider.values).index(slider.start), len(frames) - 1
    stride = 1 + len("".join(frames).encode()) // budget
    kept = sorted({*range(0, last, stride), start, last})
    labels = slider.labels()
    return {
        "start": kept.index(start),
        "labels": [labels[i] for i in kept],
        "frames": [frames[i] for i in kept],
    }


def slider_html(explorer: Explorer) -> str:
    main, *others = explorer.sliders.values()
    fixed = "; ".join(
        f"{s.label.inline()} = {s.labels()[list(s.values).index(s.start)]}" for s in others
    )
    note = (
        f"<small>{_('Fixed here, sliders in the notebook').html(' · ')}: {html.escape(fixed)}</small>"
        if others
        else ""
    )
    return f'<label>{main.label.html(" · ")} <output></output><input type="range"></label>{note}'


def write_figures(
    lesson: Lesson, edition: Edition, folder: Path, layouts: list[str]
) -> dict[str, list[str]]:
    """Write each layout's files into `folder`. Returns each cell's figures as HTML."""
    folder.mkdir(parents=True, exist_ok=True)
    images: dict[tuple[str, int], str] = {}
    for layout in layouts:  # "wide", then perhaps "phone"
        token = on_phone.set(layout == "phone")
        try:
            run = rehearse(lesson, edition)
        finally:
            on_phone.reset(token)
        budget = FRAME_BYTES_PER_PAGE // max(1, len(run.explorers))
        frames = {cell: frames_of(explorer, budget) for cell, explorer in run.explorers.items()}
        script = f"useFrames({layout!r}, {json.dumps(frames, ensure_ascii=False)});\n"
        write_if_changed(folder / f"{layout}.js", script)
        for cell, pictures in run.pictures.items():
            for i, picture in enumerate(pictures):
                picture = run.explorers[cell].background if cell in run.explorers else picture
                path = folder / f"{cell}-{i}-{layout}.png"
                path.write_bytes(picture)
                size = 'width="{}" height="{}"'.format(*Image.open(io.BytesIO(picture)).size)
                url = f"{folder.name}/{path.name}"
                tag = f'<source media="{PHONE}" srcset="{url}" {size}>'
                tag = f'<img src="{url}" {size} alt="@ALT@">' if layout == "wide" else tag
                images[cell, i] = tag + images.get((cell, i), "")

    figures: dict[str, list[str]] = {}
    for (cell, _i), tags in images.items():
        figure = f"<picture>{tags}</picture>"
        if explorer := run.explorers.get(cell):
            stage = f'<div class="stage">{figure}<div class="sheet"></div></div>'
            figure = (
                f'<div class="explorer" data-cell="{cell}">{slider_html(explorer)}{stage}</div>'
            )
        figures.setdefault(cell, []).append(figure)
    return figures
