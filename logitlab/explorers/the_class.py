"""Figures for lesson 07: the class."""

from __future__ import annotations

import warnings
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from logitlab.datasets import CHALLENGER_B, CHALLENGER_W, challenger_flights
from logitlab.figures import Panel, Scene, Slider, explorer, finite, steps
from logitlab.figures.boundaries import Rim, draw_boundary
from logitlab.figures.guard import UnusableResult, one_per_row, watched
from logitlab.figures.parts import plot_classes, plot_flights
from logitlab.figures.style import BLACK, GREEN
from logitlab.language import Message, translator
from logitlab.scratch import Matrix, UnfinishedWarning, Vector, log_loss, sigmoid, standardize

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_ = translator(__name__)

LEARNING_RATES = [0.01, 0.03, 0.1, 0.3, 1, 3, 10, 20]
ITERATIONS = [1, 2, 3, 5, 10, 20, 30, 50, 100, 200, 500]


class Fit(NamedTuple):
    curve: Vector
    loss: float
    warnings: list[type[Warning]]


def require_methods(owner: Any, *names: str) -> None:
    """Running the class's cell again makes a new class, without the attached methods."""
    for name in names:
        if not hasattr(owner, name):
            raise UnusableResult(
                _("The class has no `{name}`. Run the four check cells again.", name=name)
            )


@explorer
def training(model_class: type) -> Scene:
    require_methods(model_class, "update_weights", "fit", "predict_proba")
    x, y = challenger_flights()
    X, temperature = x.reshape(-1, 1), np.linspace(48, 85, 60)
    scaled, grid = standardize(X, X), standardize(temperature.reshape(-1, 1), X)

    def train(learning_rate: float, iterations: int) -> Fit:
        model = model_class(learning_rate, iterations)
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            model.fit(scaled.copy(), y.copy())
        return Fit(
            watched(model.predict_proba)(grid),
            log_loss(y, finite(scaled @ model.w + model.b, "fit")),
            [warning.category for warning in caught],
        )

    fits = {rate: {count: train(rate, count) for count in ITERATIONS} for rate in LEARNING_RATES}

    def background(left: Axes, right: Axes) -> None:
        plot_flights(left)
        published: dict[str, Any] = {"color": BLACK, "lw": 1.2, "ls": "--"}
        risk = sigmoid(CHALLENGER_W * temperature + CHALLENGER_B)
        left.plot(temperature, risk, label=_("published fit"), **published)
        right.axhline(log_loss(y, CHALLENGER_W * x + CHALLENGER_B), **published)
        right.set(xscale="log", xlim=(0.8, 620), ylim=(0.4, 1.1))
        right.set_xticks([1, 10, 100, 500], ["1", "10", "100", "500"])
        right.minorticks_off()
        right.set(xlabel=_("iterations"), ylabel=_("log-loss"))

    def frame(left: Panel, right: Panel, learning_rate: float, iterations: int) -> Message:
        fit = fits[learning_rate][iterations]
        losses = [other.loss for other in fits[learning_rate].values()]
        left.line(temperature, fit.curve, color=GREEN, label=_("your model"))
        right.line(ITERATIONS, losses, marker=".", color=GREEN, lw=1.5)
        right.dots(iterations, fit.loss)
        if UnfinishedWarning in fit.warnings:
            return _("Log-loss {loss:.4f}. `fit` warns that it stopped short.", loss=fit.loss)
        if fit.warnings:
            return _(
                "Log-loss {loss:.4f}. `fit` gives a warning of its own: `{kind}`.",
                loss=fit.loss,
                kind=fit.warnings[0].__name__,
            )
        return _("Log-loss {loss:.4f}. `fit` gives no warning.", loss=fit.loss)

    return Scene(
        background,
        frame,
        _(
            "Left: your model's curve beside the published one. "
            "Right: its loss after each number of iterations, at this learning rate."
        ),
        {
            "learning_rate": Slider(_("learning rate"), LEARNING_RATES, start=0.1),
            "iterations": Slider(_("iterations"), ITERATIONS, start=10),
        },
        panels=2,
    )


@explorer
def new_penguin(model: Any, X: Matrix, y: Vector) -> Scene:
    """`model` was trained on the standardized X: bill depth, then body mass."""
    require_methods(model, "predict_proba", "predict")
    predict_proba, predict = watched(model.predict_proba), watched(model.predict)
    masses, depths = (2700, 4900), (15, 22)
    around = one_per_row(predict, standardize(Rim(*masses, *depths).points[:, ::-1], X))

    def background(ax: Axes) -> None:
        plot_classes(ax, X[:, ::-1], y, [_("female"), _("male")])
        ax.set(xlabel=_("body mass (g)"), ylabel=_("bill depth (mm)"), xlim=masses, ylim=depths)

    def frame(panel: Panel, mass: float, depth: float) -> Message:
        draw_boundary(panel, around == 1, label=_("decision boundary"))
        panel.dots(mass, depth, "*", mec="white", ms=18, label=_("new penguin"))
        row = standardize(np.array([[depth, mass]]), X)
        return _(
            "`predict_proba` gives {p:.2f} for male, and `predict` gives {label}.",
            p=one_per_row(predict_proba, row)[0],
            label=f"{one_per_row(predict, row)[0]:g}",
        )

    return Scene(
        background,
        frame,
        _("The measured penguins and your model's boundary. It predicts male on the shaded side."),
        {
            "mass": Slider(_("body mass (g)"), steps(2800, 4800, 50), start=3400),
            "depth": Slider(_("bill depth (mm)"), steps(15.5, 21.5, 0.25), start=18),
        },
    )
