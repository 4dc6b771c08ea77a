"""From slider values to a frame, in a kernel or in a browser."""

from typing import Any

import numpy as np

from logitlab.figures.call import Call
from logitlab.figures.guard import trouble
from logitlab.figures.panel import Geometry, Panel, sheet
from logitlab.figures.scene import Scene
from logitlab.language import Message


class Player:
    """Draws with the student's functions as they are now. Their faults give a note."""

    def __init__(self, call: Call, geometry: Geometry) -> None:
        self.call, self.geometry = call, geometry
        self.version: dict[str, Any] | None = None
        self.outcome: Scene | Exception

    def scene(self) -> Scene:
        """Built again only when a function has changed, since that can take seconds."""
        version = self.call.version()
        if version != self.version:
            try:
                self.outcome = self.call.scene()
            except Exception as error:
                self.outcome = error
            self.version = version
        if isinstance(self.outcome, Exception):
            raise self.outcome
        return self.outcome

    def draw(self, **values: Any) -> tuple[list[Panel], Message]:
        scene, panels = self.scene(), list(map(Panel, self.geometry["panels"]))
        # The slider's own stop, since JavaScript cannot tell 3 from 3.0.
        stops = {
            name: slider.values[slider.values.index(values.get(name, slider.start))]
            for name, slider in scene.sliders.items()
        }
        with np.errstate(all="ignore"):
            return panels, scene.frame(*panels, **stops)

    def frame(self, **values: Any) -> str:
        """The marks and the readout at these slider values, as HTML."""
        try:
            panels, readout = self.draw(**values)
            with np.errstate(all="ignore"):
                marks = sheet(self.geometry, panels)
            return f'{marks}<div class="logitlab-readout">{readout.html()}</div>'
        except Exception as error:
            return self.fault(error)

    def fault(self, error: Exception) -> str:
        return sheet(self.geometry, []) + trouble(error)
