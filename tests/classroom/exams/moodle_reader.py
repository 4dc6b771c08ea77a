"""Reads Moodle XML by the rules of Moodle's importer, sharing no code with the writer."""

import base64
import html
import re
from dataclasses import dataclass, field
from xml.dom import minidom

from bs4 import BeautifulSoup

FIELD = re.compile(r"\{(\d*):(NUMERICAL|MULTICHOICE_V):(.*?)(?<!\\)\}", re.DOTALL)
NUMBER = r"-?\d+\.?\d*"


@dataclass
class Answer:
    grade: float
    text: str
    feedback: str

    @property
    def value(self):
        return float(self.text.split(":")[0])

    @property
    def tolerance(self):
        return float(self.text.split(":")[1])


@dataclass
class Field:
    marks: int
    is_number: bool
    answers: list

    @property
    def right(self):
        (answer,) = (answer for answer in self.answers if answer.grade == 1)
        return answer

    def match(self, response):
        """The first answer that a typed number is close enough to."""
        near = (a for a in self.answers if abs(response - a.value) <= a.tolerance + 1e-12)
        return next(near, Answer(0, "", ""))


@dataclass
class Imported:
    type: str
    category: list
    name: str
    text: str
    working: str = ""
    files: dict = field(default_factory=dict)
    fields: list = field(default_factory=list)


def plain(markup):
    return BeautifulSoup(markup, "html.parser").get_text()


def unescaped(text):
    return html.unescape(text).replace(r"\}", "}").replace(r"\#", "#")


def read_field(marks, form, body):
    answers = []
    for alternative in re.split(r"(?<!\\)~", body):
        grade, rest = re.fullmatch(r"(=|%-?\d+%)?(.+)", alternative, re.DOTALL).groups("%0%")
        text, *feedback = re.split(r"(?<!\\)#", rest, maxsplit=1)
        assert form != "NUMERICAL" or re.fullmatch(f"{NUMBER}:{NUMBER}", text), text
        share = 1 if grade == "=" else int(grade.strip("%")) / 100
        answers.append(Answer(share, unescaped(text), unescaped("".join(feedback))))
    return Field(int(marks or 1), form == "NUMERICAL", answers)


def children(node, tag):
    return [child for child in node.childNodes if child.nodeName == tag]


def text_of(node, *path):
    for tag in (*path, "text"):
        (node,) = children(node, tag)
    return "".join(child.data for child in node.childNodes).strip()


def read_moodle(content):
    quiz = minidom.parseString(content).documentElement
    assert quiz.tagName == "quiz"
    questions, category = [], None
    for node in children(quiz, "question"):
        form = node.getAttribute("type")
        if form == "category":
            category = re.split("(?<!/)/(?!/)", text_of(node, "category"))
            continue
        question = Imported(form, category, text_of(node, "name"), text_of(node, "questiontext"))
        for file in children(children(node, "questiontext")[0], "file"):
            assert file.getAttribute("encoding") == "base64"
            question.files[file.getAttribute("name")] = base64.b64decode(file.firstChild.data)
        if form == "cloze":
            question.fields = [read_field(*found) for found in FIELD.findall(question.text)]
            question.text = FIELD.sub("", question.text)
            question.working = text_of(node, "generalfeedback")
        else:
            answers = [
                Answer(int(a.getAttribute("fraction")) / 100, text_of(a), text_of(a, "feedback"))
                for a in children(node, "answer")
            ]
            question.fields = [
                Field(int(children(node, "defaultgrade")[0].firstChild.data), False, answers)
            ]
        questions.append(question)
    return questions
