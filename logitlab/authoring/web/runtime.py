"""Python for the browser: Pyodide, NumPy and the course, gzipped and cut into small pieces."""

import base64
import gzip
import io
import json
import re
import shutil
import subprocess
import sys
import zipfile
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

from logitlab import paths
from logitlab.authoring.translation.catalogues import english_messages
from logitlab.authoring.web import node
from logitlab.authoring.web.shipping import entry, write_data
from logitlab.language import SHARED_CATALOGUE, read_catalogue, translations

# The wheel must be built for the Python of package.json's Pyodide.
NUMPY, PLATFORM, PYTHON = "2.6.0", "pyemscripten_2026_0_wasm32", "3.14"
PIECE = 250_000  # bytes: the most that a dropped connection loses of each download

UNUSED_IN_NUMPY = r"/(tests|f2py|include|_examples|_pyinstaller)/|_tests\.|\.(pyi|pxd|a)$|RECORD|/$"
UNUSED_IN_STDLIB = r"^(asyncio/windows|pydoc|pdb|doctest|_pyrepl|wsgiref|xmlrpc|dbm|unittest/mock)"
UNUSED_IN_COURSE = r"^(authoring|analysis|jupyter|tables|classroom/exams)/"
DATASETS = ["challenger.csv"]  # explorers get the rest as arguments


def zipped(files: Mapping[str, bytes]) -> bytes:
    """With no dates, and not compressed: gzip does better on the whole."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name in sorted(files):
            info = zipfile.ZipInfo(name)
            info.create_system = 3  # the same bytes from Windows
            archive.writestr(info, files[name])
    return file.getvalue()


def trimmed(path: Path, unused: str) -> bytes:
    with zipfile.ZipFile(path) as archive:
        kept = (name for name in archive.namelist() if not re.search(unused, name))
        return zipped({name: archive.read(name) for name in kept})


def numpy_wheel() -> Path:
    pattern = f"numpy-{NUMPY}-*{PLATFORM}.whl"
    if not any(node.CACHE.glob(pattern)):
        wanted = f"--no-deps --only-binary :all: --platform {PLATFORM} --python-version {PYTHON}"
        command = [sys.executable, "-m", "pip", "download", "--quiet", *wanted.split()]
        subprocess.run([*command, f"numpy=={NUMPY}", "--dest", str(node.CACHE)], check=True)
    return next(node.CACHE.glob(pattern))


def course_files() -> Iterator[tuple[str, bytes]]:
    """The package as a checkout lays it out, with catalogues that need no Babel."""
    for path in paths.PACKAGE.rglob("*.py"):
        name = path.relative_to(paths.PACKAGE).as_posix()
        if not re.search(UNUSED_IN_COURSE, name):
            yield f"logitlab/{name}", path.read_bytes()
    yield from ((f"datasets/{name}", (paths.DATASETS / name).read_bytes()) for name in DATASETS)
    yield from ((f"lessons/source/{name}.md", b"") for name in paths.lesson_names())
    for name in [SHARED_CATALOGUE, *paths.lesson_names()]:
        in_code = {text for text, origin in english_messages(name) if origin.endswith(".py")}
        for code in translations():
            texts = {k: v for k, v in read_catalogue(code, name).items() if k in in_code}
            yield f"i18n/{code}/{name}.json", json.dumps(texts, ensure_ascii=False).encode()
    for code in translations():
        yield f"i18n/{code}/language.toml", (paths.I18N / code / "language.toml").read_bytes()


def compressed(content: bytes) -> bytes:
    return gzip.compress(content, mtime=0)


def once(name: str, make: Callable[[], bytes]) -> bytes:
    """Compressing takes seconds, and these change only with a pin or with this file."""
    path = node.CACHE / f"{name}.gz"
    if not path.exists() or path.stat().st_mtime < Path(__file__).stat().st_mtime:
        path.write_bytes(compressed(make()))
    return path.read_bytes()


def parts() -> dict[str, bytes]:
    """By the names that worker.js knows. Only the last changes with the lessons."""
    worker = node.bundle(
        node.HERE / "scripts/worker.js", "--format=esm", "--external:node:*", "--external:ws"
    )
    pyodide = node.MODULES / "pyodide"
    return {
        "worker": compressed(worker.encode()),
        "wasm": once("wasm", (pyodide / "pyodide.asm.wasm").read_bytes),
        "stdlib": once("stdlib", lambda: trimmed(pyodide / "python_stdlib.zip", UNUSED_IN_STDLIB)),
        "numpy": once("numpy", lambda: trimmed(numpy_wheel(), UNUSED_IN_NUMPY)),
        "course": compressed(zipped(dict(course_files()))),
    }


def write_python(site: Path) -> None:
    """Each piece twice: as it is for a host, and as a script for a folder on a disk."""
    folder = site / "python"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    index: dict[str, list[object]] = {}
    for name, content in parts().items():
        for number, start in enumerate(range(0, len(content), PIECE)):
            path, piece = folder / f"{name}-{number}.bin", content[start : start + PIECE]
            path.write_bytes(piece)
            write_data(path.with_suffix(".js"), base64.b64encode(piece).decode("ascii"))
            index.setdefault(name, []).append(entry(path, site))
    write_data(folder / "index.js", index)
