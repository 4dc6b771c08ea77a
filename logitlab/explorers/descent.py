"""Figures for lesson 06: gradient descent."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

import numpy as np

from logitlab.datasets import CHALLENGER_B, CHALLENGER_W, challenger_flights
from logitlab.figures import Panel, Scene, Slider, explorer, guarded, new_figure, show, steps
from logitlab.figures.boundaries import draw_boundary, rim_of
from logitlab.figures.parts import losses_at, plot_flights, walk
from logitlab.figures.style import BLACK, GREEN, GREY, PINK, legend
from logitlab.language import Message, translator
from logitlab.scratch import Vector, descent_step, sigmoid

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_ = translator(__name__)

# The lessons measure temperature in tens of degrees above 70 °F.
CENTRE, UNIT = 70, 10

RATES = [0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 15, 20]
LAST_STEP = 60
LEVELS = [0.45, 0.48, 0.53, 0.6, 0.7, 0.85, 1.05, 1.3, 1.6, 2]


def plot_surface(
    ax: Axes, x: Vector, y: Vector, w_range: tuple[float, float], b_range: tuple[float, float]
) -> None:
    """A contour map of the loss. x is the temperature, measured from any zero in any unit."""
    w, b = np.meshgrid(np.linspace(*w_range, 120), np.linspace(*b_range, 80))
    losses = losses_at(x, y, w, b)
    shades = [str(grey) for grey in np.linspace(1, 0.72, len(LEVELS) + 1)]
    ax.contourf(w, b, losses, [0, *LEVELS], colors=shades, extend="max")
    ax.contour(w, b, losses, LEVELS, colors=GREY, linewidths=0.4)
    temperature, _labels = challenger_flights()
    best = np.polyfit(x, CHALLENGER_W * temperature + CHALLENGER_B, 1)
    ax.plot(*best, "*", color=BLACK, ms=13, mew=0, label=_("minimum"))
    ax.set(xlim=w_range, ylim=b_range, xlabel=_("weight w"), ylabel=_("bias b"))


@explorer
def slope(numerical_slope: Callable, loss_for_weight: Callable) -> Scene:
    weights, reach = np.linspace(-7, 2.5, 96), np.array([-1.2, 1.2])
    losses = [loss_for_weight(w) for w in weights]

    def background(ax: Axes) -> None:
        ax.set(xlim=(-7, 2.5), ylim=(0.35, 1.2), xlabel=_("weight w"), ylabel=_("loss L"))

    def frame(panel: Panel, w: float) -> Message:
        loss, steepness = loss_for_weight(w), numerical_slope(loss_for_weight, w, 1e-5)
        panel.line(weights, losses, color=GREEN, label=_("loss L"))
        panel.line(w + reach, loss + steepness * reach, lw=1.4, label=_("line with your slope"))
        panel.dots(w, loss)
        return _(
            "At w = {w:.1f} the loss is {loss:.3f} and the slope is {slope:.3f}.",
            w=w,
            loss=loss,
            slope=round(steepness, 3) + 0.0,
        )

    return Scene(
        background,
        frame,
        _("The loss against the weight. The straight line through the dot has your slope."),
        {"w": Slider(_("weight w"), steps(-6, 2, 0.2), start=1)},
        height=2.9,
    )


@explorer
def learning_rate(descent_step: Callable) -> Scene:
    """Descent on the flights, with the temperature in tens of degrees above 70 °F."""
    temperature, y = challenger_flights()
    x, across = (temperature - CENTRE) / UNIT, np.linspace(50, 84, 52)
    walks = {rate: walk(descent_step, x, y, LAST_STEP, rate) for rate in RATES}

    def background(surface: Axes, history: Axes, data: Axes) -> None:
        plot_surface(surface, x, y, (-5.2, 0.6), (-4.8, 1.8))
        history.axhline(
            losses_at(temperature, y, CHALLENGER_W, CHALLENGER_B).item(), color=GREY, ls=":"
        )
        history.set(xlim=(-2, LAST_STEP + 2), ylim=(0.4, 0.8), xlabel=_("step"), ylabel=_("loss L"))
        plot_flights(data)
        data.set(xlim=(50, 84), xlabel=_("temperature in °F"))

    def frame(
        surface: Panel, history: Panel, data: Panel, learning_rate: float, step: int
    ) -> Message:
        weights, biases, losses = walks[learning_rate][:, : step + 1]
        w, b = weights[-1], biases[-1]
        surface.line(weights, biases, color=GREEN, lw=1.2)
        # Later dots would only overlap, and each one makes a frame larger.
        surface.dots(weights[:16], biases[:16], ".", color=GREEN, ms=7, mew=0)
        surface.dots(w, b, color=PINK, mec=BLACK)
        history.line(np.arange(step + 1), losses, color=GREEN, lw=1.6)
        history.dots(step, losses[-1], color=PINK, mec=BLACK)
        damage = w * (rim_of(data).points[:, 0] - CENTRE) / UNIT + b >= 0
        draw_boundary(data, damage, lw=1.2, ls="--", label=_("decision boundary"))
        data.line(across, sigmoid(w * (across - CENTRE) / UNIT + b), color=GREEN)
        return _(
            "Step {step}: w = {w:.2f}, b = {b:.2f}, loss {loss:.3f}. "
            "Steps that raised the loss: {rises}.",
            step=step,
            w=w,
            b=b,
            loss=losses[-1],
            rises=int((np.diff(losses) > 1e-9).sum()),
        )

    return Scene(
        background,
        frame,
        _(
            "Left: the path from w = 0, b = 0 on a map of the loss, where lighter is lower. "
            "Middle: the loss after each step; the dotted line is the lowest possible. "
            "Right: the model at this step, shaded where it predicts damage."
        ),
        {
            "learning_rate": Slider(_("learning rate α"), RATES, start=2),
            "step": Slider(_("step"), range(LAST_STEP + 1), start=LAST_STEP, play=True),
        },
        panels=3,
        height=3.2,
    )


@guarded
def valleys(standardize: Callable) -> None:
    figure, (left, right) = new_figure(panels=2)
    temperature, y = challenger_flights()
    X = temperature.reshape(-1, 1)
    scaled = standardize(X, X)[:, 0]
    plot_surface(left, temperature, y, (-0.5, 0.2), (-3, 22))
    plot_surface(right, scaled, y, (-5, 2), (-3.5, 1.5))
    for ax, x, rate, title in [
        (left, temperature, 0.01, _("temperature in °F")),
        (right, scaled, 1, _("after your standardize")),
    ]:
        weights, biases, _losses = walk(descent_step, x, y, 8, rate)
        ax.plot(weights, biases, ".-", color=GREEN, lw=1.2, ms=7, label=_("first 8 steps"))
        ax.plot(0, 0, "o", color=PINK, mec=BLACK, label=_("start"))
        ax.set(title=title)
    legend(figure)
    show(
        figure,
        _(
            "Two maps of the loss, where lighter is lower. "
            "Left: a long, narrow trench, with α = 0.01. "
            "Right: the same flights after your function, with α = 1."
        ),
    )
