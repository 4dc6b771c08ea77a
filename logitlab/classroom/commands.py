"""The instructor's commands: `logitlab report` and `logitlab exam`."""

import argparse
from pathlib import Path

from logitlab.classroom.arguments import Commands, add_command, add_workspace
from logitlab.classroom.files import back_up, full_path, write_whole
from logitlab.classroom.workspace import find_lesson
from logitlab.language import translator

_ = translator(__name__)


def report(options: argparse.Namespace) -> None:
    from logitlab.classroom.report import as_csv, as_text, read_report

    if options.csv and options.csv.suffix.lower() != ".csv":
        raise ValueError(_("Give --csv a file name that ends in .csv."))
    results = read_report(options.dir, [find_lesson(lesson) for lesson in options.lessons])
    print(as_text(results))
    if options.csv:
        save_table(options.csv, as_csv(results))


def save_table(path: Path, content: bytes) -> None:
    try:
        if path.exists():
            with path.open("r+b") as file:  # fails, before any backup, while Excel holds the file
                differs = file.read() != content
            if differs:  # it may hold marks
                print(_("Your old copy is now {path}.", path=back_up(path, path.parent)))
        write_whole(path, content)
    except PermissionError as error:
        raise ValueError(
            _(
                "{path} was not written. If it is open in Excel, close it and run this again, "
                "or give --csv another name.",
                path=path,
            )
        ) from error
    print(_("The table is saved as {path}.", path=path))


def exam(options: argparse.Namespace) -> None:
    from logitlab.classroom.exams.writing import write_exam

    print(write_exam(options.out, options.lessons, options.variants, options.seed))


def add_lessons(command: argparse.ArgumentParser) -> None:
    command.add_argument(
        "--lessons", nargs="+", default=[], metavar="LESSON", help="such as 02 03; default: all"
    )


def add_instructor_commands(commands: Commands) -> None:
    reporting = add_command(
        commands, report, "show progress in a workspace or a class's submissions"
    )
    add_workspace(reporting, "DIR_OR_ZIP")
    add_lessons(reporting)
    reporting.add_argument(
        "--csv",
        nargs="?",
        const="report.csv",
        type=full_path,
        metavar="FILE",
        help="also save the table for Excel; default: report.csv",
    )
    examining = add_command(commands, exam, "write exam variants for Moodle and for paper")
    examining.add_argument("out", metavar="OUT", type=full_path, help="a new or empty folder")
    add_lessons(examining)
    examining.add_argument("--variants", type=int, default=30, metavar="N", help="default: 30")
    examining.add_argument("--seed", type=int, metavar="N", help="default: random; the key has it")
