"""The web edition in Chromium: its Python's size and start, the checks, the sliders, the memory."""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

import psutil

from logitlab import paths
from logitlab.authoring.notebooks.source import read_lesson
from logitlab.authoring.web import node, runtime
from logitlab.classroom.workspace import find_lesson
from tests.benchmarks.timing import heading, row
from tests.browser.lab import chromium
from tests.browser.site import Student, data_in, hosting
from tests.student import solution

SLOWED = 4
PROBES = Path(__file__).with_name("web_probes.js")


def solved_in_storage(page, name):
    lesson = read_lesson(name)
    for exercise in lesson.exercises:
        code = solution(lesson, exercise)
        answer = json.dumps({"code": code, "checked": code, "outcome": "passed"})
        page.evaluate(
            "([k, v]) => localStorage.setItem(k, v)", [f"logitlab-answer-{name}-{exercise}", answer]
        )


def tab_megabytes():
    """The largest tab's own memory, and that with the code that all of Chromium shares."""
    processes = psutil.Process().children(recursive=True)
    tabs = [p.memory_full_info() for p in processes if "--type=renderer" in " ".join(p.cmdline())]
    return max((tab.uss / 1e6, tab.rss / 1e6) for tab in tabs)


def first_check(student, name):
    """Python is already downloaded, for both. They take turns."""
    bare, ours = [], []
    for _turn in range(3):
        page = student.open("en/index.html")
        bare.append(page.evaluate("timeBare", f"{student.base}bare/"))
        ours.append(student.open(f"en/{name}.html").evaluate("timeCheck", 0))
    return median(bare), median(ours)


def explorer_timings(page, number):
    """The first frame, a move, and a move on a slow processor."""
    first, *moves = page.evaluate("timeMoves", number)
    throttle = page.context.new_cdp_session(page)
    throttle.send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
    throttled = page.evaluate("timeMoves", number)
    throttle.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    # Chromium slows only the page's thread, so the worker's share is multiplied here.
    slowed = median(throttled) + (SLOWED - 1) * median(page.evaluate("timeWorker"))
    return float(first), float(median(moves)), float(slowed)


def lesson_timings(student, site, name):
    student.page.close()  # a tab of its own, so that its memory is this lesson's
    student.page = student.context.new_page()
    page = student.open(f"en/{name}.html")
    page.evaluate("timeCheck", 0)
    checks = [page.evaluate("timeCheck", i) for i in range(page.locator(".exercise").count())]
    plan = json.loads(data_in(site / "en" / name / "plan.js"))
    explorers = [
        (explorer["call"]["function"], *explorer_timings(page, i))
        for i, explorer in enumerate(plan["explorers"].values())
    ]
    return checks, explorers, tab_megabytes()


def main(*lessons):
    names = [find_lesson(name) for name in lessons] or paths.lesson_names()
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        build = [sys.executable, "-m", "logitlab.authoring", "site", *names, "--language=en"]
        subprocess.run(build, cwd=folder, check=True, capture_output=True)
        site = Path(folder, "site")
        shutil.copytree(node.MODULES / "pyodide", site / "bare")
        shutil.copyfile(runtime.numpy_wheel(), site / "bare/numpy.whl")
        with hosting(site) as host:
            student = Student(browser, host.url)
            student.context.add_init_script(path=PROBES)
            student.open(f"en/{names[0]}.html")
            student.check(read_lesson(names[0]).exercises[0], agree=True)
            fetched = host.sent_from("/python/") / 1e6
            for name in names:
                solved_in_storage(student.page, name)
            bare, first = first_check(student, "02_sigmoid" if "02_sigmoid" in names else names[0])
            heading("Lesson", "Explorer", "First frame, ms", "A move, ms", f"Slowed {SLOWED}x, ms")
            checks, explorers, memory = [], [], []
            for name in names:
                own_checks, own_explorers, megabytes = lesson_timings(student, site, name)
                checks += own_checks
                explorers += own_explorers
                memory.append(megabytes)
                for explorer in own_explorers:
                    row(name, *explorer)

    heading("Measure", "Result", "Target")
    row("Python's download, MB", fetched, "10")
    row("Bare Pyodide and NumPy, s", bare / 1000, "")
    row("First check, s", first / 1000, "")
    row("First check over bare", first / bare, "1.3")
    row("Later checks, median, ms", float(median(checks)), "200")
    row("Later checks, slowest, ms", float(max(checks)), "200")
    row("Median explorer, ms", float(median(e[2] for e in explorers)), "16")
    row(f"Slowest explorer, slowed {SLOWED}x, ms", float(max(e[3] for e in explorers)), "50")
    row("Largest tab, its own MB", max(memory)[0], "350")
    row("The same with shared code, MB", max(memory)[1], "")
