"""What belongs together is on one slide, and a prediction's printed answer is on the next."""

from itertools import accumulate, pairwise

import nbformat
import pytest

from logitlab import paths
from logitlab.authoring.notebooks import editions
from logitlab.authoring.notebooks.build import outputs_of
from logitlab.authoring.notebooks.grouping import kept_with_previous, starting_slides
from logitlab.authoring.notebooks.source import PREDICT, Cell, kind_of, read_lesson
from logitlab.classroom.saved import Role
from logitlab.language import Edition


def cells_of(texts):
    return [
        Cell("code" if text.endswith(("()", " f")) else kind_of(text), text, str(i), exercise)
        for i, text in enumerate(texts)
        for exercise in ["f" if text == "def f" else None]
    ]


def slide_types(lesson):
    """By cell id, with the solution's outputs. In two languages, where slides break most often."""
    path = paths.SOLUTIONS / "en-si" / f"{lesson.name}.ipynb"
    outputs = outputs_of(nbformat.read(path, as_version=4))
    cells = editions.notebook(lesson, Edition("en-si"), False, outputs).cells
    types = {cell.id: cell.metadata.get("slideshow", {}).get("slide_type") for cell in cells}
    return types, outputs


@pytest.mark.parametrize(
    "groups",
    [
        [["Before."], ["### Exercise", "Do.", "$$x$$", "Like so.", "def f", "check()"], ["Good."]],
        [["One."], ["Two:", "$$x$$", "$$y$$"], ["Three:", "| a |"], ["Four:", "- a"], ["Five."]],
        [["## Part", "### Step", "One."], ["Two.", "print()"], ["print()"], ["Try 3."]],
        [[PREDICT, "Look.", "sliders()", "It bends.", "Now try 3."], ["So."]],
        [["sliders()", "- Drag it."], [f"{PREDICT} Then drag.", "sliders()"], ["## Next"]],
        [[PREDICT, "Think."], ["print()"], ["So."]],
        [[PREDICT, "Find out.", "def f", "check()"], ["So."]],
    ],
)
def test_the_rule(groups):
    cells = cells_of(text for group in groups for text in group)
    kept = kept_with_previous(cells, {cell.id for cell in cells if cell.text == "sliders()"})
    starts = [i for i, cell in enumerate(cells) if cell.id not in kept]
    assert starts == [0, *accumulate(map(len, groups[:-1]))]


def test_a_section_and_a_predictions_answer_start_a_slide_even_if_they_would_fit():
    texts = ["# Title", "One.", "## Part", "### Step", PREDICT, "Look.", "answer()", "more()"]
    cells = cells_of([*texts, PREDICT, "## Next", "other()"])
    starts = [cell.text for cell in cells if cell.id in starting_slides(cells, set())]
    assert starts == ["## Part", "answer()", "## Next"]


@pytest.mark.parametrize("name", paths.lesson_names())
def test_no_slide_of_a_lesson_parts_what_belongs_together(name):
    lesson = read_lesson(name)
    types, outputs = slide_types(lesson)
    starts = {id for id, kind in types.items() if kind == "slide"}
    explorers = {id for id, shown in outputs.items() if any(Role.of(o).explorer for o in shown)}
    assert len(starts) > 10
    in_task = is_asked = False
    for before, cell in pairwise(lesson.cells):
        in_task = (in_task and before.kind != "code") or before.text.startswith(
            ("### Exercise", "**Predict first")
        )
        in_task = in_task and cell.kind != "heading"
        is_asked = (is_asked and before.kind != "code") or PREDICT in before.text
        introduced = before.kind == "prose" and (
            cell.kind in ("maths", "code") or cell.text[0] == "|"
        )
        tried = before.id in explorers and cell.kind == "prose" and "**Predict" not in cell.text
        if is_asked and cell.kind == "code" and not cell.exercise and cell.id not in explorers:
            assert cell.id in starts, f"gives away {before.text[:60]!r}"
        elif in_task or before.exercise or introduced or tried:
            assert cell.id not in starts, f"parted from {before.text[:60]!r}"


@pytest.mark.parametrize("name", paths.lesson_names())
def test_only_the_note_on_coming_back_is_left_off_the_slides(name):
    lesson = read_lesson(name)
    types, _outputs = slide_types(lesson)
    notes = [cell.id for cell in lesson.cells if cell.text.startswith("When you come back")]
    assert [id for id, kind in types.items() if kind == "skip"] == notes
