"""A class's progress, as a table for the terminal and a CSV file for Excel."""

import csv
import io
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from tqdm import tqdm

from logitlab import paths
from logitlab.checking.diagnosis import advice_for
from logitlab.checking.lessons import exercises_of
from logitlab.classroom.saved import About, Saved
from logitlab.classroom.standing import MARKS, Progress, best_of, course_outline, outcomes_in
from logitlab.classroom.submissions.download import read_download
from logitlab.classroom.submissions.names import likely_lesson
from logitlab.classroom.submissions.owners import find_owners
from logitlab.classroom.submissions.submission import Submission
from logitlab.language import ENGLISH, Message, listing, translator

_ = translator(__name__)

COMMONEST = 10
NOT_READ = "not_read"
SIGNS = {**MARKS, NOT_READ: "?"}
WORDS = {
    "passed": _("passed"),
    "failed": _("failed"),
    "not_checked": _("not checked"),
    "not_attempted": _("not tried"),
    NOT_READ: _("not read"),
}
# Controls, line breaks, changes of writing direction, and bytes that were not UTF-8.
UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
# Where the list separator is a semicolon, Excel starts a cell after each one.
FORMULA_START = re.compile(r'(?:^|(?<=;))(?=[\s"]*[=+\-@＝＋－＠])')


@dataclass(frozen=True)
class Row:
    name: str
    id: str
    progress: Progress
    outcomes: list[list[str]]  # for each lesson of the report, for each exercise
    passed: int | None  # None if nothing could be read
    notes: list[Message]


@dataclass(frozen=True)
class Report:
    lessons: list[About]
    rows: list[Row]


@cache
def worked_answers(lesson: str) -> dict[str, set[str]] | None:
    worked = paths.SOLUTIONS / ENGLISH / f"{lesson}.ipynb"
    return Saved.read(worked).answers if worked.exists() else None


def may_be_worked(saved: Saved) -> bool:
    """Without its metadata, only its answers tell a worked notebook, and a student's may match."""
    return not saved.about.version and saved.answers == worked_answers(saved.about.lesson)


def reading_notes(submission: Submission) -> Iterator[Message]:
    """What could not be read, with the files that share a reason in one note."""
    by_reason = defaultdict(list)
    for file in submission.files:
        if file.problem:
            by_reason[file.problem.english].append(file)
    for files in by_reason.values():
        names = listing([file.name for file in files])
        yield _("Not read, because {reason}: {files}.", reason=files[0].problem, files=names)
    if alike := [f.name for f in submission.files if f.saved and may_be_worked(f.saved)]:
        yield _(
            "Counted, but every answer is the course's own, so this may be the worked solutions: {files}.",
            files=listing(alike),
        )
    if not submission.files:
        yield _("There is nothing in it but hidden files and backups, if anything.")


def without_repeats(notes: list[Message]) -> list[Message]:
    return list({note.inline(): note for note in notes}.values())


def row_of(submission: Submission, lessons: list[About]) -> Row:
    progress = best_of(file.saved for file in submission.files if file.saved)
    read = submission.lessons
    unread = {likely_lesson(file.name) for file in submission.files if file.problem} - read
    outcomes: list[list[str]] = [
        [NOT_READ] * len(lesson.exercises)
        if lesson.lesson in unread or not read
        else [*outcomes_in(lesson, progress).values()]
        for lesson in lessons
    ]
    return Row(
        name=submission.name or f"{_('unknown owner').inline()}: {submission.place}",
        id=submission.id,
        progress=progress,
        outcomes=outcomes,
        passed=sum(each.count("passed") for each in outcomes) if read else None,
        notes=without_repeats([*submission.notes, *reading_notes(submission)]),
    )


