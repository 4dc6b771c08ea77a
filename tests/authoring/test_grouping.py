"""What belongs together is on one slide."""

from itertools import accumulate, pairwise

import nbformat
import pytest

from logitlab import paths
from logitlab.authoring.notebooks import editions
from logitlab.authoring.notebooks.build import outputs_of
from logitlab.authoring.notebooks.grouping import kept_with_previous
from logitlab.authoring.notebooks.source import Cell, kind_of, read_lesson
from logitlab.classroom.saved import Role
from logitlab.language import Edition


@pytest.mark.parametrize(
    "groups",
    [
        [["Before."], ["### Exercise", "Do.", "$$x$$", "Like so.", "def f", "check()"], ["Good."]],
        [["One."], ["Two:", "$$x$$", "$$y$$"], ["Three:", "| a |"], ["Four:", "- a"], ["Five."]],
        [["## Part", "### Step", "One."], ["Two.", "print()"], ["print()"], ["Try 3."]],
        [["**Predict first.**", "Look.", "sliders()", "It bends.", "Now try 3."], ["So."]],
        [["sliders()", "- Drag it."], ["**Predict first.** Then drag.", "sliders()"], ["## Next"]],
    ],
)
def test_the_rule(groups):
    texts = [text for group in groups for text in group]
    cells = [
        Cell("code" if text.endswith(("()", " f")) else kind_of(text), text, str(i), exercise)
        for i, text in enumerate(texts)
        for exercise in ["f" if text == "def f" else None]
    ]
    kept = kept_with_previous(cells, {cell.id for cell in cells if cell.text == "sliders()"})
    starts = [i for i, cell in enumerate(cells) if cell.id not in kept]
    assert starts == [0, *accumulate(map(len, groups[:-1]))]


@pytest.mark.parametrize("name", paths.lesson_names())
def test_no_slide_of_a_lesson_parts_what_belongs_together(name):
    """In two languages, where slides break most often."""
    lesson = read_lesson(name)
    outputs = outputs_of(nbformat.read(paths.SOLUTIONS / "en-si" / f"{name}.ipynb", as_version=4))
    cells = editions.notebook(lesson, Edition("en-si"), False, outputs).cells
    starts = {cell.id for cell in cells if "slideshow" in cell.metadata}
    explorers = {id for id, shown in outputs.items() if any(Role.of(o).explorer for o in shown)}
    assert len(starts) > 10
    in_task = False
    for before, cell in pairwise(lesson.cells):
        in_task = (in_task and before.kind != "code") or before.text.startswith(
            ("### Exercise", "**Predict first")
        )
        in_task = in_task and cell.kind != "heading"
        introduced = before.kind == "prose" and (
            cell.kind in ("maths", "code") or cell.text[0] == "|"
        )
        tried = before.id in explorers and cell.kind == "prose" and "**Predict" not in cell.text
        if in_task or before.exercise or introduced or tried:
            assert cell.id not in starts, f"parted from {before.text[:60]!r}"
