"""Figures for lesson 12: the diabetes project."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from inspect import unwrap
from typing import TYPE_CHECKING

import numpy as np

from logitlab.explorers import judging
from logitlab.explorers.judging import calibration
from logitlab.figures import Panel, Scene, Slider, explorer, guarded, new_figure, show, steps
from logitlab.figures.guard import UnusableData, UnusableResult, one_per_row
from logitlab.figures.style import BLUE, GREEN, GREY, RED, legend
from logitlab.language import Message, translator
from logitlab.scratch import Matrix, Vector, logit, sigmoid

__all__ = ["calibration", "one_person", "rates", "review", "roc", "threshold"]

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_ = translator(__name__)

# In the order of the lesson's columns.
MEASUREMENTS = {
    "age": Slider(_("age (years)"), steps(20, 80, 1), start=60),
    "bmi": Slider(_("BMI (kg/m²)"), steps(18, 45, 1), start=29),
    "waist_cm": Slider(_("waist (cm)"), steps(70, 140, 2), start=100),
    "systolic_bp": Slider(_("pressure (mmHg)"), steps(90, 180, 5), start=125),
    "hdl": Slider(_("HDL (mg/dL)"), steps(25, 95, 5), start=60),
}
FEATURES = tuple(MEASUREMENTS)
TYPICAL = dict(zip(FEATURES, [50, 29, 100, 125, 50], strict=True))  # near the survey's medians
TELLING = ["age", "waist_cm", "hdl"]


def columns_of(X: Matrix, features: Sequence[str]) -> dict[str, Vector]:
    """The homework changes the columns, so a figure must be told their names."""
    if X.shape[1] != len(features):
        raise UnusableData(
            _(
                "This figure has {names} names for {columns} columns. Give it `features` as its "
                "last argument, then run the cells again from the one that sets `features`.",
                names=len(features),
                columns=X.shape[1],
            )
        )
    return dict(zip(features, np.asarray(X, dtype=float).T, strict=True))


def slider_for(name: str, column: Vector) -> Slider:
    """A column that the student added gets stops from its own values."""
    if name in MEASUREMENTS:
        return MEASUREMENTS[name]
    spread = np.nanquantile(column, np.linspace(0.02, 0.98, 25), method="nearest")
    stops = np.unique(spread).tolist()
    return Slider(Message("{name}", __name__, {"name": name}), stops, start=float(spread[12]))


@guarded
def rates(X: Matrix, y: Vector, features: Sequence[str] = FEATURES) -> None:
    """For up to three measurements, the share with diabetes in each fifth of the people."""
    columns = columns_of(X, features)
    shown = [name for name in TELLING if name in columns] or list(columns)[:3]
    figure, panels = new_figure(panels=len(shown), height=2.7)
    highest = 0
    for ax, name in zip(panels, shown, strict=True):
        column = columns[name]
        known = ~np.isnan(column)
        fifths = np.array_split(np.argsort(column[known], kind="stable"), 5)
        points = np.column_stack([column, 100 * y])[known]
        ax.axhline(100 * y.mean(), color=GREY, lw=1.2, ls=":", label=_("everyone"))
        means = np.array([points[rows].mean(axis=0) for rows in fifths])
        ax.plot(*means.T, "^-", color=RED, ms=7, label=_("a fifth of the people"))
        ax.set(xlabel=slider_for(name, column).label)
        highest = max(highest, means[:, 1].max())
    for ax in panels:
        ax.set(ylim=(0, max(36, highest + 2)))
    panels[0].set(ylabel=_("diabetes (%)"))
    legend(figure)
    description = _("The share with diabetes in each fifth of the people.")
    if shown == TELLING:
        description = _("The share with diabetes rises with age and waist, and falls as HDL rises.")
    show(figure, description)


def roc(
    y: Vector,
    by_age: Vector,
    by_five: Vector,
    with_hba1c: Vector,
    features: Sequence[str] = FEATURES,
) -> None:
    names = [
        _("five features") if len(features) == 5 else _("your features"),
        _("with HbA1c"),
        _("age alone"),
    ]
    judging.roc(y, dict(zip(map(str, names), [by_five, with_hba1c, by_age], strict=True)))


@explorer
def threshold(y: Vector, p: Vector) -> Scene:
    return unwrap(judging.threshold)(y, p, names=(_("no diagnosis"), _("diabetes")))


def next_step(figure: Figure) -> Message | None:
    """The first thing that a reader of this figure would miss."""
    panels = [ax for ax in figure.axes if ax.get_label() != "<colorbar>"]
    drawn = [ax for ax in panels if ax.has_data()]
    if not drawn:
        return _("Nothing is drawn yet. Start with `ax.plot(x, y)`.")
    if any(ax.axison and ax.get_visible() for ax in panels if ax not in drawn):
        return _('A panel is still empty. Draw in it, or hide it with `ax.axis("off")`.')
    return next(filter(None, map(missing_label, drawn)), None)


def missing_label(ax: Axes) -> Message | None:
    if not ax.get_xlabel().strip() or not ax.get_ylabel().strip():
        return _('Say what each axis measures: `ax.set(xlabel="...", ylabel="...")`.')
    if len(ax.lines) > 1 and not (ax.get_legend() or ax.figure.legends):
        return _('Say which line is which: give each a `label="..."`, then call `ax.legend()`.')
    if not ax.get_title().strip() and not ax.figure.get_suptitle():
        return _('Say what the figure shows: `ax.set(title="...")`.')
    return None


def review(figure: Figure) -> None:
    """Show a figure that the student made, and say what it still lacks."""
    done = _("This figure has its labels. Only a reader can tell whether it makes its point.")
    show(figure, next_step(figure) or done)


def linear_scores(risk_of: Callable, typical: Vector, others: Matrix) -> tuple[float, Vector]:
    """The typical person's log-odds, and what a unit of each feature adds to them.

    Each call of `risk_of` fits a model, which is too slow for a slider. But a right one is linear
    in log-odds, so a step along each feature tells all of it. `others` put that to the test.
    """
    scores = logit(one_per_row(risk_of, np.vstack([typical, typical + np.eye(len(typical))])))
    w = scores[1:] - scores[0]
    expected = sigmoid(scores[0] + (others - typical) @ w)
    if not np.allclose(one_per_row(risk_of, others), expected, atol=5e-4):
        raise UnusableResult(
            _(
                "Your function's risks do not come from one logistic model. "
                "A person's risk must not depend on the other rows of `X_new`."
            )
        )
    return scores[0], w


@explorer
def one_person(
    predict_risk: Callable,
    X_train: Matrix,
    y_train: Vector,
    threshold: float,
    features: Sequence[str] = FEATURES,
) -> Scene:
    columns = columns_of(X_train, features)
    sliders = {name: slider_for(name, column) for name, column in columns.items()}
    typical = np.array([TYPICAL.get(name, s.start) for name, s in sliders.items()], dtype=float)
    ends = np.array([[s.values[end] for s in sliders.values()] for end in (0, -1)], dtype=float)
    typical_score, w = linear_scores(partial(predict_risk, X_train, y_train), typical, ends)
    along = features.index("age") if "age" in features else 0
    low, high = ends[:, along]
    across, margin = np.linspace(low, high, 31), (high - low) / 30

    def background(left: Axes, right: Axes) -> None:
        left.axhline(100 * threshold, color=GREY, lw=1.2, ls="--", label=_("threshold"))
        left.set(xlabel=sliders[features[along]].label, ylabel=_("risk (%)"))
        left.set(xlim=(low - margin, high + margin), ylim=(-3, 100))
        right.set_yticks(range(len(w)), [str(slider.label) for slider in sliders.values()])
        right.axvline(0, color=GREY, lw=0.8)
        right.set(xlabel=_("change in log-odds"), xlim=(-2.1, 2.1), ylim=(len(w) - 0.4, -0.6))

    def frame(left: Panel, right: Panel, /, **values: float) -> Message:
        person = np.array([values[name] for name in features])
        pushes = w * (person - typical)
        score = typical_score + pushes.sum()
        risk = float(sigmoid(score))
        curve = 100 * sigmoid(score + w[along] * (across - person[along]))
        left.line(across, curve, color=GREEN, label=_("at other ages") if "age" in values else None)
        left.dots(person[along], 100 * risk, ms=8, label=_("this person"))
        for row, push in enumerate(pushes):
            right.rectangle((0, push), (row - 0.3, row + 0.3), color=RED if push > 0 else BLUE)
        if risk >= threshold:
            return _("Risk {risk:.1%}: flagged. This is not a diagnosis.", risk=risk)
        return _("Risk {risk:.1%}: not flagged. This does not rule diabetes out.", risk=risk)

    return Scene(
        background,
        frame,
        _(
            "Left: an imaginary person's risk. Right: how much each measurement moves "
            "the log-odds from those of a typical person, aged 50 with a waist of 100 cm."
        ),
        sliders,
        panels=2,
    )
