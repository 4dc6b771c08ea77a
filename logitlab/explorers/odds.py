"""Figures for lesson 03: odds and the logit."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

import numpy as np

from logitlab import scratch
from logitlab.figures import Panel, Scene, Slider, explorer, guarded, new_figure, show, steps
from logitlab.figures.style import BLACK, BLUE, GREEN, GREY, PINK, RED, legend
from logitlab.language import Message, translator
from logitlab.scratch import Vector

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_ = translator(__name__)

PROBABILITIES = [0.01, 0.02, *steps(0.05, 0.95, 0.05), 0.98, 0.99]
RATE, ODDS, LOG_ODDS = _("default rate"), _("odds"), _("log-odds")


def plot_bins(ax: Axes, centres: Vector, values: Vector, name: Message, style: str = "o:") -> None:
    ax.plot(centres, values, style, color=BLACK, lw=1, label=_("one bin of customers"))
    ax.set(xlabel=_("balance (dollars)"), ylabel=name, xlim=(700, 2500))


@guarded
def rate_by_balance(centres: Vector, rates: Vector) -> None:
    figure, (ax,) = new_figure(height=2.6)
    ax.hlines([0, 1], 700, 2500, color=GREY, lw=0.8, ls=":")
    plot_bins(ax, centres, rates, RATE)
    show(figure, _("The share of customers who defaulted, at the centre of each bin."))


@guarded
def odds_by_balance(odds: Callable, centres: Vector, rates: Vector) -> None:
    figure, (ax,) = new_figure(height=2.6)
    ax.axhline(1, color=GREY, lw=0.8, ls=":")
    plot_bins(ax, centres, odds(rates), ODDS)
    show(figure, _("The odds of default in each bin. The level line marks odds of 1."))


@guarded
def logit_by_balance(logit: Callable, centres: Vector, rates: Vector) -> None:
    figure, (ax,) = new_figure(height=2.6)
    ax.axhline(0, color=GREY, lw=0.8, ls=":")
    plot_bins(ax, centres, logit(rates), LOG_ODDS)
    show(figure, _("The log-odds of default in each bin. The level line marks log-odds of 0."))


@explorer
def three_scales(odds: Callable, logit: Callable) -> Scene:
    grid, top = np.linspace(0.005, 0.995, 199), 10
    curves = odds(grid), logit(grid)

    def background(shares: Axes, middle: Axes, right: Axes) -> None:
        shares.set_xticks([0, 1], [str(_("yes")), str(_("no"))])
        shares.set(ylabel=_("probability"), xlim=(-0.38, 1.38), ylim=(0, 1))
        middle.set(ylabel=ODDS, ylim=(-0.4, top + 0.4), yticks=[0, 1, 4, 7, 10])
        right.set(ylabel=LOG_ODDS, ylim=(-5.3, 5.3), yticks=range(-4, 5, 2))
        for ax, even in ((middle, 1), (right, 0)):
            ax.axhline(even, color=GREY, lw=0.8, ls=":")
            ax.set(xlabel=_("probability"), xlim=(-0.05, 1.05), xticks=[0, 0.5, 1])

    def frame(shares: Panel, middle: Panel, right: Panel, p: float) -> Message:
        both = np.array([p, 1 - p])
        ratios, logs = odds(both), logit(both)
        shares.rectangle((-0.3, 0.3), (0, p), color=RED)
        shares.rectangle((0.7, 1.3), (0, 1 - p), color=BLUE)
        for panel, curve, (yes, no) in zip((middle, right), curves, (ratios, logs), strict=True):
            panel.line(grid, curve, color=GREEN)
            panel.dots(p, yes, "^", color=RED, ms=10, label=_("yes: p"))
            panel.dots(1 - p, no, color=BLUE, ms=7, label=_("no: 1 − p"))
        return _(
            "For yes: p = {p:.2f}, odds = {odds:.2f}, log-odds = {logit:.2f}.",
            p=p,
            odds=ratios[0],
            logit=logs[0],
        )

    return Scene(
        background,
        frame,
        _(
            "The chances of yes and of no, as probabilities, as odds and as log-odds. "
            "Odds above {top} leave the top of the middle panel.",
            top=top,
        ),
        {"p": Slider(_("probability of yes, p"), PROBABILITIES, start=0.8)},
        panels=3,
        height=2.9,
    )


@guarded
def one_model(
    odds: Callable, logit: Callable, centres: Vector, rates: Vector, w: float, b: float
) -> None:
    figure, panels = new_figure(panels=3, height=2.9)
    balance = np.linspace(700, 2500, 91)
    z = w * balance + b
    views = [
        (LOG_ODDS, "z = wx + b", logit(rates), z),
        (ODDS, "exp(z)", odds(rates), np.exp(z)),
        (RATE, "σ(z)", rates, scratch.sigmoid(z)),
    ]
    for ax, (name, formula, observed, modelled) in zip(panels, views, strict=True):
        ax.plot(balance, modelled, color=GREEN, label=_("the model"))
        plot_bins(ax, centres, observed, name, style="o")
        ax.set(title=formula, xticks=[1000, 1500, 2000])
    panels[1].set(ylim=(-0.4, 9))
    legend(figure)
    show(
        figure,
        _(
            "One model on three scales: a straight line, an ever steeper climb, and an S. "
            "The dots are the bins."
        ),
    )


@explorer
def weight_effect(probability_after: Callable) -> Scene:
    before = np.array(PROBABILITIES)

    def background(left: Axes, right: Axes) -> None:
        left.set(ylabel=_("after ÷ before"), ylim=(0, 4.8))
        right.set(ylabel=_("after − before"), ylim=(-0.4, 0.4))
        for ax, unchanged in ((left, 1), (right, 0)):
            ax.axhline(unchanged, color=GREY, lw=0.8, ls=":")
            ax.set(xlabel=_("probability before"), xlim=(-0.03, 1.03))

    def frame(left: Panel, right: Panel, p: float, w: float) -> Message:
        after, here = probability_after(before, w, 1.0), PROBABILITIES.index(p)
        has_odds = (after >= 0) & (after < 1)
        factor = np.where(has_odds, scratch.odds(after) / scratch.odds(before), np.nan)
        left.line(before, factor, color=GREEN, label=ODDS)
        left.line(before, after / before, color=PINK, ls="--", label=_("probability"))
        left.dots(p, [factor[here], after[here] / p])
        right.line(before, after - before, color=PINK, ls="--")
        right.dots(p, after[here] - p)
        if not has_odds[here]:
            return _(
                "Your function turns {p:.3f} into {after:.3f}, which is not between 0 and 1.",
                p=p,
                after=after[here],
            )
        return _(
            "The odds are multiplied by {factor:.2f}. The probability goes from {p:.3f} to {after:.3f}.",
            factor=factor[here],
            p=p,
            after=after[here],
        )

    return Scene(
        background,
        frame,
        _(
            "The effect of one more unit of x, from every starting probability. Left: what the odds "
            "and the probability are multiplied by. Right: what is added to the probability."
        ),
        {
            "p": Slider(_("probability before"), PROBABILITIES, start=0.01),
            "w": Slider(_("weight w"), steps(-1.5, 1.5, 0.1), start=1.1),
        },
        panels=2,
    )
