"""The answers that have passed since the course's Jupyter server started.

A kernel notes each pass here, so that the next save has it even if its output has been cleared
and the kernel restarted. Under any other server there is no such folder, and nothing is noted.
"""

import os
from contextlib import suppress
from pathlib import Path

FOLDER = "LOGITLAB_RECENT_PASSES"  # the environment variable that names it


def note_pass(answer: str) -> None:
    """`answer` is a fingerprint."""
    if folder := os.environ.get(FOLDER):
        with suppress(OSError):  # the check's own output still holds the pass
            Path(folder, answer).touch()


def has_passed(answer: str) -> bool:
    return FOLDER in os.environ and Path(os.environ[FOLDER], answer).is_file()
