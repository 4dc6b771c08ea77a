"""The course map, read from the check results in saved notebooks. Nothing is run or stored."""

import html
from pathlib import Path

from logitlab.checking.notices import notice, publish
from logitlab.classroom.saved import About, Role
from logitlab.classroom.standing import (
    MARKS,
    Progress,
    best_of,
    course_outline,
    outcomes_in,
    saved_in,
)
from logitlab.language import translator

_ = translator(__name__)


def next_lesson(outline: list[About], progress: Progress) -> About | None:
    """The first unfinished lesson. The start page and lesson 00 count only once begun."""
    for lesson in outline:
        outcomes = set(outcomes_in(lesson, progress).values())
        optional = lesson.lesson.startswith(("start", "00"))
        if outcomes - {"passed"} and not (optional and outcomes == {"not_attempted"}):
            return lesson
    return None


def course_map() -> None:
    """Show which exercises pass in the notebooks saved beside this one, and where to go next."""

    def link(lesson: About) -> str:
        return f'<a href="{lesson.lesson}.ipynb">{html.escape(lesson.title)}</a>'

    outline = course_outline()
    progress = best_of(saved_in(Path.cwd()))
    rows = ""
    outcomes: list[str] = []
    for lesson in outline:
        results = outcomes_in(lesson, progress)
        outcomes += results.values()
        marks = " ".join(f'<span title="{name}">{MARKS[o]}</span>' for name, o in results.items())
        marks += "".join(f" <code>{name}</code>" for name, o in results.items() if o == "failed")
        cells = (
            f'<td style="text-align:left;padding:2px 8px">{c}</td>' for c in (link(lesson), marks)
        )
        rows += f"<tr>{''.join(cells)}</tr>"
    score = _(
        "{passed} of {total} exercises pass in your saved notebooks "
        "(✓ passes, ✗ fails, … not checked, ○ not tried).",
        passed=outcomes.count("passed"),
        total=len(outcomes),
    )
    upcoming = next_lesson(outline, progress)
    advice = (
        f"{_('Next lesson').html(' · ')}: {link(upcoming)}"
        if upcoming
        else _("All done!").html(" · ")
    )
    content = notice("plain", f"{score.html()}<br>{advice}") + f"<table>{rows}</table>"
    publish(content, score.inline(), Role(course_map=True))
