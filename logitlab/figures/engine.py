"""The one engine behind every figure and slider.

What stands still is sent once, as a sharp PNG. A move redraws only the moving artists,
as a few kilobytes of SVG laid over it, in a single message.
"""

import base64
import gc
import threading
from collections.abc import Callable, Sequence
from typing import Any

import ipywidgets as widgets
import numpy as np
from IPython.core.getipython import get_ipython
from IPython.display import display
from matplotlib.artist import Artist
from matplotlib.figure import Figure

from logitlab.checking.notices import publish
from logitlab.classroom.saved import WIDGET_VIEW, Role
from logitlab.figures import render
from logitlab.figures.controls import Controls, Slider
from logitlab.figures.guard import trouble
from logitlab.language import Message

STILL_DPI, LIVE_DPI = 150, 200

STYLE = """<style>
.logitlab-explorer, .logitlab-stage img, .logitlab-stage svg { max-width: 800px; }
.logitlab-explorer .widget-label { white-space: pre; height: auto; line-height: 1.4; }
.logitlab-explorer .widget-hslider { height: auto; min-height: 28px; align-items: center; }
.logitlab-explorer .noUi-handle:focus-visible { outline: 2px solid var(--jp-brand-color1); }
.logitlab-explorer .widget-play button:not(:first-child) { display: none; }
.logitlab-stage > * { grid-area: 1 / 1; margin: 0; align-self: start; width: 100%; min-width: 0; }
.logitlab-stage .widget-html-content { line-height: 1.4 !important; width: 100%; }
.logitlab-stage svg { display: block; width: 100%; position: relative; }
.logitlab-readout { font-size: 1.15em; padding: 4px 0; font-variant-numeric: tabular-nums; }
</style>"""


class Explorer:
    """A figure whose `moving` artists follow the sliders."""

    def __init__(
        self,
        figure: Figure,
        moving: Sequence[Artist],
        update: Callable[..., Message],
        sliders: dict[str, Slider],
    ) -> None:
        self.figure, self.moving, self.update, self.sliders = figure, moving, update, sliders
        self.start = {name: slider.start for name, slider in sliders.items()}
        for artist in moving:
            artist.set(animated=True, in_layout=False)
        for ax in figure.axes:
            ax.set(xlim=ax.get_xlim(), ylim=ax.get_ylim())  # the axes never move
        self.background = render.png(figure, LIVE_DPI)
        for artist in moving:
            artist.set_animated(False)
        self.readout: Message | None = None
        self.drawing = threading.Lock()  # Play draws from a thread of its own
        self.controls = Controls(sliders, self.redraw)
        self.sheet = widgets.HTML()
        stage = widgets.GridBox([widgets.Image(value=self.background), self.sheet])
        stage.add_class("logitlab-stage")
        style = widgets.HTML(STYLE, layout={"display": "none"})
        self.widget = widgets.VBox([style, self.controls.widget, stage])
        self.widget.add_class("logitlab-explorer")

    def frame(self, **values: float) -> str:
        """The moving artists and the readout at these slider values, as HTML."""
        with np.errstate(all="ignore"):
            self.readout = self.update(**values)
        picture = render.svg(self.figure, self.moving)
        return f'{picture}<div class="logitlab-readout">{self.readout.html()}</div>'

    def redraw(self) -> None:
        with self.drawing:
            try:
                self.sheet.value = self.frame(**self.controls.values())
            except Exception as error:  # a student's fault; the next move tries again
                self.sheet.value = render.svg(self.figure, []) + trouble(error)

    def present(self) -> None:
        """Show the live widget, with a still picture for when the kernel is gone."""
        self.redraw()
        text = render.summary(self.figure)
        text += f"\n{self.readout.inline()}" if self.readout else ""
        view = {"version_major": 2, "version_minor": 0, "model_id": self.widget.model_id}
        display_figure(self.figure, {WIDGET_VIEW: view, "text/plain": text}, explorer=True)


def close_widget(widget: widgets.Widget) -> None:
    parts = [getattr(widget, name, None) for name in ("layout", "style")]
    for part in [*getattr(widget, "children", ()), *filter(None, parts)]:
        close_widget(part)
    widget.close()


# By cell, so that running a cell again frees the explorers of its last run.
live: dict[str, tuple[int, list[Explorer]]] = {}


def keep_until_rerun(explorer: Explorer) -> None:
    shell = get_ipython()
    request = getattr(shell, "parent_header", {})
    cell = request.get("metadata", {}).get("cellId") or explorer.update.__qualname__
    this_run = shell.execution_count if shell else 0
    last_run, explorers = live.get(cell, (this_run, []))
    if last_run != this_run:
        while explorers:
            close_widget(explorers.pop().widget)
        gc.collect()  # figures are cycles that hold megabytes of pixels
    live[cell] = this_run, [*explorers, explorer]


def display_figure(figure: Figure, bundle: dict[str, Any], explorer: bool = False) -> None:
    still = base64.b64encode(render.png(figure, STILL_DPI)).decode("ascii")
    metadata = {
        "image/png": {"width": round(100 * figure.get_figwidth())},
        **Role(explorer=explorer).metadata(),
    }
    display({**bundle, "image/png": still}, metadata=metadata, raw=True)


def describe(description: Message) -> None:
    caption = f'<div class="logitlab-caption" style="font-size:0.92em">{description.html()}</div>'
    publish(caption, description.inline(), Role(caption=True))


def show(figure: Figure, description: Message) -> None:
    """Show a still figure, and under it a description for readers who cannot see it."""
    display_figure(figure, {"text/plain": render.summary(figure)})
    describe(description)


def explore(
    figure: Figure,
    moving: Sequence[Artist],
    update: Callable[..., Message],
    description: Message,
    **sliders: Slider,
) -> None:
    """Show a figure with sliders. The first is the main one, which the web site keeps.

    `update` takes each slider's value by name, moves the artists, and returns a readout.
    """
    explorer = Explorer(figure, moving, update, sliders)
    keep_until_rerun(explorer)
    explorer.present()
    describe(description)
