"""`logitlab exam` as a command, start-up included. 120 variants of everything must take under 30 s."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.benchmarks.timing import heading, row

CASES = [("03 06", 30, "en"), ("", 30, "en-si"), ("", 120, "en"), ("", 120, "en-si")]


def main():
    heading("lessons", "variants", "edition", "seconds", "moodle.xml, MB")
    for lessons, count, edition in CASES:
        with tempfile.TemporaryDirectory() as folder:
            options = ["--variants", str(count), "--language", edition]
            options += ["--lessons", *lessons.split()] if lessons else []
            command = [sys.executable, "-m", "logitlab", "exam", folder, *options]
            began = time.perf_counter()
            subprocess.run(command, check=True, capture_output=True)
            seconds = time.perf_counter() - began
            size = Path(folder, "moodle.xml").stat().st_size / 1e6
        row(lessons or "all", count, edition, seconds, size)
