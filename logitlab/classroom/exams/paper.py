"""An exam as pages to print: the papers, their key and the worked answers."""

import base64
import re
from collections.abc import Iterable
from importlib.metadata import version
from pathlib import Path

from logitlab.classroom.exams import markup
from logitlab.classroom.exams.bank import Exam
from logitlab.classroom.exams.markup import letter, words
from logitlab.classroom.exams.problems import Choice, Kind, Number, Problem
from logitlab.language import ENGLISH, Message, current_edition, translator
from logitlab.language.fonts import embedded_font

_ = translator(__name__)

DATA_FOLDER = "data"


def page(title: Message, exam: Exam, sections: Iterable[str]) -> bytes:
    """A page that carries its own fonts, so that it can go to a print shop alone."""
    style = Path(__file__).with_name("paper.css").read_text(encoding="utf-8")
    for code in current_edition().languages:
        if code != ENGLISH:
            style += embedded_font(code) + f':root {{ --translation: "logitlab-{code}"; }}'
    return (
        f'<!doctype html><html lang="{current_edition().languages[0]}"><meta charset="utf-8">'
        f"<title>{title.inline()} {exam.code}</title><style>{style}</style>"
        + "\n".join(sections)
        + "</html>"
    ).encode("utf-8")


def heading(title: Message, exam: Exam, number: int) -> str:
    return f"<h1>{words(title, ' · ')} {number}<small>{exam.code}</small></h1>"


def option_letter(place: int) -> str:
    return chr(ord("A") + place)


def answer_space(part: Number | Choice) -> str:
    if isinstance(part, Number):
        return f'<p class="answer">{markup.precision(part)} <span class="box"></span></p>'
    options = "".join(f"<li>{words(option.text)}</li>" for option in part.options)
    return f'<ol type="A">{options}</ol>'


def feedback(part: Number | Choice) -> list[tuple[str, Message]]:
    """Each response that has feedback of its own."""
    if isinstance(part, Number):
        return [(part.written(value).replace("-", "−"), why) for value, why in part.mistakes]
    return [(option_letter(place), option.why) for place, option in enumerate(part.options)]


def key_entry(part: Number | Choice) -> str:
    if isinstance(part, Choice):
        return f"<b>{option_letter([option.is_right for option in part.options].index(True))}</b>"
    ends = (part.written(part.answer + side * part.tolerance) for side in (-1, 1))
    accepted = f" [{', '.join(ends)}]".replace("-", "−") if part.tolerance else ""
    return f"<b>{markup.right_answer(part)}</b>{accepted}"


class Printer:
    """Makes the files of one exam, by their names."""

    def __init__(self, exam: Exam) -> None:
        self.exam = exam
        self.data_files: dict[str, bytes] = {}

    def attach(self, name: str, data: bytes) -> str:
        if name.endswith(".png"):
            return f"data:image/png;base64,{base64.b64encode(data).decode('ascii')}"
        self.data_files[f"{DATA_FOLDER}/{name}"] = data
        return f"{DATA_FOLDER}/{name}"

    def article(self, number: int, place: int, kind: Kind, body: str) -> str:
        """Every question names its paper, in case the sheets get mixed."""
        return (
            f"<article><h2><span>{place}. {words(kind.title, ' · ')}</span>"
            f"<small>{self.exam.code}/{number}</small></h2>{body}</article>"
        )

    def question(self, number: int, kind: Kind, problem: Problem) -> str:
        given = markup.blocks(problem.given, self.attach, self.exam.file_name(kind, number))
        given = re.sub(r" = (?=[−\d])", "\xa0=\xa0", given)  # a value stays beside its name
        return given + "".join(
            f'<div class="part"><span>{letter(place)}</span><div><p>{words(part.prompt)}</p>'
            f"{answer_space(part)}</div></div>"
            for place, part in enumerate(problem.parts)
        )

    def sheet(self, title: Message, number: int, assignments: bool) -> str:
        """A student's paper, or their assignment. Empty if the exam has no such questions."""
        chosen = [
            (place, kind, problem)
            for place, (kind, problem) in enumerate(self.exam.paper(number), start=1)
            if problem.is_assignment == assignments
        ]
        marks = sum(len(problem.parts) for _place, _kind, problem in chosen)
        rules = _(
            "Each part is worth one mark, {marks} in all. Circle one letter where there is a choice.",
            marks=marks,
        )
        blanks = "".join(
            f'<p><span>{words(label, " · ")}:</span><span class="line"></span></p>'
            for label in (_("Name"), _("Index number"))
        )
        articles = "".join(
            self.article(number, place, kind, self.question(number, kind, problem))
            for place, kind, problem in chosen
        )
        return articles and (
            f'<section>{heading(title, self.exam, number)}<div class="who">{blanks}</div>'
            f"<p>{words(rules)}</p><p>{words(markup.ROUNDING)}</p>{articles}</section>"
        )

    def worked(self, number: int) -> str:
        articles = []
        for place, (kind, problem) in enumerate(self.exam.paper(number), start=1):
            body = markup.blocks(problem.working, self.attach, self.exam.file_name(kind, number))
            for index, part in enumerate(problem.parts):
                responses = "".join(
                    f"<dt>{response}</dt><dd>{words(why)}</dd>" for response, why in feedback(part)
                )
                body += f"<p>{letter(index)} {key_entry(part)}</p><dl>{responses}</dl>"
            articles.append(self.article(number, place, kind, body))
        title = heading(_("Worked answers for paper"), self.exam, number)
        return f"<section>{title}{''.join(articles)}</section>"

    def key(self) -> list[str]:
        exam = self.exam
        lessons = " ".join(lesson.split("_")[0] for lesson in exam.lessons)
        command = (
            f"logitlab exam OUT --seed {exam.seed} --variants {len(exam.numbers)}"
            f" --language {current_edition()} --lessons {lessons}"
        )
        notes = (
            _("Keep this key and its seed, {seed}, from the students.", seed=str(exam.seed)),
            _("Give the mark for any answer in the range in square brackets, ends included."),
            _(
                "With logitlab {version}, this command writes the same exam again:",
                version=version("logitlab"),
            ),
        )
        sections = [f"<h1>{words(_('Key'), ' · ')}<small>{exam.code}</small></h1>"]
        sections += [*(f"<p>{words(note)}</p>" for note in notes), f"<pre>{command}</pre>"]
        for number in exam.numbers:
            entries = "".join(
                f"<p>{place} {letter(index)} {key_entry(part)}</p>"
                for place, (_kind, problem) in enumerate(exam.paper(number), start=1)
                for index, part in enumerate(problem.parts)
            )
            title = f"<h2><span>{words(_('Paper'), ' · ')} {number}</span></h2>"
            sections.append(f'<article>{title}<div class="key">{entries}</div></article>')
        return sections

    def files(self) -> dict[str, bytes]:
        exam = self.exam
        files = {
            "key.html": page(_("Key"), exam, self.key()),
            "worked.html": page(_("Worked answers"), exam, map(self.worked, exam.numbers)),
        }
        for name, title, assignments in (
            ("papers.html", _("Paper"), False),
            ("assignments.html", _("Assignment"), True),
        ):
            sheets = [self.sheet(title, number, assignments) for number in exam.numbers]
            if any(sheets):
                files[name] = page(title, exam, sheets)
        return files | self.data_files
