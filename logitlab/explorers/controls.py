"""An explorer's sliders, with Play and Reset."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

import ipywidgets as widgets
import numpy as np

from logitlab.language import Message, translator

_ = translator(__name__)

PLAY_INTERVAL_MS = 22


@dataclass(frozen=True)
class Slider:
    label: Message
    values: Sequence[Any]  # the stops, which need not be evenly spaced
    start: Any
    play: bool = False

    def labels(self) -> list[str]:
        return [f"{value:,.10g}".replace("-", "−") for value in self.values]


def steps(low: float, high: float, step: float) -> list[float]:
    """Evenly spaced stops from low to high, both included."""
    return [round(float(value), 10) + 0.0 for value in np.arange(low, high + step / 2, step)]


# Each message costs the browser milliseconds, so these two do not echo their own changes back.
class Handle(widgets.SelectionSlider):
    _index_metadata: ClassVar = {"echo_update": False}


class Play(widgets.Play):
    _value_metadata: ClassVar = {"echo_update": False}


class Controls:
    def __init__(self, sliders: dict[str, Slider], on_move: Callable[[], None]) -> None:
        self.sliders, self.on_move = sliders, on_move
        self.links: list[widgets.Widget] = []
        self.handles = {name: self.make_handle(slider) for name, slider in sliders.items()}
        rows = [
            widgets.HBox(
                [handle, self.make_play(handle)] if sliders[name].play else [handle],
                layout={
                    "flex": "1 1 440px" if sliders[name].play else "1 1 320px",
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

    def make_play(self, handle: Handle) -> Play:
        play = Play(
            value=handle.index,
            max=len(handle.options) - 1,
            interval=PLAY_INTERVAL_MS,
            show_repeat=False,
        )

        def rewind_when_pressed_at_the_end(_change: object = None) -> None:
            play.repeat = handle.index == play.max and not play.playing

        handle.observe(rewind_when_pressed_at_the_end, "index")
        play.observe(rewind_when_pressed_at_the_end, "playing")
        rewind_when_pressed_at_the_end()
        self.links.append(widgets.jslink((play, "value"), (handle, "index")))
        return play

    def values(self) -> dict[str, Any]:
        return {name: handle.value for name, handle in self.handles.items()}

    def reset(self, _button: object = None) -> None:
        for link in self.links:
            link.source[0].playing = False
        for name, handle in self.handles.items():
            handle.value = self.sliders[name].start

    def unlink(self) -> None:
        for link in self.links:
            link.close()
