"""What the course costs elsewhere: imports, start-up and kernel memory."""

import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

import psutil
from jupyter_client.manager import run_kernel

from logitlab import paths
from logitlab.authoring.notebooks.source import read_lesson
from tests.benchmarks.timing import heading, medians, row
from tests.browser.lab import serve

BARE_IMPORTS = "import numpy, pandas, matplotlib.pyplot, ipywidgets"
MOVES = """
from logitlab.figures.engine import live
handle, *_ = [*live.values()][-1][1][0].controls.handles.values()
for move in range(1000):
    handle.index = move % len(handle.options)
"""


def python(*arguments):
    subprocess.run([sys.executable, *arguments], check=True, capture_output=True)


def code_of(name):
    return [cell.text for cell in read_lesson(name).cells if cell.kind == "code"]


def imports():
    setups = {name: code_of(name)[0].replace('"en"', '"en-si"') for name in paths.lesson_names()}
    jobs = {
        name: partial(python, "-c", code) for name, code in {"bare": BARE_IMPORTS, **setups}.items()
    }
    times = medians(jobs)
    bare = times.pop("bare")
    slowest = max(times, key=times.get)
    row(
        f"imports of the slowest lesson, {slowest}",
        f"{times[slowest]:.0f} ms, {times[slowest] / bare:.2f}x the four libraries",
    )


def start_up(folder):
    def seconds(*command):
        began = time.perf_counter()
        with serve(folder / "workspace", folder / "settings", command=command):
            return time.perf_counter() - began

    ours = (sys.executable, "-m", "logitlab", "start")
    plain = (
        sys.executable,
        "-m",
        "jupyterlab",
        "--ServerApp.jpserver_extensions=logitlab.jupyter=False",
    )
    own, other = map(min, zip(*[(seconds(*ours), seconds(*plain)) for _ in range(4)], strict=True))
    row("second `logitlab start`", f"{own:.2f} s; JupyterLab alone {other:.2f} s")


def memory(name):
    with run_kernel(stderr=subprocess.DEVNULL) as kernel:

        def megabytes_after(*cells):
            for code in [*cells, "import gc; gc.collect()"]:
                reply = kernel.execute_interactive(code, output_hook=lambda _message: None)
                assert reply["content"]["status"] == "ok", reply["content"]
            return psutil.Process(kernel.parent.provisioner.pid).memory_info().rss / 2**20

        cells = [code.replace('"en"', '"en-si"') for code in code_of(name)]
        last = max(
            i
            for i, code in enumerate(cells)
            if "draw.learning_rate" in code or "draw.decision_boundary" in code
        )
        sizes = [megabytes_after(*cells[: last + 1])]
        sizes += [megabytes_after(MOVES) for _ in range(2)]
        sizes += [megabytes_after(*[cells[last]] * 50) for _ in range(2)]
    row(
        f"kernel, {name}",
        "{:.0f} MB; after 1,000, 2,000 moves {:.0f}, {:.0f}; after 50, 100 re-runs {:.0f}, {:.0f}".format(
            *sizes
        ),
    )


def main():
    heading("cost", "measured")
    imports()
    memory("04_boundary")
    memory("06_descent")
    largest = max(path.stat().st_size for path in paths.SOLUTIONS.rglob("*.ipynb"))
    row("largest notebook with outputs", f"{largest / 2**20:.2f} MB")
    with tempfile.TemporaryDirectory() as folder:
        start_up(Path(folder))
