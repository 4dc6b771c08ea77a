"""The usual ways to put a slider on a figure. Each runs in a kernel of its own."""

import ipywidgets as widgets
import matplotlib.pyplot as plt
import numpy as np
from IPython.display import display

from logitlab.scratch import sigmoid

GRID = np.linspace(-4, 4, 120)
POINTS = np.random.default_rng(0).normal(size=(2, 2, 50))


def draw(panels, w):
    """As large as an explorer, with as many panels, and no busier."""
    figure, axes = plt.subplots(1, panels, figsize=(8, 3.6), layout="constrained", squeeze=False)
    for ax in axes.flat:
        ax.set(xlabel="input x", ylabel="probability", xlim=(-4, 4), ylim=(-0.1, 1.1))
    for (x, y), marker in zip(POINTS, "o^", strict=True):
        axes[0, 0].plot(x, sigmoid(y), marker, label=marker)
    figure.legend(loc="outside upper center", ncols=2)
    return figure, [ax.plot(GRID, sigmoid(w * GRID))[0] for ax in axes.flat]


def with_interact(panels):
    def redraw(w):
        draw(panels, w / 10)
        plt.show()

    widgets.interact(redraw, w=(0, 60))


def with_ipympl(panels):
    with plt.ioff():
        figure, lines = draw(panels, 3)
    figure.get_layout_engine().execute(figure)
    figure.set_layout_engine("none")

    def redraw(change):
        for line in lines:
            line.set_ydata(sigmoid(change.new / 10 * GRID))
        figure.canvas.draw_idle()

    slider = widgets.IntSlider(30, max=60)
    slider.observe(redraw, "value")
    display(widgets.VBox([slider, figure.canvas]))


def with_nothing(_panels):
    """The round trip alone: the least that any picture from the kernel can cost."""
    slider, sheet = widgets.IntSlider(30, max=60), widgets.HTML()
    slider.observe(lambda change: setattr(sheet, "value", f"<svg id=s{change.new}></svg>"), "value")
    display(widgets.VBox([slider, sheet]))
