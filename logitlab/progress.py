"""Progress, read from the check results in saved notebooks. Nothing is run or stored."""

import html
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from logitlab import paths
from logitlab.language import current_edition, translator
from logitlab.notices import notice, publish

_ = translator(__name__)

MAX_NOTEBOOK_MB = 20
KNOWN_FORMATS = (1,)
OUTCOMES = ("not_attempted", "failed", "passed")  # worst to best
MARKS = {"not_attempted": "○", "failed": "✗", "passed": "✓"}

DAMAGE = (
    OSError,
    json.JSONDecodeError,
    UnicodeError,
    RecursionError,
    AttributeError,
    KeyError,
    TypeError,
)


@dataclass(frozen=True)
class Result:
    outcome: str = "not_attempted"
    diagnosis: str | None = None


Progress = dict[tuple[str, str], Result]  # by lesson and exercise


def course_outline() -> list[dict[str, Any]]:
    """Each lesson's name, title and exercises, in order and in the language in use."""
    files = (paths.LESSONS / current_edition() / f"{name}.ipynb" for name in paths.lesson_names())
    return [json.loads(f.read_bytes())["metadata"]["logitlab"] for f in files if f.exists()]


def read_results(path: Path) -> Progress:
    """The checks saved in one notebook, whatever its file name. A ValueError says why not."""
    try:
        if path.stat().st_size > MAX_NOTEBOOK_MB * 2**20:
            raise ValueError(_("it is larger than {limit} MB", limit=MAX_NOTEBOOK_MB))
        notebook = json.loads(path.read_bytes())
        about = notebook["metadata"].get("logitlab")
        if about is None:
            raise ValueError(_("it is not a logitlab lesson"))
        if about["format"] not in KNOWN_FORMATS:
            raise ValueError(_("it comes from a newer logitlab"))
        if about["solved"]:
            return {}
        checks = [
            (cell.get("execution_count") or 0, output.get("metadata", {}).get("logitlab", {}))
            for cell in notebook["cells"]
            for output in cell.get("outputs", [])
        ]
        return {  # the latest run of a check counts
            (about["lesson"], check["exercise"]): Result(check["outcome"], str(check["diagnosis"]))
            for _run, check in sorted(checks, key=lambda pair: pair[0])
            if check.get("outcome") in OUTCOMES
        }
    except DAMAGE as error:
        raise ValueError(_("it cannot be read as a notebook")) from error


def notebooks_in(folder: Path) -> list[Path]:
    """Notebooks at any depth, without backups or hidden copies such as Jupyter's checkpoints."""
    return [
        path
        for path in sorted(folder.rglob("*.[iI][pP][yY][nN][bB]"))
        if not any(
            part.startswith(".") or part in ("backups", "__MACOSX")
            for part in path.relative_to(folder).parts
        )
    ]


def gather(notebooks: list[Path]) -> tuple[Progress, dict[Path, ValueError]]:
    """One student's best result for each exercise, and the files that could not be read."""
    progress: Progress = {}
    skipped = {}
    for path in notebooks:
        try:
            results = read_results(path)
        except ValueError as reason:
            skipped[path] = reason
            continue
        for key, result in results.items():
            best = progress.get(key, result)
            progress[key] = max(best, result, key=lambda r: OUTCOMES.index(r.outcome))
    return progress, skipped


def outcomes_in(lesson: dict[str, Any], progress: Progress) -> dict[str, str]:
    return {
        name: progress.get((lesson["lesson"], name), Result()).outcome
        for name in lesson["exercises"]
    }


def next_lesson(outline: list[dict[str, Any]], progress: Progress) -> dict[str, Any] | None:
    """The first unfinished lesson. The start page and lesson 00 count only once begun."""
    for lesson in outline:
        outcomes = set(outcomes_in(lesson, progress).values())
        optional = lesson["lesson"].startswith(("start", "00"))
        if outcomes - {"passed"} and not (optional and outcomes == {"not_attempted"}):
            return lesson
    return None


def course_map() -> None:
    """Show which exercises pass in the notebooks saved beside this one, and where to go next."""

    def link(lesson: dict[str, Any]) -> str:
        return f'<a href="{lesson["lesson"]}.ipynb">{html.escape(lesson["title"])}</a>'

    outline = course_outline()
    progress, _skipped = gather(notebooks_in(Path.cwd()))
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
        "{passed} of {total} exercises pass in your saved notebooks (✓ passes, ✗ fails, ○ not tried).",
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
    publish(content, score.inline(), course_map=True)
