"""Prose, formulas, code and tables as HTML that a narrow screen can show."""

import html
import re
from collections.abc import Iterable

from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from logitlab.authoring.web import node

FORMULA = re.compile(r"<tex( displayed)?>(.*?)</tex>", re.DOTALL)


def wide(content: str) -> str:
    """Something that may be wider than the screen. It then scrolls, and says so."""
    return f'<div class="wide"><div>{content}</div></div>'


def mark_formula(tex: str, options: dict[str, bool]) -> str:
    if not options["display_mode"]:
        return f"<tex>{html.escape(tex)}</tex>"
    # Equations that share a line are set one by one, so that a phone can wrap them.
    parts = [tex] if r"\begin" in tex else re.split(r"(?:\\qquad\s*)+", tex)
    return "".join(wide(f"<tex displayed>{html.escape(part)}</tex>") for part in parts)


MARKDOWN = MarkdownIt().enable("table").use(dollarmath_plugin, renderer=mark_formula)


def with_formulas(page: str) -> str:
    """Set every formula that `prose` marked, in one run of KaTeX."""
    formulas = [(html.unescape(tex), bool(shown)) for shown, tex in FORMULA.findall(page)]
    typeset = iter(node.typeset(formulas) if formulas else [])
    return FORMULA.sub(lambda _match: next(typeset), page)


def with_scrolling_tables(content: str) -> str:
    content = re.sub(r"(?s)<style scoped>.*?</style>", "", content)  # pandas's
    return re.sub(r"(?s)<table.*?</table>", lambda table: wide(table[0]), content)


def prose(markdown: str) -> str:
    content = re.sub(r'(href="\w+)\.ipynb', r"\1.html", MARKDOWN.render(markdown))
    return with_scrolling_tables(content)


def listing(kind: str, text: str, lines: Iterable[str]) -> str:
    """Each line knows its indentation, so that it can wrap to the right of that, with a mark."""
    indents = (len(line) - len(line.lstrip(" ")) for line in text.split("\n"))
    rows = (
        f'<span class="line" style="--indent:{indent}ch">{line}\n</span>'
        for indent, line in zip(indents, lines, strict=False)
    )
    return f'<pre class="{kind}" lang="en" translate="no">{"".join(rows)}</pre>'


def code_listing(code: str) -> str:
    coloured = highlight(code, PythonLexer(), HtmlFormatter(nowrap=True))
    return listing("code", code, coloured.split("\n"))


def printed(text: str) -> str:
    text = text.rstrip("\n")
    return listing("printed", text, html.escape(text).split("\n"))
