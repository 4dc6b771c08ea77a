"""Notes on slips of Python itself, which can spoil an answer to any exercise."""

import re
from collections.abc import Iterator
from types import FunctionType
from typing import Any

from logitlab.checking.inspection import globals_read_by
from logitlab.language import Message, translator

_ = translator(__name__)

NOT_CALLED = _("A method is named but never called. Add its brackets, as in `.mean()`.")

# A pattern in the error's text, and what it usually means.
MEANINGS = {
    r"NameError: name '(?P<name>\w+)'": _(
        "This lesson knows no `{name}` yet. Check its spelling, and that the code above has run. "
        "A function from another lesson is here only if this one imports it."
    ),
    r"matmul: Input operand|shapes .* not aligned": _(
        "The two sides of the product do not fit. The last size on the left must equal the first "
        "on the right. Print each `.shape`, and look for a missing `.T`."
    ),
    r"'numpy' has no attribute 'ln'": _("NumPy writes ln as `np.log`."),
    r"'(builtin_function_or_)?method'": NOT_CALLED,
    r"arrays can be converted to Python scalars": _(
        "Functions from `math` take one number. For an array use NumPy's, such as `np.exp`."
    ),
    r"'LogisticRegression' object has no attribute '[wb]'": _(
        "The finished class calls these `coef_` and `intercept_`. "
        "Its `decision_function` gives the scores."
    ),
}

# The same for code that Python cannot read. The first pattern that fits is the one to use.
MISTYPINGS = {
    r"invalid (non-printable )?character": _(
        "Python does not know one of these characters. Use straight quotes, and the plain signs "
        "`-`, `*` and `/`. Sinhala letters go inside quotes."
    ),
    r"never closed|unmatched|does not match opening": _(
        "A bracket has no partner. Each `(` needs its `)`, and each `[` its `]`."
    ),
    r"unterminated": _("A quotation mark has no partner. Text needs one at each end."),
    r"indent|outside function": _(
        "The spaces at the start of a line are wrong. Each line inside a function starts with "
        "four, and with four more inside an `if` or a `for`."
    ),
    r"": _(
        "Python cannot read this line. Look for a missing `*`, comma or colon, and for a capital "
        "letter that should be small, as in `Return`."
    ),
}


def mistyping_in(error: SyntaxError) -> Message:
    return next(tip for pattern, tip in MISTYPINGS.items() if re.search(pattern, str(error)))


def meaning_of(error: Exception | None, result: Any) -> Iterator[Message]:
    if callable(result) and hasattr(result, "__self__"):
        yield NOT_CALLED
    for pattern, meaning in MEANINGS.items():
        if match := re.search(pattern, f"{type(error).__name__}: {error}"):
            yield _(meaning.english, **match.groupdict())


def borrowed_data(function: Any, reference: Any, namespace: dict[str, Any]) -> Iterator[Message]:
    """The lesson's own `y` in place of an argument is right by hand, and wrong in a check."""
    if not isinstance(function, FunctionType):
        return
    for name in sorted(globals_read_by(function.__code__) - globals_read_by(reference.__code__)):
        if getattr(namespace.get(name), "ndim", 0) in (1, 2):  # an array or a table
            yield _(
                "`{name}` is not one of your function's arguments. It comes from the code above, "
                "and the check uses other data.",
                name=name,
            )
