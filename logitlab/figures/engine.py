"""Figures and explorers in a notebook.

What stands still is sent once, as a sharp PNG. A move redraws only the marks,
as a few kilobytes of SVG laid over it, in a single message.
"""

import base64
import contextlib
import gc
import io
import re
import threading
from typing import Any

import ipywidgets as widgets
from IPython.core.getipython import get_ipython
from IPython.core.interactiveshell import ExecutionResult
from IPython.display import DisplayHandle, display
from matplotlib.figure import Figure

from logitlab.checking.notices import notice, publish
from logitlab.classroom.saved import WIDGET_VIEW, Role
from logitlab.figures import render
from logitlab.figures.call import Call
from logitlab.figures.controls import Controls
from logitlab.figures.guard import report
from logitlab.figures.panel import Geometry
from logitlab.figures.player import Player
from logitlab.language import Message, translator

_ = translator(__name__)

ASLEEP = _("The sliders are off. To bring them back in JupyterLab, choose Run > Run All Cells.")


class Explorer:
    """A player's frames, laid over its background and driven by sliders."""

    def __init__(self, call: Call) -> None:
        self.player = Player(call, {"size": [0, 0], "panels": []})
        self.pictures = render.paint(self.player)
        self.painted = self.shown = self.player.version
        scene = self.player.scene()
        self.sliders, self.start, self.description = scene.sliders, scene.start, scene.description
        self.frame = self.player.frame
        self.drawing = threading.Lock()  # Play draws from a thread of its own
        self.controls = Controls(self.sliders, self.redraw)
        self.image, self.sheet = widgets.Image(value=self.background), widgets.HTML()
        stage = widgets.GridBox([self.image, self.sheet]).add_class("logitlab-stage")
        self.widget = widgets.VBox([self.controls.widget, stage])
        self.widget.add_class("logitlab-explorer")
        self.output = DisplayHandle()

    @property
    def background(self) -> bytes:
        return self.pictures.background

    @property
    def geometry(self) -> Geometry:
        return self.player.geometry

    def redraw(self) -> None:
        with self.drawing:
            try:
                self.player.scene()
                if self.painted != self.player.version:
                    self.pictures, self.painted = render.paint(self.player), self.player.version
                    self.image.value = self.background
            except Exception as error:
                self.sheet.value = self.player.fault(error)
            else:
                self.sheet.value = self.frame(**self.controls.values())

    def present(self, update: bool = False) -> None:
        """Show the live widget, with a still picture for when the kernel is gone."""
        self.redraw()
        self.shown = self.player.version
        view = {"version_major": 2, "version_minor": 0, "model_id": self.widget.model_id}
        # A function that cannot be drawn must not be saved with its forerunner's picture.
        still = self.pictures.still if self.painted == self.shown else self.background
        show_png(
            still,
            self.geometry["size"][0] / render.POINTS_PER_INCH,
            {WIDGET_VIEW: view, "text/plain": self.pictures.text},
            Role(explorer=True),
            display_id=self.output.display_id,
            update=update,
        )


def close_widget(widget: widgets.Widget) -> None:
    parts = [getattr(widget, name, None) for name in ("layout", "style")]
    for part in [*getattr(widget, "children", ()), *filter(None, parts)]:
        close_widget(part)
    widget.close()


# By cell, so that running a cell again frees the explorers of its last run.
live: dict[str, tuple[int, list[Explorer]]] = {}


def explorers_of_this_run(call: Call) -> list[Explorer]:
    shell = get_ipython()
    request = getattr(shell, "parent_header", {})
    cell = request.get("metadata", {}).get("cellId") or call.build.__qualname__
    this_run = shell.execution_count if shell else 0
    last_run, explorers = live.get(cell, (this_run, []))
    if last_run != this_run:
        while explorers:
            close_widget(explorers.pop().widget)
        gc.collect()  # figures are cycles that hold megabytes of pixels
    live[cell] = this_run, explorers
    return explorers


def follow_checks(result: ExecutionResult) -> None:
    """After a check, and the rest of its cell, redraw the explorers whose functions changed."""
    if not re.search(r"\bcheck\(", getattr(result.info, "raw_cell", "")):
        return
    for _run, explorers in live.values():
        for explorer in explorers:
            if explorer.shown != explorer.player.call.version():
                with contextlib.redirect_stdout(io.StringIO()):  # a student's debugging prints
                    explorer.redraw()
                explorer.present(update=True)


def show_png(png: bytes, inches: float, bundle: dict[str, Any], role: Role, **options: Any) -> None:
    metadata = {"image/png": {"width": round(100 * inches)}, **role.metadata()}
    picture = base64.b64encode(png).decode("ascii")
    display({**bundle, "image/png": picture}, metadata=metadata, raw=True, **options)


def describe(description: Message, above: str = "") -> None:
    caption = f'<div class="logitlab-caption" style="font-size:0.92em">{description.html()}</div>'
    publish(above + caption, description.inline(), Role(caption=True))


def show(figure: Figure, description: Message) -> None:
    still = render.png(figure, render.STILL_DPI)
    show_png(still, figure.get_figwidth(), {"text/plain": render.summary(figure)}, Role())
    describe(description)


def explore(call: Call) -> None:
    explorers = explorers_of_this_run(call)
    try:
        explorer = Explorer(call)
    except Exception as error:
        report(error, call.build.__name__)
        return
    explorers.append(explorer)
    if shell := get_ipython():
        shell.events.register("post_run_cell", follow_checks)  # a second time does nothing
    explorer.present()
    reminder = f'<div class="logitlab-asleep">{notice("plain", ASLEEP.html())}</div>'
    describe(explorer.description, above=reminder)
