"""A class's progress, as a table for the terminal and a CSV file for Excel."""

import csv
import importlib
import io
import os
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from tqdm import tqdm

from logitlab import paths
from logitlab.classroom.standing import (
    MARKS,
    Progress,
    course_outline,
    gather,
    notebooks_in,
    outcomes_in,
)
from logitlab.language import Message, editions, translator

_ = translator(__name__)

COMMONEST = 10
OUTCOME_WORDS = {
    "passed": _("passed"),
    "failed": _("failed"),
    "not_attempted": _("not tried"),
    "not_checked": _("not checked"),
}


@dataclass
class Report:
    students: dict[str, Progress] = field(default_factory=dict)
    skipped: dict[Path, object] = field(default_factory=dict)  # with the reason


def student_of(notebook: Path, folder: Path) -> str:
    """A subfolder is a student. So is a loose notebook's name, less the lesson's name."""
    first, *deeper = notebook.relative_to(folder).parts
    if folder.name in editions() or first in (*editions(), "solutions"):
        return folder.name
    if deeper:
        return first
    if any((folder / edition).is_dir() for edition in editions()):
        return folder.name
    lessons = "|".join(name for name in paths.lesson_names() if name != "start")
    name = re.sub(rf"{lessons}|(?<![a-z])start$", "", notebook.stem, flags=re.IGNORECASE)
    return name.strip(" _-.") or folder.name


def read_folder(folder: Path) -> Report:
    notebooks = defaultdict(list)
    for notebook in notebooks_in(folder):
        notebooks[student_of(notebook, folder)].append(notebook)
    if not notebooks:
        raise ValueError(
            _("There are no notebooks in {folder}. Unzip any archives first.", folder=folder)
        )
    report = Report()
    for student in tqdm(sorted(notebooks, key=str.casefold), unit="student", leave=False):
        report.students[student], skipped = gather(notebooks[student])
        report.skipped |= {path.relative_to(folder): why.args[0] for path, why in skipped.items()}
    for archive in [*folder.glob("*.zip"), *folder.glob("*/*.zip")]:
        report.skipped[archive.relative_to(folder)] = _("it must be unzipped first")
    return report


def printable(file_name: str | Path) -> str:
    """Students choose these names, so none may steer the terminal."""
    text = os.fsencode(file_name).decode("utf-8", "replace")  # whatever the locale
    return "".join("?" if unicodedata.category(c) == "Cc" else c for c in text)


def commonest_diagnoses(report: Report) -> Iterator[tuple[int, str, Message]]:
    from logitlab.checking.diagnosis import advice_for  # brings pandas, so only when needed

    known = {(lesson.lesson, name) for lesson in course_outline() for name in lesson.exercises}
    counts = Counter(
        (*key, result.diagnosis)
        for progress in report.students.values()
        for key, result in progress.items()
        if result.outcome == "failed" and key in known
    )
    for (lesson, name, code), count in counts.most_common(COMMONEST):
        check = importlib.import_module(f"logitlab.exercises.{paths.subject_of(lesson)}").check
        advice = advice_for(check.exercises[name], str(code)) or _("An unknown diagnosis.")
        yield count, f"{lesson} {name}", advice


def as_text(report: Report) -> str:
    outline = course_outline()
    numbers = [lesson.lesson.split("_")[0] for lesson in outline]
    widths = [
        max(len(n), len(lesson.exercises)) for n, lesson in zip(numbers, outline, strict=True)
    ]

    def row(cells: list[str], total: object, name: str) -> str:
        # The name comes last because terminals disagree about the width of Sinhala.
        return f"{' '.join(map(str.ljust, cells, widths))} {total:>3}  {name}"

    lines = [
        f"{n:>5}: {', '.join(lesson.exercises)}" for n, lesson in zip(numbers, outline, strict=True)
    ]
    lines += ["", "   ".join(f"{MARKS[o]} {word.inline()}" for o, word in OUTCOME_WORDS.items())]
    lines += ["", row(numbers, MARKS["passed"], _("student").inline())]
    for student, progress in report.students.items():
        marks = [
            "".join(MARKS[o] for o in outcomes_in(lesson, progress).values()) for lesson in outline
        ]
        lines.append(row(marks, "".join(marks).count(MARKS["passed"]), printable(student)))
    if diagnoses := list(commonest_diagnoses(report)):
        lines += ["", str(_("The commonest diagnoses, by number of students:"))]
    for count, exercise, advice in diagnoses:
        lines += [
            f"{count:>4}  {exercise}",
            *(f"      {text}" for text in advice.versions().values()),
        ]
    lines.append("")
    for path, reason in report.skipped.items():
        lines.append(str(_("Skipped {path}: {reason}.", path=printable(path), reason=reason)))
    caveat = _(
        "These results are self-reported: they are read from saved notebooks, and nothing is run."
    )
    return "\n".join([*lines, str(caveat)])


def as_csv(report: Report) -> bytes:
    """With a byte-order mark, without which Excel garbles Sinhala."""
    outline = course_outline()
    file = io.StringIO()
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    exercises = [f"{lesson.lesson} {name}" for lesson in outline for name in lesson.exercises]
    writer.writerow([_("student").inline(), _("passed (self-reported)").inline(), *exercises])
    for student, progress in report.students.items():
        outcomes = [o for lesson in outline for o in outcomes_in(lesson, progress).values()]
        name = printable(student)
        if unicodedata.normalize("NFKC", name).lstrip().startswith(tuple("=+-@")):
            name = f"'{name}"  # or Excel would run it as a formula
        writer.writerow(
            [name, outcomes.count("passed"), *(OUTCOME_WORDS[o].inline() for o in outcomes)]
        )
    return file.getvalue().encode("utf-8-sig")
