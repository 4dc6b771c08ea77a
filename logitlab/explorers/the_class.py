"""Figures for lesson 07: the class."""

import warnings
from typing import Any, NamedTuple

import numpy as np

from logitlab.datasets import load_dataset
from logitlab.figures import Slider, explore, finite, guarded, new_figure, steps
from logitlab.figures.guard import UnusableResult
from logitlab.figures.parts import Boundary, plot_classes, plot_flights
from logitlab.figures.style import BLACK, GREEN, legend
from logitlab.language import Message, translator
from logitlab.scratch import Matrix, UnfinishedWarning, Vector, log_loss, sigmoid, standardize

_ = translator(__name__)

PUBLISHED_W, PUBLISHED_B = -0.2322, 15.0429
LEARNING_RATES = [0.01, 0.03, 0.1, 0.3, 1, 3, 10, 20]
ITERATIONS = [1, 2, 3, 5, 10, 20, 30, 50, 100, 200, 500]


class Fit(NamedTuple):
    curve: Vector
    loss: float
    warned: bool


def require_methods(owner: Any, *names: str) -> None:
    """Running the class's cell again makes a new class, without the attached methods."""
    for name in names:
        if not hasattr(owner, name):
            raise UnusableResult(
                _("The class has no `{name}`. Run the four check cells again.", name=name)
            )


@guarded
def training(model_class: type) -> None:
    require_methods(model_class, "update_weights", "fit", "predict_proba")
    flights = load_dataset("challenger")
    X, y = flights[["temperature_f"]].to_numpy(float), flights["failure"].to_numpy()
    temperature = np.linspace(48, 85, 60)
    scaled, grid = standardize(X, X), standardize(temperature.reshape(-1, 1), X)

    def train(learning_rate: float, iterations: int) -> Fit:
        model = model_class(learning_rate, iterations)
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            model.fit(scaled.copy(), y.copy())
        return Fit(
            finite(model.predict_proba(grid.copy()), "predict_proba"),
            log_loss(y, scaled @ model.w + model.b),
            any(warning.category is UnfinishedWarning for warning in caught),
        )

    fits = {rate: {count: train(rate, count) for count in ITERATIONS} for rate in LEARNING_RATES}

    figure, (left, right) = new_figure(panels=2)
    plot_flights(left)
    published: dict[str, Any] = {"color": BLACK, "lw": 1.2, "ls": "--"}
    risk = sigmoid(PUBLISHED_W * temperature + PUBLISHED_B)
    left.plot(temperature, risk, label=_("published fit"), **published)
    right.axhline(log_loss(y, PUBLISHED_W * X[:, 0] + PUBLISHED_B), **published)
    right.set(xscale="log", xlim=(0.8, 620), ylim=(0.4, 1.1))
    right.set_xticks([1, 10, 100, 500], ["1", "10", "100", "500"])
    right.minorticks_off()
    right.set(xlabel=_("iterations"), ylabel=_("log-loss"))
    (curve,) = left.plot([], [], color=GREEN, label=_("your model"))
    (losses,) = right.plot([], [], ".-", color=GREEN, lw=1.5)
    (chosen,) = right.plot([], [], "o", color=BLACK)
    legend(figure)

    def update(learning_rate: float, iterations: int) -> Message:
        fit = fits[learning_rate][iterations]
        curve.set_data(temperature, fit.curve)
        losses.set_data(ITERATIONS, [other.loss for other in fits[learning_rate].values()])
        chosen.set_data([iterations], [fit.loss])
        if fit.warned:
            return _("Log-loss {loss:.4f}. `fit` warns that it stopped short.", loss=fit.loss)
        return _("Log-loss {loss:.4f}. `fit` gives no warning.", loss=fit.loss)

    explore(
        figure,
        [curve, losses, chosen],
        update,
        _(
            "Left: your model's curve beside the published one. "
            "Right: its loss after each number of iterations, at this learning rate."
        ),
        learning_rate=Slider(_("learning rate"), LEARNING_RATES, start=0.1),
        iterations=Slider(_("iterations"), ITERATIONS, start=10),
    )


@guarded
def new_penguin(model: Any, X: Matrix, y: Vector) -> None:
    """`model` was trained on the standardized X: bill depth, then body mass."""
    require_methods(model, "predict_proba", "predict")
    figure, (ax,) = new_figure()
    plot_classes(ax, X[:, ::-1], y, [_("female"), _("male")])
    ax.set(xlabel=_("body mass (g)"), ylabel=_("bill depth (mm)"))
    ax.set(xlim=(2700, 4900), ylim=(15, 22))
    w = finite(model.w, "fit") / X.std(axis=0)
    Boundary(ax, _("decision boundary")).move(w[::-1], model.b - w @ X.mean(axis=0))
    (star,) = ax.plot([], [], "*", color=BLACK, mec="white", ms=18, label=_("new penguin"))
    legend(figure)

    def update(mass: float, depth: float) -> Message:
        star.set_data([mass], [depth])
        row = standardize(np.array([[depth, mass]]), X)
        return _(
            "`predict_proba` gives {p:.2f} for male, and `predict` gives {label}.",
            p=finite(model.predict_proba(row), "predict_proba")[0],
            label=int(finite(model.predict(row), "predict")[0]),
        )

    explore(
        figure,
        [star],
        update,
        _("The measured penguins and your model's boundary. It predicts male on the shaded side."),
        mass=Slider(_("body mass (g)"), steps(2800, 4800, 50), start=3400),
        depth=Slider(_("bill depth (mm)"), steps(15.5, 21.5, 0.25), start=18),
    )
