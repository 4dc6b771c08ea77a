"""A student's own folder of notebooks. Nothing here overwrites work without a backup."""

from dataclasses import dataclass, field
from pathlib import Path

from logitlab import paths
from logitlab.classroom.files import back_up, write_whole
from logitlab.classroom.saved import Saved
from logitlab.language import editions, translator

_ = translator(__name__)

BACKUPS = "backups"


@dataclass
class Copied:
    created: list[Path] = field(default_factory=list)
    outdated: list[Path] = field(default_factory=list)
    unreadable: list[Path] = field(default_factory=list)


def version_of(notebook: Path) -> str | None:
    """The version that the notebook was copied at, or None if it cannot be read."""
    try:
        return Saved.read(notebook).about.version
    except ValueError:
        return None


def copy(workspace: Path, edition: str, solutions: bool = False) -> Copied:
    """Create the notebooks that the workspace lacks, and note those with a newer version."""
    folders = {paths.LESSONS: workspace}
    if solutions:
        folders[paths.SOLUTIONS] = workspace / "solutions"
    result = Copied()
    for origin, destination in folders.items():
        for current in sorted((origin / edition).glob("*.ipynb")):
            own = destination / edition / current.name
            if not own.exists():
                write_whole(own, current.read_bytes())
                result.created.append(own)
            elif (version := version_of(own)) is None:
                result.unreadable.append(own)
            elif version != version_of(current):
                result.outdated.append(own)
    return result


def find_lesson(wanted: str) -> str:
    """The lesson meant by "2", "02", "sigmoid" or "02_sigmoid.ipynb"."""
    stem = Path(wanted).stem.lower()
    for name in paths.lesson_names():
        number = name.split("_")[0]
        if stem in (name, paths.subject_of(name), number, number.removeprefix("0")):
            return name
    known = ", ".join(paths.lesson_names())
    raise ValueError(
        _("There is no lesson {name!r}. Choose from: {known}.", name=wanted, known=known)
    )


def editions_in(workspace: Path) -> list[str]:
    return [edition for edition in editions() if (workspace / edition / "start.ipynb").exists()]


def reset(workspace: Path, edition: str, lesson: str) -> Path | None:
    """Replace the student's notebook with the current one. Returns the backup of the old one."""
    own = workspace / edition / f"{lesson}.ipynb"
    backup = back_up(own, workspace / BACKUPS / edition) if own.exists() else None
    write_whole(own, (paths.LESSONS / edition / own.name).read_bytes())
    return backup
