"""Figures for lesson 06: gradient descent."""

from collections.abc import Callable

import numpy as np
from matplotlib.axes import Axes

from logitlab.datasets import load_dataset
from logitlab.figures import Slider, explore, guarded, new_figure, show, steps
from logitlab.figures.parts import Boundary, plot_flights
from logitlab.figures.style import BLACK, GREEN, GREY, PINK, legend
from logitlab.language import Message, translator
from logitlab.scratch import Vector, descent_step, sigmoid

_ = translator(__name__)

# The lessons measure temperature in tens of degrees above 70 °F.
CENTRE, UNIT = 70, 10
BEST_W, BEST_B = -0.232163, 15.042902  # for temperatures in °F

RATES = [0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 15, 20]
LAST_STEP = 60
LEVELS = [0.45, 0.48, 0.53, 0.6, 0.7, 0.85, 1.05, 1.3, 1.6, 2]


def flight_data(centre: float = CENTRE, unit: float = UNIT) -> tuple[Vector, Vector]:
    flights = load_dataset("challenger")
    return (flights["temperature_f"].to_numpy(float) - centre) / unit, flights["failure"].to_numpy()


def losses_at(x: Vector, y: Vector, w: np.ndarray | float, b: np.ndarray | float) -> np.ndarray:
    """The log-loss of many one-feature models at once."""
    z = np.multiply.outer(w, x) + np.expand_dims(b, -1)
    return (np.logaddexp(0, z) - y * z).mean(axis=-1)


def plot_surface(
    ax: Axes, x: Vector, y: Vector, w_range: tuple[float, float], b_range: tuple[float, float]
) -> None:
    """A contour map of the loss. x is the temperature, measured from any zero in any unit."""
    w, b = np.meshgrid(np.linspace(*w_range, 120), np.linspace(*b_range, 80))
    losses = losses_at(x, y, w, b)
    shades = [str(grey) for grey in np.linspace(1, 0.72, len(LEVELS) + 1)]
    ax.contourf(w, b, losses, [0, *LEVELS], colors=shades, extend="max")
    ax.contour(w, b, losses, LEVELS, colors=GREY, linewidths=0.4)
    temperature, _labels = flight_data(centre=0, unit=1)
    best = np.polyfit(x, BEST_W * temperature + BEST_B, 1)
    ax.plot(*best, "*", color=BLACK, ms=13, mew=0, label=_("minimum"))
    ax.set(xlim=w_range, ylim=b_range, xlabel=_("weight w"), ylabel=_("bias b"))


@guarded
def slope(numerical_slope: Callable, loss_for_weight: Callable) -> None:
    figure, (ax,) = new_figure(height=2.9)
    weights, reach = np.linspace(-7, 2.5, 96), np.array([-1.2, 1.2])
    ax.plot(weights, [loss_for_weight(w) for w in weights], color=GREEN, label=_("loss L"))
    ax.set(xlim=(-7, 2.5), ylim=(0.35, 1.2), xlabel=_("weight w"), ylabel=_("loss L"))
    (tangent,) = ax.plot([], [], color=BLACK, lw=1.4, label=_("line with your slope"))
    (dot,) = ax.plot([], [], "o", color=BLACK)
    legend(figure)

    def update(w: float) -> Message:
        loss, steepness = loss_for_weight(w), numerical_slope(loss_for_weight, w, 1e-5)
        tangent.set_data(w + reach, loss + steepness * reach)
        dot.set_data([w], [loss])
        return _(
            "At w = {w:.1f} the loss is {loss:.3f} and the slope is {slope:.3f}.",
            w=w,
            loss=loss,
            slope=round(steepness, 3) + 0.0,
        )

    explore(
        figure,
        [tangent, dot],
        update,
        _("The loss against the weight. The straight line through the dot has your slope."),
        w=Slider(_("weight w"), steps(-6, 2, 0.2), start=1),
    )


