"""Figures for lesson 14: explaining, with a model for a report."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import numpy as np

from logitlab.figures import Panel, Scene, Slider, explorer, guarded, new_figure, show, steps
from logitlab.figures.guard import UnusableResult
from logitlab.figures.style import BLACK, BLUE, GREEN, GREY, ORANGE, PINK, RED, SKY, legend
from logitlab.language import Message, translator
from logitlab.scratch import Matrix, Vector, logit, sigmoid

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_ = translator(__name__)

STUDIES = 40
SIZES = [50, 100, 200, 400, 800, 1600]
TRUE_RATIOS = [1, 1.5, 2, 3]
REFERENCE_RATE = 0.4
INTERACTIONS = steps(-0.3, 0.9, 0.05)
AGE_BANDS = [0, 1.5, 2.5, 3.5, 5, 9]  # in decades


@guarded
def resamples(ratios: Vector) -> None:
    figure, (ax,) = new_figure(height=2.7)
    ax.hist(ratios, bins=40, color=SKY)
    for end in np.percentile(ratios, [2.5, 97.5]):
        ax.axvline(end, color=BLACK, ls="--", lw=1.5, label=_("ends of the middle 95%"))
    ax.set(xlabel=_("odds ratio, women against men"), ylabel=_("resamples"))
    legend(figure)
    show(figure, _("A pile of the resamples' odds ratios. Dashed lines enclose the middle 95%."))


@guarded
def shuffles(observed: float, shuffled: Vector) -> None:
    figure, (ax,) = new_figure(height=2.7)
    # Shuffles give few different tables, so each gets a stick: bins would hold unequal numbers.
    weights, counts = np.unique(shuffled, return_counts=True)
    as_far = np.abs(weights) >= abs(observed)
    ax.vlines(weights[~as_far], 0, counts[~as_far], SKY, lw=2, label=str(_("nearer to 0")))
    ax.vlines(weights[as_far], 0, counts[as_far], RED, lw=5, label=str(_("at least as far from 0")))
    ax.plot(observed, 0, "^", color=BLACK, ms=11, clip_on=False, label=_("the real weight"))
    ax.set(xlabel=_("weight after a shuffle"), ylabel=_("shuffles"), ylim=(0, None))
    legend(figure)
    show(figure, _("The shuffled weights pile up round 0. The p-value counts the thick sticks."))


def simulated_studies(odds_ratio: Callable, size: int, truth: float) -> Matrix:
    """Rows of the studies' odds ratios, and of the low and high ends of their intervals."""
    x = np.arange(size) % 2
    p = sigmoid(logit(np.array(REFERENCE_RATE)) + np.log(truth) * x)
    outcomes = (np.random.default_rng([4, size]).random((STUDIES, size)) < p).astype(int)
    ratios = np.array([float(odds_ratio(x, y)) for y in outcomes])
    if ratios.min() <= 0:
        raise UnusableResult(_("An odds ratio must be above 0."))
    counts = np.array([np.bincount(2 * x + y, minlength=4) for y in outcomes])
    factor = np.exp(1.96 * np.sqrt((1 / counts).sum(axis=1)))
    return np.array([ratios, ratios / factor, ratios * factor])


@explorer
def sample_size(odds_ratio: Callable) -> Scene:
    studies = {(m, t): simulated_studies(odds_ratio, m, t) for m in SIZES for t in TRUE_RATIOS}
    number = np.arange(1, STUDIES + 1)

    def background(ax: Axes) -> None:
        ax.axhline(1, color=GREY, lw=1.2, ls=":", label=_("no link"))
        ax.set(xlabel=_("study"), ylabel=_("odds ratio"), yscale="log")
        ax.set(xlim=(0, STUDIES + 1), ylim=(0.06, 60))
        ax.set_yticks([0.1, 0.3, 1, 3, 10, 30], ["0.1", "0.3", "1", "3", "10", "30"])
        ax.minorticks_off()

    def frame(panel: Panel, size: int, truth: float) -> Message:
        ratio, low, high = studies[size, truth]
        holds = (low <= truth) & (truth <= high)
        panel.hline(truth, color=BLACK, lw=1.2, label=_("the truth"))
        for these, marker, colour, name in (
            (holds, "o", BLUE, _("holds the truth")),
            (~holds, "D", RED, _("misses it")),
        ):
            panel.sticks(number[these], low[these], high[these], color=colour, lw=1.5)
            panel.dots(number[these], ratio[these], marker, color=colour, ms=4.5, label=name)
        return _(
            "Of {studies} intervals, {holding} hold the truth, and {clear} leave out 1.",
            studies=STUDIES,
            holding=int(holds.sum()),
            clear=int(((low > 1) | (high < 1)).sum()),
        )

    return Scene(
        background,
        frame,
        _("Forty made-up studies. Each has a dot for its odds ratio and a stick for its interval."),
        {
            "size": Slider(_("people in a study"), SIZES, start=50),
            "truth": Slider(_("true odds ratio"), TRUE_RATIOS, start=2),
        },
    )


