"""A folder or a zip, read into a tree of files. Nothing is unpacked to disk."""

import io
import os
import re
import struct
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from logitlab.classroom import saved
from logitlab.classroom.saved import Saved
from logitlab.classroom.submissions.names import is_debris
from logitlab.language import Message, translator

_ = translator(__name__)

MB = 2**20
MAX_ENTRIES = 200_000  # in one zip, with the zips inside it
MAX_UNPACKED_MB = 20_000  # likewise. Only notebooks and zips are unpacked
MAX_GROWTH = 100  # times the zip's own size. Lessons grow less than tenfold
FREE_GROWTH_MB = 200
MAX_INNER_ZIP_MB = 500  # it is held in memory
MAX_NESTED_ZIPS = 4
MAX_DEPTH = 40  # of folders
MAX_NAME = 500  # no disk allows a longer one

OWN_REPORT = re.compile(rb'\xef\xbb\xbf("[^"]*",){2,4}"(start|\d\d_\w+) \w+"')
ZIP_DAMAGE = (BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeError, OverflowError)


@dataclass
class File:
    """A lesson's notebook, or else the reason why it does not count."""

    name: str
    path: str
    saved: Saved | None = None
    problem: Message | None = None


@dataclass
class Folder:
    """A zip is a folder too."""

    name: str
    path: str = ""
    is_zip: bool = False
    files: list[File] = field(default_factory=list)
    folders: list["Folder"] = field(default_factory=list)

    def path_of(self, name: str) -> str:
        return f"{self.path}/{name}" if self.path else name

    def add_folder(self, name: str) -> "Folder":
        self.folders.append(Folder(name, self.path_of(name)))
        return self.folders[-1]

    def add_problem(self, name: str, problem: Message) -> None:
        self.files.append(File(name, self.path_of(name), problem=problem))

    def all_files(self) -> Iterator[File]:
        yield from self.files
        for folder in self.folders:
            yield from folder.all_files()


@dataclass
class Allowance:
    """What is left of the limits of a zip on disk. The zips inside it draw on the same."""

    entries: int
    size: int

    def take(self, entries: int = 0, size: int = 0) -> None:
        if entries > self.entries:
            raise ValueError(_("it holds more than {limit:,} files", limit=MAX_ENTRIES))
        if size > self.size:
            raise ValueError(too_much())
        self.entries -= entries
        self.size -= size


def too_much() -> Message:
    return _(
        "it unpacks to more than {limit:,} MB, or {times} times its own size",
        limit=MAX_UNPACKED_MB,
        times=MAX_GROWTH,
    )


def size_allowed(zip_size: int) -> int:
    return min(MAX_UNPACKED_MB * MB, max(FREE_GROWTH_MB * MB, MAX_GROWTH * zip_size))


def is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def objection_to(name: str, size: int) -> Message | None:
    """Why a file is not worth opening."""
    if name.lower().endswith((".rar", ".7z", ".tar", ".gz", ".tgz")):
        return _("only .zip archives are read, so unpack it first")
    if ".ipynb." in name.lower() and not is_zip(name):
        return _("its name must end in .ipynb")
    if not name.lower().endswith((".ipynb", ".zip")):
        return _("it is not a notebook")
    limit = MAX_INNER_ZIP_MB if is_zip(name) else saved.MAX_NOTEBOOK_MB
    return _("it is larger than {limit} MB", limit=limit) if size > limit * MB else None


def declared_entries(stream: IO[bytes], size: int) -> int:
    """The count in a large zip's last record. ZipFile would list them all before telling."""
    stream.seek(max(0, size - 98))
    tail = stream.read()
    is_large = len(tail) == 98 and tail.startswith(b"PK\x06\x06")
    return struct.unpack_from("<Q", tail, 32)[0] if is_large else 0


def parts_of(entry: ZipInfo) -> list[str]:
    name = entry.filename
    if not entry.flag_bits & 0x800:  # macOS writes UTF-8 and does not say so
        with suppress(UnicodeError):
            name = name.encode("cp437").decode("utf-8")
    parts = [part for part in re.split(r"[/\\]", name) if part not in (".", "..")]
    if any(len(part) > MAX_NAME for part in parts):
        raise BadZipFile
    return parts


def unpacked(archive: ZipFile, entry: ZipInfo) -> bytes:
    """Never more than the size that the entry declares. Other methods cannot be held to that."""
    if entry.flag_bits & 1:
        raise ValueError(_("it is locked with a password"))
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise ValueError(_("it is compressed in an unusual way, so unpack it first"))
    with archive.open(entry) as file:
        return file.read(entry.file_size)


def problem_in(error: Exception) -> Message:
    if error.args and isinstance(error.args[0], Message):
        return error.args[0]
    if isinstance(error, OSError):
        return _("it cannot be opened")
    return _("the zip is damaged")


def name_of(path: Path) -> str:
    """The same in any locale."""
    return os.fsencode(path.name).decode("utf-8", "surrogateescape")


