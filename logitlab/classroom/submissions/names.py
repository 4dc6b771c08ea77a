"""What the name of a file or folder says about whose it is."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache, lru_cache

from logitlab import paths
from logitlab.language import editions

# Moodle: "Nimal Perera_12_assignsubmission_file", as a folder or in front of a file's name.
MOODLE = re.compile(r"(?P<name>.*?)(?:_(?P<id>\d+))?_assignsubmission_")
# Canvas: "pereranimal_LATE_1001_555001_" in front of a file's name. The second number is the file's.
CANVAS = re.compile(
    r"(?P<name>\S*?)_?(?P<late>(?<![^_])(?:LATE|late)_)?(?<![^_])"
    r"(?P<id>anon_[a-zA-Z0-9]{5}|[1-9]\d*)_(?P<file>[1-9]\d{2,}_|(?:text|link)\.html$)"
)
# Google Drive stamps its zips, and numbers a repeated name with no space before the bracket.
DRIVE = re.compile(r"-\d{8}T\d{6}Z(?:-\d+)+| \(File responses\)")
DRIVE_NUMBER = re.compile(r"\S\(\d+\)$")
NUMBER = re.compile(r"\(\d+\)$")

DEBRIS = re.compile(
    r"\..*|~\$.*|__MACOSX|Icon\r|Thumbs\.db|desktop\.ini|backups|__pycache__|venv|site-packages",
    re.IGNORECASE | re.DOTALL,
)
SUFFIX = re.compile(r"(?:\.ipynb)?\.(?:[a-z][a-z0-9]{1,4}|7z)$", re.IGNORECASE)
SEPARATORS = " _-.,?"  # an old zip tool writes ? for a Sinhala letter
VERSION = re.compile(
    r"^copy of |(?:\(\d\d?\)|(?<![^ _-])(?:copy ?\d*|v\d\d?|final|old|updated|checkpoint))[ _-]*$",
    re.IGNORECASE,
)
OCCASION = re.compile(
    r"(?<![^ _-])(?:week|lab|lesson|assignment|homework|hw|part|task|tutorial)[ _-]?\d\d?(?![^ _-])",
    re.IGNORECASE,
)
LESSON_NUMBER = re.compile(r"(?:^(?=\d\d)|lesson[ _-]?)(\d\d?)(?!\d)", re.IGNORECASE)
GROUP = re.compile(
    r"(?:group|batch|section|class|grade|year)[ _-]?(?:[a-z]|\d+[a-z]?)", re.IGNORECASE
)
COURSE_CODE = re.compile(r"[a-z]{2,4}[ _-]?\d{3,4}", re.IGNORECASE)
INDEX_NUMBER = re.compile(r"(?<![^ _(-])[a-z]{0,4}\d{5,}[a-z]?(?![^ _)-])", re.IGNORECASE)
# A name made of these words alone is nobody's.
COMMON_WORDS = re.compile(
    r"(?:logitlab|logistic|regression|stats|statistics|maths|(?:lesson|notebook|exercise|answer|solution|submission"
    r"|assignment|download|document|file|note)s?|homework|work|workspace|course|desktop|drive"
    r"|archive|folder|my|mine|new|done|completed|practice|try|attempt|draft|backup|test|scratch"
    r"|untitled|report|data|readme|late)\d?"
)


@dataclass(frozen=True)
class Name:
    text: str  # empty if it names nobody
    lesson: str | None = None


def is_debris(name: str) -> bool:
    """What systems and editors leave about. In Moodle a student's name may start with a dot."""
    return bool(DEBRIS.fullmatch(name)) and (name.startswith("._") or not MOODLE.match(name))


def without_suffix(file_name: str) -> str:
    return SUFFIX.sub("", file_name)


@lru_cache(maxsize=4096)
def words_of(text: str) -> tuple[str, ...]:
    """The same however the letters are cased, composed or joined, and the words parted."""
    plain = unicodedata.normalize("NFC", text).casefold().replace("\u200d", "")
    return tuple(re.findall(f"[^{re.escape(SEPARATORS)}]+", plain))


@cache
def lesson_patterns() -> list[tuple[str, re.Pattern[str]]]:
    """Whole names come first, so that Isaac Newton's 02_sigmoid is lesson 02."""
    lessons = [name for name in paths.lesson_names() if name != "start"]
    whole = [(name, rf"(?i)(?<!\d){name.replace('_', '[ _-]?')}") for name in lessons]
    short = [(name, rf"(?<![^ _-]){paths.subject_of(name)}(?![^ _(-])") for name in lessons]
    start = ("start", r"(?i)(?<![^ _-])start(?![^ _(-])")
    return [(name, re.compile(pattern)) for name, pattern in (*whole, start, *short)]


def split_lesson(stem: str) -> tuple[str, str | None]:
    for lesson, pattern in lesson_patterns():
        if match := pattern.search(stem):
            before, after = stem[: match.start()], stem[match.end() :]
            # Google Forms puts the name after a copy's number.
            after = re.sub(r"^ ?\(\d+\)(?= - )", "", after)
            return f"{before.rstrip(SEPARATORS)} {after.lstrip(SEPARATORS)}".strip(), lesson
    return stem, None


def personal(text: str) -> str:
    """`text` without "week 1" and the like, or nothing if the rest could be anybody's."""
    text = " ".join(OCCASION.sub("", text).split()).strip(" _,").removeprefix("- ").rstrip(" _-")
    rest = NUMBER.sub("", text).strip(SEPARATORS)
    common = rest in editions() or all(map(COMMON_WORDS.fullmatch, words_of(rest)))
    return "" if common else text


@lru_cache(maxsize=4096)
def name_in_file(file_name: str) -> Name:
    """Nimal_02_sigmoid (1).ipynb is Nimal's."""
    text, lesson = split_lesson(without_suffix(file_name))
    while (shorter := VERSION.sub("", text).rstrip(SEPARATORS)) != text:
        text = shorter
    return Name(personal(text), lesson)


def likely_lesson(file_name: str) -> str | None:
    """For a file that cannot be read. A number, as in 14.ipynb, is too weak a sign for more."""
    named, number = name_in_file(file_name).lesson, LESSON_NUMBER.search(file_name)
    if named or not number:
        return named
    return next((n for n in paths.lesson_names() if n.startswith(number[1].zfill(2))), None)


def name_in_folder(folder_name: str) -> Name:
    """A folder keeps its number, for "Nimal (2)" may well be a second Nimal."""
    text, lesson = split_lesson(DRIVE.sub("", folder_name))
    return Name(personal(text), lesson)


def split_index_number(text: str) -> tuple[str, str]:
    """IT2012345_Nimal is Nimal and IT2012345."""
    match = INDEX_NUMBER.search(text)
    if not match:
        return text, ""
    rest = text.replace(f"({match[0]})", "").replace(match[0], "").strip(SEPARATORS)
    return rest or text, match[0]
