"""Every kind of every lesson, found by itself, marked as Moodle would mark it.

A kind's solver is the function of the same name in solvers/<subject>.py. It takes what the
student sees and a rounding function, and returns an answer for each part: a number, or some words
of the right option. It uses nothing from logitlab.
"""

import contextlib
import io
import re
from functools import cache
from importlib import import_module
from itertools import islice
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
from bs4 import BeautifulSoup

from logitlab import paths, set_language
from logitlab.classroom.exams.bank import Exam, kinds_for, kinds_of, variants
from logitlab.classroom.exams.moodle import moodle_xml
from logitlab.classroom.exams.problems import Code, shown
from logitlab.classroom.exams.questions.diabetes import diabetes_sample
from logitlab.classroom.exams.writing import MOST_VARIANTS
from logitlab.exercises.diabetes import predict_risk
from logitlab.language import Message
from logitlab.scratch import auc
from tests.classroom.exams.moodle_reader import plain, read_moodle

VARIANTS = 25
each_kind = pytest.mark.parametrize(
    "kind", kinds_for(paths.lesson_names()), ids=lambda kind: f"{kind.lesson}-{kind.name}"
)


@cache
def drawn(kind):
    """Each variant, beside what an importer finds for it."""
    set_language("en")
    problems = list(islice(variants(kind, seed=1), VARIANTS))
    questions = read_moodle(moodle_xml(Exam(1, [], {kind: problems}), lambda: None))
    return list(zip(problems, questions, strict=True))


def number(text):
    try:
        return float(str(text).replace("−", "-"))
    except ValueError:
        return text


def seen(problem, question):
    """Each {placeholder} as printed, with `rows` of the tables, `code`, `curve` and `data`."""
    page = BeautifulSoup(question.text, "html.parser")
    messages = [*problem.given, *(part.prompt for part in problem.parts)]
    values = {k: shown(v) for m in messages if isinstance(m, Message) for k, v in m.values.items()}
    given = SimpleNamespace(**{name: number(value) for name, value in values.items()})
    rows = ([number(cell.text) for cell in row("td")] for row in page("tr"))
    given.rows = [np.array([np.nan if isinstance(c, str) else c for c in row]) for row in rows]
    given.code = page.pre and page.pre.text
    given.curve = page.img and np.array(page.img["alt"].rpartition(":")[2].split(","), float)
    given.data = page.a and pd.read_csv(io.BytesIO(question.files[page.a.text]))
    return given


def solver(kind):
    module = import_module(f"tests.classroom.exams.solvers.{paths.subject_of(kind.lesson)}")
    assert "logitlab" not in Path(module.__file__).read_text(encoding="utf-8")
    return getattr(module, kind.name)


@pytest.mark.parametrize("lesson", paths.lesson_names()[1:])
def test_every_teaching_lesson_has_two_kinds(lesson):
    titles = [kind.title.english for kind in kinds_of(lesson)]
    assert len(set(titles)) == len(titles) >= 2


@each_kind
def test_an_independent_calculation_gives_the_same_answers(kind):
    for problem, question in drawn(kind):
        responses = solver(kind)(seen(problem, question), lambda value: value)
        for part, field, response in zip(problem.parts, question.fields, responses, strict=True):
            if field.is_number:
                assert response == pytest.approx(field.right.value, abs=0.6 / 10**part.places)
            else:
                assert [a.grade for a in field.answers if response in plain(a.text)] == [1]


@each_kind
def test_honest_rounding_earns_the_mark(kind):
    """Three decimals in the working and one too few in the answer: each less than is asked."""
    for problem, question in drawn(kind):
        given = seen(problem, question)
        exact, rough = (solver(kind)(given, r) for r in (lambda v: v, lambda v: np.round(v, 3)))
        for part, field, a, b in zip(problem.parts, question.fields, exact, rough, strict=True):
            if field.is_number:
                assert field.match(round(b, part.places)).grade == 1
                if part.places:
                    assert field.match(round(a, part.places - 1)).grade == 1


@each_kind
def test_each_usual_mistake_earns_nothing_but_its_own_feedback(kind):
    for _problem, question in drawn(kind):
        for field in question.fields:
            mistakes = [answer for answer in field.answers if answer is not field.right]
            assert field.marks == 1 and mistakes
            for mistake in mistakes:
                assert mistake.grade == 0 and plain(mistake.feedback)
                for side in (-1, 1) if field.is_number else ():
                    assert field.match(mistake.value + side * mistake.tolerance) is mistake


@each_kind
def test_copying_a_neighbour_does_not_pay(kind):
    keys = [tuple(field.right.text for field in q.fields) for _problem, q in drawn(kind)]
    assert max(map(keys.count, keys)) <= VARIANTS / 2


@each_kind
def test_the_text_is_whole_and_needs_no_mathjax(kind):
    for problem, question in drawn(kind):
        assert problem.working
        feedback = (a.text + a.feedback for field in question.fields for a in field.answers)
        page = BeautifulSoup(" ".join([question.text, question.working, *feedback]), "html.parser")
        for code in page(["pre", "code"]):
            code.decompose()
        assert not re.search(r"[$\\{}^]|\bnan\b|\binf\b|\d\.\d{5}|np\.", page.get_text(" "))
        assert set(re.findall(r'"@@PLUGINFILE@@/([^"]+)"', question.text)) == set(question.files)


@each_kind
def test_there_are_enough_different_variants(kind):
    is_a_sample = drawn(kind)[0][1].files  # random data never runs out, and is slow to draw
    count = VARIANTS + 1 if is_a_sample else MOST_VARIANTS
    assert len(list(islice(variants(kind, seed=2), count))) == count


def test_the_assignments_worked_code_prints_its_answers(tmp_path):
    for problem, question in drawn(diabetes_sample)[:3]:
        ((name, content),) = question.files.items()
        (tmp_path / name).write_bytes(content)
        (code,) = (block.text for block in problem.working if isinstance(block, Code))
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            exec(code, {"FILE": tmp_path / name})
        responses = zip(question.fields, printed.getvalue().split(), strict=True)
        assert [field.match(float(text)).grade for field, text in responses] == [1, 1, 1, 1]


def test_the_lessons_own_pipeline_earns_the_assignments_mark_for_auc():
    for problem, question in drawn(diabetes_sample):
        people = seen(problem, question).data.query("diabetes != 'borderline'")
        X, y = people[["age", "waist_cm", "hdl"]].to_numpy(), (people.diabetes == "yes").to_numpy()
        train = (people["set"] == "train").to_numpy()
        p = predict_risk(X[train], y[train], X[~train])
        assert question.fields[-1].match(round(auc(y[~train], p), 4)).grade == 1
