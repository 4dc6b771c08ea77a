"""Code that Python cannot read is explained in the course's own words."""

import pytest

from logitlab.checking.notices import explain_exception
from logitlab.checking.tips import mistyping_in


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("    return (f - 32", "bracket"),
        ("    return f - 32)", "bracket"),
        ("    return \u201cword\u201d", "straight quotes"),
        ("    return f \u00d7 5", "plain signs"),
        ("    return 'word", "quotation mark"),
        ("return f", "spaces at the start"),
        ("    Return f", "capital"),
    ],
)
def test_a_mistyping_is_named_with_its_line(line, words):
    with pytest.raises(SyntaxError) as caught:
        compile(f"def answer(f):\n{line}", "<cell 1>", "exec")
    assert words in mistyping_in(caught.value).english
    shown = explain_exception(caught.value)
    assert "2:</" in shown and "^" in shown and "cell 1" not in shown
