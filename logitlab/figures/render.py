"""What matplotlib draws: a figure as a PNG, an explorer's background, and a summary in text."""

import contextlib
import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle
from PIL import Image

from logitlab.figures.marks import Line, Shape
from logitlab.figures.panel import Geometry, Placement
from logitlab.figures.player import Player
from logitlab.figures.style import legend, new_figure

POINTS_PER_INCH = 72
STILL_DPI, LIVE_DPI = 150, 200


def png(figure: Figure, dpi: int) -> bytes:
    """Everything but the animated artists. The first call fixes the layout for good."""
    figure.set_dpi(dpi)
    canvas = FigureCanvasAgg(figure)
    canvas.draw()
    figure.set_layout_engine("none")
    picture = Image.fromarray(np.asarray(canvas.buffer_rgba())).convert("RGB")
    file = io.BytesIO()
    picture.quantize(96, Image.Quantize.FASTOCTREE).save(file, "png")
    return file.getvalue()


def plotted_values(ax: Axes) -> Iterator[np.ndarray]:
    yield from (np.asarray(line.get_xydata()) for line in ax.lines)
    yield from (np.asarray(collection.get_offsets()) for collection in ax.collections)
    yield from (np.asarray(image.get_array()) for image in ax.images)
    yield from (np.array(p.get_bbox().size) for p in ax.patches if isinstance(p, Rectangle))


def summary(figure: Figure) -> str:
    """Labels and rounded means of what is plotted, for nbval, which never compares pixels."""
    panels = []
    for ax in figure.axes:
        finite = (values[np.isfinite(values)] for values in plotted_values(ax))
        means = [f"{round(float(v.mean()), 3) + 0.0:.3g}" for v in finite if v.size]
        labels = filter(None, [ax.get_title(), ax.get_xlabel(), ax.get_ylabel()])
        panels.append(f"{' | '.join(labels)}: {' '.join(means)}".replace("\n", " · "))
    return f"<Figure {'; '.join(panels)}>"


def geometry_of(figure: Figure, axes: Sequence[Axes]) -> Geometry:
    width, height = (POINTS_PER_INCH * figure.get_size_inches()).round(2).tolist()

    def placement(ax: Axes) -> Placement:
        area = ax.get_position()
        box = area.x0 * width, (1 - area.y1) * height, area.width * width, area.height * height
        return {
            "box": np.round(box, 2).tolist(),
            "xlim": list(map(float, ax.get_xlim())),
            "ylim": list(map(float, ax.get_ylim())),
            "log": [ax.get_xscale() == "log", ax.get_yscale() == "log"],
        }

    return {"size": [width, height], "panels": list(map(placement, axes))}


def plot(ax: Axes, mark: Line | Shape) -> Artist:
    style = {name: value for name, value in vars(mark).items() if value is not None}
    x, y = style.pop("points").T
    if isinstance(mark, Line):
        return ax.plot(x, y, **style)[0]
    return ax.fill(*((x, y) if len(x) else ([np.nan], [np.nan])), lw=0, **style)[0]


@dataclass(frozen=True)
class Pictures:
    background: bytes
    still: bytes  # with the first frame, for when there is no kernel
    text: str


def paint(player: Player) -> Pictures:
    """Draw an explorer's background, and tell its player where the panels came to lie."""
    scene = player.scene()
    figure, axes = new_figure(scene.panels, scene.height, scene.widths)
    with np.errstate(all="ignore"):
        scene.background(*axes)
    for ax in axes:
        ax.set(xlim=ax.get_xlim(), ylim=ax.get_ylim())  # the axes never move
    player.geometry = geometry_of(figure, axes)
    moving: list[Artist] = []
    readout = ""
    with contextlib.suppress(Exception):  # the frame reports it, and other stops may work
        panels, message = player.draw()
        moving = [plot(ax, m) for ax, panel in zip(axes, panels, strict=True) for m in panel.marks]
        readout = f"\n{message.inline()}"
    legend(figure, scene.legend_columns)
    for order, artist in enumerate(moving):
        artist.set(animated=True, in_layout=False, zorder=10 + order)
    background = png(figure, LIVE_DPI)
    player.geometry = geometry_of(figure, axes)
    for artist in moving:
        artist.set_animated(False)
    return Pictures(background, png(figure, STILL_DPI), summary(figure) + readout)
