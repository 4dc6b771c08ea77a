"""Figures for lesson 05: likelihood and log-loss."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

import numpy as np

from logitlab.datasets import challenger_flights
from logitlab.figures import Panel, Scene, Slider, explorer, guarded, new_figure, show, steps
from logitlab.figures.parts import CLASS_STYLES, plot_flights
from logitlab.figures.style import BLACK, GREEN, GREY, ORANGE, PINK, legend
from logitlab.language import Message, translator
from logitlab.scratch import Vector, sigmoid

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_ = translator(__name__)

TYPICAL_F = 70  # the lesson's x is the temperature minus this
TEMPERATURES = np.linspace(50, 84, 103)
WEIGHT, BIAS, LOG_LOSS = _("weight w"), _("bias b"), _("log-loss")
MEASURES = [_("accuracy"), _("squared error"), LOG_LOSS]


def flights_by_temperature() -> tuple[Vector, Vector]:
    """x and y, coldest first."""
    temperature, y = challenger_flights()
    order = np.lexsort([y, temperature])
    return temperature[order] - TYPICAL_F, y[order]


def curve_of(w: float, b: float) -> Vector:
    return sigmoid(w * (TEMPERATURES - TYPICAL_F) + b)


def share_right(y: Vector, z: Vector) -> Vector:
    return np.mean((z >= 0) == y, axis=-1)


def measure(log_loss: Callable, y: Vector, z: Vector) -> list[Vector]:
    """Each of MEASURES, for scores whose last axis runs over the flights."""
    return [
        share_right(y, z),
        np.mean((sigmoid(z) - y) ** 2, axis=-1),
        np.apply_along_axis(lambda scores: log_loss(y, scores), -1, z),
    ]


def two_models(careful: tuple[float, float], bold: tuple[float, float]) -> None:
    figure, (ax,) = new_figure(height=2.8)
    plot_flights(ax)
    ax.axhline(0.5, color=GREY, lw=0.8, ls=":")
    ax.plot(TEMPERATURES, curve_of(*careful), color=GREEN, label=_("careful"))
    ax.plot(TEMPERATURES, curve_of(*bold), color=PINK, ls="--", label=_("bold"))
    legend(figure)
    show(figure, _("The flights and two curves. One falls gently; the other is almost a step."))


@explorer
def price_of_one(naive_log_loss: Callable) -> Scene:
    small = [0.001, 0.002, 0.005, 0.01, 0.02, 0.03]
    stops = [*small, *steps(0.05, 0.95, 0.025), *(round(1 - p, 3) for p in reversed(small))]
    prices = {
        y: {p: float(naive_log_loss(np.array([y]), np.array([p]))) for p in stops} for y in (0, 1)
    }

    def background(ax: Axes) -> None:
        ax.set(xlim=(-0.02, 1.02), ylim=(-0.3, 7.4))
        ax.set(xlabel=_("predicted probability p"), ylabel=_("price"))
        ax.axhline(1, color=GREY, lw=0.8, ls=":")

    def frame(panel: Panel, p: float, y: int) -> Message:
        panel.line(stops, list(prices[y].values()), color=GREEN, label=LOG_LOSS)
        panel.line(stops, (np.array(stops) - y) ** 2, color=PINK, ls="--", label=_("squared error"))
        panel.dots(p, prices[y][p])
        return _(
            "Probability given to what happened: {q:g}. Log-loss {loss:.3f}, squared error {squared:.3f}.",
            q=p if y else 1 - p,
            loss=prices[y][p],
            squared=(p - y) ** 2,
        )

    return Scene(
        background,
        frame,
        _("The price of one prediction, by your log-loss and by squared error."),
        {
            "p": Slider(_("probability p"), stops, start=0.5),
            "y": Slider(_("label y"), [0, 1], start=1),
        },
        height=2.8,
    )


@explorer
def fit_by_hand(log_loss: Callable) -> Scene:
    x, y = flights_by_temperature()
    order = np.arange(1, len(y) + 1)

    def background(left: Axes, right: Axes) -> None:
        plot_flights(left)
        left.set(xlim=(TEMPERATURES[0], TEMPERATURES[-1]))
        right.set(xlim=(0, len(y) + 1), ylim=(0, 4), xticks=[1, 5, 10, 15, 20, 23])
        right.set(xlabel=_("flights, coldest first"), ylabel=_("price"))

    def frame(left: Panel, right: Panel, w: float, b: float) -> Message:
        z = w * x + b
        prices = np.minimum([log_loss(y[[i]], z[[i]]) for i in range(len(y))], 4).clip(0)
        loss = log_loss(y, z)
        left.sticks(x + TYPICAL_F, y, sigmoid(z), color=GREY, lw=0.8)
        left.line(TEMPERATURES[::2], curve_of(w, b)[::2], color=GREEN)
        right.sticks(order, 0, prices, color=GREY, lw=1.2)
        for label, style in enumerate(CLASS_STYLES):
            right.dots(order[y == label], prices[y == label], clip_on=False, **style)
        right.hline(loss, lw=1.2, ls="--", label=_("mean price"))
        return _("Log-loss {loss:.3f}.", loss=loss)

    return Scene(
        background,
        frame,
        _(
            "Left: the curve, and each flight's gap from it. Right: what each flight pays. "
            "Prices above 4 are drawn at the top edge."
        ),
        {
            "w": Slider(WEIGHT, steps(-0.8, 0.3, 0.02), start=0),
            "b": Slider(BIAS, steps(-4, 2, 0.1), start=0),
        },
        panels=2,
    )


@explorer
def three_surfaces(log_loss: Callable) -> Scene:
    x, y = flights_by_temperature()

    def background(*axes: Axes) -> None:
        from matplotlib import colormaps

        weights, biases = np.linspace(-1, 1, 61), np.linspace(-6, 6, 41)
        surfaces = measure(log_loss, y, weights[:, None] * x + biases[:, None, None])
        # Accuracy has sharp edges, which need a finer grid.
        fine = np.linspace(-1, 1, 200)[:, None] * x + np.linspace(-6, 6, 200)[:, None, None]
        surfaces[0] = share_right(y, fine)
        levels = [
            steps(0.1, 0.9, 0.1),
            [0.13, 0.15, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.9],
            [0.4, 0.5, 0.7, 1, 1.5, 2, 3, 4, 8],
        ]
        # Lighter is better on every map, and only accuracy is better when it is high.
        shades = colormaps["Blues"](np.linspace(0.03, 0.95, 8))
        for ax, name, surface, edges, colours in zip(
            axes, MEASURES, surfaces, levels, [shades[::-1], shades, shades], strict=True
        ):
            bands = ax.contourf(surface, edges, colors=colours, extent=(-1, 1, -6, 6))
            ax.figure.colorbar(bands, cax=ax.inset_axes((1.07, 0, 0.06, 1)), format="{x:g}")
            ax.set(title=name, xlabel=WEIGHT, xticks=[-1, 0, 1], yticks=[])
        axes[0].set(ylabel=BIAS, yticks=[-6, -3, 0, 3, 6])

    def frame(*panels: Panel, w: float, b: float) -> Message:
        for panel in panels:
            panel.dots(w, b, color=ORANGE, mec=BLACK, ms=9, clip_on=False)
        accuracy, squared, loss = measure(log_loss, y, w * x + b)
        return _(
            "Accuracy {accuracy:.3f}, squared error {squared:.3f}, log-loss {loss:.3f}.",
            accuracy=accuracy,
            squared=squared,
            loss=loss,
        )

    return Scene(
        background,
        frame,
        _("Three maps of the same models. Lighter is better. The dot is the model you chose."),
        {
            "w": Slider(WEIGHT, steps(-1, 1, 0.05), start=1),
            "b": Slider(BIAS, steps(-6, 6, 0.2), start=-1.2),
        },
        panels=3,
        height=3.3,
    )


@guarded
def three_slices(log_loss: Callable, b: float) -> None:
    x, y = flights_by_temperature()
    weights = np.linspace(-2, 2, 400)
    slices = measure(log_loss, y, weights[:, None] * x + b)
    figure, axes = new_figure(panels=3, height=2.4)
    for ax, name, values in zip(axes, MEASURES, slices, strict=True):
        ax.plot(weights, values, color=GREEN)
        ax.set(title=name, xlabel=WEIGHT)
    show(figure, _("Each measure against the weight, with the bias held at {b:g}.", b=b))
