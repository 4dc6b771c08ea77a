"""The front page's explorer: the course's own gradient descent, learning the Challenger flights."""

import numpy as np
from matplotlib.axes import Axes

from logitlab.datasets import challenger_flights
from logitlab.figures import Panel, Scene, Slider, explorer
from logitlab.figures.parts import plot_flights, walk
from logitlab.figures.style import GREEN, GREY
from logitlab.language import Message, translator
from logitlab.scratch import descent_step, sigmoid

_ = translator(__name__)

CELL = f"from {__name__} import learning\nlearning()"
STEPS, LEARNING_RATE, COLD = 60, 0.7, 55


@explorer
def learning() -> Scene:
    temperature, y = challenger_flights()
    centre, unit = temperature.mean(), temperature.std()
    weights, biases, _losses = walk(
        descent_step, (temperature - centre) / unit, y, STEPS, LEARNING_RATE
    )
    across = np.linspace(48, 85, 50)

    def background(ax: Axes) -> None:
        plot_flights(ax)
        ax.set(xlim=(48, 85))

    def frame(panel: Panel, step: int) -> Message:
        def risk(degrees: np.ndarray) -> np.ndarray:
            return sigmoid(weights[step] * (degrees - centre) / unit + biases[step])

        panel.sticks(temperature, y, risk(temperature), color=GREY, lw=0.6)
        panel.line(across, risk(across), color=GREEN, lw=3)
        chance = risk(np.array([COLD]))[0]
        return _("Chance of damage at {cold} °F: {chance:.0%}", cold=COLD, chance=chance)

    return Scene(
        background,
        frame,
        _(
            "The space shuttle's flights before Challenger. With each step the curve learns more "
            "of what they show: the colder the launch, the likelier the damage."
        ),
        {"step": Slider(_("steps of learning"), range(STEPS + 1), start=STEPS)},
        height=3.6,
    )