def walk(descent_step: Callable, x: Vector, y: Vector, rate: float) -> np.ndarray:
    """Three rows, w, b and the loss, with a column for the start and for each step."""
    X, w, b = x.reshape(-1, 1), np.zeros(1), 0.0
    visited = [(0.0, 0.0)]
    for _step in range(LAST_STEP):
        w, b = descent_step(X, y, w, b, rate)
        visited.append((np.asarray(w).item(), np.asarray(b).item()))
    weights, biases = np.transpose(visited)
    return np.array([weights, biases, losses_at(x, y, weights, biases)])


@guarded
def learning_rate(descent_step: Callable) -> None:
    """Descent on the flights, with the temperature in tens of degrees above 70 °F."""
    x, y = flight_data()
    walks = {rate: walk(descent_step, x, y, rate) for rate in RATES}
    figure, (surface, history, data) = new_figure(panels=3, height=3.2)
    plot_surface(surface, x, y, (-5.2, 0.6), (-4.8, 1.8))
    lowest = losses_at(x, y, BEST_W * UNIT, BEST_B + BEST_W * CENTRE).item()
    history.axhline(lowest, color=GREY, ls=":")
    history.set(xlim=(-2, LAST_STEP + 2), ylim=(0.4, 0.8), xlabel=_("step"), ylabel=_("loss L"))
    plot_flights(data)
    data.set(xlim=(50, 84), xlabel=_("temperature in °F"))
    boundary = Boundary(data, _("decision boundary"))
    boundary.line.set(lw=1.2, ls="--")
    temperature = np.linspace(50, 84, 52)
    # Later dots would only overlap, and each one makes a frame larger.
    (path,) = surface.plot([], [], ".-", color=GREEN, lw=1.2, ms=7, mew=0, markevery=slice(16))
    (loss_curve,) = history.plot([], [], color=GREEN, lw=1.6)
    (curve,) = data.plot([], [], color=GREEN)
    here, now = (ax.plot([], [], "o", color=PINK, mec=BLACK)[0] for ax in (surface, history))
    legend(figure)

    def update(learning_rate: float, step: int) -> Message:
        weights, biases, losses = walks[learning_rate][:, : step + 1]
        w, b = weights[-1], biases[-1]
        path.set_data(weights, biases)
        here.set_data([w], [b])
        loss_curve.set_data(np.arange(step + 1), losses)
        now.set_data([step], losses[-1:])
        curve.set_data(temperature, sigmoid(w * (temperature - CENTRE) / UNIT + b))
        boundary.move(np.array([w / UNIT, 0]), b - w * CENTRE / UNIT)
        return _(
            "Step {step}: w = {w:.2f}, b = {b:.2f}, loss {loss:.3f}. "
            "Steps that raised the loss: {rises}.",
            step=step,
            w=w,
            b=b,
            loss=losses[-1],
            rises=int((np.diff(losses) > 1e-9).sum()),
        )

    explore(
        figure,
        [path, here, loss_curve, now, *boundary.artists, curve],
        update,
        _(
            "Left: the path from w = 0, b = 0 on a map of the loss, where lighter is lower. "
            "Middle: the loss after each step; the dotted line is the lowest possible. "
            "Right: the model at this step, shaded where it predicts damage."
        ),
        learning_rate=Slider(_("learning rate α"), RATES, start=2),
        step=Slider(_("step"), range(LAST_STEP + 1), start=LAST_STEP, play=True),
    )


@guarded
def valleys(standardize: Callable) -> None:
    figure, (left, right) = new_figure(panels=2)
    temperature, y = flight_data(centre=0, unit=1)
    X = temperature.reshape(-1, 1)
    scaled = standardize(X, X)[:, 0]
    plot_surface(left, temperature, y, (-0.5, 0.2), (-3, 22))
    plot_surface(right, scaled, y, (-5, 2), (-3.5, 1.5))
    for ax, x, rate, title in [
        (left, temperature, 0.01, _("temperature in °F")),
        (right, scaled, 1, _("after your standardize")),
    ]:
        weights, biases, _losses = walk(descent_step, x, y, rate)[:, :9]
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
