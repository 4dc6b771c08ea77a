"""An exam as Moodle XML: Cloze questions to mark, and the lessons' quizzes to practise on."""

import base64
from collections.abc import Callable, Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from logitlab.checking import Question
from logitlab.classroom.exams import markup
from logitlab.classroom.exams.bank import Exam, practice_of
from logitlab.classroom.exams.markup import words
from logitlab.classroom.exams.problems import Block, Choice, Kind, Number, Problem
from logitlab.language import current_edition, translator

_ = translator(__name__)

# Inside a Cloze field, Moodle decodes entities once, then turns \} and \# into } and #.
# It has no escape for ~ or \, so those travel as character references.
CLOZE_ESCAPES = str.maketrans(
    {"&": "&amp;", "}": r"\}", "#": r"\#", "~": r"&amp;\#126;", "\\": r"&amp;\#92;"}
)


def cloze_field(part: Number | Choice) -> str:
    """An answer box worth one mark. Moodle takes the first answer that matches."""
    if isinstance(part, Number):
        form, margin = "NUMERICAL", part.written(part.tolerance)
        answers = [(True, f"{part.written(part.answer)}:{margin}", "")]
        answers += [(False, f"{part.written(v)}:{margin}", words(why)) for v, why in part.mistakes]
    else:
        form = "MULTICHOICE_V"
        answers = [(each.is_right, words(each.text), words(each.why)) for each in part.options]
    alternatives = (
        ("=" if is_right else "%0%")
        + answer.translate(CLOZE_ESCAPES)
        + (f"#{why.translate(CLOZE_ESCAPES)}" if why else "")
        for is_right, answer, why in answers
    )
    return f"{{1:{form}:{'~'.join(alternatives)}}}"


def add_text(parent: Element, tag: str, text: str, **attributes: str) -> Element:
    element = SubElement(parent, tag, attributes)
    SubElement(element, "text").text = text
    return element


def add_html(
    parent: Element, tag: str, content: Sequence[Block], file_name: str, rest: str
) -> None:
    """Blocks, then the markup in `rest`. Their files go inside the same element."""
    element = SubElement(parent, tag, format="html")
    text = SubElement(element, "text")

    def attach(name: str, data: bytes) -> str:
        file = SubElement(element, "file", name=name, path="/", encoding="base64")
        file.text = base64.b64encode(data).decode("ascii")
        return f"@@PLUGINFILE@@/{name}"

    # A brace in the question's own text must not open a Cloze field.
    text.text = markup.blocks(content, attach, file_name).replace("{", "&#123;") + rest


def add_category(quiz: Element, *names: str) -> None:
    path = "/".join(name.replace("/", "//") for name in ("$course$", *names))
    add_text(SubElement(quiz, "question", type="category"), "category", path)


def add_variant(quiz: Element, exam: Exam, kind: Kind, number: int, problem: Problem) -> None:
    question = SubElement(quiz, "question", type="cloze")
    add_text(question, "name", f"{kind.title.inline()} {number:03}")
    parts = "".join(
        f"<p>{markup.letter(place)} {words(part.prompt).replace('{', '&#123;')}</p><div>"
        + cloze_field(part)
        + (f" {markup.precision(part)}" if isinstance(part, Number) else "")
        + "</div>"
        for place, part in enumerate(problem.parts)
    )
    if any(isinstance(part, Number) and part.places for part in problem.parts):
        parts += f"<p><small>{words(markup.ROUNDING)}</small></p>"
    file_name, answers = exam.file_name(kind, number), markup.answers(problem.parts)
    add_html(question, "questiontext", problem.given, file_name, parts)
    add_html(question, "generalfeedback", problem.working, file_name, answers)


def add_practice(quiz: Element, name: str, practice: Question) -> None:
    question = SubElement(quiz, "question", type="multichoice")
    add_text(question, "name", name)
    add_text(question, "questiontext", f"<p>{practice.text.html()}</p>", format="html")
    settings = {"defaultgrade": "1", "single": "true", "shuffleanswers": "true"}
    for tag, value in settings.items():
        SubElement(question, tag).text = value
    for option in practice.options:
        fraction = "100" if option.is_right else "0"
        answer = add_text(question, "answer", option.text.html(), fraction=fraction, format="html")
        add_text(answer, "feedback", option.why.html(), format="html")


def moodle_xml(exam: Exam, after_each_kind: Callable[[], object]) -> bytes:
    quiz = Element("quiz")
    top = f"logitlab {exam.code} {current_edition()}"
    for kind, problems in exam.problems.items():
        add_category(quiz, top, _("Exam").inline(), kind.lesson, kind.title.inline())
        for number, problem in zip(exam.numbers, problems, strict=True):
            add_variant(quiz, exam, kind, number, problem)
        after_each_kind()
    for lesson in filter(practice_of, exam.lessons):
        add_category(quiz, top, _("Practice").inline(), lesson)
        for number, practice in enumerate(practice_of(lesson), start=1):
            add_practice(quiz, f"{lesson} {number}", practice)
    indent(quiz)
    return tostring(quiz, encoding="UTF-8", xml_declaration=True)
