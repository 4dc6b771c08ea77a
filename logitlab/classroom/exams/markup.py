"""A question as HTML that needs no script and no style sheet, for Moodle and paper alike."""

import html
import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from logitlab.classroom.exams.problems import (
    Block,
    Choice,
    Code,
    Curve,
    DataFile,
    Number,
    Table,
    shown,
)
from logitlab.figures.render import png
from logitlab.figures.style import BLUE, set_up_matplotlib
from logitlab.language import Message, translator

_ = translator(__name__)

type Attach = Callable[[str, bytes], str]  # keeps a file under a name, and gives its address

ROUNDING = _("Keep at least four decimal places in your working. Write 0.25, not 25% or 1/4.")
CELL = 'style="border:1px solid #888;padding:0.15em 0.6em;text-align:center"'
POWER = re.compile(r"<code>.*?</code>|\^(?:\(([^()]*)\)|(\w+))")


def raise_powers(markup: str) -> str:
    def raised(found: re.Match[str]) -> str:
        return f"<sup>{power}</sup>" if (power := found[1] or found[2]) else found[0]

    return POWER.sub(raised, markup) if "^" in markup else markup


def words(value: Any, separator: str = "<br>") -> str:
    """A message, a formula or a number, escaped."""
    if not isinstance(value, Message):
        return raise_powers(html.escape(shown(value), quote=False))
    numbers = {name: shown(number) for name, number in value.values.items()}
    return raise_powers(replace(value, values=numbers).html(separator))


@cache  # making a figure takes longer than drawing it
def graph(x_label: str, y_label: str) -> tuple[Figure, Axes, Line2D]:
    set_up_matplotlib()
    figure = Figure((4.6, 2.4), facecolor="white")
    ax = figure.add_axes((0.16, 0.21, 0.81, 0.75), xlabel=x_label, ylabel=y_label)
    ax.locator_params(nbins=5)
    (line,) = ax.plot([], color=BLUE, marker="o", markersize=3, linewidth=1.5)
    return figure, ax, line


@lru_cache(maxsize=2048)  # each picture goes to Moodle and to paper
def picture(x_label: str, y_label: str, values: tuple[float, ...]) -> bytes:
    figure, ax, line = graph(x_label, y_label)
    line.set_data(range(len(values)), values)
    ax.set(xlim=(-0.5, len(values) - 0.5), ylim=(0, 1.1 * max(values)))
    return png(figure, 150)


def table(rows: Iterable[Iterable[Any]]) -> str:
    lines = (
        f'<tr><th scope="row" {CELL}>{words(heading)}</th>'
        + "".join(f"<td {CELL}>{words(cell)}</td>" for cell in cells)
        + "</tr>"
        for heading, *cells in rows
    )
    return f'<table style="border-collapse:collapse;margin:0.5em 0">{"".join(lines)}</table>'


def blocks(content: Iterable[Block], attach: Attach, file_name: str) -> str:
    pieces = []
    for place, block in enumerate(content):
        match block:
            case Table():
                pieces.append(table(block.rows))
            case Code():
                pieces.append(f"<pre>{html.escape(block.text, quote=False)}</pre>")
            case Curve():
                image = picture(block.x_label.inline(), block.y_label.inline(), block.values)
                address = attach(f"graph{place}.png", image)
                heights = ", ".join(f"{value:.2f}" for value in block.values)
                alt = html.escape(f"{block.y_label.inline()}: {heights}")
                pieces.append(f'<p><img src="{address}" width="400" alt="{alt}"></p>')
            case DataFile():
                address = attach(file_name, block.text.encode("utf-8"))
                pieces.append(f'<p><a href="{address}">{file_name}</a></p>')
            case str():
                pieces.append(f'<p style="margin-left:1.5em">{words(block)}</p>')
            case _:
                pieces.append(f"<p>{words(block)}</p>")
    return "".join(pieces)


def letter(place: int) -> str:
    return f"({chr(ord('a') + place)})"


def precision(part: Number) -> str:
    wanted = _("decimal places: {n}", n=part.places) if part.places else _("a whole number")
    return f"<small>({words(wanted, ' · ')})</small>"


def right_answer(part: Number | Choice) -> str:
    if isinstance(part, Number):
        return part.written(part.answer).replace("-", "−")
    return next(words(option.text) for option in part.options if option.is_right)


def answers(parts: Iterable[Number | Choice]) -> str:
    return "".join(
        f"<p><b>{letter(place)} {right_answer(part)}</b></p>" for place, part in enumerate(parts)
    )
