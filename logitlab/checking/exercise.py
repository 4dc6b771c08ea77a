"""What an exercise is made of."""

import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from logitlab.checking.notices import folded, notice
from logitlab.language import Message, translator

_ = translator(__name__)


@dataclass(frozen=True)
class Mistake:
    """A usual wrong answer. An attempt that gives the same results gets this advice."""

    code: str  # saved in students' notebooks, so it must not be renamed
    function: Callable[..., Any]
    advice: Message


@dataclass(frozen=True)
class Exercise:
    """A function for the student to write, judged only by what it does."""

    reference: Callable[..., Any]
    cases: Sequence[tuple[Any, ...]]  # arguments, the simplest first
    hints: Sequence[Message]
    mistakes: Sequence[Mistake] = ()
    # observe(function, *case) gives what to compare, when that is not the return value.
    observe: Callable[..., Any] = operator.call

    @property
    def name(self) -> str:
        return self.reference.__name__

    def hints_html(self) -> str:
        """Each hint holds the next, so they open one at a time."""
        inner = ""
        for number, hint in reversed(list(enumerate(self.hints, start=1))):
            title = _("Hint {number} of {total}", number=number, total=len(self.hints))
            inner = folded(title.html(" · "), notice("plain", hint.html()) + inner)
        return inner
