"""Figures for lesson 11: the sonar project."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from logitlab.figures import Panel, Scene, Slider, explorer, guarded, new_figure, show
from logitlab.figures.parts import CLASS_STYLES, draw_tally, make_room, plot_classes, tally
from logitlab.figures.style import BLACK, GREEN, GREY, PINK, legend
from logitlab.language import Message, translator
from logitlab.scratch import Matrix, Vector, cross_validate, log_loss

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_ = translator(__name__)

NAMES = [_("rock"), _("mine")]
FOLDS = 5


def file_order(y: Vector, test_size: int) -> None:
    figure, (ax,) = new_figure(height=1.9)
    plot_classes(ax, np.column_stack([np.arange(len(y)), y]), y, NAMES, size=5)
    last_rows = _("last {count} rows", count=test_size)
    ax.axvspan(len(y) - test_size - 0.5, len(y), color=GREY, alpha=0.2, lw=0, label=last_rows)
    ax.set(xlabel=_("row in the file"), ylabel=_("label y"), yticks=[0, 1], ylim=(-0.4, 1.4))
    legend(figure)
    show(figure, _("Each row's label, in file order: all the rocks, then all the mines."))


@guarded
def echoes(X: Matrix, y: Vector) -> None:
    figure, (ax,) = new_figure()
    bands = np.arange(1, X.shape[1] + 1)
    for label, (name, style) in enumerate(zip(NAMES, CLASS_STYLES, strict=True)):
        low, high = np.percentile(X[y == label], [10, 90], axis=0)
        ax.fill_between(bands, low, high, color=style["color"], alpha=0.15, lw=0)
        ax.plot(bands, X[y == label].mean(axis=0), ms=4, lw=1.5, label=name, **style)
    ax.set(xlabel=_("frequency band"), ylabel=_("energy (0 to 1)"))
    legend(figure)
    show(
        figure, _("Each class's mean energy by band. Shading covers the middle 80% of its echoes.")
    )


@explorer
def penalty(mine_scores: Callable, X: Matrix, y: Vector, penalties: Sequence[float]) -> Scene:
    def measure(l2: float, X_fit: Matrix, y_fit: Vector, X_held: Matrix, y_held: Vector) -> Vector:
        """The two losses, then each class's counts of held-out probabilities, from one fit."""
        z = mine_scores(X_fit, y_fit, np.vstack([X_held, X_fit]), l2)
        z_held, z_fit = np.split(z, [len(y_held)])
        return np.append([log_loss(y_fit, z_fit), log_loss(y_held, z_held)], tally(y_held, z_held))

    folds = np.array([cross_validate(partial(measure, l2), X, y, FOLDS) for l2 in penalties])
    fitting, held_out = folds[:, :, :2].mean(axis=1).T
    counts = folds[:, :, 2:].sum(axis=1).reshape(len(penalties), 2, -1)
    places = np.log10(penalties)

    def background(left: Axes, right: Axes) -> None:
        make_room(left, places, fitting, held_out, np.full(len(places), np.log(2)))
        decades = np.arange(np.ceil(places.min()), np.floor(places.max()) + 1)
        left.set_xticks(decades, [f"{10**power:g}" for power in decades])
        left.set(xlabel=_("penalty λ"), ylabel=_("log-loss"))
        right.set(xlabel=_("held-out chance of a mine"), ylabel=_("echoes"))
        right.set(xlim=(0, 1), ylim=(-2, 1.08 * counts.max()))

    def frame(left: Panel, right: Panel, l2: float) -> Message:
        i = list(penalties).index(l2)
        left.line(places, fitting, ls="--", color=GREEN, label=_("fitting rows"))
        left.line(places, held_out, color=PINK, label=_("held-out rows"))
        left.hline(np.log(2), color=GREY, lw=1, ls=":", label=_("baseline"))
        left.dots(places[i], [fitting[i], held_out[i]], "D", ms=5)
        draw_tally(right, counts[i], NAMES)
        return _(
            "Log-loss: {fitting:.3f} on the fitting rows, {held_out:.3f} on the held-out rows.",
            fitting=fitting[i],
            held_out=held_out[i],
        )

    return Scene(
        background,
        frame,
        _(
            "Left: the mean loss over five folds, against the penalty. "
            "Right: how many held-out rocks and mines get each probability, in steps of 0.1."
        ),
        {"l2": Slider(_("penalty λ"), list(penalties), start=penalties[0])},
        panels=2,
        legend_columns=5,
    )


@guarded
def cost_curve(thresholds: Vector, costs: Vector, threshold: float) -> None:
    """Notebooks saved with 1.0.0 call this."""
    figure, (ax,) = new_figure(height=2.8)
    everything, ours, usual = np.interp([0, threshold, 0.5], thresholds, costs)
    ax.plot(thresholds, costs, color=GREEN)
    ax.axhline(everything, color=GREY, lw=1.2, ls=":", label=_("inspect everything"))
    ax.plot(threshold, ours, "*", color=BLACK, ms=13, label=_("our threshold"))
    ax.plot(0.5, usual, "s", color=PINK, mec=BLACK, label=_("threshold 0.5"))
    ax.set(xlabel=_("threshold"), ylabel=_("cost (false alarms)"), ylim=(0, None))
    legend(figure)
    show(
        figure,
        _(
            "Held-out cost against threshold: {everything:.0f} for inspecting everything, "
            "{ours:.0f} at our threshold and {usual:.0f} at 0.5.",
            everything=everything,
            ours=ours,
            usual=usual,
        ),
    )