def read_report(path: Path, chosen: Collection[str] = ()) -> Report:
    """A row for everybody who handed in anything, for the chosen lessons or for all."""
    lessons = [lesson for lesson in course_outline() if lesson.lesson in chosen or not chosen]
    with tqdm(unit=" notebooks", leave=False, disable=None) as bar:
        download = read_download(path, on_notebook=bar.update)
    if next(download.all_files(), None) is None:
        raise ValueError(_("There are no notebooks in {path}.", path=path))
    return Report(lessons, [row_of(one, lessons) for one in find_owners(download)])


def printable(text: str) -> str:
    """Students choose their files' names, so none may steer the terminal."""
    return UNPRINTABLE.sub("?", text)


def as_cell(text: str) -> str:
    """Nor may Excel run one as a formula."""
    return FORMULA_START.sub("'", printable(text))


def commonest_diagnoses(report: Report) -> Iterator[tuple[int, str, Message]]:
    known = {(lesson.lesson, name) for lesson in report.lessons for name in lesson.exercises}
    counts = Counter(
        (*key, result.diagnosis)
        for row in report.rows
        for key, result in row.progress.items()
        if result.outcome == "failed" and key in known
    )
    for (lesson, name, code), count in counts.most_common(COMMONEST):
        advice = advice_for(exercises_of(lesson)[name], str(code)) or _("An unknown diagnosis.")
        yield count, f"{lesson} {name}", advice


def title_of(row: Row) -> str:
    return printable(f"{row.name} ({row.id})" if row.id not in ("", row.name) else row.name)


def table_lines(report: Report) -> Iterator[str]:
    numbered = {lesson.lesson.split("_")[0]: lesson.exercises for lesson in report.lessons}
    widths = [max(len(number), len(exercises)) for number, exercises in numbered.items()]

    def line(cells: list[str], total: object, name: str) -> str:
        # The name comes last because terminals disagree about the width of Sinhala.
        return f"{' '.join(map(str.ljust, cells, widths, strict=True))} {total:>3}  {name}"

    yield from (f"{number:>5}: {', '.join(exercises)}" for number, exercises in numbered.items())
    yield from ("", "   ".join(f"{SIGNS[o]} {word.inline()}" for o, word in WORDS.items()), "")
    yield line(list(numbered), MARKS["passed"], _("student").inline())
    for row in report.rows:
        marks = ["".join(SIGNS[outcome] for outcome in lesson) for lesson in row.outcomes]
        total = "" if row.passed is None else row.passed
        yield line(marks, total, title_of(row) + (" *" if row.notes else ""))


def indented(message: Message) -> Iterator[str]:
    return (f"      {printable(text)}" for text in message.versions().values())


def as_text(report: Report) -> str:
    lines = list(table_lines(report))
    if noted := [row for row in report.rows if row.notes]:
        lines += ["", str(_("Notes on the rows marked *:"))]
    for row in noted:
        lines += [f"   *  {title_of(row)}", *(line for n in row.notes for line in indented(n))]
    if diagnoses := list(commonest_diagnoses(report)):
        lines += ["", str(_("The commonest diagnoses, by number of students:"))]
    for count, exercise, advice in diagnoses:
        lines += [f"{count:>4}  {exercise}", *indented(advice)]
    caveat = _(
        "These results are self-reported: they are read from saved notebooks, and nothing is run."
    )
    return "\n".join([*lines, "", str(caveat)])


def as_csv(report: Report) -> bytes:
    """With a byte-order mark, without which Excel garbles Sinhala."""
    file = io.StringIO()
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    headings = (_("student"), _("passed (self-reported)"), _("ID"), _("note"))
    exercises = [f"{each.lesson} {name}" for each in report.lessons for name in each.exercises]
    writer.writerow([*(heading.inline() for heading in headings), *exercises])
    words = {outcome: word.inline() for outcome, word in WORDS.items()}
    for row in report.rows:
        note = " ".join(note.inline() for note in row.notes)
        outcomes = [words[outcome] for lesson in row.outcomes for outcome in lesson]
        writer.writerow([as_cell(row.name), row.passed, as_cell(row.id), as_cell(note), *outcomes])
    return file.getvalue().encode("utf-8-sig")
