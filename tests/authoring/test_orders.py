"""No page or slide orders what only JupyterLab can do, unless it says that at the spot."""

import re
from importlib import import_module

import pytest

from logitlab import paths
from logitlab.authoring.notebooks.source import Cell, read_lesson
from logitlab.authoring.translation.catalogues import english_messages
from logitlab.figures.guard import MEND
from tests.orders import orders_in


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
        "Click your answer.",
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
    in_code = {text for text, origin in english_messages(name) if "/exercises/" in origin}
    cells = read_lesson(name, "web").cells
    quiz = import_module(f"logitlab.exercises.{paths.subject_of(name)}").quiz
    for number, question in quiz.questions.items():
        if f"quiz({number})" not in [cell.text for cell in cells]:
            in_code -= {words.english for o in question.options for words in (o.text, o.why)}
    found = orders_on_page(cells)
    assert found + [order for text in in_code for order in orders_in(text)] == []


def test_checks_and_explorers_order_nothing_that_a_page_cannot_do():
    on_pages = re.compile(r"logitlab/(checking(?!/stops)|scratch)")  # only IPython stops cells
    texts = [text for text, origin in english_messages("messages") if on_pages.match(origin)]
    texts.append(MEND.english)
    assert len(texts) > 20 and [order for text in texts for order in orders_in(text)] == []