@guarded
def luck_alone(drops: Vector) -> None:
    figure, (ax,) = new_figure(height=2.7)
    ax.hist(drops, bins=range(16), color=SKY, label=str(_("simulated")))
    grid = np.linspace(0, 15, 76)
    ax.plot(grid, len(drops) * np.exp(-grid / 2) / 2, color=BLACK, label=_("χ² curve, df = 2"))
    ax.set(xlabel=_("drop in deviance from two useless columns"), ylabel=_("simulations"))
    legend(figure)
    show(figure, _("Most drops by luck are small, and few pass 6. The χ² curve follows the bars."))


def best_weights(A: Matrix, y: Vector, fixed: Vector) -> Vector:
    """The best weights for A's columns when `fixed` is added to each score, by Newton's method."""
    weights = np.linalg.lstsq(A, -fixed, rcond=None)[0]  # scores near 0 are a safe start
    for _step in range(6):
        p = sigmoid(A @ weights + fixed)
        weights = weights - np.linalg.solve(A.T * (p * (1 - p)) @ A, A.T @ (p - y))
    return weights


@explorer
def two_slopes(deviance_drop: Callable, decades: Vector, female: Vector, y: Vector) -> Scene:
    A, product = np.column_stack([np.ones(len(y)), decades, female]), decades * female
    fits = {w3: best_weights(A, y, w3 * product) for w3 in INTERACTIONS}
    scores = {w3: A @ weights + w3 * product for w3, weights in fits.items()}
    drops = {w3: float(deviance_drop(y, scores[0], z)) for w3, z in scores.items()}
    ages = np.linspace(0, 8, 33)
    groups: list[dict[str, Any]] = [
        {"color": GREEN, "label": _("men")},
        {"color": PINK, "ls": "--", "label": _("women")},
    ]

    def background(left: Axes, right: Axes) -> None:
        band = np.digitize(decades, AGE_BANDS)
        for g, marker in enumerate("os"):
            rows = [(band == k) & (female == g) for k in np.unique(band)]
            age, rate = np.array([(10 * decades[r].mean(), y[r].mean()) for r in rows]).T
            left.plot(age, logit(rate), marker, color=groups[g]["color"], mec=BLACK)
            right.plot(age, rate, marker, color=groups[g]["color"], mec=BLACK)
        left.set(xlabel=_("age (years)"), ylabel=_("log-odds"), xlim=(0, 80), ylim=(-4.2, 4.2))
        right.set(xlabel=_("age (years)"), ylabel=_("chance of survival"))
        right.set(xlim=(0, 80), ylim=(0, 1))

    def frame(left: Panel, right: Panel, w3: float) -> Message:
        b, w1, w2 = fits[w3]
        for g, style in enumerate(groups):
            z = b + w2 * g + (w1 + w3 * g) * ages
            left.line(10 * ages, z, **style)
            right.line(10 * ages, sigmoid(z), **style)
        return _(
            "Slope for each ten years: men {men:.2f}, women {women:.2f}. "
            "Drop in deviance from the parallel lines: {drop:.1f}.",
            men=w1,
            women=w1 + w3,
            drop=drops[w3],
        )

    return Scene(
        background,
        frame,
        _(
            "Survival against age, as log-odds and as a probability. Lines are the model. "
            "Circles (men) and squares (women) are the real rates in five age bands."
        ),
        {"w3": Slider(_("interaction w₃"), INTERACTIONS, start=0)},
        panels=2,
    )


def three_roles() -> None:
    figure, axes = new_figure(panels=3, height=2.3)
    x, third, y = (0.17, 0.15), (0.5, 0.8), (0.83, 0.15)
    roles = [
        (_("confounder"), _("wealthy"), [(third, x), (third, y)]),
        (_("mediator"), _("practice"), [(x, third), (third, y)]),
        (_("collider"), _("applied"), [(x, third), (y, third)]),
    ]
    for ax, (role, name, arrows) in zip(axes, roles, strict=True):
        for place, column, colour in (
            (x, _("tuition"), SKY),
            (third, name, ORANGE),
            (y, _("passed"), SKY),
        ):
            box = {"boxstyle": "round,pad=0.4", "color": colour}
            ax.text(*place, str(column), ha="center", va="center", bbox=box)
        for start, end in arrows:
            arrow = {"arrowstyle": "-|>", "color": BLACK, "lw": 2, "shrinkA": 17, "shrinkB": 17}
            ax.annotate("", end, start, arrowprops=arrow)
        ax.set_title(str(role))
        ax.set_axis_off()
    show(
        figure,
        _(
            "Arrows run from cause to effect. A confounder points at both tuition and passing. "
            "A mediator lies on the way from one to the other. Both point at a collider."
        ),
    )
