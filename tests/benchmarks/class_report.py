"""`logitlab report` on a class that ran every lesson, as a folder and as Moodle's zip."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from logitlab import paths
from tests.benchmarks.timing import heading, row

WEEK = ("02", "03")


def finished_lessons():
    for path in sorted((paths.SOLUTIONS / "en-si").glob("*.ipynb")):
        notebook = json.loads(path.read_bytes())
        notebook["metadata"]["logitlab"]["solved"] = False
        for cell in notebook["cells"]:
            if "exercise" in cell["metadata"].get("tags", ()):
                cell["source"].append("\n# by STUDENT")  # no two students' answers are one text
        yield path.name, json.dumps(notebook, ensure_ascii=False, indent=1).encode()


def make_class(folder, students, lessons):
    with ZipFile(folder.with_suffix(".zip"), "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for student in range(students):
            own = folder / f"Student {student}_{student}_assignsubmission_file"
            own.mkdir(parents=True)
            for name, lesson in lessons.items():
                content = lesson.replace(b"by STUDENT", b"by %d" % student)
                (own / name).write_bytes(content)
                archive.writestr(f"{own.name}/{name}", content)


def seconds(path, students):
    began, before = time.perf_counter(), os.times()
    command = [sys.executable, "-m", "logitlab", "report", str(path)]
    shown = subprocess.run(command, check=True, capture_output=True).stdout
    after = os.times()
    assert shown.count(b"  Student ") == students
    cpu = sum(after[2:4]) - sum(before[2:4])
    return f"{time.perf_counter() - began:.1f} s (CPU {cpu:.1f})"


def main(*sizes):
    """Give a number of students, such as 1000, to time only that many with every lesson."""
    every = dict(finished_lessons())
    week = {name: content for name, content in every.items() if name.startswith(WEEK)}
    classes = [(int(size), every) for size in sizes] or [(200, week), (1000, week), (200, every)]
    heading("students", "notebooks each", "MB", "folder", "zip")
    for students, lessons in classes:
        with tempfile.TemporaryDirectory() as temporary:
            folder = Path(temporary) / "class"
            make_class(folder, students, lessons)
            size = students * sum(map(len, lessons.values())) / 2**20
            times = [seconds(path, students) for path in (folder, folder.with_suffix(".zip"))]
            row(students, len(lessons), size, *times)


if __name__ == "__main__":
    main(*sys.argv[1:])
