"""`logitlab exam`, as an instructor runs it."""

import re
import shlex

import pytest
from bs4 import BeautifulSoup

from logitlab import paths
from logitlab.checking import right, wrong
from logitlab.classroom.exams.bank import kinds_for, practice_of, variants
from logitlab.classroom.exams.moodle import cloze_field
from logitlab.classroom.exams.problems import Choice, DegenerateError, Number, Problem, kind
from logitlab.cli import main
from logitlab.language import Message, editions
from tests.classroom.exams.moodle_reader import FIELD, plain, read_field, read_moodle

pytestmark = pytest.mark.filterwarnings("error:Glyph")

SINHALA = re.compile("[\u0d85-\u0dc6]")


def exam(folder, options):
    main(["exam", str(folder), *options.split()])
    return folder


def contents(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def page(folder, name):
    return BeautifulSoup((folder / f"{name}.html").read_text(encoding="utf-8"), "html.parser")


def imported(folder, form="cloze"):
    return [q for q in read_moodle((folder / "moodle.xml").read_bytes()) if q.type == form]


def message(text):
    return Message(text, __name__)


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    options = "--variants 2 --seed 5 --language"
    return {e: exam(tmp_path_factory.mktemp(e), f"{options} {e}") for e in editions()}


def test_each_kind_has_its_own_category(whole):
    categories = [tuple(question.category) for question in imported(whole["en-si"])]
    assert len(set(categories)) == len(kinds_for(paths.lesson_names()))
    assert {categories.count(category) for category in categories} == {2}
    assert {(category[0], len(category)) for category in categories} == {("$course$", 5)}


def test_the_quizzes_are_kept_apart_as_practice(whole):
    quizzes = [question for lesson in paths.lesson_names() for question in practice_of(lesson)]
    assert len(quizzes) > 50
    for quiz, question in zip(quizzes, imported(whole["en"], "multichoice"), strict=True):
        assert question.category[2] == "Practice"
        assert plain(question.text) == quiz.text.text("en").replace("`", "")
        assert [a.grade for a in question.fields[0].answers] == [o.is_right for o in quiz.options]
        assert all(answer.feedback for answer in question.fields[0].answers)


def test_editions_differ_only_in_their_words(whole):
    for versions in zip(*(imported(whole[e]) for e in ("en", "si", "en-si")), strict=True):
        english, sinhala, both = (plain(q.text) + plain(q.working) for q in versions)
        assert SINHALA.search(sinhala) and SINHALA.search(both) and not SINHALA.search(english)
        assert 'lang="en"' not in versions[1].text and 'lang="en"' in versions[2].text
        for fields in zip(*(q.fields for q in versions), strict=True):
            marking = {tuple((a.grade, f.is_number and a.text) for a in f.answers) for f in fields}
            assert len(marking) == 1


def test_the_key_marks_the_papers_as_moodle_would(whole):
    folder = whole["en"]
    in_moodle = {question.name: question for question in imported(folder)}
    sheets = zip(
        *(page(folder, name)("section") for name in ("papers", "assignments")), strict=True
    )
    keys = page(folder, "key")("div", "key")
    for number, ((paper, assignment), key) in enumerate(zip(sheets, keys, strict=True), start=1):
        entries = {tuple(p.text.split()[:2]): p.text.replace("−", "-").split()[2:] for p in key}
        for article in paper("article") + assignment("article"):
            place, title = article.h2.span.text.split(". ", 1)
            question = in_moodle.pop(f"{title} {number:03}")
            assert article.p.text.replace("\xa0", " ") in plain(question.text)
            for part, field in zip(article("div", "part"), question.fields, strict=True):
                answer, *ends = entries.pop((place, part.span.text))
                if field.is_number:
                    assert float(answer) == field.right.value
                    reach = [abs(float(end.strip("[,]")) - float(answer)) for end in ends]
                    assert (reach or [0, 0]) == pytest.approx([field.right.tolerance] * 2)
                else:
                    assert part("li")[ord(answer) - ord("A")].text == plain(field.right.text)
        assert not entries
    assert not in_moodle


def test_each_assignment_has_its_own_file_in_moodle_and_on_paper(whole):
    folder = whole["en"]
    attached = {n: data for q in imported(folder) for n, data in q.files.items() if ".csv" in n}
    linked = {a.text: (folder / a["href"]).read_bytes() for a in page(folder, "assignments")("a")}
    assert attached == linked
    assert len(set(linked.values())) == len(linked) >= 2


def test_papers_carry_their_font_and_pictures(whole):
    papers = page(whole["si"], "papers")
    assert "url(data:font/ttf;base64," in papers.style.string
    assert {image["src"][:15] for image in papers("img")} == {"data:image/png;"}
    assert not papers(["script", "link", "a"])


def test_a_random_seed_is_in_the_key_alone_and_writes_the_exam_again(tmp_path):
    first, other = (exam(tmp_path / name, "--lessons 3 sigmoid --variants 3") for name in "ab")
    assert [q.text for q in imported(first)] != [q.text for q in imported(other)]
    words = shlex.split(page(first, "key").pre.text)
    seed = words[words.index("--seed") + 1].encode()
    assert [path.name for path, data in contents(first).items() if seed in data] == ["key.html"]
    assert contents(exam(tmp_path / "again", " ".join(words[3:]))) == contents(first)


def test_more_variants_or_fewer_lessons_keep_the_earlier_variants(whole, tmp_path):
    larger = imported(exam(tmp_path, "--lessons 03 --variants 4 --seed 5 --language en"))
    earlier = [q.text for q in imported(whole["en"]) if q.category[3] == "03_odds"]
    assert [q.text for q in larger if int(q.name[-3:]) <= 2] == earlier


def test_lesson_00_borrows_questions_without_repeating_them(tmp_path):
    names = [q.name for q in imported(exam(tmp_path, "--lessons 00 02 --variants 1 --language en"))]
    assert len(set(names)) == len(names) == 5
    assert "One step of descent by hand 001" in names
    assert not (tmp_path / "assignments.html").exists()


def test_no_progress_bar_is_written_to_a_log(tmp_path, capsys):
    main(["exam", str(tmp_path), "--lessons", "03", "--variants", "1"])
    assert capsys.readouterr().err == ""


def test_an_earlier_exam_is_never_replaced(whole):
    before = contents(whole["en"])
    for target in (whole["en"], whole["en"] / "key.html"):
        with pytest.raises(SystemExit, match="not an empty folder"):
            exam(target, "--lessons 02 --language en")
    assert contents(whole["en"]) == before


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--variants 0", "from 1 to 500"),
        ("--variants -3", "from 1 to 500"),
        ("--variants 1000000000", "from 1 to 500"),
        ("--lessons 99", "no lesson '99'"),
        ("--lessons start", "start has no exam questions"),
    ],
)
def test_a_bad_request_names_its_cause_and_writes_nothing(tmp_path, options, cause):
    with pytest.raises(SystemExit, match=cause):
        exam(tmp_path / "out", f"{options} --language en")
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("text", ["a } b", "#1 ~ 2", "=1", "%50%", "x <b> & y", "&lt;", "a\\} \\"])
def test_any_text_survives_inside_a_cloze_field(text):
    options = right(message(text), message(text)), wrong(message(text), message(text))
    field = read_field(*FIELD.fullmatch(cloze_field(Choice(message("?"), *options))).groups())
    assert [(a.grade, plain(a.text), plain(a.feedback)) for a in field.answers] == [
        (1, text, text),
        (0, text, text),
    ]


@pytest.mark.parametrize(
    "values", [(0.3, 0.312), (0.3, 0.7, 0.71), (0.505, 0.7), (float("nan"),), (0.3, float("inf"))]
)
def test_a_number_that_cannot_be_marked_fairly_is_drawn_again(values):
    with pytest.raises(DegenerateError):
        Number(message("?"), values[0], *((value, message("why")) for value in values[1:]))


def test_a_kind_that_runs_out_says_so_rather_than_repeating():
    @kind(message("A coin"))
    def coin(rng):
        return Problem([str(rng.integers(2))], [], [])

    with pytest.raises(RuntimeError, match="coin: no new variant after 2"):
        list(variants(coin, seed=0))
