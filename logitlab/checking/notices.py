"""Coloured notes under a cell. Styles are inline, so they show in any viewer and either theme."""

import html
import linecache
import traceback
from typing import Literal

from logitlab import paths
from logitlab.classroom.saved import Result, Role
from logitlab.language import translator

_ = translator(__name__)

Tone = Literal["good", "bad", "plain"]
COLOURS: dict[Tone, str] = {"good": "0,158,115", "bad": "213,94,0", "plain": "86,180,233"}
MARKS: dict[Tone, str] = {"good": "✓ ", "bad": "✗ ", "plain": ""}


def notice(tone: Tone, content: str) -> str:
    colour = COLOURS[tone]
    return (
        f'<div style="border-left:4px solid rgb({colour});background-color:rgba({colour},0.12);'
        f'padding:0.4em 0.8em;margin:0.3em 0">{MARKS[tone]}{content}</div>'
    )


def folded(summary: str, content: str) -> str:
    """Content that a click on the summary opens. Needs no kernel and no script."""
    return (
        '<details style="margin:0.3em 0">'
        f'<summary style="cursor:pointer">{summary}</summary>{content}</details>'
    )


def code_block(text: str) -> str:
    return f'<pre style="margin:0.3em 0;white-space:pre-wrap">{html.escape(text)}</pre>'


def explain_exception(error: BaseException) -> str:
    """The error with the last line of the student's own that led to it, and no traceback."""
    if isinstance(error, SyntaxError) and error.lineno:
        _file, *shown = traceback.format_exception_only(error)
        where = _("Line {line}:", line=error.lineno)
        return f"<div>{where.html(' · ')}</div>" + code_block("".join(shown).rstrip()[:600])
    text = "".join(traceback.format_exception_only(error)).strip()[:600]
    own_lines = [
        (frame.f_code, number)
        for frame, number in traceback.walk_tb(error.__traceback__)
        if frame.f_globals.get("__name__") == "__main__"
        and not frame.f_code.co_filename.startswith(str(paths.PACKAGE))
    ]
    if not own_lines:
        return code_block(text)
    code, number = own_lines[-1]
    where = _("In `{name}`, line {line}:", name=code.co_name, line=number)
    if not code.co_name.isidentifier():  # such as <module> or <lambda>
        where = _("Line {line}:", line=number)
    line = linecache.getline(code.co_filename, number).strip()
    return f"<div>{where.html(' · ')}</div>" + code_block(f"{line}\n{text}")


def publish(content: str, text: str, about: Result | Role | None = None) -> None:
    """Show HTML under the running cell. `text` is what nbval and a terminal see."""
    from IPython.display import display

    metadata = (about or Role()).metadata()
    display({"text/html": content, "text/plain": text}, metadata=metadata, raw=True)
