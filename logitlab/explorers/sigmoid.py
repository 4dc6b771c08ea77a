"""Figures for lesson 02: the sigmoid."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

import numpy as np

from logitlab.datasets import challenger_flights
from logitlab.figures import Panel, Scene, Slider, explorer, guarded, new_figure, show, steps
from logitlab.figures.parts import plot_flights
from logitlab.figures.style import BLACK, GREEN, GREY, legend
from logitlab.language import Message, translator

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_ = translator(__name__)


@guarded
def s_curve(sigmoid: Callable) -> None:
    figure, (ax,) = new_figure(height=2.8)
    z, marked = np.linspace(-8, 8, 161), np.array([-2.0, 0.0, 2.0])
    ax.hlines([0, 0.5, 1], -8, 8, color=GREY, lw=0.8, ls=":")
    ax.plot(z, sigmoid(z), color=GREEN)
    ax.plot(marked, sigmoid(marked), "o", color=BLACK)
    for score, p in zip(marked, sigmoid(marked), strict=True):
        text = f"σ({score:g}) = {p:.2f}".replace("-", "−")
        ax.annotate(text, (score, p), (12, -11), textcoords="offset points")
    ax.set(xlabel=_("score z"), ylabel=_("probability σ(z)"))
    low, middle, high = sigmoid(marked)
    show(
        figure,
        _(
            "Probability against score. The dots are at {low:.2f}, {middle:.2f} and {high:.2f}.",
            low=low,
            middle=middle,
            high=high,
        ),
    )


@explorer
def weight_and_bias(sigmoid: Callable) -> Scene:
    x = np.linspace(-6, 6, 121)

    def background(left: Axes, right: Axes) -> None:
        left.axhline(0, color=GREY, lw=0.8, ls=":")
        left.set(title=_("first the line"), xlabel=_("input x"), ylabel=_("score z"))
        left.set(xlim=(-6, 6), ylim=(-10, 10))
        right.axhline(0.5, color=GREY, lw=0.8, ls=":")
        right.set(title=_("then the sigmoid"), xlabel=_("input x"), ylabel=_("probability σ(z)"))
        right.set(xlim=(-6, 6), ylim=(-0.05, 1.05))

    def frame(left: Panel, right: Panel, w: float, b: float) -> Message:
        left.line(x[[0, -1]], w * x[[0, -1]] + b, color=GREEN)
        right.line(x, sigmoid(w * x + b), color=GREEN)
        if not w:
            return _("The weight is 0, so every x gets the same probability.")
        crossing, p = -b / w + 0.0, np.ravel(sigmoid(np.zeros(1)))[0]
        left.dots(crossing, 0)
        right.dots(crossing, p)
        if np.isclose(p, 0.5):
            return _("The score is 0 and the probability is 0.5 at x = {x:.2f}.", x=crossing)
        return _(
            "The score is 0 at x = {x:.2f}. Your function gives {p:g} there, but it should give 0.5.",
            x=crossing,
            p=p,
        )

    return Scene(
        background,
        frame,
        _("Left: the score is a straight line. Right: the sigmoid bends it into an S."),
        {
            "w": Slider(_("weight w"), steps(-5, 5, 0.25), start=1),
            "b": Slider(_("bias b"), steps(-5, 5, 0.25), start=0),
        },
        panels=2,
    )


@guarded
def launch_risk(sigmoid: Callable, w: float, b: float) -> None:
    figure, (ax,) = new_figure()
    plot_flights(ax)
    coldest = challenger_flights()[0].min()
    temperature, forecast = np.linspace(28, 85, 115), np.array([31.0])
    risk = sigmoid(w * forecast + b)
    ax.axvspan(28, coldest, color=GREY, alpha=0.12, lw=0, label=_("no earlier launch"))
    ax.plot(temperature, sigmoid(w * temperature + b), color=GREEN)
    ax.plot(forecast, risk, "*", color=BLACK, ms=14, label=_("Challenger's forecast"))
    ax.set(xlim=(28, 85))
    legend(figure)
    show(
        figure,
        _(
            "The earlier flights and the model's curve. At 31 °F the curve is at {risk:.4f}.",
            risk=risk[0],
        ),
    )
