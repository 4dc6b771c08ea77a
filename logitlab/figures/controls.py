"""An explorer's sliders, with Play and Reset."""

import html
import json
import threading
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, ClassVar

import ipywidgets as widgets

from logitlab.figures.scene import Slider
from logitlab.language import translator

_ = translator(__name__)

FRAMES_PER_SECOND = 36


def style_and_script(sliders: Iterable[Slider]) -> str:
    """A widget's HTML runs no <script>, but its <style> has a load event."""
    css, script = (
        Path(__file__).with_name(name).read_text(encoding="utf-8")
        for name in ("explorer.css", "controls.js")
    )
    described = [
        {
            "name": slider.label.inline(),
            "play": _("Play: {name}", name=slider.label).inline(),
            "values": list(map(float, slider.values)),
            "labels": slider.labels(),
        }
        for slider in sliders
    ]
    data, run = html.escape(json.dumps(described)), html.escape(f"const f = {script}; f(this)")
    return f'<style data-sliders="{data}" onload="{run}">{css}</style>'


class Handle(widgets.SelectionSlider):
    _index_metadata: ClassVar = {"echo_update": False}  # each message costs the browser time


class Controls:
    def __init__(self, sliders: dict[str, Slider], on_move: Callable[[], None]) -> None:
        self.sliders, self.on_move = sliders, on_move
        self.plays: list[widgets.Play] = []
        self.player: threading.Thread | None = None
        self.handles = {name: self.make_handle(slider) for name, slider in sliders.items()}
        rows = [
            widgets.HBox([handle, self.make_play(handle)] if sliders[name].play else [handle])
            for name, handle in self.handles.items()
        ]
        for row in rows:
            row.add_class("logitlab-control")
        reset = widgets.Button(description=_("Reset").inline()).add_class("logitlab-reset")
        reset.on_click(self.reset)
        style = widgets.HTML(style_and_script(sliders.values()), layout={"display": "none"})
        self.widget = widgets.Box([style, *rows, reset]).add_class("logitlab-controls")

    def make_handle(self, slider: Slider) -> Handle:
        handle = Handle(
            options=list(zip(slider.labels(), slider.values, strict=True)),
            value=slider.start,
            description=str(slider.label),
        )
        handle.add_class("logitlab-slider")
        handle.observe(lambda _change: self.on_move(), "value")
        return handle

    def make_play(self, handle: Handle) -> widgets.Play:
        # Only a button (step 0): a browser that asked for each frame would wait for each reply.
        play = widgets.Play(step=0, interval=60_000, show_repeat=False)
        play.add_class("logitlab-play")

        def animate() -> None:
            last, due = len(handle.options) - 1, time.monotonic()
            for index in range(0 if handle.index == last else handle.index, last + 1):
                if not play.playing or self.player is not threading.current_thread():
                    return
                handle.index = index
                due += 1 / FRAMES_PER_SECOND
                time.sleep(max(0, due - time.monotonic()))
            play.playing = False

        def on_press(_change: object) -> None:
            if play.playing:
                self.player = threading.Thread(target=animate, daemon=True)
                self.player.start()

        play.observe(on_press, "playing")
        self.plays.append(play)
        return play

    def values(self) -> dict[str, Any]:
        return {name: handle.value for name, handle in self.handles.items()}

    def reset(self, _button: object = None) -> None:
        for play in self.plays:
            play.playing = False
        if self.player:
            self.player.join()
        for name, handle in self.handles.items():
            handle.value = self.sliders[name].start
