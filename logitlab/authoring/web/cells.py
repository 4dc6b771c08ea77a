"""A solved notebook's cells as HTML."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass

from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin
from nbformat import NotebookNode
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from logitlab.authoring.notebooks.source import Lesson, exercises_of, stub
from logitlab.checking.notices import folded
from logitlab.classroom.saved import Result, Role
from logitlab.language import translator

_ = translator(__name__)


def for_mathjax(tex: str, options: dict[str, bool]) -> str:
    if not options["display_mode"]:
        return rf"\({html.escape(tex)}\)"
    # Equations that share a line are set one by one, so that a phone can wrap them.
    parts = [tex] if r"\begin" in tex else re.split(r"(?:\\qquad\s*)+", tex)
    return "".join(rf"\[{html.escape(part)}\]" for part in parts)


MARKDOWN = MarkdownIt().enable("table").use(dollarmath_plugin, renderer=for_mathjax)


@dataclass
class WebCell:
    id: str
    html: str
    slide_type: str | None

    @property
    def has_figure(self) -> bool:
        return "<picture>" in self.html


def code_html(code: str) -> str:
    return highlight(code, PythonLexer(), HtmlFormatter())


def output_html(output: NotebookNode, figures: Iterator[str], contents: str) -> str:
    data = output.get("data", {})
    if "image/png" in data:
        return next(figures)
    if Role.of(output).course_map:
        return contents
    if "text/html" in data:
        return f'<div class="output">{data["text/html"]}</div>'
    return f'<pre class="output">{html.escape(output.get("text") or data["text/plain"])}</pre>'


def web_cells(
    lesson: Lesson, notebook: NotebookNode, figures: dict[str, list[str]], contents: str
) -> Iterator[WebCell]:
    """`contents` is the list of lessons, which stands in for the notebook's course map."""
    exercises = {cell.id: cell.exercise for cell in lesson.cells if cell.exercise}
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            content = re.sub(r'(href="\w+)\.ipynb', r"\1.html", MARKDOWN.render(cell.source))
        elif name := exercises.get(cell.id):
            content = code_html(stub(cell.source)) + exercises_of(lesson.name)[name].hints_html()
            content += folded(_("Solution").html(" · "), code_html(cell.source))
        else:
            # Calls that only make the notebook draw, check or ask mean nothing on a page.
            call = r"[\w.]+\(.*\)\Z" if figures.get(cell.id) else r"(check|quiz|course_map)\(.*\)$"
            code = re.sub(f"(?m)^{call}", "", cell.source).strip()
            shown = [output for output in cell.outputs if not Result.of(output)]
            captions = [output.data["text/plain"] for output in shown if Role.of(output).caption]
            described = (
                figure.replace("@ALT@", html.escape(caption))
                for figure, caption in zip(figures.get(cell.id, []), captions, strict=True)
            )
            content = code_html(code) if code else ""
            content += "".join(output_html(output, described, contents) for output in shown)
        yield WebCell(cell.id, content, cell.metadata.get("slideshow", {}).get("slide_type"))
