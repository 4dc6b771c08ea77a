"""The times that the course states, held to the rule and added up."""

import re
import symtable
from collections import Counter

import pytest

from logitlab import paths
from logitlab.authoring.notebooks.source import BREAK, SKIP, Cell, Lesson, read_lesson
from logitlab.authoring.timing import Part, minutes_for, parts_of, timing_table

LESSONS = {name: read_lesson(name) for name in paths.lesson_names()}
each_lesson = pytest.mark.parametrize("name", LESSONS)

SITTINGS = Counter()  # minutes, under the names that the plans use, such as "06a"
for name, lesson in LESSONS.items():
    for part in parts_of(lesson):
        SITTINGS[name.split("_")[0] + "abcd"[part.sitting - 1]] += part.minutes
COURSE = [sitting for sitting in SITTINGS if not sitting.startswith(("start", "00"))]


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


@pytest.mark.parametrize("sitting", SITTINGS)
def test_no_sitting_is_too_long_or_a_scrap(sitting):
    assert 20 <= 5 * round(SITTINGS[sitting] / 5) <= 45, SITTINGS[sitting]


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


def test_a_name_from_a_skipped_part_is_noticed():
    skipped = Part("", 1, True, [Cell("code", "a, b = 1, 2\nc = 3\ndef f(): pass")])
    later = Part("", 1, False, [Cell("code", "c = 4\ndef g(b):\n return f(a, b, c)")])
    assert names_set(skipped) & names_needed([later]) == {"a", "f"}


def sittings_in(text):
    named = re.findall(r"\b\d\d[a-d]?\b", text)
    found = [[sitting for sitting in SITTINGS if sitting.startswith(name)] for name in named]
    assert all(found), f"no such lesson or sitting: {text}"
    return [sitting for sittings in found for sitting in sittings]


def minutes_in(sittings):
    return sum(SITTINGS[sitting] for sitting in sittings)


def said(pattern, name="start"):
    """The groups of `pattern`, where a lesson or its guide says it. Numbers come as numbers."""
    text = "\n".join(cell.text for cell in LESSONS[name].cells + LESSONS[name].guide)
    found = re.search(pattern, text)
    assert found, pattern
    return [int(group) if group.isdigit() else group for group in found.groups()]


def assert_fits(lessons, stated, room):
    minutes = minutes_in(sittings_in(lessons))
    assert minutes == pytest.approx(int(stated.replace("–", "0")), abs=5), lessons
    assert minutes <= room, lessons


def test_the_day_adds_up():
    rows = table_under("## Plan: one day", LESSONS["start"].guide)
    for time, lessons, stated, _result in rows:
        start, end = (60 * int(clock[:2]) + int(clock[3:]) for clock in time.split("–"))
        assert_fits(lessons, stated, end - start)
    taught = sittings_in(" ".join(row[1] for row in rows))
    assert taught == COURSE[: len(taught)]


def test_the_weeks_add_up_and_cover_the_course_in_order():
    meeting, lost, homework = said(r"meeting of (\d+) minutes.*which (\d+).*up to (\d+) minutes")
    rows = table_under("## Plan: nine weeks", LESSONS["start"].guide)
    assert [int(row[0]) for row in rows] == list(range(1, 10))
    for _week, in_class, class_minutes, at_home, home_minutes in rows:
        assert_fits(in_class, class_minutes, meeting - lost)
        assert_fits(at_home, home_minutes, homework)
    assert sittings_in(" ".join(f"{row[1]} {row[3]}" for row in rows)) == COURSE


def test_the_start_page_and_lesson_00_take_what_they_say():
    assert said(r"This page takes about (\d+)") == pytest.approx([SITTINGS["starta"]], abs=4)
    whole = minutes_in(sittings_in("00"))
    exercises = [cell for cell in LESSONS["00_whole_story"].cells if cell.exercise]
    read = whole - sum(map(minutes_for, exercises))
    both = pytest.approx([read, whole], abs=4)
    assert said(r"about (\d+) minutes if you skip.*?and (\d+)", "00_whole_story") == both
    assert said(r"about (\d+) minutes without the exercises, and (\d+)") == both
    assert said(r"One sitting.*about (\d+) minutes") == pytest.approx([read], abs=4)


def test_the_longer_paths_take_what_they_say():
    length = r": about (\d+) hours, in (\d+) sittings"
    last, *whole = said(r"The whole course.*to lesson (\d+)" + length)
    assert last == int(COURSE[-1][:2])
    assert whole == pytest.approx([minutes_in(COURSE) / 60, len(COURSE)], abs=0.75)
    lessons, *short = said(r"Only a survey(.*)" + length)
    survey = sittings_in(lessons)
    assert short == pytest.approx([minutes_in(survey) / 60, len(survey)], abs=0.75)


def test_the_course_map_links_to_every_lesson():
    [course_map] = said(r"(?s)## Course map(.*)## Glossary")
    assert re.findall(r"\((\w+)\.ipynb", course_map) == list(LESSONS)[1:]
