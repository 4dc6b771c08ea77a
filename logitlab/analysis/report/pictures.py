"""The report's two pictures, as PNGs."""

import textwrap
from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np
from matplotlib.ticker import FuncFormatter, LogLocator, MaxNLocator, NullLocator

from logitlab.analysis.report import numerals
from logitlab.analysis.report.sentences import Effect
from logitlab.figures import new_figure, render
from logitlab.figures.style import BLUE, GREY
from logitlab.language import translator

if TYPE_CHECKING:
    from logitlab.analysis.result import Result

_ = translator(__name__)

DPI = 170
LABEL_LETTERS = 38
LINE, MARGIN = 0.21, 0.65  # inches
FURTHEST = 1e6  # odds ratio. An interval that goes further runs off the picture
FEW_DECADES = 3


def forest(effects: Sequence[Effect], outcome: str) -> bytes:
    labels = [textwrap.fill(e.label, LABEL_LETTERS, max_lines=2, placeholder="…") for e in effects]
    lines = max(label.count("\n") for label in labels) + 1.3
    figure, (ax,) = new_figure(height=LINE * lines * len(effects) + MARGIN)
    spans = np.clip([[e.low, e.ratio, e.high] for e in effects], 1 / FURTHEST, FURTHEST)
    for row, (effect, (low, ratio, high)) in enumerate(zip(effects, spans, strict=True)):
        ax.plot([low, high], [row, row], color=BLUE, lw=1.8)
        ax.plot(ratio, row, "o", color=BLUE, mfc=BLUE if effect.is_clear else "white", ms=6)
    ax.axvline(1, color=GREY, lw=1, ls="--", zorder=0)
    ax.set(xscale="log", ylim=(len(effects) - 0.5, -0.5))
    # A $ in the student's own words is not the start of a formula.
    ax.set_yticks(range(len(effects)), labels, parse_math=False)
    label = _("odds ratio for {outcome}", outcome=textwrap.shorten(outcome, 60, placeholder="…"))
    ax.set_xlabel(str(label), parse_math=False)
    decades = np.ptp(np.log10(ax.get_xlim()))
    subs = (1, 2, 5) if decades < FEW_DECADES else (1,)
    ax.xaxis.set_major_locator(LogLocator(subs=subs) if decades > 1 else MaxNLocator(6))
    ax.xaxis.set_major_formatter(FuncFormatter(lambda value, _place: f"{value:g}"))
    ax.xaxis.set_minor_locator(NullLocator())
    ax.spines["left"].set_visible(False)
    ax.tick_params(axis="y", length=0)
    return render.png(figure, DPI)


def roc_and_calibration(result: "Result") -> bytes:
    figure, (left, right) = new_figure(panels=2, height=2.8)
    for ax in (left, right):
        ax.plot([0, 1], [0, 1], color=GREY, lw=1, ls="--")
        ax.set(xlim=(-0.02, 1.02), ylim=(-0.02, 1.02))
    left.plot(*result.roc.T, color=BLUE)
    left.text(0.97, 0.05, f"AUC = {numerals.decimal(result.statistics['auc'])}", ha="right")
    left.set(xlabel=_("1 − specificity"), ylabel=_("Sensitivity"))
    groups = result.calibration
    shares = groups[["expected", "observed"]].div(groups["rows"], axis=0)
    right.plot(*shares.to_numpy().T, "o-", color=BLUE, lw=1.2)
    right.set(xlabel=_("Predicted probability"), ylabel=_("Observed share"))
    return render.png(figure, DPI)
