"""The `logitlab` command."""

import argparse
import io
import sys

from logitlab.classroom import workspace
from logitlab.classroom.arguments import add_command, add_workspace, default_edition
from logitlab.classroom.commands import add_instructor_commands
from logitlab.language import ENGLISH, Edition, set_language, translator

_ = translator(__name__)


def speak(edition: str) -> None:
    """Always in English as well, since few terminals can shape Sinhala."""
    set_language(edition if ENGLISH in Edition(edition).languages else f"{ENGLISH}-{edition}")


def copy(options: argparse.Namespace) -> None:
    result = workspace.copy(options.dir, options.language, options.solutions)
    folder = options.dir / options.language
    print(_("Your lessons are in {folder} (new: {n}).", folder=folder, n=len(result.created)))
    for path in result.outdated:
        print(_("{path} has a newer version. Your copy is untouched.", path=path))
    for path in result.unreadable:
        print(_("{path} cannot be read as a lesson. It is untouched.", path=path))
    if result.outdated or result.unreadable:
        print(
            _(
                "In JupyterLab's terminal (File > New > Terminal), `logitlab reset LESSON` "
                "backs your copy up and writes the current one."
            )
        )


def start(options: argparse.Namespace) -> None:
    from logitlab.jupyter.course_server import serve  # slow, and only this command needs it

    copy(options)
    sys.stdout.flush()
    serve(options.dir, options.language, options.for_jupyter)


def reset(options: argparse.Namespace) -> None:
    from logitlab.jupyter.open_notebooks import is_open  # slow too

    lesson = workspace.find_lesson(options.lesson)
    present = workspace.editions_in(options.dir)
    candidates = [options.language] if options.language else present
    if not present:
        raise ValueError(_("{folder} has no lessons. Name your workspace.", folder=options.dir))
    if len(candidates) > 1:
        raise ValueError(_("Say which copy with --language: {known}.", known=", ".join(present)))
    speak(candidates[0])
    if is_open(options.dir / candidates[0] / f"{lesson}.ipynb"):
        raise ValueError(
            _(
                "{lesson} is open in JupyterLab, where it may have unsaved edits. "
                "Save it, close its tab, then give this command again.",
                lesson=lesson,
            )
        )
    backup = workspace.reset(options.dir, candidates[0], lesson)
    if backup:
        print(_("Your old copy is now {path}.", path=backup))
    print(
        _(
            "{lesson} is fresh. If it is still open anywhere, its unsaved edits are not backed up: "
            "copy what you need, then close it without saving.",
            lesson=lesson,
        )
    )


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("logitlab", description="Logistic regression from scratch.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    starting = add_command(
        commands, start, "copy the lessons, then open JupyterLab; further options go to JupyterLab"
    )
    copying = add_command(
        commands, copy, "put the lessons in a workspace, creating missing files only"
    )
    resetting = add_command(
        commands, reset, "back up your copy of a lesson, then write the current one"
    )
    resetting.add_argument("lesson", metavar="LESSON", help="such as 02 or 02_sigmoid")
    resetting.set_defaults(language=None)
    for command in (starting, copying, resetting):
        add_workspace(command)
    for command in (starting, copying):
        command.add_argument("--solutions", action="store_true", help="add the worked lessons")
    add_instructor_commands(commands)
    return parser


def attach_values(arguments: list[str], unknown: list[str]) -> list[str]:
    """Spell JupyterLab's `--port 8890` as `--port=8890`, or 8890 would be taken for DIR."""
    from logitlab.jupyter.course_server import takes_a_value

    attached, rest = [], iter(arguments)
    for argument in rest:
        option, equals, _value = argument.partition("=")
        if argument in unknown and option.startswith("-") and takes_a_value(option) and not equals:
            value = next(rest, None)
            if value is None or value.startswith("--"):
                raise ValueError(_("Give {option} a value.", option=option))
            argument = f"{option}={value}"
        attached.append(argument)
    return attached


def parse(arguments: list[str]) -> argparse.Namespace:
    parser = make_parser()
    options, unknown = parser.parse_known_args(arguments)
    choose = speak if options.run in (start, copy, reset) else set_language
    choose(options.language or default_edition())
    if unknown and options.run is not start:
        parser.error(f"unrecognized arguments: {' '.join(unknown)}")
    if unknown:
        options, unknown = parser.parse_known_args(attach_values(arguments, unknown))
    options.for_jupyter = unknown
    return options


def main(arguments: list[str] | None = None) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors=stream.errors)
    try:
        options = parse(sys.argv[1:] if arguments is None else arguments)
        options.run(options)
    except (OSError, ValueError) as error:
        sys.exit(f"logitlab: {error}")
