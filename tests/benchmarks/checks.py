"""How long a check takes, for every answer in tests/answers."""

import statistics
import time

from logitlab import paths
from logitlab.authoring.notebooks.source import read_lesson
from logitlab.checking.practice import Practice
from tests.benchmarks.timing import heading, row
from tests.checking.test_numpy_only import submissions
from tests.student import code_of


def main(*lessons):
    heading("Lesson", "Answers", "Median check, CPU ms", "Slowest reference", "Slowest answer")
    for lesson in map(read_lesson, lessons or paths.lesson_names()):
        practice, times = Practice(lesson.name, code_of(lesson)), {}
        for exercise, cell, _verdict in submissions(lesson):
            began = time.process_time()
            practice.submit(exercise, cell)
            times[cell] = 1000 * (time.process_time() - began)
        reference = max(times[cell.text] for cell in lesson.cells if cell.exercise)
        every = times.values()
        row(lesson.name, len(times), statistics.median(every), reference, max(every))
