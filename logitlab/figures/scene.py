"""What an explorer is made of."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any

import numpy as np

from logitlab.figures.style import HEIGHT, LEGEND_COLUMNS
from logitlab.language import Message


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


@dataclass(frozen=True)
class Scene:
    """`background` takes a matplotlib Axes for each panel, and draws what stands still.

    `frame` takes a Panel for each, then the sliders' values by name. It draws what moves, with
    NumPy alone, and returns the readout.
    """

    background: Callable[..., None]
    frame: Callable[..., Message]
    description: Message
    sliders: dict[str, Slider]  # the main one first
    _: KW_ONLY
    panels: int = 1
    height: float = HEIGHT
    widths: list[float] | None = None
    legend_columns: int = LEGEND_COLUMNS

    @property
    def start(self) -> dict[str, Any]:
        return {name: slider.start for name, slider in self.sliders.items()}
