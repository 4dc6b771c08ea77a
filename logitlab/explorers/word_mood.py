"""Figures for lesson 16: the mood of a Sinhala word."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

import numpy as np

from logitlab.checking import Facts
from logitlab.exercises.word_mood import LONGEST_WORD, kind_of_word
from logitlab.figures import Panel, Scene, Slider, explorer, guarded, new_figure, show
from logitlab.figures.guard import UnusableResult
from logitlab.figures.parts import draw_tally, tally
from logitlab.figures.style import BLACK, BLUE, GREEN, GREY, PINK, RED
from logitlab.language import Message, translator
from logitlab.scratch import Vector, accuracy, sigmoid, tidy

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_ = translator(__name__)

NEGATIVE, NEUTRAL, POSITIVE = _("negative"), _("neutral"), _("positive")
CHANCE = _("chance of positive")
PREFIXES = {"<දු": ("දු du", (22, -3)), "<නො": ("නො no", (22, -14)), "<සු": ("සු su", (-62, 10))}


@explorer
def features(scores: dict[int, Vector], y: Vector, test: Vector) -> Scene:
    sizes = list(scores)
    trained, tested = (
        [accuracy(y[rows], z[rows] >= 0) for z in scores.values()] for rows in (~test, test)
    )
    counts = {size: tally(y[test], z[test]) for size, z in scores.items()}

    def background(left: Axes, right: Axes) -> None:
        left.plot(sizes, trained, ls="--", color=GREEN, label=_("training words"))
        left.plot(sizes, tested, color=PINK, label=_("test words"))
        left.axhline(np.mean(y[test] == 0), color=GREY, lw=1, ls=":", label=_("baseline"))
        left.set(xscale="log", xlabel=_("number of features"), ylabel=_("accuracy"), ylim=(0.5, 1))
        left.set_xticks([10, 100, 1000, 8000], ["10", "100", "1,000", "8,000"])
        right.set(xlabel=CHANCE, ylabel=_("test words"), xlim=(0, 1))
        right.set(ylim=(-15, 1.08 * np.max(list(counts.values()))))

    def frame(left: Panel, right: Panel, size: int) -> Message:
        i = sizes.index(size)
        left.dots(size, [trained[i], tested[i]], "D", ms=5)
        draw_tally(right, counts[size], [NEGATIVE, POSITIVE])
        return _(
            "Accuracy: {trained:.2f} on the training words, {tested:.2f} on the test words.",
            trained=trained[i],
            tested=tested[i],
        )

    return Scene(
        background,
        frame,
        _(
            "Left: accuracy against the number of features. Right: how many negative and "
            "positive test words get each probability, in steps of 0.1."
        ),
        {"size": Slider(_("number of features"), sizes, start=sizes[0])},
        panels=2,
        legend_columns=3,
    )


@guarded
def openings(weight_of: dict[str, float]) -> None:
    figure, (ax,) = new_figure()
    ranked = sorted(weight_of, key=weight_of.__getitem__)
    weights = np.array([weight_of[run] for run in ranked])
    places = np.arange(len(ranked)) + 1
    for side, colour in ((weights < 0, BLUE), (weights >= 0, RED)):
        ax.vlines(places[side], 0, weights[side], color=colour, lw=1.5)
    for run, (name, offset) in PREFIXES.items():
        place = ranked.index(run) + 1, weight_of[run]
        ax.plot(*place, "o", color=BLACK, ms=5)
        line = {"arrowstyle": "-", "color": BLACK}
        ax.annotate(name, place, offset, textcoords="offset points", size=13, arrowprops=line)
    ax.set(xlabel=_("openings, from most negative to most positive"), ylabel=_("weight"))
    ax.margins(0.02, 0.12)
    show(
        figure, _("The weight of each opening, in order. Du is the lowest, and su is near the top.")
    )


def running_scores(word: str, runs: set[str], weight_of: dict[str, float], b: float) -> Vector:
    """The bias, then the score after each character of the word with its two marks."""
    marked, added = f"<{word}>", np.zeros(len(word) + 3)
    for run in sorted(runs):
        if run not in marked:
            raise UnusableResult(_("`letter_runs` gave a run that is not in the word."))
        added[marked.index(run) + len(run)] += weight_of.get(run, 0)
    return b + added.cumsum()


def reading(
    letter_runs: Callable, weight_of: dict[str, float], b: float, words: Sequence[str], room: int
) -> Scene:
    """The probability as a word of up to `room` characters is uncovered. Step 0 is the mark <."""
    tidied = [tidy(word) for word in words]
    paths = [running_scores(word, letter_runs(word, 3), weight_of, b)[1:] for word in tidied]
    stops = list(range(room + 2))

    def background(ax: Axes) -> None:
        ax.axhline(0.5, color=GREY, lw=0.8, ls=":")
        ax.set(xlabel=_("characters read"), ylabel=CHANCE, xticks=stops[:: 1 + room // 12])
        ax.set(xlim=(-0.3, room + 1.3), ylim=(-0.05, 1.05))

    def frame(panel: Panel, read: int, number: int = 1) -> Message:
        word, z = words[number - 1], paths[number - 1]
        read, p = min(read, len(z) - 1), sigmoid(z)
        panel.line(stops[: len(p)], p, color=GREY, lw=1, ls="--", label=_("the whole word"))
        panel.line(stops[: read + 1], p[: read + 1], color=GREEN, marker="o", label=_("so far"))
        panel.dots(read, p[read], "D", ms=8)
        return _(
            "{word}: after `{seen}` the score is {z:.2f}, so the chance of positive is {p:.2f}. "
            "The whole word gets {whole:.2f}.",
            whole=p[-1],
            word=word,
            seen=f"<{tidied[number - 1]}>"[: read + 1],
            z=z[read],
            p=p[read],
        )

    sliders = {"read": Slider(_("characters read"), stops, start=0, play=True)}
    if len(words) > 1:
        sliders["number"] = Slider(_("word number"), list(range(1, len(words) + 1)), start=1)
    description = _("The chance that a word is positive, as its characters are read one by one.")
    return Scene(background, frame, description, sliders)


@explorer
def letters(
    letter_runs: Callable, weight_of: dict[str, float], b: float, words: Sequence[str]
) -> Scene:
    return reading(letter_runs, weight_of, b, words, max(map(len, words)))


@explorer
def own_word(
    my_word: Callable, letter_runs: Callable, weight_of: dict[str, float], b: float
) -> Scene:
    if not isinstance(form := kind_of_word(my_word), Facts) or not np.all(np.asarray(form)):
        raise UnusableResult(_("`my_word` must give one short word in Sinhala letters."))
    return reading(letter_runs, weight_of, b, [my_word().strip()], LONGEST_WORD)


@guarded
def confusion(label: Vector, guess: Vector) -> None:
    figure, (ax,) = new_figure(height=2.8)
    counts = np.bincount(3 * label + guess, minlength=9).reshape(3, 3)
    shares = counts / counts.sum(axis=1, keepdims=True)
    ax.imshow(shares, cmap="Blues", vmin=0, vmax=1, aspect="auto")
    for (row, column), share in np.ndenumerate(shares):
        colour = "white" if share > 0.65 else BLACK
        ax.text(column, row, f"{share:.0%}", ha="center", va="center", color=colour, size=13)
    names = [str(name) for name in (NEGATIVE, NEUTRAL, POSITIVE)]
    ax.set_xticks(range(3), names)
    ax.set_yticks(range(3), names)
    ax.set(xlabel=_("the model's answer"), ylabel=_("true mood"))
    show(
        figure,
        _(
            "The model finds {negative:.0%} of the negative words, {neutral:.0%} of the neutral "
            "words and {positive:.0%} of the positive words.",
            negative=shares[0, 0],
            neutral=shares[1, 1],
            positive=shares[2, 2],
        ),
    )
