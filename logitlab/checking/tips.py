"""Notes on slips of Python itself, which can spoil an answer to any exercise."""

import re
from collections.abc import Iterator
from types import FunctionType
from typing import Any

from logitlab.checking.inspection import globals_read_by
from logitlab.language import Message, translator

_ = translator(__name__)

NOT_CALLED = _("A method is named but never called. Add its brackets, as in `.mean()`.")

# A pattern in the error's text, and what it usually means. The first that fits is the one to use.
MEANINGS = {
    r"('numpy' has no attribute|NameError: name) 'ln'": _("NumPy writes ln as `np.log`."),
    r"NameError: name '(?P<name>exp|log|sqrt|square|mean|std|where|zeros|array)'": _(
        "This function belongs to NumPy. Write `np.{name}`."
    ),
    r"NameError: name '(e|math|numpy)'": _(
        "Use NumPy, which is called `np` here. For example, e to the power z is `np.exp(z)`."
    ),
    r"NameError: name '(?P<left>[wX])(?P<right>[xw])'": _(
        "Python reads `{left}{right}` as one name. Write the sign for a product: `*`, or `@` to "
        "multiply and add."
    ),
    r"NameError: name '(?P<name>[A-Za-z])'": _(
        "`{name}` has no value here. A letter from a formula must be an argument, or be worked "
        "out on an earlier line of your function. Capital and small letters are different names."
    ),
    r"NameError: name '(?P<name>\w+)'": _(
        "This lesson knows no `{name}` yet. Check its spelling, and that the code above has run. "
        "A function from another lesson is here only if this one imports it."
    ),
    r"matmul: Input operand|shapes .* not aligned": _(
        "The two sides of the product do not fit. The last size on the left must equal the first "
        "on the right. Print each `.shape`, and look for a missing `.T`."
    ),
    r"'(builtin_function_or_)?method'": NOT_CALLED,
    r"unsupported operand.*'(function|numpy\.ufunc)'": _(
        "A function is used as if it were a number. Call it, with its input in round brackets "
        "straight after its name, as in `np.exp(z)`."
    ),
    r"'(int|float|numpy\.\w+)' object is not callable": _(
        "Round brackets straight after a value try to call it. To multiply, write `*`. To pick "
        "from an array, use square brackets."
    ),
    r"'int' object is not iterable": _(
        "A loop cannot go through one number. To repeat n times, write `for i in range(n):`."
    ),
    r"truth value of an array": _(
        "`if`, `and`, `or`, `max` and `min` compare single numbers. For arrays, use `np.where`, "
        "`&`, `|`, `np.max` and `np.min`."
    ),
    r"could not be broadcast": _(
        "Two arrays of different shapes are combined place by place. Print each `.shape`. Is "
        "there a `*` where you need `@`?"
    ),
    r"exceptions must derive from": _(
        "`raise` is for errors. To give a result back, write `return`."
    ),
    r"doesn't define __round__": _(
        "`round` takes one number, not an array. Your result needs no rounding."
    ),
    r"'dict' object has no attribute 'add'": _(
        "Empty curly brackets make a dictionary. For an empty set, write `set()`."
    ),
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
    r"never closed|incomplete input|unmatched|does not match opening": _(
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
            return


def borrowed_data(function: Any, reference: Any, namespace: dict[str, Any]) -> Iterator[Message]:
    """The lesson's own `y` in place of an argument is right by hand, and wrong in a check."""
    if not isinstance(function, FunctionType):
        return
    for name in sorted(globals_read_by(function.__code__) - globals_read_by(reference.__code__)):
        if getattr(namespace.get(name), "ndim", None) in (0, 1, 2):  # NumPy's or pandas' data
            yield _(
                "`{name}` is not one of your function's arguments. It comes from the code above, "
                "and the check uses other data.",
                name=name,
            )
