"""Whose each file is. Files that may be two people's stay apart, and the row says why.

Each file starts as a submission of its own. Going up from the deepest folders, submissions with
one name are joined, and so is the whole of a folder that shows no sign of holding two people.
"""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, replace

from logitlab.classroom.submissions import names
from logitlab.classroom.submissions.download import File, Folder
from logitlab.classroom.submissions.names import name_in_file, name_in_folder, words_of
from logitlab.classroom.submissions.platforms import canvas_labels, labelled
from logitlab.classroom.submissions.submission import (
    Submission,
    has_number,
    has_twins,
    joined,
    overlap,
)
from logitlab.language import Message, editions, translator

_ = translator(__name__)

MOST_COPIES = 4  # of one lesson, loose under one name


def may_be_several(namesakes: list[Submission], drive: bool) -> bool:
    """Whether files with one name on them are more than one person's copies."""
    paths = {one.place for one in namesakes}
    copies = Counter(lesson for one in namesakes for lesson in one.lessons)
    if len(paths) < len(namesakes) or max(copies.values(), default=0) > MOST_COPIES:
        return True
    is_person = namesakes[0].sure_name and not names.COURSE_CODE.fullmatch(namesakes[0].name)
    return has_twins(namesakes) and (drive or not is_person)


def from_files(folder: Folder, canvas: dict[str, re.Match[str]], drive: bool) -> list[Submission]:
    """The files that lie loose in a folder. Those that carry one name are one person's."""
    found: list[Submission] = []
    namesakes: dict[tuple[str, ...], list[Submission]] = defaultdict(list)
    for file in folder.files:
        if label := names.MOODLE.match(file.name) or canvas.get(file.name):
            found.append(labelled(label, [file], file.path))
            continue
        name = name_in_file(file.name)
        one = Submission(name.text, [file], file.path, sure_name=bool(name.text and name.lesson))
        (namesakes[words_of(name.text)] if name.text else found).append(one)
    for same in namesakes.values():
        if may_be_several(same, drive):
            found += [
                replace(s, settled=True, groups=(s.place, str(i))) for i, s in enumerate(same)
            ]
        else:
            found.append(joined(same))
    return found


def join_namesakes(found: list[Submission]) -> list[Submission]:
    """Nimal in week1 is Nimal in week2, unless both handed in the same lesson."""
    namesakes = defaultdict(list)
    for index, one in enumerate(found):
        scope = (one.platform, one.id) if one.platform else one.groups
        namesakes[(scope, words_of(one.name)) if one.name else index].append(one)
    result = []
    for same in namesakes.values():
        unzipped = {  # a zip beside its own unpacked folder is no second person
            frozenset(file.path.replace(".zip/", "/") for file in one.files): one for one in same
        }
        one_person = len(same) == 1 or same[0].platform or not overlap(unzipped.values())
        result += [joined(same)] if one_person else same
    return result


def is_workspace(folder: Folder, drive: bool) -> bool:
    """Whether the folder is laid out as `logitlab copy` leaves an edition."""
    loose = [Submission("", [file], file.path) for file in folder.files]
    has_start = any(file.name == "start.ipynb" for file in folder.files)
    if folder.name in editions():
        return has_start or not (drive or has_twins(loose))
    return has_start and not (drive or any(map(has_number, folder.files)))


def inner_folders(folder: Folder) -> list[Folder]:
    """Without the worked solutions that lie beside a workspace's editions."""
    has_editions = any(inner.name in editions() for inner in folder.folders)
    return [f for f in folder.folders if not (has_editions and f.name == "solutions")]


def repeats_a_lesson(folder: Folder) -> bool:
    lessons = [file.saved.about.lesson for file in folder.all_files() if file.saved]
    return len(lessons) > len(set(lessons))


@dataclass(frozen=True)
class Setting:
    """What a folder's surroundings and layout say about it."""

    drive: bool = False  # it is in a download from Google Drive
    among_peers: bool = False  # it has a name, and so have other folders beside it
    among_students: bool = False  # and at least half of those hold no lesson twice
    workspace: bool = False  # it is an edition's folder
    holds_editions: bool = False


