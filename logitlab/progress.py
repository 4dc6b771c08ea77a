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
from logitlab.language import Message, translator

_ = translator(__name__)

OPTIONAL = ("start", "00_whole_story")  # they count once begun, and until another lesson is
SURVEY_PATH = ("02_sigmoid", "03_odds", "04_boundary", "05_log_loss", "14_explaining")


def next_lessons(outline: list[About], progress: Progress) -> list[tuple[Message, About]]:
    """The first unfinished lesson of the student's path, or of both paths until one is begun."""
    outcomes = {each.lesson: set(outcomes_in(each, progress).values()) for each in outline}
    begun = {name for name, found in outcomes.items() if found - {"not_attempted"}}
    chosen = begun.difference(OPTIONAL)
    passed_over = set(OPTIONAL) if chosen else set(OPTIONAL) - begun
    unfinished = [
        each
        for each in outline
        if outcomes[each.lesson] - {"passed"} and each.lesson not in passed_over
    ]
    in_course = [(_("Next lesson"), each) for each in unfinished][:1]
    in_survey = [
        (_("Next lesson for a survey"), each) for each in unfinished if each.lesson in SURVEY_PATH
    ][:1]
    if not chosen:
        return in_course + in_survey
    return in_survey if in_survey and chosen.issubset(SURVEY_PATH) else in_course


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
    advice = "<br>".join(
        f"{label.html(' · ')}: {link(lesson)}" for label, lesson in next_lessons(outline, progress)
    ) or _("All done!").html(" · ")
    content = notice("plain", f"{score.html()}<br>{advice}") + f"<table>{rows}</table>"
    publish(content, score.inline(), Role(course_map=True))
