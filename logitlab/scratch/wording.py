"""The words of this folder's errors: English, unless the program supplies a translator."""

from collections.abc import Callable

_translator: Callable[..., object] = str.format


def translate_with(translator: Callable[..., object]) -> None:
    """`translator(english, **values)` gives what an error should say."""
    global _translator
    _translator = translator


def _(english: str, **values: object) -> object:
    return _translator(english, **values)
