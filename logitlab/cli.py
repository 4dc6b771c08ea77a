"""The `logitlab` command."""

import argparse
import io
import sys

from logitlab.classroom import workspace
from logitlab.classroom.commands import add_report_options, report
from logitlab.classroom.files import full_path
from logitlab.language import DEFAULT_EDITION, built_editions, set_language, translator

_ = translator(__name__)


def copy(options: argparse.Namespace) -> None:
    result = workspace.copy(options.dir, options.language, options.solutions)
    folder = options.dir / options.language
    print(_("Your lessons are in {folder} (new: {n}).", folder=folder, n=len(result.created)))
    for path in result.outdated:
        print(_("{path} has a newer version. Your copy is untouched.", path=path))
    for path in result.unreadable:
        print(_("{path} cannot be read as a lesson. It is untouched.", path=path))
    if result.outdated or result.unreadable:
        print(_("`logitlab reset LESSON` backs your copy up and writes the current one."))


def start(options: argparse.Namespace) -> None:
    from jupyterlab.labapp import LabApp  # slow, and only this command needs it

    copy(options)
    sys.stdout.flush()
    LabApp.launch_instance(
        [
            "--custom-css",
            f"--ServerApp.root_dir={options.dir}",
            f"--LabApp.default_url=/lab/tree/{options.language}/start.ipynb",
            *options.for_jupyter,
        ]
    )


def reset(options: argparse.Namespace) -> None:
    lesson = workspace.find_lesson(options.lesson)
    present = workspace.editions_in(options.dir)
    candidates = [options.language] if options.language else present
    if not present:
        raise ValueError(_("{folder} has no lessons. Name your workspace.", folder=options.dir))
    if len(candidates) > 1:
        raise ValueError(_("Say which copy with --language: {known}.", known=", ".join(present)))
    set_language(candidates[0])
    backup = workspace.reset(options.dir, candidates[0], lesson)
    if backup:
        print(_("Your old copy is now {path}.", path=backup))
    print(
        _(
            "{lesson} is fresh. If it is open, choose File > Reload Notebook from Disk.",
            lesson=lesson,
        )
    )


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("logitlab", description="Logistic regression from scratch.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    summaries = {
        start: "copy the lessons, then open JupyterLab; further options go to JupyterLab",
        copy: "put the lessons in a workspace, creating missing files only",
        reset: "back up your copy of a lesson, then write the current one",
        report: "show progress in one workspace or in a folder of submissions",
    }
    for run, summary in summaries.items():
        command = commands.add_parser(
            run.__name__, help=summary, description=summary, allow_abbrev=False
        )
        command.set_defaults(run=run)
        if run is reset:
            command.add_argument("lesson", metavar="LESSON", help="such as 02 or 02_sigmoid")
        command.add_argument(
            "dir",
            metavar="DIR",
            nargs="?",
            type=full_path,
            default=str(workspace.DEFAULT_WORKSPACE),
            help="default: %(default)s",
        )
        command.add_argument(
            "--language",
            choices=built_editions(),
            default=None if run is reset else DEFAULT_EDITION,
        )
        if run in (start, copy):
            command.add_argument("--solutions", action="store_true", help="add the worked lessons")
        if run is report:
            add_report_options(command)
    return parser


def main(arguments: list[str] | None = None) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors=stream.errors)
    parser = make_parser()
    options, unknown = parser.parse_known_args(arguments)
    if unknown and options.run is not start:
        parser.error(f"unrecognized arguments: {' '.join(unknown)}")
    options.for_jupyter = unknown
    set_language(options.language or DEFAULT_EDITION)
    try:
        options.run(options)
    except (OSError, ValueError) as error:
        sys.exit(f"logitlab: {error}")
