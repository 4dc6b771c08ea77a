"""Figures for lesson 08: judging a model. They take any labels y and probabilities p."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import cycle
from typing import TYPE_CHECKING

import numpy as np

from logitlab import scratch
from logitlab.figures import Panel, Scene, Slider, explorer, guarded, new_figure, show, steps
from logitlab.figures.parts import CLASS_STYLES
from logitlab.figures.style import BLACK, GREEN, GREY, ORANGE, PINK, RED, SKY, legend
from logitlab.language import Message, translator
from logitlab.scratch import Vector

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_ = translator(__name__)

THRESHOLDS = steps(0, 1, 0.02)
CLASS_NAMES = (_("really no"), _("really yes"))


@explorer
def threshold(
    y: Vector,
    p: Vector,
    confusion_matrix: Callable = scratch.confusion_matrix,
    precision: Callable = scratch.precision,
    recall: Callable = scratch.recall,
    names: Sequence[Message] = CLASS_NAMES,
) -> Scene:
    """The confusion matrix as a picture, beside precision and recall. Class 0 is named first."""
    decisions = [(p >= t).astype(int) for t in THRESHOLDS]
    counts = [np.ravel(confusion_matrix(y, predicted)) for predicted in decisions]
    precisions = np.array([precision(y, predicted) for predicted in decisions])
    recalls = np.array([recall(y, predicted) for predicted in decisions])
    # With nothing flagged, precision is 0 only by convention, so the curve stops there.
    drawn = np.where([predicted.any() for predicted in decisions], precisions, np.nan)

    def background(left: Axes, right: Axes) -> None:
        height = y + np.random.default_rng(0).uniform(-0.4, 0.4, len(y))
        for label, style in enumerate(CLASS_STYLES):
            rows = y == label
            size = 5 if rows.sum() < 300 else 3
            left.plot(p[rows], height[rows], ls="", ms=size, mew=0, alpha=0.6, **style)
        left.set_yticks([0, 1], [str(name) for name in names])
        left.set(xlabel=_("predicted probability p"), xlim=(-0.02, 1.02), ylim=(1.5, -0.5))
        right.set(xlabel=_("threshold"), ylabel=_("share"), xlim=(-0.02, 1.02), ylim=(-0.04, 1.04))

    def frame(left: Panel, right: Panel, threshold: float) -> Message:
        stop = THRESHOLDS.index(threshold)
        left.rectangle((threshold, 1.02), left.ylim, color=RED, alpha=0.12, label=_("flagged"))
        left.vline(threshold)
        right.line(THRESHOLDS, drawn, color=PINK, ls="--", label=_("precision"))
        right.line(THRESHOLDS, recalls, color=GREEN, label=_("recall"))
        right.dots(threshold, [drawn[stop], recalls[stop]])
        _tn, fp, fn, tp = counts[stop]
        return _(
            "Caught {tp:,.0f}, missed {fn:,.0f}, false alarms {fp:,.0f}. "
            "Precision {precision:.2f}, recall {recall:.2f}, accuracy {accuracy:.3f}.",
            tp=tp,
            fn=fn,
            fp=fp,
            precision=precisions[stop],
            recall=recalls[stop],
            accuracy=np.mean(decisions[stop] == y),
        )

    return Scene(
        background,
        frame,
        _(
            "Left: a mark for each example, spread up and down so that they can be seen. "
            "Those in the shaded part are flagged. Right: precision and recall at each threshold."
        ),
        {"threshold": Slider(_("threshold"), THRESHOLDS, start=0.5)},
        panels=2,
    )


@guarded
def roc(
    y: Vector,
    p: Vector | Mapping[str, Vector],
    roc_curve: Callable = scratch.roc_curve,
    marked: Sequence[float] = (),
) -> None:
    """The ROC curve of p, or of each named p. The marked thresholds go on the first."""
    curves = list(p.items()) if isinstance(p, Mapping) else [(str(_("the model")), p)]
    figure, (ax,) = new_figure(height=3.3)
    styles = cycle([(GREEN, "-"), (PINK, "--"), (ORANGE, "-."), (SKY, "-")])
    for (name, scores), (colour, dashes) in zip(curves, styles, strict=False):
        ax.plot(*roc_curve(y, scores), color=colour, ls=dashes, label=name)
    ax.plot([0, 1], [0, 1], color=GREY, lw=1.2, ls=":", label=_("guessing"))
    for t in marked:
        flagged = curves[0][1] >= t
        point = flagged[y == 0].mean(), flagged[y == 1].mean()
        ax.plot(*point, "o", color=BLACK)
        ax.annotate(f"t = {t:g}", point, (8, -12), textcoords="offset points")
    ax.set(xlabel=_("false positive rate"), ylabel=_("recall"))
    ax.set(xlim=(-0.02, 1.02), ylim=(-0.03, 1.03))
    ax.set_box_aspect(0.7)
    legend(figure)
    show(
        figure,
        _(
            "Recall against the false positive rate, over every threshold. "
            "The nearer a curve comes to the top left corner, the better."
        ),
    )


@guarded
def precision_recall(y: Vector, p: Vector, precision_recall_curve: Callable) -> None:
    precisions, recalls = precision_recall_curve(y, p)
    figure, (ax,) = new_figure(height=3.3)
    ax.plot(recalls, precisions, color=GREEN, label=_("the model"))
    ax.axhline(y.mean(), color=GREY, lw=1.2, ls=":", label=_("guessing"))
    ax.set(xlabel=_("recall"), ylabel=_("precision"), xlim=(-0.02, 1.02), ylim=(-0.03, 1.03))
    ax.set_box_aspect(0.7)
    legend(figure)
    show(
        figure,
        _(
            "Precision against recall, over every threshold. The top right corner is best. "
            "Guessing has a precision of {share:.3f}, the share of positives.",
            share=y.mean(),
        ),
    )


def calibration(y: Vector, p: Vector, edges: Sequence[float] = (0.2, 0.4, 0.6, 0.8)) -> None:
    """Cut the rows into groups at these values of p, and compare each group's p with its y."""
    group = np.digitize(p, edges)
    members = [group == number for number in np.unique(group)]
    said = np.array([p[rows].mean() for rows in members])
    happened = np.array([y[rows].mean() for rows in members])
    luck = 2 * np.array([np.sqrt(np.sum(p[rows] * (1 - p[rows]))) / rows.sum() for rows in members])
    low, high = np.clip([said - luck, said + luck], 0, 1)
    top = max(high.max(), happened.max()) + 0.04

    figure, (ax,) = new_figure(height=3.3)
    ax.plot([0, top], [0, top], color=GREY, lw=1.2, ls=":", label=_("perfect match"))
    ax.vlines(said, low, high, color=GREY, lw=7, alpha=0.3, label=str(_("room for luck")))
    ax.plot(said, happened, "o", color=GREEN, ms=7, label=_("a group"))
    ax.set(xlabel=_("mean predicted probability"), ylabel=_("share really yes"))
    ax.set(xlim=(-0.02, top), ylim=(-0.03, top))
    ax.set_box_aspect(0.7)
    legend(figure)
    show(
        figure,
        _(
            "What happened against what the model said. If the model is right, about 19 dots "
            "in 20 fall on their grey bars. Dots on their bars here: {inside} of {groups}.",
            inside=np.sum((low <= happened) & (happened <= high)),
            groups=len(members),
        ),
    )


