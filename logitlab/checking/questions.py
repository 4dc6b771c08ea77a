"""Multiple-choice questions. A click on an option says whether it is right, and why."""

from dataclasses import dataclass

from logitlab.checking.notices import folded, notice, publish
from logitlab.classroom.saved import Role
from logitlab.language import Message, translator

_ = translator(__name__)


@dataclass(frozen=True)
class Option:
    text: Message
    why: Message
    is_right: bool


def right(text: Message, why: Message) -> Option:
    return Option(text, why, is_right=True)


def wrong(text: Message, why: Message) -> Option:
    return Option(text, why, is_right=False)


class Question:
    def __init__(self, text: Message, *options: Option) -> None:
        self.text = text
        self.options = options


class Quiz:
    """A lesson's questions. Call it with a question's number, from 1, to show that question."""

    def __init__(self, *questions: Question) -> None:
        self.questions = dict(enumerate(questions, start=1))

    def __call__(self, number: int) -> None:
        content = self.html(number)
        publish(content, f"{number}. {self.questions[number].text.inline()}", Role(question=number))

    def html(self, number: int) -> str:
        if number not in self.questions:
            raise ValueError(_("The questions are numbered 1 to {n}.", n=len(self.questions)))
        question = self.questions[number]
        options = "".join(
            folded(
                option.text.html(), notice("good" if option.is_right else "bad", option.why.html())
            )
            for option in question.options
        )
        return f'<div class="logitlab-quiz"><b>{number}. {question.text.html()}</b>{options}</div>'