@dataclass
class Reader:
    on_notebook: Callable[[], object]

    def notebook(self, folder: Folder, name: str, content: bytes) -> None:
        self.on_notebook()
        notebook = Saved.parse(content)
        if notebook.about.solved:
            raise ValueError(_("it is the worked solutions"))
        folder.files.append(File(name, folder.path_of(name), notebook))

    def directory(self, path: Path, folder: Folder, depth: int = 0) -> Folder:
        if depth > MAX_DEPTH:
            raise ValueError(_("it is nested too deeply"))
        for child in sorted(path.iterdir()):
            name = name_of(child)
            try:
                if not is_debris(name):
                    self.on_disk(child, folder, name, depth)
            except (OSError, ValueError, *ZIP_DAMAGE) as error:
                folder.add_problem(name, problem_in(error))
        return folder

    def on_disk(self, path: Path, folder: Folder, name: str, depth: int) -> None:
        if path.is_dir() and not path.is_symlink():
            inner = Folder(name, folder.path_of(name))
            folder.folders.append(self.directory(path, inner, depth + 1))
        elif not path.is_file():
            raise ValueError(_("it cannot be opened"))
        elif is_zip(name):
            folder.folders.append(self.zip_file(path, zip_folder(name, folder.path_of(name))))
        elif not is_own_report(path):
            if objection := objection_to(name, path.stat().st_size):
                raise ValueError(objection)
            self.notebook(folder, name, path.read_bytes())

    def zip_file(self, path: Path, folder: Folder) -> Folder:
        allowance = Allowance(MAX_ENTRIES, size_allowed(path.stat().st_size))
        with path.open("rb") as stream:
            return self.archive(stream, folder, allowance, nesting=1)

    def archive(self, stream: IO[bytes], top: Folder, allowance: Allowance, nesting: int) -> Folder:
        if nesting > MAX_NESTED_ZIPS:
            raise ValueError(_("it is nested too deeply"))
        size = stream.seek(0, io.SEEK_END)
        declared = declared_entries(stream, size)
        allowance.take(entries=declared)
        with ZipFile(stream) as archive:
            allowance.take(entries=max(0, len(archive.infolist()) - declared))
            entries = list(placed_entries(archive, top))
            needed = sum(
                e.file_size for _f, name, e in entries if not objection_to(name, e.file_size)
            )
            if needed > size_allowed(size):
                raise ValueError(too_much())
            allowance.take(size=needed)
            for folder, name, entry in entries:
                try:
                    if objection := objection_to(name, entry.file_size):
                        raise ValueError(objection)
                    content = unpacked(archive, entry)
                    if is_zip(name):
                        inner = zip_folder(name, folder.path_of(name))
                        self.archive(io.BytesIO(content), inner, allowance, nesting + 1)
                        folder.folders.append(inner)
                    else:
                        self.notebook(folder, name, content)
                except (OSError, ValueError, *ZIP_DAMAGE) as error:
                    folder.add_problem(name, problem_in(error))
        return top


def zip_folder(name: str, path: str = "") -> Folder:
    return Folder(name[: -len(".zip")], path, is_zip=True)


def is_own_report(path: Path) -> bool:
    if path.suffix.lower() != ".csv":
        return False
    with path.open("rb") as file:
        return bool(OWN_REPORT.match(file.read(1000)))


def placed_entries(archive: ZipFile, top: Folder) -> Iterator[tuple[Folder, str, ZipInfo]]:
    """Make the zip's folders under `top`, and give each file with its folder and name."""
    made: dict[tuple[str, str], Folder] = {}
    for entry in archive.infolist():
        *parents, name = parts_of(entry) or [""]
        folder = top
        for part in filter(None, parents):
            if is_debris(part):
                break
            if folder.path.count("/") >= MAX_DEPTH:
                folder.add_problem(part, _("it is nested too deeply"))
                break
            if (folder.path, part) not in made:
                made[folder.path, part] = folder.add_folder(part)
            folder = made[folder.path, part]
        else:
            if name and not is_debris(name):
                yield folder, name, entry


def read_download(path: Path, on_notebook: Callable[[], object] = lambda: None) -> Folder:
    """A ValueError says why `path` as a whole cannot be read."""
    reader = Reader(on_notebook)
    if not path.exists():
        raise ValueError(_("There is no folder or zip at {path}.", path=path))
    if not (path.is_dir() or (path.is_file() and is_zip(path.name))):
        raise ValueError(_("{path} is not a folder or a .zip. Name one of those.", path=path))
    try:
        if path.is_dir():
            return reader.directory(path, Folder(name_of(path)))
        return reader.zip_file(path, zip_folder(name_of(path)))
    except (OSError, ValueError, *ZIP_DAMAGE) as error:
        raise ValueError(
            _("{path} was not read: {reason}.", path=path, reason=problem_in(error))
        ) from error
