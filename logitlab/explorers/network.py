"""Figures for lesson 17: from here to a neural network."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import pairwise, product
from typing import TYPE_CHECKING

import numpy as np

from logitlab import scratch
from logitlab.figures import Panel, Scene, Slider, explorer, guarded, new_figure, show
from logitlab.figures.boundaries import Grid
from logitlab.figures.guard import one_per_row
from logitlab.figures.parts import Split, plot_classes
from logitlab.figures.style import BLACK, GREEN, GREY, PINK, legend
from logitlab.language import Message, translator
from logitlab.scratch import Matrix, Network, Vector, accuracy, log_loss, standardize

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_ = translator(__name__)

FLIPPERS, MASSES = (168, 235), (2500, 6500)  # in mm and g
RATE, STEPS = 2.0, 1000
UNITS = [1, 2, 3, 4, 8]


class Birds:
    """The split, standardized, and a grid over the panel that shows the training birds."""

    def __init__(self, split: Split) -> None:
        self.sizes, test, self.y, self.y_test = split
        self.grid = Grid(np.linspace(*FLIPPERS, 36), np.linspace(*MASSES, 36))
        self.X, self.X_test, self.X_grid = (
            standardize(points, self.sizes) for points in (self.sizes, test, self.grid.points)
        )

    def plot(self, ax: Axes) -> None:
        plot_classes(ax, self.sizes, self.y, [_("female"), _("male")], size=5)
        ax.set(
            xlabel=_("flipper length (mm)"), ylabel=_("body mass (g)"), xlim=FLIPPERS, ylim=MASSES
        )

    def draw_network(self, panel: Panel, network: Network, boundary: Matrix) -> None:
        """The boundary, over the line on which each hidden unit's score is 0."""
        V, c = network[:2]
        per_unit = V / self.sizes.std(axis=0)[:, None]
        at_origin = c - self.sizes.mean(axis=0) @ per_unit
        ends = np.array([*FLIPPERS, np.nan])
        masses = -(np.outer(ends, per_unit[0]) + at_origin) / per_unit[1]
        masses = masses.T.ravel()
        panel.line(
            np.tile(ends, len(c)), masses, color=GREY, ls=":", lw=1.4, label=_("a unit's line")
        )
        panel.line(*boundary, lw=1.8, label=_("boundary"))


@guarded
def one_line(split: Split, w: Vector, b: float) -> None:
    figure, (ax,) = new_figure(height=3.4)
    birds = Birds(split)
    birds.plot(ax)
    ax.plot(*birds.grid.line(birds.X_grid @ w + b), color=BLACK, label=_("boundary"))
    legend(figure)
    show(figure, _("Two crowds of penguins, each with its males on top. One line cuts both badly."))


@guarded
def wiring() -> None:
    figure, (ax,) = new_figure(height=2.7)
    layers = [{"x₁": 0.6, "x₂": -0.6}, {"h₁": 1.0, "h₂": 0.0, "h₃": -1.0}, {"p": 0.0}]
    for place, (senders, receivers) in enumerate(pairwise(layers)):
        for heights in product(senders.values(), receivers.values()):
            ax.plot([place, place + 1], heights, color=GREY, lw=1.2)
        ax.text(place + 0.5, 1.05, ["V", "w"][place], ha="center", size=14)
    for place, layer in enumerate(layers):
        for name, height in layer.items():
            ax.plot(
                place,
                height,
                "o" if place else "s",
                ms=30,
                mfc="white",
                mew=2.2,
                mec=GREEN if place else GREY,
            )
            ax.text(place, height, name, ha="center", va="center", size=13)
    ax.set_xticks(
        range(3), [str(name) for name in (_("inputs"), _("hidden layer"), _("last unit"))]
    )
    ax.set(xlim=(-0.4, 2.4), ylim=(-1.5, 1.5), yticks=[], frame_on=False)
    ax.tick_params(length=0)
    show(figure, _("Two inputs are wired to three hidden units, and those to one last unit."))


@guarded
def moved_points(switches: Matrix, H: Matrix, lamp: Vector) -> None:
    figure, (left, right) = new_figure(panels=2)
    ends = np.array([-0.25, 1.25])
    for ax, points in ((left, switches), (right, np.asarray(H))):
        plot_classes(ax, points, lamp, [_("lamp off"), _("lamp on")], size=13)
        ax.set(xlim=ends, ylim=ends, xticks=[0, 1], yticks=[0, 1])
    for total in (0.5, 1.5):
        left.plot(ends, total - ends, ":", color=GREY, label=_("a unit's line"))
    right.plot(ends, ends - 0.5, color=BLACK, label=_("boundary"))
    left.set(xlabel=_("switch x₁"), ylabel=_("switch x₂"))
    right.set(xlabel=_("h₁: at least one"), ylabel=_("h₂: both"))
    legend(figure)
    show(figure, _("Left: the four cases, by their switches. Right: by their hidden outputs."))