def settings_of(folders: list[Folder], drive: bool) -> list[Setting]:
    plain = {
        index: not repeats_a_lesson(folder)
        for index, folder in enumerate(folders)
        if (name := name_in_folder(folder.name).text) and not names.GROUP.fullmatch(name)
    }
    others, all_plain = len(plain) - 1, sum(plain.values())
    return [
        Setting(drive, True, 2 * (all_plain - plain[index]) >= others)
        if index in plain and others
        else Setting(drive)
        for index in range(len(folders))
    ]


def is_others(one: Submission, own: str) -> bool:
    """Whether it bears a name that is not the folder's `own`, or a part of that."""
    return not set(words_of(one.name)) <= set(words_of(own))


def is_variant(one: Submission) -> bool:
    """Such as 02_sigmoid_fixed.ipynb, whose last word is unlikely to be a name."""
    return one.name.islower() and all(file.name[:2].isdigit() for file in one.files)


def is_one_person(found: list[Submission], own: str, setting: Setting) -> bool:
    """Whether everything found in a folder is one person's. `own` is the folder's name."""
    if any(one.settled for one in found):
        return False
    work = [one for one in found if one.pieces]
    named = [one for one in work if is_others(one, own)]
    own_lessons = [one for one in work if one.lessons and not is_others(one, own)]
    sure = [one for one in named if one.sure_name]
    if own_lessons:
        sure = [one for one in sure if one.lessons and not is_variant(one)]
        named = [one for one in named if one.lessons or not setting.workspace]
    elif sure:  # the folder is no one's own, so even a picture may be somebody's all
        named = [one for one in found if is_others(one, own)]
    nameless = [one for one in work if not one.name]
    loose = [one for one in nameless if not one.workspace]
    if len(named) > 1 and (sure or overlap(named)):
        return False
    signed = [one for one in own_lessons if one.name]  # with the folder's name, or a part of it
    if overlap(signed) or (signed and sure):
        return False
    if (setting.workspace and own_lessons) or len(found) < 2:
        return True
    if has_twins(loose) or len(nameless) - len(loose) > 1:
        return False
    if setting.holds_editions:
        several_named = len(named) > 1 and any(one.lessons for one in named)
        return not (sure or several_named or (overlap(loose) and not setting.among_students))
    if setting.among_peers:
        rivals = sure and overlap([*sure, *own_lessons])
        return not rivals and (setting.among_students or not overlap(work))
    if setting.drive or named or overlap(nameless):
        return False
    return bool(own_lessons) or not any(is_others(one, own) for one in found)


def as_one(found: list[Submission], folder: Folder, own: str, setting: Setting) -> Submission:
    """The whole folder as one submission, under the likeliest of the names in and on it."""
    whole = joined(found) if found else Submission("", [], folder.path)
    inner = [one for one in found if one.name and one.lessons]
    if len(found) == 1 and whole.name:
        if not own or words_of(own) == words_of(whole.name):
            return replace(whole, sure_name=whole.sure_name or bool(own))
        if (whole.sure_name and not setting.among_students) or not folder.path:
            return replace(whole, groups=(own, *whole.groups))
    notes = whole.notes
    if titles := [one.name for one in inner if is_others(one, own)]:
        notes = [*notes, _("Counted as this person's: {names}.", names=", ".join(titles))]
    vouched = setting.among_peers or setting.workspace or setting.holds_editions
    if not (vouched or folder.path) and sum(bool(one.lessons) for one in found) > 1:
        notes = [*notes, _("These notebooks bear no name. They are taken to be one person's.")]
    workspace = not own and any(one.workspace for one in found)
    return Submission(
        own, whole.files, folder.path, sure_name=bool(own), workspace=workspace, notes=notes
    )