@explorer
def cost(y: Vector, p: Vector, total_cost: Callable) -> Scene:
    thresholds = np.array(steps(0, 1, 0.01))

    def bills_at(thresholds: Iterable[float], cost_fp: float, cost_fn: float) -> Vector:
        return np.array([total_cost(y, (p >= t).astype(int), cost_fp, cost_fn) for t in thresholds])

    # A right bill is linear in the two prices, so two curves serve every slider stop.
    unit_bills = np.column_stack([bills_at(thresholds, 1, 0), bills_at(thresholds, 0, 1)])
    is_linear = np.allclose(bills_at(thresholds, 150, 700), unit_bills @ [150, 700])

    def background(ax: Axes) -> None:
        ax.set(xlabel=_("threshold"), ylabel=_("cost (1,000 dollars)"), xlim=(0, 1), ylim=(0, 220))

    def frame(panel: Panel, cost_fn: float, cost_fp: float) -> Message:
        prices, best = (cost_fp, cost_fn), cost_fp / (cost_fp + cost_fn)
        bills = unit_bills @ prices if is_linear else bills_at(thresholds, *prices)
        at_best, at_half = bills_at([best, 0.5], *prices)
        panel.line(thresholds, bills / 1000, color=GREEN)
        panel.vline(best, lw=1.5, ls="--", label=_("the formula's threshold"))
        panel.dots(0.5, at_half / 1000, "s", color=PINK, ms=8, label=_("threshold 0.5"))
        panel.dots(thresholds[bills.argmin()], bills.min() / 1000, label=_("lowest on these rows"))
        return _(
            "The formula's threshold, {best:.3f}, costs {bill:,.0f} dollars. "
            "A threshold of 0.5 costs {at_half:,.0f} dollars.",
            best=best,
            bill=at_best,
            at_half=at_half,
        )

    return Scene(
        background,
        frame,
        _("The total cost of the mistakes at each threshold."),
        {
            "cost_fn": Slider(_("a miss (dollars)"), steps(100, 2000, 100), start=900),
            "cost_fp": Slider(_("a false alarm (dollars)"), steps(50, 500, 50), start=100),
        },
    )
