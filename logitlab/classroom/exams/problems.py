"""What a lesson's module builds its exam questions from."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.random import Generator

from logitlab.checking.questions import Option
from logitlab.language import Message, catalogue_of

EASY_GUESSES = (0, 0.5, 1)


class DegenerateError(Exception):
    """These numbers would make a poor question, so others are drawn."""


def require(*conditions: Any) -> None:
    """Draw the question again unless every condition holds."""
    if not all(conditions):
        raise DegenerateError


def between(rng: Generator, low: float, high: float, step: float = 1, size: Any = None) -> Any:
    """A random multiple of `step`, ends included; with `size`, an array of them."""
    return np.round(step * rng.integers(round(low / step), round(high / step) + 1, size), 6)


def signed(rng: Generator, low: float, high: float, step: float = 1, size: Any = None) -> Any:
    """Like `between`, but as often negative as positive."""
    return between(rng, low, high, step, size) * (2 * rng.integers(0, 2, size) - 1)


def labels(rng: Generator, size: int) -> Any:
    """Random labels, with both 0 and 1 among them."""
    y = rng.integers(0, 2, size)
    require(0 < y.sum() < size)
    return y


def shown(value: Any) -> Any:
    """A number as the student reads it, to at most four decimals. Other values are unchanged."""
    if not isinstance(value, int | float | np.number):
        return value
    return f"{float(value):z.4f}".rstrip("0").removesuffix(".").replace("-", "−")


def formula(template: str, *values: Any) -> str:
    """Fill each {} with a number, or with an array's numbers. `e^(…)` is shown raised."""
    text = template.format(*(", ".join(map(shown, np.ravel(value))) for value in values))
    return re.sub(r"(?<=[+−×/] )(−[\d.]+)", r"(\1)", text)


class Table:
    """Rows of numbers or words. The first cell of a row is its heading."""

    def __init__(self, *rows: Sequence[Any]) -> None:
        self.rows = rows


@dataclass(frozen=True)
class Code:
    text: str


@dataclass(frozen=True)
class Curve:
    """A line graph of values that are not negative, at 0, 1, 2 and so on."""

    x_label: Message
    y_label: Message
    values: tuple[float, ...]


@dataclass(frozen=True)
class DataFile:
    """The text of a CSV file to download. It makes its question an assignment."""

    text: str


type Block = Message | str | Table | Code | Curve | DataFile  # a str is a formula


class Number:
    """A number to work out, then (value, feedback) for each usual mistake.

    It is asked for to `places` decimals. The tolerance is just wide enough for an answer
    rounded to one place fewer; a whole number must be exact.
    """

    def __init__(
        self,
        prompt: Message,
        answer: Any,
        *mistakes: tuple[Any, Message],
        places: int = 3,
    ) -> None:
        self.prompt, self.places = prompt, places
        self.tolerance = round(6 / 10**places, places) if places else 0
        self.answer = round(float(answer), places)
        self.mistakes = [(round(float(value), places), why) for value, why in mistakes]
        values = sorted([self.answer, *(value for value, _why in self.mistakes)])
        require(np.isfinite(values).all())
        # No response may earn two verdicts, and no lazy guess may earn the mark.
        require(*(high - low > 2 * self.tolerance + 1e-9 for low, high in pairwise(values)))
        if places:
            require(*(abs(self.answer - guess) > 2 * self.tolerance for guess in EASY_GUESSES))

    def written(self, value: float) -> str:
        return f"{value:z.{self.places}f}"


class Choice:
    """Options made by `right`, `wrong` or `Option`. Each variant shuffles them."""

    def __init__(self, prompt: Message, *options: Option) -> None:
        if sum(option.is_right for option in options) != 1:
            raise ValueError(f"Exactly one option must be right: {prompt.english}")
        self.prompt, self.options = prompt, list(options)


@dataclass(frozen=True)
class Problem:
    """One variant of a question. Each part is worth one mark."""

    given: Sequence[Block]
    parts: Sequence[Number | Choice]
    working: Sequence[Block]

    @property
    def is_assignment(self) -> bool:
        return any(isinstance(block, DataFile) for block in self.given)


@dataclass(frozen=True, eq=False)
class Kind:
    title: Message
    draw: Callable[[Generator], Problem]

    @property
    def name(self) -> str:
        return self.draw.__name__

    @property
    def lesson(self) -> str:
        return catalogue_of(self.draw.__module__)


def kind(title: Message) -> Callable[[Callable[[Generator], Problem]], Kind]:
    """Mark a function that draws one variant as a kind of question."""
    return lambda draw: Kind(title, draw)
