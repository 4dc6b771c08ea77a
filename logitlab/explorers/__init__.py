"""Figures and slider explorers. Each lesson has a module here, named after its subject."""

from logitlab.explorers.controls import Slider, steps
from logitlab.explorers.engine import explore, show
from logitlab.explorers.guard import finite, guarded
from logitlab.explorers.style import new_figure

__all__ = ["Slider", "explore", "finite", "guarded", "new_figure", "show", "steps"]
