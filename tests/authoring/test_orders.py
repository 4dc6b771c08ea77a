"""No page or slide orders what only JupyterLab can do, unless it says that at the spot."""

import re
from importlib import import_module

import pytest

from logitlab import paths
from logitlab.authoring.notebooks.source import Cell, read_lesson
from logitlab.authoring.translation.catalogues import english_messages

NOTEBOOK_ORDERS = re.compile(
    r"\b(re-?run|run|change|edit|add|insert|type|click)\b[^.:?]{0,40}\bcells?\b"
    r"|\b(next|this|that|first|last|previous) (code )?cell\b"
    r"|\b(re-?run|run) (it|this|that|them|the (code|lines?)|everything) again\b"
    r"|(^|[.:] |then |and )(change|set|edit|replace|make) `(?!raise )[^`]+` (to|in|with)\b[^.]*\brun\b"
    r"|\bkernel\b|shift\+enter|ctrl\+s\b|\brun all\b|\bterminal\b|\bupload\b|\bfile > ",
    re.IGNORECASE,
)


def orders_in(text):
    """The sentences that need a notebook and do not say so. What follows such a word is covered."""
    before_the_word = []
    for sentence in re.split(r"(?<=[.?!])\s+|\n", text):
        if "JupyterLab" in sentence:
            break
        before_the_word.append(sentence)
    return [sentence for sentence in before_the_word if NOTEBOOK_ORDERS.search(sentence)]


def orders_on_page(cells):
    """A note for the web that names JupyterLab covers the rest of its section."""
    found, covered = [], False
    for cell in cells:
        covered = covered and not cell.text.startswith("## ")
        covered = covered or (cell.only == "web" and "JupyterLab" in cell.text)
        if cell.is_translated and not covered:
            found += orders_in(cell.text)
    return found


@pytest.mark.parametrize(
    "order",
    [
        "Run the next cell first.",
        "Write it, run the cell, then run the check.",
        "Press Shift+Enter.",
        "Choose Kernel, then Restart.",
        "Change `degree` to 3 and run it.",
        "Try a word of your own, and run it again.",
        "Type your own word in the cell below.",
    ],
)
def test_an_order_is_seen_unless_jupyterlab_is_named(order):
    passage, note = Cell("prose", order), Cell("prose", "This needs JupyterLab.", only="web")
    assert orders_on_page([passage]) == [order]
    assert orders_on_page([Cell("prose", f"In JupyterLab: {order}")]) == []
    assert orders_on_page([note, passage, Cell("heading", "## Next"), passage]) == [order]


@pytest.mark.parametrize("name", paths.lesson_names())
def test_a_page_can_do_what_it_orders(name):
    """Mend a failure with words that are true of both; see docs/writing-a-lesson.md."""
    in_code = {text for text, origin in english_messages(name) if origin.endswith(".py")}
    cells = read_lesson(name, "web").cells
    quiz = import_module(f"logitlab.exercises.{paths.subject_of(name)}").quiz
    for number, question in quiz.questions.items():
        if f"quiz({number})" not in [cell.text for cell in cells]:
            in_code -= {words.english for o in question.options for words in (o.text, o.why)}
    found = orders_on_page(cells)
    assert found + [order for text in in_code for order in orders_in(text)] == []


def test_checks_and_explorers_order_nothing_that_a_page_cannot_do():
    on_pages = re.compile(r"logitlab/(checking|scratch|figures(?!/engine|/controls))")
    texts = [text for text, origin in english_messages("messages") if on_pages.match(origin)]
    assert len(texts) > 20 and [order for text in texts for order in orders_in(text)] == []
