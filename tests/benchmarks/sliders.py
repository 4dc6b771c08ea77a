"""Key press to new picture for every slider, in real JupyterLab on a high-density screen."""

import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import nbformat
import numpy as np

from logitlab import paths
from logitlab.authoring.notebooks.rehearsal import rehearse
from logitlab.authoring.notebooks.source import read_lesson
from logitlab.language import DEFAULT_EDITION, editions
from tests.benchmarks.timing import heading, row
from tests.browser.lab import Notebook, chromium, serve

HERE = Path(__file__).parent
ROUNDS, PRESSES = 2, 5
PANELS = (1, 2, 3)


def open_baseline(context, server, name, magic):
    code = (HERE / "baselines.py").read_text(encoding="utf-8")
    sources = [magic, code, *(f"with_{name}({panels})" for panels in PANELS)]
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(s) for s in sources])
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    nbformat.write(notebook, server.workspace / f"{name}.ipynb")
    tab = Notebook(context.new_page(), server, f"{name}.ipynb")
    tab.run_all()
    tab.page.wait_for_timeout(3000)
    return dict(zip(PANELS, tab.page.locator(".noUi-target").all(), strict=True))


def time_slider(ours, rivals):
    """Median ms until the picture is in the page and until it is painted, for each slider."""
    samples = [[] for _ in range(1 + len(rivals))]
    for _ in range(ROUNDS):
        for times, slider in zip(samples, [ours, *rivals], strict=True):
            count = PRESSES if slider is ours else PRESSES - 2
            slider.page.bring_to_front()  # a tab in the background is not painted
            times += slider.evaluate("(slider, count) => timePresses(slider, count)", count)
    return [np.median(times, axis=0).tolist() for times in samples]


@contextmanager
def course_in_browser(choices):
    """`choices` may name an edition and lessons. The default is en-si, and every lesson."""
    edition = next((e for e in editions() if e in choices), DEFAULT_EDITION)
    names = [c for c in choices if c != edition] or paths.lesson_names()
    with (
        tempfile.TemporaryDirectory() as folder,
        serve(Path(folder) / "work", Path(folder) / "settings", "--language", edition) as server,
        chromium() as browser,
    ):
        screen = {"viewport": {"width": 1280, "height": 720}, "device_scale_factor": 2}
        context = browser.new_context(**screen)
        context.add_init_script(path=HERE / "probes.js")
        yield context, server, edition, names


def open_and_run(context, server, name, edition):
    """The notebook's tab, and the seconds that Run All took."""
    tab = Notebook(context.new_page(), server, f"{edition}/{name}.ipynb")
    tab.page.wait_for_timeout(1500)
    began = time.perf_counter()
    tab.run_all()
    seconds = time.perf_counter() - began
    tab.page.wait_for_timeout(3000)  # as long as a baseline gets to settle
    return tab, seconds


def as_cells(ratios):
    return "{:.1f} / {:.1f} | {:.1f} / {:.1f}".format(*ratios)


def time_lesson(context, server, name, edition, baselines):
    explorers = rehearse(read_lesson(name), edition).explorers.values()
    tab, _seconds = open_and_run(context, server, name, edition)
    for explorer, root in zip(explorers, tab.page.locator(".logitlab-explorer").all(), strict=True):
        panels = min(3, len(explorer.geometry["panels"]))
        for label, slider in zip(explorer.sliders, root.locator(".noUi-target").all(), strict=True):
            ours, *rivals = time_slider(slider, [sliders[panels] for sliders in baselines])
            ratios = [rival[k] / ours[k] for rival in rivals for k in (0, 1)]
            pairs = (f"{ready:.0f} / {painted:.0f}" for ready, painted in [ours, *rivals])
            title = explorer.player.call.build.__name__
            row(f"{name} {title}", label, *pairs, as_cells(ratios))
            yield ratios
    tab.close()


def main(*choices):
    with course_in_browser(choices) as (context, server, edition, names):
        baselines = [
            open_baseline(context, server, "interact", "%matplotlib inline"),
            open_baseline(context, server, "ipympl", "%matplotlib widget"),
        ]
        floor = open_baseline(context, server, "nothing", "")[1]
        print(f"Edition {edition}. Each pair is: picture in the page / next frame painted.")
        print("A slider that draws nothing: {:.0f} / {:.0f} ms.".format(*time_slider(floor, [])[0]))
        heading(
            "explorer", "slider", "ours, ms", "interact, ms", "ipympl, ms", "x interact", "x ipympl"
        )
        ratios = [
            r for name in names for r in time_lesson(context, server, name, edition, baselines)
        ]
    for label, pick in {"median": np.median, "worst": np.min}.items():
        row(label, len(ratios), "", "", "", as_cells(pick(ratios, axis=0)))
