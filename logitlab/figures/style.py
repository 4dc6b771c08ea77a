"""The look of every figure."""

from contextvars import ContextVar
from functools import cache
from typing import TYPE_CHECKING

from logitlab import paths
from logitlab.language import current_edition, translations

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

# Okabe and Ito's palette, which readers with colour blindness can tell apart.
BLUE, RED, GREEN, PINK = "#0072b2", "#d55e00", "#009e73", "#cc79a7"
ORANGE, SKY, BLACK, GREY = "#e69f00", "#56b4e9", "#222222", "#777777"

WIDTH, PHONE_WIDTH, HEIGHT = 8.0, 4.8, 3.1  # inches, shown at 100 pixels each
LINE_WIDTH, LEGEND_COLUMNS = 2.2, 4

# The web site draws each figure a second time for phones, with its panels stacked.
on_phone = ContextVar("on_phone", default=False)


@cache
def set_up_matplotlib() -> None:
    from cycler import cycler
    from matplotlib import font_manager, rcParams

    for settings in translations().values():
        font_manager.fontManager.addfont(paths.font_path(settings["font_file"]))
    rcParams.update(
        {
            # Only font.family falls back letter by letter; font.sans-serif does not.
            "font.family": ["DejaVu Sans", *(s["font_family"] for s in translations().values())],
            "font.size": 10.5,
            "axes.titlesize": 11,
            "axes.prop_cycle": cycler(color=[BLUE, RED, GREEN, PINK, ORANGE, SKY]),
            "axes.spines.top": False,
            "axes.spines.right": False,
            "lines.linewidth": LINE_WIDTH,
            "legend.frameon": False,
        }
    )


def new_figure(
    panels: int = 1, height: float = HEIGHT, widths: list[float] | None = None
) -> tuple["Figure", list["Axes"]]:
    """Panels side by side. Labels in two languages get extra height."""
    from matplotlib.figure import Figure

    set_up_matplotlib()
    extra = 0.5 if current_edition().is_bilingual else 0
    size, grid = (WIDTH, height + extra), (1, panels)
    if on_phone.get():
        size, grid = (PHONE_WIDTH, (height + extra - 0.6) * panels + 1.1), (panels, 1)
        widths = None
    figure = Figure(size, layout="constrained", facecolor="white")
    return figure, list(figure.subplots(*grid, squeeze=False, width_ratios=widths).flat)


def legend(figure: "Figure", columns: int = LEGEND_COLUMNS) -> None:
    """One legend above the panels, where it cannot cover the data."""
    entries = {
        label: handle
        for ax in figure.axes
        for handle, label in zip(*ax.get_legend_handles_labels(), strict=True)
    }
    columns = min(columns, 2) if on_phone.get() else columns
    if entries:
        figure.legend(entries.values(), entries.keys(), loc="outside upper center", ncols=columns)
