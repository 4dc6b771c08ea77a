"""What the `logitlab` commands have in common on the command line."""

import argparse
import os
from collections.abc import Callable

from logitlab.classroom.files import full_path
from logitlab.language import DEFAULT_EDITION, built_editions

type Commands = argparse._SubParsersAction[argparse.ArgumentParser]

# `logitlab start` sets these, so that a command typed inside JupyterLab means what is open there.
WORKSPACE_VARIABLE = "LOGITLAB_WORKSPACE"
LANGUAGE_VARIABLE = "LOGITLAB_LANGUAGE"
DEFAULT_WORKSPACE = "~/logitlab"


def default_edition() -> str:
    return os.environ.get(LANGUAGE_VARIABLE) or DEFAULT_EDITION


def add_command(
    commands: Commands, run: Callable[[argparse.Namespace], None], summary: str
) -> argparse.ArgumentParser:
    """A command named after its function. It takes `--language`, which is set before it runs."""
    command = commands.add_parser(
        run.__name__, help=summary, description=summary, allow_abbrev=False
    )
    command.set_defaults(run=run)
    command.add_argument("--language", choices=built_editions(), default=default_edition())
    return command


def add_workspace(command: argparse.ArgumentParser, metavar: str = "DIR") -> None:
    """The optional `dir`."""
    command.add_argument(
        "dir",
        metavar=metavar,
        nargs="?",
        type=full_path,
        default=os.environ.get(WORKSPACE_VARIABLE) or DEFAULT_WORKSPACE,
        help="default: %(default)s",
    )
