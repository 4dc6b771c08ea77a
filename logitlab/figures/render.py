"""A figure as a PNG, its moving artists as a small SVG, and its data as a line of text."""

import io
from collections.abc import Iterator, Sequence

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.backends.backend_svg import RendererSVG
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle
from PIL import Image

POINTS_PER_INCH = 72
NO_METADATA = dict.fromkeys(["Date", "Creator", "Format", "Type"])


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


def svg(figure: Figure, artists: Sequence[Artist]) -> str:
    """Just these artists, on a clear sheet that fits exactly over the figure's PNG."""
    figure.dpi = POINTS_PER_INCH
    width, height = figure.bbox.size
    file = io.StringIO()
    renderer = RendererSVG(width, height, file, metadata=NO_METADATA)
    header_end = file.tell()
    for artist in sorted(artists, key=Artist.get_zorder):
        artist.draw(renderer)
    renderer.finalize()
    # Matplotlib's header holds a <style> that would restyle the whole page on every move.
    body = file.getvalue()[header_end:]
    return f'<svg viewBox="0 0 {width:g} {height:g}" stroke-linejoin="round">{body}'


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