@explorer
def hidden_units(network_scores: Callable, split: Split) -> Scene:
    birds = Birds(split)
    networks, boundaries, losses, accuracies = {}, {}, {}, {}
    for units in UNITS:
        start = scratch.random_network(2, units, seed=1)
        networks[units] = scratch.train_network(birds.X, birds.y, *start, RATE, STEPS)
        train, test, grid = (
            one_per_row(network_scores, X, *networks[units])
            for X in (birds.X, birds.X_test, birds.X_grid)
        )
        boundaries[units] = birds.grid.line(grid)
        losses[units] = log_loss(birds.y, train), log_loss(birds.y_test, test)
        accuracies[units] = accuracy(birds.y_test, test >= 0)
    on_train, on_test = np.transpose(list(losses.values()))

    def background(left: Axes, right: Axes) -> None:
        birds.plot(left)
        right.set(xlabel=_("hidden units"), ylabel=_("log-loss"), xticks=UNITS)
        right.set(xlim=(0.5, 8.5), ylim=(0, 0.8))

    def frame(left: Panel, right: Panel, units: int) -> Message:
        birds.draw_network(left, networks[units], boundaries[units])
        right.line(UNITS, on_train, ls="--", color=GREEN, label=_("training loss"))
        right.line(UNITS, on_test, color=PINK, label=_("test loss"))
        right.dots(units, losses[units])
        return _(
            "Test loss {loss:.2f}, test accuracy {share:.0%}.",
            loss=losses[units][1],
            share=accuracies[units],
        )

    return Scene(
        background,
        frame,
        _("Left: the training birds and the boundary. Right: both losses for each size of layer."),
        {"units": Slider(_("hidden units"), UNITS, start=1)},
        panels=2,
        height=3.5,
        legend_columns=3,
    )


@explorer
def training(train_network: Callable, split: Split) -> Scene:
    birds, seeds = Birds(split), [0, 1, 2]
    stops = [0, 2, 5, 10, *range(20, STEPS + 1, 20)]
    walks, losses = {}, {}
    for seed in seeds:
        walk = [scratch.random_network(2, 3, seed)]
        for before, after in pairwise(stops):
            walk.append(train_network(birds.X, birds.y, *walk[-1], RATE, after - before))
        walks[seed] = walk
        losses[seed] = [log_loss(birds.y, scratch.network_scores(birds.X, *n)) for n in walk]
    line_loss = scratch.gradient_descent(birds.X, birds.y, RATE, 100)[2][-1]

    def background(left: Axes, right: Axes) -> None:
        birds.plot(left)
        right.axhline(line_loss, ls="--", color=PINK, lw=1.4, label=_("best straight line"))
        right.set(xlabel=_("steps taken"), ylabel=_("training loss"))
        right.set(xlim=(-20, STEPS + 20), ylim=(0.3, 1))

    def frame(left: Panel, right: Panel, step: int, seed: int) -> Message:
        now = stops.index(step)
        network, so_far = walks[seed][now], losses[seed][: now + 1]
        boundary = birds.grid.line(scratch.network_scores(birds.X_grid, *network))
        birds.draw_network(left, network, boundary)
        right.line(stops[: now + 1], so_far, color=GREEN)
        right.dots(step, so_far[-1], color=GREEN)
        return _(
            "Training loss {loss:.2f}. The best straight line has {line:.2f}.",
            loss=so_far[-1],
            line=line_loss,
        )

    return Scene(
        background,
        frame,
        _("Left: the boundary as the network learns. Right: its loss so far."),
        {
            "step": Slider(_("steps taken"), stops, start=0, play=True),
            "seed": Slider(_("random start (seed)"), seeds, start=1),
        },
        panels=2,
        height=3.5,
        legend_columns=3,
    )


@guarded
def ridge(shares: Vector, losses: Sequence[float]) -> None:
    figure, (ax,) = new_figure(height=2.6)
    ax.plot(shares, losses, color=GREEN)
    ax.plot(shares[0], losses[0], "o", color=BLACK, ms=8, label=_("trained network"))
    ax.plot(shares[-1], losses[-1], "s", color=BLACK, ms=8, label=_("its units reordered"))
    ax.set(xlabel=_("share of the way"), ylabel=_("training loss"), ylim=(0, None))
    legend(figure)
    show(figure, _("The loss is equally low at both ends of the walk, with a hill between them."))
