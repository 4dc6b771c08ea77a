"""Each lesson in real JupyterLab: Run All, the first picture, a fast drag and Play."""

import time

from logitlab.authoring.notebooks.source import read_lesson
from tests.benchmarks.sliders import course_in_browser, open_and_run
from tests.benchmarks.timing import heading, row


def time_drag(page, explorer):
    explorer.scroll_into_view_if_needed()
    explorer.evaluate("root => watchDrag(root)")
    explorer.locator(".noUi-handle").first.hover()
    track = explorer.locator(".noUi-target").first.bounding_box()
    page.mouse.down()
    for share in (0.0, 1.0):
        page.mouse.move(track["x"] + share * track["width"], track["y"], steps=8)
    page.mouse.up()
    page.wait_for_timeout(300)
    return float(max(0, page.evaluate("drag.drawn - drag.moved")))


def time_lesson(context, server, name, edition):
    tab, run_all = open_and_run(context, server, name, edition)
    code = [cell.text for cell in read_lesson(name).cells if cell.kind == "code"]
    settles, firsts, plays = [], [], []
    for number, cell in enumerate(tab.page.locator(".jp-CodeCell").all()):
        root = cell.locator(".logitlab-explorer")
        if not root.count():
            continue
        if root.locator(".widget-play").count():
            plays.append(root.evaluate("root => timePlay(root)"))
        settles.append(time_drag(tab.page, root))
        began = time.perf_counter()
        tab.run_cell(code[number]).locator(".logitlab-readout").wait_for()
        firsts.append(time.perf_counter() - began)
    tab.close()
    play = ", ".join(f"{p['fps']:.0f} fps, {p['blank']} blank" for p in plays) or "-"
    row(name, run_all, max(firsts), max(settles), play)


def main(*choices):
    heading("lesson", "Run All, s", "slowest first picture, s", "slowest drag settles, ms", "Play")
    with course_in_browser(choices) as (context, server, edition, names):
        for name in names:
            time_lesson(context, server, name, edition)
