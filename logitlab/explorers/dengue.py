"""Figures for lesson 13: the dengue project."""

import numpy as np
import pandas as pd

from logitlab.analysis.own_file import check_split, choose_rows, report_filling
from logitlab.figures import Slider, explore, guarded, new_figure, steps
from logitlab.figures.style import BLACK, BLUE, GREEN, GREY, RED, legend
from logitlab.language import Message, translator
from logitlab.scratch import Vector, confusion_matrix

__all__ = ["check_split", "choose_rows", "districts", "report_filling", "warning_level"]

_ = translator(__name__)

BAD_MONTH = 100  # cases
COUNT_TICKS = [0, 10, 100, 1000]


def districts(dengue: pd.DataFrame) -> None:
    figure, (ax,) = new_figure()
    counts = dengue.pivot(index="t", columns="district", values="cases")
    ax.plot(np.log1p(counts), color=GREY, lw=0.6, alpha=0.25)
    ax.axhline(np.log1p(BAD_MONTH), color=RED, lw=1.2, ls="--")
    ax.set_xticks([1, 13, 25], ["2019", "2020", "2021"])
    ax.set_yticks(np.log1p(COUNT_TICKS), map(str, COUNT_TICKS))
    ax.set(xlabel=_("month (ticks mark January)"), ylabel=_("cases a month"))
    (line,) = ax.plot([], [], "o-", color=BLUE, ms=4)

    def update(number: int) -> Message:
        cases = counts.iloc[:, number - 1]
        line.set_data(counts.index, np.log1p(cases.to_numpy()))
        return _(
            "{name}. Months with 100 cases or more: {bad}. Months with none: {zeros}.",
            name=cases.name,
            bad=(cases >= BAD_MONTH).sum(),
            zeros=(cases == 0).sum(),
        )

    explore(
        figure,
        [line],
        update,
        _(
            "Monthly cases on a logarithmic scale. The chosen district has dots, "
            "the others are grey, and the dashed line is at 100."
        ),
        number=Slider(_("district"), range(1, counts.shape[1] + 1), start=5),
    )


@guarded
def warning_level(cases: Vector, y: Vector, p: Vector, miss_cost: float) -> None:
    figure, (left, right) = new_figure(panels=2)
    thresholds = steps(0.02, 0.98, 0.02)

    def mistakes(warned: Vector) -> tuple[int, int, float]:
        counts = confusion_matrix(y, warned)
        return counts[0, 1], counts[1, 0], counts[0, 1] + miss_cost * counts[1, 0]

    outcomes = {threshold: mistakes(p >= threshold) for threshold in thresholds}
    order = np.argsort(cases)
    left.plot(np.log1p(cases[order]), p[order], color=GREEN)
    left.set_xticks(np.log1p(COUNT_TICKS), map(str, COUNT_TICKS))
    left.set(xlabel=_("cases this month"), ylabel=_("probability"), xlim=(0, None), ylim=(0, 1.03))
    right.plot(
        thresholds, [cost for *_counts, cost in outcomes.values()], color=GREEN, label="model"
    )
    right.axhline(mistakes(cases >= BAD_MONTH)[2], color=GREY, ls="--", lw=1.5, label="baseline")
    right.set(xlabel=_("threshold"), ylabel=_("total cost"), xlim=(0, 1), ylim=(0, None))
    legend(figure)
    (guide,) = left.plot([], [], color=BLACK, lw=1.2, ls=":", marker="o", markevery=[1])
    (dot,) = right.plot([], [], "o", color=BLACK)

    def update(threshold: float) -> Message:
        false_alarms, misses, cost = outcomes[threshold]
        level = cases[p >= threshold].min(initial=cases.max())
        guide.set_data(np.log1p([0, level, level]), [threshold, threshold, 0])
        dot.set_data([threshold], [cost])
        return _(
            "Warn from {level} cases. False alarms: {false_alarms}. Misses: {misses}. Cost: {cost:g}.",
            level=level,
            false_alarms=false_alarms,
            misses=misses,
            cost=cost,
        )

    explore(
        figure,
        [guide, dot],
        update,
        _(
            "Left: the model's curve turns a threshold into a number of cases. "
            "Right: what each threshold costs on the training rows."
        ),
        threshold=Slider(_("threshold"), thresholds, start=0.5),
    )
