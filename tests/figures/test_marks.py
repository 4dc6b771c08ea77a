"""NumPy's marks land where matplotlib would put them."""

import re

import numpy as np
import pytest

from logitlab.figures import Panel, new_figure, render
from logitlab.figures.boundaries import Grid
from logitlab.figures.marks import path_through
from logitlab.figures.style import on_phone

UNIT = {"box": [0, 0, 100, 100], "xlim": [0, 1], "ylim": [0, 1], "log": [False, False]}


@pytest.mark.parametrize("phone", [False, True])
def test_points_are_placed_as_matplotlib_places_them(phone):
    token = on_phone.set(phone)
    figure, axes = new_figure(panels=2, widths=[2, 1])
    on_phone.reset(token)
    axes[0].set(xscale="log", xlim=(0.8, 620), ylim=(-3, 7))
    axes[1].set(xlim=(-1, 50), ylim=(4.6, -0.6))
    render.png(figure, render.POINTS_PER_INCH)
    geometry = render.geometry_of(figure, axes)
    points = np.array([[1.0, -2], [10, 0], [40, 4]])
    for ax, placement in zip(axes, geometry["panels"], strict=True):
        expected = ax.transData.transform(points) * [1, -1] + [0, geometry["size"][1]]
        assert Panel(placement).place(points) == pytest.approx(expected, abs=0.05)


def test_a_nan_lifts_the_pen():
    points = np.array([[0, 0], [1, 1], [2, np.nan], [3, 3], [4, 4]])
    assert path_through(points) == "M0.0 0.0L1.0 1.0M3.0 3.0L4.0 4.0"


def test_empty_and_wild_marks_give_valid_paths():
    panel = Panel(UNIT)
    panel.line([], [], marker="*")
    panel.shape([], [])
    panel.dots(0.5, [np.nan, 1e300, -np.inf])
    for path in re.findall(r' d="([^"]*)"', panel.svg()):
        assert re.fullmatch(r"[-\d. MLmlaz]*", path) and len(path) < 200


def test_the_zero_contour_of_a_bowl_is_its_circle():
    grid = Grid(np.linspace(-2, 2, 70), np.linspace(-2, 2, 50))
    x, y = grid.line((grid.points**2).sum(axis=1) - 1)
    assert np.nanmax(abs(np.hypot(x, y) - 1)) < 0.002
    assert np.nansum(np.hypot(np.diff(x), np.diff(y))) == pytest.approx(2 * np.pi, rel=0.002)
    assert grid.line(np.ones(len(grid.points))).shape == (2, 0)
