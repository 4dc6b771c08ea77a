"""The engine of figures and sliders."""

from logitlab.figures.controls import Slider, steps
from logitlab.figures.engine import explore, show
from logitlab.figures.guard import finite, guarded
from logitlab.figures.style import new_figure

__all__ = ["Slider", "explore", "finite", "guarded", "new_figure", "show", "steps"]
