"""Figures for lesson 01: why not a straight line?"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import numpy as np

from logitlab.datasets import challenger_flights
from logitlab.figures import Panel, Scene, Slider, explorer, guarded, new_figure, show, steps
from logitlab.figures.parts import CLASS_STYLES, plot_flights, walk
from logitlab.figures.style import BLACK, GREEN, GREY, PINK, legend
from logitlab.language import Message, translator
from logitlab.scratch import Vector, newton_step, sigmoid

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_ = translator(__name__)

FORECAST, WARMEST = 31, 81
NEAR, FAR = np.array([28.0, 85.0]), np.array([45.0, 145.0])  # the two temperature axes
LEVEL = _("Your line is level, so it has no crossing.")
EXTRA_FLIGHT = Slider(_("extra flight (°F)"), steps(78, 140, 2), start=78)


def plot_stage(ax: Axes, across: Vector, bottom: float, top: float) -> None:
    """The flights, with the heights that no probability can have shaded."""
    plot_flights(ax)
    ax.axhspan(1, top, color=GREY, alpha=0.14, lw=0, label=_("impossible"))
    ax.axhspan(bottom, 0, color=GREY, alpha=0.14, lw=0)
    ax.set(xlim=across, ylim=(bottom, top), ylabel=_("prediction"))


def flights() -> None:
    figure, (ax,) = new_figure(height=2.4)
    plot_flights(ax)
    ax.axvline(FORECAST, color=BLACK, lw=1.2, ls="--", label=_("Challenger's forecast"))
    ax.set(xlim=NEAR, ylim=(-0.2, 1.2), yticks=[0, 1], ylabel=_("label y"))
    legend(figure)
    show(
        figure,
        _(
            "Flights with damage lie between 53 and 75 °F, and flights without it between "
            "66 and 81 °F. A darker marker is several flights."
        ),
    )


@explorer
def line_by_hand(squared_error: Callable) -> Scene:
    x, y = challenger_flights()

    def background(ax: Axes) -> None:
        plot_stage(ax, NEAR, -0.6, 2.2)

    def frame(panel: Panel, cold: float, warm: float) -> Message:
        w = (warm - cold) / (WARMEST - FORECAST)
        b = cold - w * FORECAST
        panel.sticks(x, y, w * x + b, color=GREY, lw=0.9)
        panel.line(NEAR, w * NEAR + b, color=PINK)
        panel.dots([FORECAST, WARMEST], [cold, warm], "s")
        return _("The loss of this line is {loss:.3f}.", loss=squared_error(x, y, w, b))

    return Scene(
        background,
        frame,
        _("A line over the flights. The sliders move its two square handles up and down."),
        {
            "cold": Slider(_("height at 31 °F"), steps(0, 2, 0.05), start=0.3),
            "warm": Slider(_("height at 81 °F"), steps(-0.4, 1, 0.05), start=0.3),
        },
        height=3.3,
    )


@guarded
def best_line(fit_line: Callable) -> None:
    figure, (ax,) = new_figure()
    w, b = fit_line(*challenger_flights())
    plot_stage(ax, NEAR, -0.6, 2.2)
    cold, warm = w * FORECAST + b, w * WARMEST + b
    ax.plot(NEAR, w * NEAR + b, color=PINK)
    ax.plot([FORECAST], [cold], "*", color=BLACK, ms=14, label=_("Challenger's forecast"))
    ax.annotate(f"{cold:.2f}", (FORECAST, cold), (10, 5), textcoords="offset points")
    legend(figure)
    show(
        figure,
        _(
            "The fitted line. Its height is {cold:.2f} at 31 °F and {warm:.2f} at 81 °F.",
            cold=cold,
            warm=warm,
        ),
    )


def with_extra_flight(x: Vector, y: Vector, temperature: float) -> tuple[Vector, Vector]:
    return np.append(x, temperature), np.append(y, 0)


def plot_far_stage(ax: Axes) -> None:
    plot_stage(ax, FAR, -0.7, 1.3)
    ax.axhline(0.5, color=GREY, lw=0.8, ls=":")


def draw_tilted(panel: Panel, w: float, b: float, temperature: float, **line_style: Any) -> float:
    """The line, pulled by an invented flight without damage. Returns where it crosses 0.5."""
    crossing = np.divide(0.5 - b, w)
    panel.sticks(temperature, 0, w * temperature + b, color=GREY, lw=0.9)
    panel.line(FAR, w * FAR + b, color=PINK, **line_style)
    panel.dots(crossing if w else np.nan, 0.5, "D")
    panel.dots(temperature, 0, ms=11, mec=BLACK, mew=1.5, **CLASS_STYLES[0])
    return crossing


@explorer
def far_flight(fit_line: Callable) -> Scene:
    x, y = challenger_flights()
    first_w, first_b = fit_line(x, y)

    def frame(panel: Panel, temperature: float) -> Message:
        w, b = fit_line(*with_extra_flight(x, y, temperature))
        before = first_w * FAR + first_b
        panel.line(FAR, before, color=GREY, lw=1.2, ls="--", label=_("line before"))
        crossing = draw_tilted(panel, w, b, temperature)
        if not w:
            return LEVEL
        return _(
            "The crossing is at {crossing:.1f} °F. The line warns of {n} of the 7 damaged flights.",
            crossing=crossing,
            n=y[w * x + b >= 0.5].sum(),
        )

    return Scene(
        plot_far_stage,
        frame,
        _("The large circle is the extra flight. The diamond marks where the line crosses 0.5."),
        {"temperature": EXTRA_FLIGHT},
        height=3.3,
    )


def fit_curve(x: Vector, y: Vector) -> tuple[float, float]:
    """Logistic regression on one feature, by lesson 10's method."""
    w, b, _loss = walk(newton_step, x, y, 10)[:, -1]
    return w, b


@explorer
def line_and_curve(fit_line: Callable) -> Scene:
    x, y = challenger_flights()
    across = np.linspace(FAR[0], FAR[1], 101)
    curves = {t: fit_curve(*with_extra_flight(x, y, t)) for t in EXTRA_FLIGHT.values}

    def frame(panel: Panel, temperature: float) -> Message:
        slope, height = fit_line(*with_extra_flight(x, y, temperature))
        crossing = draw_tilted(panel, slope, height, temperature, ls="--", label=_("straight line"))
        w, b = curves[temperature]
        panel.line(across, sigmoid(w * across + b), color=GREEN, label=_("logistic curve"))
        if not slope:
            return LEVEL
        return _(
            "The line crosses 0.5 at {line:.1f} °F, and the curve at {curve:.1f} °F.",
            line=crossing,
            curve=-b / w,
        )

    return Scene(
        plot_far_stage,
        frame,
        _("The dashed line and the S-shaped curve are both fitted again at every move."),
        {"temperature": EXTRA_FLIGHT},
        height=3.3,
        legend_columns=5,
    )
