"""An explorer's sliders, with Play and Reset."""

import threading
import time
from collections.abc import Callable
from typing import Any, ClassVar

import ipywidgets as widgets

from logitlab.figures.scene import Slider
from logitlab.language import translator

_ = translator(__name__)

FRAMES_PER_SECOND = 36


class Handle(widgets.SelectionSlider):
    _index_metadata: ClassVar = {"echo_update": False}  # each message costs the browser time


class Controls:
    def __init__(self, sliders: dict[str, Slider], on_move: Callable[[], None]) -> None:
        self.sliders, self.on_move = sliders, on_move
        self.plays: list[widgets.Play] = []
        self.player: threading.Thread | None = None
        self.handles = {name: self.make_handle(slider) for name, slider in sliders.items()}
        rows = [
            widgets.HBox(
                [handle, self.make_play(handle)] if sliders[name].play else [handle],
                layout={
                    "flex": "1 1 360px" if sliders[name].play else "1 1 320px",
                    "align_items": "center",
                    "overflow": "visible",
                },
            )
            for name, handle in self.handles.items()
        ]
        reset = widgets.Button(description=_("Reset").inline(), layout={"width": "auto"})
        reset.on_click(self.reset)
        self.widget = widgets.Box(
            [*rows, reset], layout={"flex_flow": "row wrap", "align_items": "center"}
        )

    def make_handle(self, slider: Slider) -> Handle:
        handle = Handle(
            options=list(zip(slider.labels(), slider.values, strict=True)),
            value=slider.start,
            description=str(slider.label),
            style={"description_width": "initial"},
            layout={"flex": "1 1 auto", "width": "auto"},
        )
        handle.observe(lambda _change: self.on_move(), "value")
        return handle

    def make_play(self, handle: Handle) -> widgets.Play:
        # Only a button (step 0): a browser that asked for each frame would wait for each reply.
        play = widgets.Play(step=0, interval=60_000, show_repeat=False, layout={"width": "auto"})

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
