"""The engine of figures and sliders.

Importing it needs only NumPy. `render`, `controls` and `engine` need matplotlib or Jupyter,
and are loaded when a figure is first made.
"""

from logitlab.figures.guard import finite, guarded
from logitlab.figures.output import explorer, show
from logitlab.figures.panel import Panel
from logitlab.figures.scene import Scene, Slider, steps
from logitlab.figures.style import new_figure

__all__ = [
    "Panel",
    "Scene",
    "Slider",
    "explorer",
    "finite",
    "guarded",
    "new_figure",
    "show",
    "steps",
]
