"""Figures for lesson 12: the diabetes project."""

from collections.abc import Callable

import numpy as np

from logitlab.explorers import judging
from logitlab.explorers.judging import calibration
from logitlab.figures import Slider, explore, guarded, new_figure, show, steps
from logitlab.figures.style import BLACK, BLUE, GREEN, GREY, RED, legend
from logitlab.language import Message, translator
from logitlab.scratch import Matrix, Vector, logit, sigmoid

__all__ = ["calibration", "one_person", "rates", "roc", "threshold"]

_ = translator(__name__)

# In the order of the lesson's columns.
MEASUREMENTS = {
    "age": Slider(_("age (years)"), steps(20, 80, 1), start=60),
    "bmi": Slider(_("BMI (kg/m²)"), steps(18, 45, 1), start=29),
    "waist_cm": Slider(_("waist (cm)"), steps(70, 140, 2), start=100),
    "systolic_bp": Slider(_("pressure (mmHg)"), steps(90, 180, 5), start=125),
    "hdl": Slider(_("HDL (mg/dL)"), steps(25, 95, 5), start=60),
}
TYPICAL = np.array([50.0, 29, 100, 125, 50])  # near the survey's medians


def rates(X: Matrix, y: Vector) -> None:
    """For three measurements, the share with diabetes in each fifth of the people."""
    figure, panels = new_figure(panels=3, height=2.7)
    for ax, name in zip(panels, ["age", "waist_cm", "hdl"], strict=True):
        column = X[:, list(MEASUREMENTS).index(name)]
        known = ~np.isnan(column)
        fifths = np.array_split(np.argsort(column[known], kind="stable"), 5)
        points = np.column_stack([column, 100 * y])[known]
        ax.axhline(100 * y.mean(), color=GREY, lw=1.2, ls=":", label=_("everyone"))
        means = np.array([points[rows].mean(axis=0) for rows in fifths])
        ax.plot(*means.T, "^-", color=RED, ms=7, label=_("a fifth of the people"))
        ax.set(xlabel=MEASUREMENTS[name].label, ylim=(0, 36))
    panels[0].set(ylabel=_("diabetes (%)"))
    legend(figure)
    show(figure, _("The share with diabetes rises with age and waist, and falls as HDL rises."))


def roc(y: Vector, by_age: Vector, by_five: Vector, with_hba1c: Vector) -> None:
    names = [_("five features"), _("with HbA1c"), _("age alone")]
    judging.roc(y, dict(zip(map(str, names), [by_five, with_hba1c, by_age], strict=True)))


def threshold(y: Vector, p: Vector) -> None:
    judging.threshold(y, p, names=(_("no diagnosis"), _("diabetes")))


@guarded
def one_person(predict_risk: Callable, X_train: Matrix, y_train: Vector, threshold: float) -> None:
    # Each call fits a model, which is too slow for a slider. But the log-odds are linear,
    # so one call, on a typical person and a step along each feature, tells us all of it.
    scores = logit(predict_risk(X_train, y_train, np.vstack([TYPICAL, TYPICAL + np.eye(5)])))
    typical_score, w = scores[0], scores[1:] - scores[0]

    figure, (left, right) = new_figure(panels=2)
    ages = np.linspace(20, 80, 31)
    left.axhline(100 * threshold, color=GREY, lw=1.2, ls="--", label=_("threshold"))
    (curve,) = left.plot([], [], color=GREEN, label=_("at other ages"))
    (dot,) = left.plot([], [], "o", color=BLACK, ms=8, label=_("this person"))
    left.set(xlabel=MEASUREMENTS["age"].label, ylabel=_("risk (%)"), xlim=(18, 82), ylim=(-3, 100))
    names = [str(slider.label) for slider in MEASUREMENTS.values()]
    bars = right.barh(names, np.zeros(5), height=0.6)
    right.axvline(0, color=GREY, lw=0.8)
    right.set(xlabel=_("change in log-odds"), xlim=(-2.1, 2.1), ylim=(4.6, -0.6))
    legend(figure)

    def update(**person: float) -> Message:
        pushes = w * (np.array([person[name] for name in MEASUREMENTS]) - TYPICAL)
        score = typical_score + pushes.sum()
        risk = float(sigmoid(score))
        curve.set_data(ages, 100 * sigmoid(score + w[0] * (ages - person["age"])))
        dot.set_data([person["age"]], [100 * risk])
        for bar, push in zip(bars, pushes, strict=True):
            bar.set(width=push, facecolor=RED if push > 0 else BLUE)
        if risk >= threshold:
            return _("Risk {risk:.1%}: flagged. This is not a diagnosis.", risk=risk)
        return _("Risk {risk:.1%}: not flagged. This does not rule diabetes out.", risk=risk)

    explore(
        figure,
        [curve, dot, *bars],
        update,
        _(
            "Left: an imaginary person's risk. Right: how much each measurement moves "
            "the log-odds from those of a typical person, aged 50 with a waist of 100 cm."
        ),
        **MEASUREMENTS,
    )
