"""One person's files, and the signs that two sets of files are two people's."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from logitlab.classroom.submissions import names
from logitlab.classroom.submissions.download import File
from logitlab.classroom.submissions.names import name_in_file
from logitlab.language import Message

SUPPORTING = (".csv", ".xlsx", ".xls", ".sav", ".py", ".pkl", ".json", ".png", ".svg")


@dataclass
class Submission:
    """One person's files."""

    name: str  # empty while the owner is unknown
    files: list[File]
    place: str  # the file or folder that it came from
    id: str = ""
    platform: str = ""  # which vouches for the name and the ID
    sure_name: bool = False  # a folder's, or one beside a lesson's name. Not just a file's title
    workspace: bool = False
    settled: bool = False  # it lay among other people's, so no outer folder is its owner's
    groups: tuple[str, ...] = ()  # the named folders around it. Each may have its own Nimal
    notes: list[Message] = field(default_factory=list)

    @property
    def lessons(self) -> set[str]:
        return {file.saved.about.lesson for file in self.files if file.saved}

    @property
    def pieces(self) -> set[str]:
        """The pieces of work in it. Two people who hand in the same piece must not be joined."""
        return {piece_of(file) for file in self.files if not is_supporting(file)}


def is_supporting(file: File) -> bool:
    return file.name.lower().endswith(SUPPORTING)


def piece_of(file: File) -> str:
    if file.saved:
        return file.saved.about.lesson
    name = name_in_file(file.name)
    if name.lesson and (".ipynb" in file.name.lower() or has_number(file)):
        return name.lesson
    return f"{name.lesson or name.text}.{file.name.rpartition('.')[2]}"


def has_number(file: File, pattern: re.Pattern[str] = names.NUMBER) -> bool:
    return bool(pattern.search(names.without_suffix(file.name)))


def overlap(submissions: Iterable[Submission]) -> bool:
    pieces = [piece for submission in submissions for piece in submission.pieces]
    return len(pieces) > len(set(pieces))


def has_twins(submissions: list[Submission]) -> bool:
    """Whether one name was given to two files, which Drive allows, and numbers on download."""
    files = [file for submission in submissions for file in submission.files]
    repeated = len({file.path for file in files}) < len(files)
    numbered = any(has_number(file, names.DRIVE_NUMBER) for file in files)
    return (repeated or numbered) and overlap(submissions)


def joined(submissions: list[Submission]) -> Submission:
    files = [file for submission in submissions for file in submission.files]
    return replace(
        submissions[0],
        files=files,
        sure_name=any(s.sure_name for s in submissions),
        settled=any(s.settled for s in submissions),
        notes=[note for submission in submissions for note in submission.notes],
    )
