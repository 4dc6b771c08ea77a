"""The instructor's commands: `logitlab report`."""

import argparse

from logitlab.classroom.arguments import Commands, add_command, add_workspace
from logitlab.classroom.files import back_up, full_path, write_whole
from logitlab.language import translator

_ = translator(__name__)


def report(options: argparse.Namespace) -> None:
    from logitlab.classroom.report import as_csv, as_text, read_folder

    if options.csv and options.csv.suffix.lower() != ".csv":
        raise ValueError(_("Give --csv a file name that ends in .csv."))
    results = read_folder(options.dir)
    print(as_text(results))
    if options.csv:
        content = as_csv(results)
        if options.csv.exists() and options.csv.read_bytes() != content:  # it may hold marks
            print(_("Your old copy is now {path}.", path=back_up(options.csv, options.csv.parent)))
        write_whole(options.csv, content)
        print(_("The table is saved as {path}.", path=options.csv))


def add_report_options(command: argparse.ArgumentParser) -> None:
    command.add_argument(
        "--csv",
        nargs="?",
        const="report.csv",
        type=full_path,
        metavar="FILE",
        help="also save the table for Excel; default: report.csv",
    )


def add_commands(commands: Commands) -> None:
    command = add_command(commands, report, "show progress in a workspace or a class's submissions")
    add_workspace(command, "DIR_OR_ZIP")
    add_report_options(command)
