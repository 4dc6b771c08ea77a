"""Windows Python under Wine. What is slow to make is kept in ~/.cache/logitlab-wine."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "logitlab-wine"
PREFIX = CACHE / "prefix"
DRIVE = PREFIX / "drive_c"
VERSION = "3.14"
PYTHON = CACHE / f"python{VERSION}"
COMPILER = "x86_64-w64-mingw32-gcc"
PROGRAMS = {
    "wine": "apt install wine wine64",
    COMPILER: "apt install gcc-mingw-w64-x86-64",
    "micromamba": "from conda-forge",
}

# Anything written in Rust asks this library for random numbers, and Wine 8 does not have it.
RANDOM_NUMBERS = """
#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) {
    return SystemFunction036(data, (ULONG)size);
}
"""

# Wine 8 cannot do these either. `shutil` and `platform` both have a way round.
WITHOUT_NEW_CALLS = "import _winapi, sys; del _winapi.CopyFile2; sys.modules['_wmi'] = None"


def windows_path(path):
    path = Path(path)
    text = f"C:/{path.relative_to(DRIVE)}" if path.is_relative_to(DRIVE) else f"Z:{path}"
    return text.replace("/", "\\")


def variables(python=True, **more):
    """A bare Windows account, with this machine's way to the package index."""
    kept = {
        name: windows_path(value) if value.startswith("/") else value
        for name, value in os.environ.items()
        if name.upper().startswith(("PIP_", "SSL_CERT_FILE", "HTTP", "NO_PROXY", "OPENBLAS"))
    }
    folders = [PYTHON, PYTHON / "Library/bin"] if python else [DRIVE]  # never empty
    return {
        **kept,
        **{name: os.environ[name] for name in ("HOME", "PATH")},
        "LC_ALL": "C.UTF-8",  # for file names; Windows Python still gets code page 1252
        "WINEPREFIX": str(PREFIX),
        "WINEPATH": ";".join(map(windows_path, folders)),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml,winemenubuilder.exe,winedbg.exe=",
        **more,
    }


def begin(*command, cwd=DRIVE, **settings):
    """Python under Wine needs pipes: it cannot use a file or a terminal."""
    words = [windows_path(word) if isinstance(word, Path) else word for word in command]
    return subprocess.Popen(
        ["wine", *words],
        cwd=cwd,
        env=variables(**settings),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )


def run(*command, status=0, **settings):
    process = begin(*command, **settings)
    said, _errors = process.communicate("\n", timeout=1800)
    assert process.returncode == status, said
    return said


def stop():
    """End the programs of our own prefix."""
    subprocess.run(["wineserver", "--kill"], env=variables(), check=False)
    subprocess.run(["wineserver", "--wait"], env=variables(), check=False)


def set_up():
    if missing := [f"{name} ({how})" for name, how in PROGRAMS.items() if not shutil.which(name)]:
        pytest.exit(f"Install {', '.join(missing)}")
    if not (PYTHON / "python.exe").exists():
        create = ["micromamba", "create", "--yes", "--platform=win-64", f"--prefix={PYTHON}"]
        subprocess.run(
            [*create, "--override-channels", "-c", "conda-forge", f"python={VERSION}"], check=True
        )
    (PYTHON / "Lib/sitecustomize.py").write_text(WITHOUT_NEW_CALLS, encoding="utf-8")
    library = DRIVE / "windows/system32/bcryptprimitives.dll"
    if not (PREFIX / "ready").exists():
        subprocess.run(["wine", "winecfg", "-v", "win10"], env=variables(), check=True)
        build = [COMPILER, "-shared", "-o", library, "-xc", "-", "-ladvapi32"]
        subprocess.run(build, input=RANDOM_NUMBERS, text=True, check=True)
        (PREFIX / "ready").touch()
    # Otherwise Wine's own services start with the first command, and hold its pipes open.
    subprocess.run(["wineserver", "--persistent"], env=variables(), check=False)
    subprocess.run(["wine", "cmd", "/c", "exit"], env=variables(), check=True)
