"""Figures for lesson 13: the dengue project."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

import numpy as np

from logitlab.figures import Panel, Scene, Slider, explorer, steps
from logitlab.figures.style import BLUE, GREEN, GREY, RED
from logitlab.language import Message, translator
from logitlab.scratch import Vector, confusion_matrix

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes

_ = translator(__name__)

BAD_MONTH = 100  # cases
COUNT_TICKS = [0, 10, 100, 1000]


def __getattr__(name: str) -> Any:
    """The helpers for a student's own file need pandas, so they are imported on first use."""
    if name not in ("check_split", "choose_rows", "report_filling"):
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module("logitlab.analysis.released_steps"), name)


@explorer
def districts(dengue: pd.DataFrame) -> Scene:
    months, rows = np.unique(np.asarray(dengue["t"]), return_inverse=True)
    names, columns = np.unique(np.asarray(dengue["district"]), return_inverse=True)
    counts = np.full((len(months), len(names)), np.nan)
    counts[rows, columns] = dengue["cases"]

    def background(ax: Axes) -> None:
        ax.plot(months, np.log1p(counts), color=GREY, lw=0.6, alpha=0.25)
        ax.axhline(np.log1p(BAD_MONTH), color=RED, lw=1.2, ls="--")
        ax.set_xticks([1, 13, 25], ["2019", "2020", "2021"])
        ax.set_yticks(np.log1p(COUNT_TICKS), map(str, COUNT_TICKS))
        ax.set(xlabel=_("month (ticks mark January)"), ylabel=_("cases a month"))

    def frame(panel: Panel, number: int) -> Message:
        cases = counts[:, number - 1]
        panel.line(months, np.log1p(cases), marker="o", color=BLUE, ms=4)
        return _(
            "{name}. Months with 100 cases or more: {bad}. Months with none: {zeros}.",
            name=names[number - 1],
            bad=(cases >= BAD_MONTH).sum(),
            zeros=(cases == 0).sum(),
        )

    return Scene(
        background,
        frame,
        _(
            "Monthly cases on a logarithmic scale. The chosen district has dots, "
            "the others are grey, and the dashed line is at 100."
        ),
        {"number": Slider(_("district"), range(1, len(names) + 1), start=5)},
    )


@explorer
def warning_level(cases: Vector, y: Vector, p: Vector, miss_cost: float) -> Scene:
    thresholds = steps(0.02, 0.98, 0.02)

    def mistakes(warned: Vector) -> tuple[int, int, float]:
        counts = confusion_matrix(y, warned)
        return counts[0, 1], counts[1, 0], counts[0, 1] + miss_cost * counts[1, 0]

    outcomes = {threshold: mistakes(p >= threshold) for threshold in thresholds}

    def background(left: Axes, right: Axes) -> None:
        order, costs = np.argsort(cases), [cost for *_counts, cost in outcomes.values()]
        left.plot(np.log1p(cases[order]), p[order], color=GREEN)
        left.set_xticks(np.log1p(COUNT_TICKS), map(str, COUNT_TICKS))
        left.set(
            xlabel=_("cases this month"), ylabel=_("probability"), xlim=(0, None), ylim=(0, 1.03)
        )
        right.plot(thresholds, costs, color=GREEN, label=_("the model"))
        *_counts, baseline = mistakes(cases >= BAD_MONTH)
        right.axhline(baseline, color=GREY, ls="--", lw=1.5, label=_("baseline"))
        right.set(xlabel=_("threshold"), ylabel=_("total cost"), xlim=(0, 1), ylim=(0, None))

    def frame(left: Panel, right: Panel, threshold: float) -> Message:
        false_alarms, misses, cost = outcomes[threshold]
        right.dots(threshold, cost)
        if not np.any(p >= threshold):
            left.hline(threshold, lw=1.2, ls=":")
            return _(
                "No month gets a warning. Misses: {misses}. Cost: {cost:g}.",
                misses=misses,
                cost=cost,
            )
        level = cases[p >= threshold].min()
        left.line(np.log1p([0, level, level]), [threshold, threshold, 0], lw=1.2, ls=":")
        left.dots(np.log1p(level), threshold)
        return _(
            "Warn from {level} cases. False alarms: {false_alarms}. Misses: {misses}. Cost: {cost:g}.",
            level=level,
            false_alarms=false_alarms,
            misses=misses,
            cost=cost,
        )

    return Scene(
        background,
        frame,
        _(
            "Left: the model's curve turns a threshold into a number of cases. "
            "Right: what each threshold costs on the training rows."
        ),
        {"threshold": Slider(_("threshold"), thresholds, start=0.5)},
        panels=2,
    )
