"""Figures for lesson 03: odds and the logit."""

from collections.abc import Callable

import numpy as np
from matplotlib.axes import Axes

from logitlab import scratch
from logitlab.figures import Slider, explore, guarded, new_figure, show, steps
from logitlab.figures.style import BLACK, BLUE, GREEN, GREY, PINK, RED, legend
from logitlab.language import Message, translator
from logitlab.scratch import Vector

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


@guarded
def three_scales(odds: Callable, logit: Callable) -> None:
    figure, (shares, middle, right) = new_figure(panels=3, height=2.9)
    bars = shares.bar([str(_("yes")), str(_("no"))], [0.5, 0.5], color=[RED, BLUE], width=0.6)
    shares.set(ylabel=_("probability"), ylim=(0, 1))
    grid, top = np.linspace(0.005, 0.995, 199), 10
    middle.set(ylabel=ODDS, ylim=(-0.4, top + 0.4), yticks=[0, 1, 4, 7, 10])
    right.set(ylabel=LOG_ODDS, ylim=(-5.3, 5.3), yticks=range(-4, 5, 2))
    dots = []
    for ax, function, even in ((middle, odds, 1), (right, logit, 0)):
        ax.axhline(even, color=GREY, lw=0.8, ls=":")
        ax.plot(grid, function(grid), color=GREEN)
        ax.set(xlabel=_("probability"), xlim=(-0.05, 1.05), xticks=[0, 0.5, 1])
        dots += ax.plot([], [], "^", color=RED, ms=10, label=_("yes: p"))
        dots += ax.plot([], [], "o", color=BLUE, ms=7, label=_("no: 1 − p"))
    legend(figure)

    def update(p: float) -> Message:
        both = np.array([p, 1 - p])
        ratios, logs = odds(both), logit(both)
        for bar, share in zip(bars, both, strict=True):
            bar.set_height(share)
        for dot, across, up in zip(dots, [*both, *both], [*ratios, *logs], strict=True):
            dot.set_data([across], [up])
        return _(
            "For yes: p = {p:.2f}, odds = {odds:.2f}, log-odds = {logit:.2f}.",
            p=p,
            odds=ratios[0],
            logit=logs[0],
        )

    explore(
        figure,
        [*bars, *dots],
        update,
        _(
            "The chances of yes and of no, as probabilities, as odds and as log-odds. "
            "Odds above {top} leave the top of the middle panel.",
            top=top,
        ),
        p=Slider(_("probability of yes, p"), PROBABILITIES, start=0.8),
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


@guarded
def weight_effect(probability_after: Callable) -> None:
    figure, (left, right) = new_figure(panels=2)
    before = np.array(PROBABILITIES)
    left.set(ylabel=_("after ÷ before"), ylim=(0, 4.8))
    right.set(ylabel=_("after − before"), ylim=(-0.4, 0.4))
    for ax, unchanged in ((left, 1), (right, 0)):
        ax.axhline(unchanged, color=GREY, lw=0.8, ls=":")
        ax.set(xlabel=_("probability before"), xlim=(-0.03, 1.03))
    marked = {"marker": "o", "mfc": BLACK, "mec": BLACK}
    curves = [
        *left.plot([], [], color=GREEN, label=ODDS),
        *left.plot([], [], color=PINK, ls="--", label=_("probability")),
        *right.plot([], [], color=PINK, ls="--"),
    ]
    legend(figure)
    for curve in curves:
        curve.set(**marked)

    def update(p: float, w: float) -> Message:
        after, here = probability_after(before, w, 1.0), PROBABILITIES.index(p)
        factor = scratch.odds(after) / scratch.odds(before)
        for curve, values in zip(curves, [factor, after / before, after - before], strict=True):
            curve.set_data(before, values)
            curve.set_markevery([here])
        return _(
            "The odds are multiplied by {factor:.2f}. The probability goes from {p:.3f} to {after:.3f}.",
            factor=factor[here],
            p=p,
            after=after[here],
        )

    explore(
        figure,
        curves,
        update,
        _(
            "The effect of one more unit of x, from every starting probability. Left: what the odds "
            "and the probability are multiplied by. Right: what is added to the probability."
        ),
        p=Slider(_("probability before"), PROBABILITIES, start=0.01),
        w=Slider(_("weight w"), steps(-1.5, 1.5, 0.1), start=1.1),
    )
