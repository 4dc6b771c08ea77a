"""The owners that Moodle and Canvas write into the names in their downloads."""

import re
from collections import defaultdict

from logitlab.classroom.submissions import names
from logitlab.classroom.submissions.download import File, Folder
from logitlab.classroom.submissions.submission import Submission
from logitlab.language import translator

_ = translator(__name__)

COURSE_CODE_LETTERS = 4


def labelled(label: re.Match[str], files: list[File], place: str) -> Submission:
    """A submission that Moodle or Canvas has named."""
    platform = "Moodle" if label.re is names.MOODLE else "Canvas"
    name, number = label["name"].strip(), label["id"] or ""
    notes = [_("Handed in late.")] if label.groupdict().get("late") else []
    return Submission(name or number, files, place, number, platform, settled=True, notes=notes)


def canvas_labels(folder: Folder) -> dict[str, re.Match[str]]:
    """By name, the entries that Canvas labelled, but not look-alikes such as stat_101_2027_Nimal."""
    owners = defaultdict(list)
    for name in {*(file.name for file in folder.files), *(f.name for f in folder.folders)}:
        if label := names.CANVAS.match(name):
            owners[label["name"], label["id"]].append(label)
    alone = len({name for name, _id in owners}) == 1
    believed: dict[str, re.Match[str]] = {}
    for (name, _id), labels in owners.items():
        file_ids = {label["file"] for label in labels}
        course_code = alone and len(labels) > 1 and 0 < len(name) <= COURSE_CODE_LETTERS
        common = name and not names.personal(name)
        if len(file_ids) == len(labels) and not course_code and not common:
            believed |= {label.string: label for label in labels}
    return believed
