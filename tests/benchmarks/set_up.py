"""From a fresh clone and empty caches, against pip installing only the five main packages."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.benchmarks.timing import heading, row
from tests.browser.lab import serve
from tests.course_copy import copy_course

FIVE = ["jupyterlab", "numpy", "pandas", "matplotlib", "ipywidgets"]
FIRST_CELL = "import logitlab.exercises.start, logitlab.explorers.start"
PYTHON = ".venv/Scripts/python" if os.name == "nt" else ".venv/bin/python"


def with_pip(folder):
    began = time.perf_counter()
    subprocess.run([sys.executable, "-m", "venv", folder / ".venv"], check=True)
    install = [folder / PYTHON, "-m", "pip", "install", "--no-cache-dir", *FIVE]
    subprocess.run(install, check=True, capture_output=True)
    return time.perf_counter() - began


def with_launcher(folder):
    launch = (sys.executable, str(copy_course(folder / "course") / "launch.py"))
    empty = {f"{tool}_CACHE_DIR": str(folder / tool) for tool in ("PIP", "UV")}
    empty |= {"PYTHONPATH": "", "MPLCONFIGDIR": str(folder / "matplotlib")}
    began = time.perf_counter()
    with serve(folder / "workspace", folder / "settings", command=(*launch, "start"), env=empty):
        serving = time.perf_counter() - began
        first_cell = [*launch, "--with", "", "-c", FIRST_CELL]
        subprocess.run(first_cell, env=os.environ | empty, cwd=folder, check=True)
        return serving, time.perf_counter() - began


def main():
    with tempfile.TemporaryDirectory() as folder:
        serving, imported = with_launcher(Path(folder))
        pip = with_pip(Path(folder))
    heading("from nothing", "seconds", "times quicker than pip")
    row(f"venv, then pip install {' '.join(FIVE)}", f"{pip:.1f}", "")
    row("`make start`, until the server answers", f"{serving:.1f}", f"{pip / serving:.1f}")
    row("and until the first cell's imports end", f"{imported:.1f}", f"{pip / imported:.1f}")


if __name__ == "__main__":
    main()
