"""Where the course's files are: inside the package in a wheel, beside it in a checkout."""

from importlib.metadata import distribution
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
ROOT = PACKAGE / "course" if (PACKAGE / "course").is_dir() else PACKAGE.parent
DATASETS = ROOT / "datasets"
I18N = ROOT / "i18n"
LESSONS = ROOT / "lessons"
SOLUTIONS = ROOT / "solutions"
SOURCES = LESSONS / "source"


def lesson_names() -> list[str]:
    """Every lesson in course order: "start", "00_whole_story", and so on."""
    names = [path.stem for path in SOURCES.glob("*.md")]
    return sorted(names, key=lambda name: (name != "start", name))


def subject_of(lesson: str) -> str:
    """The name of a lesson's modules: "02_sigmoid" has exercises/sigmoid.py."""
    return lesson.lstrip("0123456789_")


def font_path(file_name: str) -> Path:
    return Path(str(distribution("manimgx-fonts").locate_file(f"manimgx_fonts/{file_name}")))
