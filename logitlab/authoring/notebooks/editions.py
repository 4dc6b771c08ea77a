"""A lesson as a notebook, or as a teaching-guide page, in one edition."""

import hashlib
import json
from collections.abc import Mapping

from nbformat import NotebookNode, v4

from logitlab import paths
from logitlab.authoring.notebooks.pagination import mark_slides
from logitlab.authoring.notebooks.source import Cell, Lesson, stub
from logitlab.classroom.saved import About
from logitlab.language import ENGLISH, Edition, Message, read_catalogue, translator

_ = translator(__name__)

KERNEL = {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"}

Outputs = Mapping[str, list[NotebookNode]]  # by cell id


def versions(cell: Cell, lesson: str, edition: Edition) -> dict[str, str]:
    return {
        code: cell.text if code == ENGLISH else read_catalogue(code, lesson)[cell.text]
        for code in edition.languages
    }


def one_line(texts: Mapping[str, str]) -> str:
    """The languages side by side, for a heading or a link."""
    parts = {
        text: text if code == ENGLISH else f'<span lang="{code}">{text}</span>'
        for code, text in reversed(list(texts.items()))
    }
    return " · ".join(reversed(parts.values()))


def heading_words(cell: Cell, lesson: str, edition: Edition) -> dict[str, str]:
    """A heading without its marks. A label such as "02. " is said once, not per language."""
    texts = {code: text.split(" ", 1)[1] for code, text in versions(cell, lesson, edition).items()}
    first, *others = texts
    label = texts[first].split(" ")[0]
    if label[0].isdigit():
        texts |= {code: texts[code].removeprefix(f"{label} ") for code in others}
    return texts


def title_of(lesson: Lesson, edition: Edition) -> str:
    return " · ".join(dict.fromkeys(heading_words(lesson.cells[0], lesson.name, edition).values()))


def markdown(cell: Cell, lesson: str, edition: Edition) -> str:
    if not cell.is_translated:
        return cell.text
    if cell.kind == "heading":
        return f"{cell.text.split()[0]} {one_line(heading_words(cell, lesson, edition))}"
    texts = versions(cell, lesson, edition)
    beside = ' class="logitlab-beside"' if len(texts) > 1 else ""
    return "\n\n".join(
        text if code == ENGLISH else f'<div lang="{code}"{beside}>\n\n{text}\n\n</div>'
        for code, text in texts.items()
    )


def code_in_edition(code: str, edition: Edition) -> str:
    return code.replace(f'set_language("{ENGLISH}")', f'set_language("{edition}")')


def neighbours(lesson: str) -> dict[str, str]:
    """The "previous" and the "next" lesson, where there is one."""
    names = paths.lesson_names()
    place = names.index(lesson)
    earlier = names[1:place]  # the start page has its own link
    later = names[place + 1 :] if place else names[2:]  # lesson 00 would give answers away
    return ({"previous": earlier[-1]} if earlier else {}) | ({"next": later[0]} if later else {})


def navigation(lesson: str, edition: Edition) -> str:
    def link(label: Message, target: str) -> str:
        return (
            f"[{one_line({code: label.text(code) for code in edition.languages})}]({target}.ipynb)"
        )

    near, start = neighbours(lesson), paths.lesson_names()[0]
    links = ["← " + link(_("Previous lesson"), near["previous"])] if "previous" in near else []
    links += [link(_("Course map"), start)] if lesson != start else []
    links += [link(_("Next lesson"), near["next"]) + " →"] if "next" in near else []
    return "---\n\n" + " &emsp; ".join(links)


def fingerprint(notebook: NotebookNode) -> str:
    sources = json.dumps([cell.source for cell in notebook.cells])
    return hashlib.sha256(sources.encode()).hexdigest()[:12]


def notebook(lesson: Lesson, edition: Edition, solved: bool, outputs: Outputs) -> NotebookNode:
    """`outputs` are the solution's. The student edition uses them only to break its slides."""
    cells = []
    runs = 0
    for cell in lesson.cells:
        if cell.kind != "code":
            cells.append(v4.new_markdown_cell(markdown(cell, lesson.name, edition), id=cell.id))
            continue
        text = stub(cell.text) if cell.exercise and not solved else cell.text
        cells.append(v4.new_code_cell(code_in_edition(text, edition), id=cell.id))
        if cell.exercise:
            cells[-1].metadata.tags = ["exercise"]
        if solved:
            runs += 1
            cells[-1].update(outputs=outputs.get(cell.id, []), execution_count=runs)
    cells.append(v4.new_markdown_cell(navigation(lesson.name, edition), id="navigation"))
    mark_slides(cells, lesson, outputs)
    result = v4.new_notebook(cells=cells, nbformat_minor=5)
    result.metadata.update(kernelspec=KERNEL, language_info={"name": "python"})
    title = title_of(lesson, edition)
    about = About(lesson.name, title, lesson.exercises, solved, fingerprint(result))
    result.metadata.update(about.metadata())
    return result


def guide_page(lesson: Lesson, edition: Edition) -> str:
    passages = (markdown(cell, lesson.name, edition) for cell in lesson.guide)
    return (
        f"<!-- Generated from lessons/source/{lesson.name}.md -->\n\n"
        + "\n\n".join(passages)
        + "\n"
    )
