"""What an exercise is made of."""

import operator
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from logitlab.checking.draw import Draw
from logitlab.checking.notices import folded, notice
from logitlab.language import Message, translator

_ = translator(__name__)

Case = tuple[Any, ...]  # the arguments of one call


@dataclass(frozen=True)
class Raises:
    """An exception of this kind, with this regular expression somewhere in its text."""

    kind: type[Exception] | tuple[type[Exception], ...]
    pattern: str = ""

    def matches(self, error: Exception | None) -> bool:
        return isinstance(error, self.kind) and bool(re.search(self.pattern, str(error)))


@dataclass(frozen=True)
class Mistake:
    """A usual wrong answer. An attempt that behaves like it gets this advice."""

    code: str  # saved in students' notebooks, so it must not be renamed
    like: Callable[..., Any] | Raises  # a function with the same results, or what stops it
    advice: Message


class Facts:
    """Named facts about a call. The student reads the names; the check compares the numbers."""

    def __init__(self, **facts: Any) -> None:
        vars(self).update(facts)

    def __array__(self, dtype: Any = None, copy: Any = None) -> np.ndarray:
        facts = (np.nan if isinstance(fact, str) else fact for fact in vars(self).values())
        return np.concatenate([np.ravel(fact) for fact in facts], dtype=float)


@dataclass(frozen=True)
class Exercise:
    """A function for the student to write, judged only by what it does."""

    reference: Callable[..., Any]
    cases: Sequence[Case]  # chosen to tell the mistakes apart, the simplest first
    hints: Sequence[Message]
    mistakes: Sequence[Mistake] = ()
    # observe(function, *case) gives what to compare, when that is not the return value.
    observe: Callable[..., Any] = operator.call
    random_case: Callable[[Draw], Case] | None = None
    draws: int = 40  # how many random cases; fewer where the function is slow

    @property
    def name(self) -> str:
        return self.reference.__name__

    @cached_property
    def random_cases(self) -> list[Case]:
        """The smallest first, because a student is shown the first that fails."""
        make = self.random_case
        cases = [make(Draw(seed)) for seed in range(self.draws)] if make else []
        return sorted(cases, key=lambda case: sum(getattr(value, "size", 1) for value in case))

    def hints_html(self) -> str:
        """Each hint holds the next, so they open one at a time."""
        inner = ""
        for number, hint in reversed(list(enumerate(self.hints, start=1))):
            title = _("Hint {number} of {total}", number=number, total=len(self.hints))
            inner = folded(title.html(" · "), notice("plain", hint.html()) + inner)
        return inner
