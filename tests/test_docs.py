"""The manual agrees with the course, and its links lead somewhere."""

import json
import re
from importlib import import_module

import pytest

from logitlab import paths
from logitlab.classroom.saved import Role, outputs_in
from logitlab.classroom.standing import course_outline

PAGES = [*sorted(paths.ROOT.glob("*.md")), *sorted(paths.ROOT.glob("docs/*.md"))]


def test_the_readmes_counts_are_the_courses():
    exercises = sum(len(lesson.exercises) for lesson in course_outline())
    notebooks = (json.loads(path.read_bytes()) for path in paths.SOLUTIONS.glob("en/*.ipynb"))
    explorers = sum(Role.of(o).explorer for notebook in notebooks for o in outputs_in(notebook))
    subjects = map(paths.subject_of, paths.lesson_names())
    questions = sum(len(import_module(f"logitlab.exercises.{s}").quiz.questions) for s in subjects)
    counts = f"{exercises} checked exercises, {explorers} explorers and {questions} quiz questions"
    assert counts in (paths.ROOT / "README.md").read_text(encoding="utf-8")


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.+)", page.read_text(encoding="utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for link in re.findall(r"\]\((?!http)([^)\s]+)\)", page.read_text(encoding="utf-8")):
        file, _mark, anchor = link.partition("#")
        target = page.parent / file if file else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link