def as_several(
    found: list[Submission], folder: Folder, own: str, setting: Setting
) -> list[Submission]:
    """Each on its own, but for the nameless notebooks of what is plainly one workspace."""
    nameless = [one for one in found if not one.name and not one.settled]
    named_work = any(one.lessons for one in found if one.name or one.settled)
    workspaces = sum(one.workspace for one in nameless)
    plain = not (named_work or workspaces > 1 or setting.drive or overlap(nameless))
    if any(one.lessons for one in nameless) and (setting.workspace or plain):
        found = [one for one in found if one.name or one.settled]
        found.append(replace(joined(nameless), name=own))
    if setting.among_peers or setting.workspace:
        doubt = _(
            "Kept apart from the rest of {folder}, which may hold more than one person's work.",
            folder=folder.path or folder.name,
        )
        for one in found:
            if one.name and not one.settled and (nameless or not one.sure_name):
                one.notes.append(doubt)
    groups = (own,) if own else ()
    return [replace(one, settled=True, groups=(*groups, *one.groups)) for one in found]


def is_untouched(submission: Submission) -> bool:
    notebooks = [file.saved for file in submission.files if file.saved]
    outcomes = {result.outcome for saved in notebooks for result in saved.results.values()}
    return len(notebooks) == len(submission.files) and outcomes <= {"not_attempted"}


def submissions_in(folder: Folder, setting: Setting) -> list[Submission]:
    if label := names.MOODLE.match(folder.name):
        files = [file for file in folder.all_files() if not in_solutions(file)]
        return [labelled(label, files or list(folder.all_files()), folder.path)]
    drive = bool(names.DRIVE.search(folder.name)) or (setting.drive and not folder.is_zip)
    canvas = canvas_labels(folder)
    many_from_canvas = len({label["id"] for label in canvas.values()}) > 1
    found = from_files(folder, canvas, drive)
    in_editions: list[Submission] = []
    folders = inner_folders(folder)
    for inner, its_setting in zip(folders, settings_of(folders, drive), strict=True):
        inside = submissions_in(inner, its_setting)
        if (label := canvas.get(inner.name)) and (many_from_canvas or len(inside) == 1):
            files = [file for one in inside for file in one.files]
            inside = [labelled(label, files, inner.path)]
        for one in inside:
            is_edition = inner.name in editions() and one.workspace and not one.settled
            (in_editions if is_edition else found).append(one)
    course = [joined(in_editions)] if in_editions else []
    found = join_namesakes(found)
    own, workspace = name_in_folder(folder.name).text, is_workspace(folder, drive)
    setting = replace(setting, drive=drive, workspace=workspace, holds_editions=bool(course))
    if is_one_person(course + found, own, setting):
        if not (own or course or found or folder.is_zip):
            return []
        whole = as_one(course + found, folder, own, setting)
        return [replace(whole, workspace=whole.workspace or (workspace and not own))]
    # The lessons as they were copied, beside other people's work, are the instructor's.
    course = [one for one in course if not is_untouched(one)]
    return as_several(course + found, folder, own, setting)


def in_solutions(file: File) -> bool:
    return not file.saved and any(f"/solutions/{edition}/" in file.path for edition in editions())


def find_owners(download: Folder) -> list[Submission]:
    """One submission a person, in order of name, with those of unknown owners last."""
    found = submissions_in(download, Setting())
    if len(found) == 1 and not found[0].name and not names.DRIVE.search(download.name):
        found[0].name = download.name
    found.sort(key=lambda one: (not one.name, words_of(one.name), len(one.id), one.id, one.place))
    namesakes = Counter(words_of(one.name) for one in found)
    for one in found:
        one.notes += doubts_about(one, has_namesake=namesakes[words_of(one.name)] > 1)
        if not one.platform:
            one.name, one.id = names.split_index_number(one.name)
    return found


def doubts_about(one: Submission, has_namesake: bool) -> list[Message]:
    if not one.name:
        return [_("The owner is unknown: no name is on it, so it has a row of its own.")]
    doubts = []
    if has_namesake:
        doubts.append(
            _(
                "Kept apart from another row with this name, which may be another person. This is {place}.",
                place=one.place,
            )
        )
    copies = Counter(file.saved.about.lesson for file in one.files if file.saved)
    if (repeated := sorted(name for name, n in copies.items() if n > 1)) and not one.platform:
        doubts.append(
            _("The best of several copies counts for {lessons}.", lessons=", ".join(repeated))
        )
    return doubts
