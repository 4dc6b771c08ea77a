"""Figures for lesson 01: why not a straight line?"""

from collections.abc import Callable

import numpy as np
from matplotlib.axes import Axes

from logitlab.datasets import load_dataset
from logitlab.figures import Slider, explore, guarded, new_figure, show, steps
from logitlab.figures.parts import CLASS_STYLES, plot_flights
from logitlab.figures.style import BLACK, GREEN, GREY, PINK, legend
from logitlab.language import Message, translator
from logitlab.scratch import Vector, newton_step, sigmoid

_ = translator(__name__)

FORECAST, WARMEST = 31, 81
NEAR, FAR = np.array([28.0, 85.0]), np.array([45.0, 145.0])  # the two temperature axes
EXTRA_FLIGHT = Slider(_("extra flight (°F)"), steps(78, 140, 2), start=78)


def flight_data() -> tuple[Vector, Vector]:
    x, y = load_dataset("challenger")[["temperature_f", "failure"]].to_numpy(float).T
    return x, y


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


@guarded
def line_by_hand(squared_error: Callable) -> None:
    figure, (ax,) = new_figure(height=3.3)
    x, y = flight_data()
    plot_stage(ax, NEAR, -0.6, 2.2)
    legend(figure)
    (gaps,) = ax.plot([], [], color=GREY, lw=0.9)
    (line,) = ax.plot([], [], color=PINK)
    (ends,) = ax.plot([], [], "s", color=BLACK)

    def update(cold: float, warm: float) -> Message:
        w = (warm - cold) / (WARMEST - FORECAST)
        b = cold - w * FORECAST
        breaks = np.full_like(x, np.nan)  # lets one artist draw every gap
        gaps.set_data(np.repeat(x, 3), np.column_stack([y, w * x + b, breaks]).ravel())
        line.set_data(NEAR, w * NEAR + b)
        ends.set_data([FORECAST, WARMEST], [cold, warm])
        return _("The loss of this line is {loss:.3f}.", loss=squared_error(x, y, w, b))

    explore(
        figure,
        [gaps, line, ends],
        update,
        _("A line over the flights. The sliders move its two square handles up and down."),
        cold=Slider(_("height at 31 °F"), steps(0, 2, 0.05), start=0.3),
        warm=Slider(_("height at 81 °F"), steps(-0.4, 1, 0.05), start=0.3),
    )


@guarded
def best_line(fit_line: Callable) -> None:
    figure, (ax,) = new_figure()
    w, b = fit_line(*flight_data())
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


class TiltingLine:
    """The line through the real flights and one invented flight without damage."""

    def __init__(self, ax: Axes, fit_line: Callable) -> None:
        self.fit_line = fit_line
        self.x, self.y = flight_data()
        plot_stage(ax, FAR, -0.7, 1.3)
        ax.axhline(0.5, color=GREY, lw=0.8, ls=":")
        (self.gap,) = ax.plot([], [], color=GREY, lw=0.9)
        (self.line,) = ax.plot([], [], color=PINK)
        (self.crossing,) = ax.plot([], [], "D", color=BLACK)
        (self.extra,) = ax.plot([], [], ls="", ms=11, mec=BLACK, mew=1.5, **CLASS_STYLES[0])
        self.artists = [self.gap, self.line, self.crossing, self.extra]

    def move(self, temperature: float) -> tuple[float, int]:
        """Refit. Returns the crossing, and how many damaged flights the line warns of."""
        w, b = self.fit_line(*with_extra_flight(self.x, self.y, temperature))
        crossing = np.divide(0.5 - b, w)
        self.gap.set_data([temperature] * 2, [0, w * temperature + b])
        self.line.set_data(FAR, w * FAR + b)
        self.crossing.set_data([crossing], [0.5])
        self.extra.set_data([temperature], [0])
        return crossing, int(self.y[w * self.x + b >= 0.5].sum())


@guarded
def far_flight(fit_line: Callable) -> None:
    figure, (ax,) = new_figure(height=3.3)
    tilting = TiltingLine(ax, fit_line)
    w, b = fit_line(tilting.x, tilting.y)
    ax.plot(FAR, w * FAR + b, color=GREY, lw=1.2, ls="--", label=_("line before"))
    legend(figure)

    def update(temperature: float) -> Message:
        crossing, warned = tilting.move(temperature)
        return _(
            "The crossing is at {crossing:.1f} °F. The line warns of {n} of the 7 damaged flights.",
            crossing=crossing,
            n=warned,
        )

    explore(
        figure,
        tilting.artists,
        update,
        _("The large circle is the extra flight. The diamond marks where the line crosses 0.5."),
        temperature=EXTRA_FLIGHT,
    )


def fit_curve(x: Vector, y: Vector) -> tuple[float, float]:
    """Logistic regression on one feature, by lesson 10's method."""
    w, b = np.zeros(1), 0.0
    for _step in range(10):
        w, b = newton_step(x[:, None], y, w, b)
    return w[0], b


@guarded
def line_and_curve(fit_line: Callable) -> None:
    figure, (ax,) = new_figure(height=3.3)
    tilting = TiltingLine(ax, fit_line)
    tilting.line.set(label=_("straight line"), ls="--")
    (curve,) = ax.plot([], [], color=GREEN, label=_("logistic curve"))
    legend(figure, columns=5)
    across = np.linspace(FAR[0], FAR[1], 101)
    fits = {t: fit_curve(*with_extra_flight(tilting.x, tilting.y, t)) for t in EXTRA_FLIGHT.values}

    def update(temperature: float) -> Message:
        w, b = fits[temperature]
        curve.set_data(across, sigmoid(w * across + b))
        return _(
            "The line crosses 0.5 at {line:.1f} °F, and the curve at {curve:.1f} °F.",
            line=tilting.move(temperature)[0],
            curve=-b / w,
        )

    explore(
        figure,
        [curve, *tilting.artists],
        update,
        _("The dashed line and the S-shaped curve are both fitted again at every move."),
        temperature=EXTRA_FLIGHT,
    )
