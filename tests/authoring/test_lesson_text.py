"""What can be checked in each lesson without running it."""

import importlib
import re
from decimal import Decimal

import nbformat
import pytest

from logitlab import paths
from logitlab.authoring.notebooks import build
from logitlab.authoring.notebooks.source import read_lesson
from logitlab.authoring.translation import catalogues
from logitlab.authoring.translation.proofreading import CODE, MATHS, problems
from logitlab.checking.lessons import exercises_of
from logitlab.language import SHARED_CATALOGUE, built_editions, editions, translations

LESSONS = paths.lesson_names()
each_lesson = pytest.mark.parametrize("name", LESSONS)
each_notebook = pytest.mark.parametrize(
    ("name", "edition"), [(name, edition) for name in LESSONS for edition in built_editions(name)]
)


def solution(name, edition="en"):
    return nbformat.read(paths.SOLUTIONS / edition / f"{name}.ipynb", as_version=4)


@pytest.mark.parametrize("language", translations())
@pytest.mark.parametrize("name", [SHARED_CATALOGUE, *LESSONS])
def test_translation_is_complete_current_and_well_formed(name, language):
    catalogue = catalogues.load(language, name)
    assert list(problems(catalogue, language)) == []


def test_every_lesson_is_built_in_every_edition():
    unbuilt = [name for name in LESSONS if built_editions(name) != editions()]
    assert unbuilt == [], "run `make notebooks`"


@each_notebook
def test_generated_files_are_current(name, edition):
    outputs = build.outputs_of(solution(name, edition))
    files = build.generated_files(read_lesson(name), edition, outputs)
    stale = [path for path, text in files.items() if path.read_text(encoding="utf-8") != text]
    assert stale == [], "run `make notebooks`"


@each_notebook
def test_solution_outputs_are_clean(name, edition):
    for outputs in build.outputs_of(solution(name, edition)).values():
        for output in outputs:
            own = output.get("metadata", {}).get("logitlab", {})
            assert output.get("name") != "stderr", output.text
            assert own.get("outcome", "passed") == "passed"
            assert "trouble" not in own, output.data["text/plain"]
            assert not any("widget" in kind for kind in output.get("data", {}))
    assert (paths.SOLUTIONS / edition / f"{name}.ipynb").stat().st_size < 1_000_000


def visible_text(output):
    data = output.get("data", {})
    if "image/png" in data:
        return data["text/plain"].partition("\n")[2]  # an explorer's readout
    return output.get("text") or re.sub("<[^>]+>", " ", data.get("text/html", data["text/plain"]))


def numbers_in(text):
    return re.findall(r"(?<![\w.])\d+(?:,\d{3})*(?:\.\d+)?(?:e[-+]\d+)?%?", text)


def value_of(number):
    digits = Decimal(number.replace(",", "").rstrip("%"))
    return digits.scaleb(-2) if number.endswith("%") else digits


def is_a_result(number):
    """Small whole numbers, years and the even chance are vocabulary, not results."""
    return not re.fullmatch(r"\d\d?|(18|19|20)\d\d|0\.5|50%|95%|100%?", number)


@each_lesson
def test_numbers_in_the_prose_were_printed_above(name):
    printed, unsupported = set(), []
    for cell in solution(name).cells:
        if cell.cell_type == "code":
            text = " ".join([cell.source.replace("_0", "0"), *map(visible_text, cell.outputs)])
            printed |= {value_of(number) for number in numbers_in(text)}
            continue
        for number in numbers_in(
            re.sub(rf"\$\$[^$]+\$\$|{CODE}|{MATHS}|\]\(.*?\)", "", cell.source)
        ):
            value = value_of(number)
            half_a_digit = Decimal(5).scaleb(value.as_tuple().exponent - 1)
            if is_a_result(number) and all(abs(value - p) > half_a_digit for p in printed):
                unsupported.append(f"{number} in {cell.source[:50]!r}")
    assert unsupported == []


@each_lesson
def test_cells_are_small_and_well_formed(name):
    for cell in read_lesson(name).cells:
        if cell.kind == "prose":
            assert not re.search(r"(?m)^#+ |\$\$", cell.text), f"needs a blank line: {cell.text}"
            assert len(cell.text) <= 750, f"too long for a slide in two languages: {cell.text}"
        if cell.kind == "code":
            assert not cell.text.endswith(";"), "nbval fails such a cell"
            assert len(cell.text.splitlines()) <= 20, cell.text


@each_lesson
def test_links_lead_to_lessons(name):
    text = " ".join(cell.source for cell in solution(name).cells if cell.cell_type == "markdown")
    assert set(re.findall(r"\]\((\w+)\.ipynb", text)) <= set(LESSONS)


@each_lesson
def test_each_exercise_has_hints_and_is_followed_by_its_check(name):
    lesson = read_lesson(name)
    assert lesson.exercises == list(exercises_of(name))
    assert len(lesson.exercises) >= (1 if name == "start" else 2)
    for cell, following in zip(lesson.cells, lesson.cells[1:], strict=False):
        if cell.exercise:
            assert following.text.startswith(f'check("{cell.exercise}")')
            assert len(exercises_of(name)[cell.exercise].hints) >= 2


@each_lesson
def test_each_question_is_asked_and_has_one_right_answer(name):
    questions = importlib.import_module(
        f"logitlab.exercises.{paths.subject_of(name)}"
    ).quiz.questions
    asked = [cell.text for cell in read_lesson(name).cells if cell.text.startswith("quiz(")]
    assert asked == [f"quiz({number})" for number in questions]
    answers = [[option.is_right for option in q.options] for q in questions.values()]
    assert all(sum(options) == 1 and len(options) >= 3 for options in answers)
    assert len({options.index(True) for options in answers}) > 1, "always in the same place"
