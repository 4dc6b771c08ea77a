"""Key press to new picture for every slider, in real JupyterLab on a high-density screen."""

import statistics
import tempfile
import time
from pathlib import Path

import nbformat
import numpy as np

from logitlab import paths
from logitlab.authoring.rehearsal import rehearse
from logitlab.authoring.source import read_lesson
from logitlab.language import editions
from tests.benchmarks.timing import heading, row
from tests.browser import Notebook, chromium, serve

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


def time_drag(page, explorer):
    explorer.scroll_into_view_if_needed()
    explorer.evaluate("root => watchDrag(root)")
    track = explorer.locator(".noUi-target").first.bounding_box()
    explorer.locator(".noUi-handle").first.hover()
    page.mouse.down()
    for share in (0.05, 0.95):
        page.mouse.move(track["x"] + share * track["width"], track["y"], steps=12)
    page.mouse.up()
    page.wait_for_timeout(400)
    return float(max(0, page.evaluate("drag.drawn - drag.moved")))


def time_lesson(context, server, name, edition, baselines):
    lesson = read_lesson(name)
    explorers = rehearse(lesson, edition).explorers
    tab = Notebook(context.new_page(), server, f"{edition}/{name}.ipynb")
    tab.page.wait_for_timeout(1500)
    began = time.perf_counter()
    tab.run_all()
    tab.page.locator(".logitlab-readout").nth(len(explorers) - 1).wait_for()
    run_all = time.perf_counter() - began
    tab.page.wait_for_timeout(1000)
    settles, firsts, plays, ratios = [], [], [], []
    for number, (cell, explorer) in enumerate(explorers.items()):
        root = tab.page.locator(".logitlab-explorer").nth(number)
        panels = min(3, explorer.figure.axes[0].get_gridspec().ncols)
        for label, slider in zip(explorer.sliders, root.locator(".noUi-target").all(), strict=True):
            ours, *rivals = time_slider(slider, [sliders[panels] for sliders in baselines])
            ratios.append([rival[k] / ours[k] for rival in rivals for k in (0, 1)])
            pairs = (f"{ready:.0f} / {painted:.0f}" for ready, painted in [ours, *rivals])
            speed_ups = "{:.1f} / {:.1f} | {:.1f} / {:.1f}".format(*ratios[-1])
            row(f"{name} {explorer.update.__qualname__.split('.')[0]}", label, *pairs, speed_ups)
        tab.page.bring_to_front()
        if root.locator(".widget-play").count():
            root.locator(".widget-button").click()
            plays.append(root.evaluate("root => timePlay(root)"))
        settles.append(time_drag(tab.page, root))
        began = time.perf_counter()
        output = tab.run_cell(next(c.text for c in lesson.cells if c.id == cell))
        output.locator(".logitlab-readout").wait_for()
        firsts.append(time.perf_counter() - began)
    tab.close()
    play = ", ".join(f"{p['fps']:.0f} fps, {p['blank']} blank" for p in plays) or "-"
    return (name, run_all, max(firsts), max(settles), play), ratios


def main(*choices):
    edition = next((c for c in choices if c in editions()), "en-si")
    names = [c for c in choices if c != edition] or paths.lesson_names()
    with (
        tempfile.TemporaryDirectory() as folder,
        serve(
            Path(folder) / "workspace", Path(folder) / "settings", "--language", edition
        ) as server,
        chromium() as browser,
    ):
        context = browser.new_context(
            viewport={"width": 1280, "height": 720}, device_scale_factor=2
        )
        context.add_init_script(path=HERE / "probes.js")
        baselines = [
            open_baseline(context, server, "interact", "%matplotlib inline"),
            open_baseline(context, server, "ipympl", "%matplotlib widget"),
        ]
        floor = open_baseline(context, server, "nothing", "")[1]
        print("A slider that draws nothing: {:.0f} / {:.0f} ms.".format(*time_slider(floor, [])[0]))
        print(f"Edition {edition}. Each pair is: picture in the page / next frame painted.")
        heading(
            "explorer",
            "slider",
            "logitlab, ms",
            "interact, ms",
            "ipympl, ms",
            "x interact",
            "x ipympl",
        )
        results = [time_lesson(context, server, name, edition, baselines) for name in names]
    ratios = np.array([ratio for _costs, ratios in results for ratio in ratios])
    for label, pick in {"median": statistics.median, "worst": min}.items():
        row(
            label,
            len(ratios),
            "",
            "",
            "",
            "{:.1f} / {:.1f} | {:.1f} / {:.1f}".format(*map(pick, ratios.T)),
        )
    heading(
        "lesson",
        "Run All, s",
        "slowest first picture, s",
        "slowest settling after a drag, ms",
        "Play",
    )
    for costs, _ratios in results:
        row(*costs)
