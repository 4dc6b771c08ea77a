"""The times that the course states, held to the rule and added up."""

import re
import symtable
from collections import Counter

import pytest

from logitlab import paths
from logitlab.authoring.notebooks.source import Cell, Lesson, read_lesson
from logitlab.authoring.timing import BREAK, SKIP, minutes_for, parts_of, timing_table

LESSONS = {name: read_lesson(name) for name in paths.lesson_names()}
each_lesson = pytest.mark.parametrize("name", LESSONS)


def rows_of(table):
    return [[field.strip() for field in row.split("|")[1:-1]] for row in table.splitlines()[2:]]


def table_under(heading, cells):
    after = cells[[cell.text for cell in cells].index(heading) :]
    return rows_of(next(cell.text for cell in after if cell.text.startswith("|")))


@pytest.mark.parametrize(
    ("cell", "minutes"),
    [
        (Cell("prose", "- word | " * 240), 2),
        (Cell("prose", "**Predict first.**" + " word" * 118), 3),
        (Cell("prose", "Allow about 20 minutes." + " word" * 116), 21),
        (Cell("maths", "$$z = wx + b$$"), 1.5),
        (Cell("code", "x = 1\n\n" * 5), 0.5),
        (Cell("code", 'import numpy\nset_language("en")'), 0),
        (Cell("code", "quiz(1)"), 1),
        (Cell("code", 'def f(x):\n "Doc."\n if x:\n  x = 1\n return x', exercise="f"), 4.5),
    ],
)
def test_the_rule(cell, minutes):
    assert minutes_for(cell) == pytest.approx(minutes)


def test_breaks_and_skips_divide_the_table():
    texts = f"# T,1,## A,1,### B,{SKIP},1,### C,1,### D,1,{BREAK},### E,1".replace("1", "quiz(1)")
    kinds = {"#": "heading", "q": "code", ">": "prose"}
    cells = [Cell(kinds[text[0]], text) for text in texts.split(",")]
    assert rows_of(timing_table(Lesson("test", cells, [], []))) == [
        ["1", "1", "Opening"],
        ["1", "1", "A"],
        ["1", "1", "B (may be skipped)"],
        ["1", "2", "C"],
        ["2", "1", "E"],
        ["", "6", "In all"],
    ]


@each_lesson
def test_the_guide_follows_the_rule(name):
    table = timing_table(LESSONS[name])
    advice = f"the Timing table should be:\n{table}"
    stated, due = table_under("## Timing", LESSONS[name].guide), rows_of(table)
    assert [row[::2] for row in stated] == [row[::2] for row in due], advice
    *minutes, total = (int(row[1]) for row in stated)
    exact = [part.minutes for part in parts_of(LESSONS[name])]
    assert minutes == pytest.approx(exact, abs=2), advice
    assert sum(minutes) == total == pytest.approx(sum(exact), abs=3), advice


@each_lesson
def test_no_sitting_is_too_long_or_a_scrap(name):
    sittings = Counter()
    for part in parts_of(LESSONS[name]):
        sittings[part.sitting] += part.minutes
    assert all(20 <= 5 * round(minutes / 5) <= 45 for minutes in sittings.values()), sittings


@each_lesson
def test_marks_are_in_place_and_a_skip_loses_nothing(name):
    parts = parts_of(LESSONS[name])
    for i, part in enumerate(parts):
        for place, cell in enumerate(part.cells):
            if cell.text.startswith(SKIP):
                assert part.skippable and place == 1, "a skip goes directly under a heading"
            if cell.text.startswith(BREAK):
                rest = part.cells[place + 1 :]
                assert [later.only for later in rest] == ["notebook"], "say how to come back"
        if part.skippable:
            assert not any(cell.exercise for cell in part.cells), part.title
            assert not names_set(part) & names_needed(parts[i + 1 :]), part.title


def names_set(part):
    code = "\n".join(cell.text for cell in part.cells if cell.kind == "code")
    return set(re.findall(r"\w+", " ".join(re.findall(r"(?m)^(?:def \w+|[\w, ]+ =)", code))))


def names_needed(parts):
    """What later code reads from the notebook before it has set it."""
    needed, known = set(), set()
    for cell in (cell for part in parts for cell in part.cells if cell.kind == "code"):
        tables = [top := symtable.symtable(cell.text, "cell", "exec")]
        known |= {symbol.get_name() for symbol in top.get_symbols() if symbol.is_assigned()}
        for table in tables:
            tables += table.get_children()
            needed |= {s.get_name() for s in table.get_symbols() if s.is_global()} - known
    return needed
