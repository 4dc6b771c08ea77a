"""The web's own tools and libraries: pinned in package.json, fetched by npm, never committed."""

import json
import shutil
import subprocess
from functools import cache
from pathlib import Path

from logitlab import paths

HERE = Path(__file__).parent
MODULES = paths.ROOT / "node_modules"
CACHE = MODULES / ".cache" / "logitlab"  # npm empties it whenever a pin changes
LOCK = paths.ROOT / "package-lock.json"


def run(program: str, *arguments: str | Path, given: str = "") -> str:
    found = shutil.which(program)
    if not found:
        raise SystemExit("The site and the slides need Node.js 26 or later, with npm.")
    command = [found, *map(str, arguments)]
    return subprocess.run(
        command, input=given, stdout=subprocess.PIPE, encoding="utf-8", cwd=paths.ROOT, check=True
    ).stdout


@cache
def install() -> None:
    installed = CACHE / LOCK.name
    if not installed.exists() or installed.read_bytes() != LOCK.read_bytes():
        run("npm", "ci", "--silent")
        CACHE.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(LOCK, installed)


def bundle(*arguments: str | Path) -> str:
    """Modules joined into one file each, because a page opened from disk may not import."""
    install()
    esbuild = MODULES / "esbuild" / "bin" / "esbuild"
    return run("node", esbuild, "--bundle", "--minify", "--log-level=warning", *arguments)


def typeset(formulas: list[tuple[str, bool]]) -> list[str]:
    """HTML for each (TeX, whether it is displayed)."""
    install()
    return json.loads(run("node", HERE / "scripts" / "typeset.js", given=json.dumps(formulas)))


def licences() -> str:
    """The terms of every package that may end up in the site."""
    packages = json.loads(LOCK.read_bytes())["packages"]
    return "\n\n".join(
        f"== {folder.removeprefix('node_modules/')} {about['version']} ({about.get('license')})\n"
        + "".join(path.read_text("utf-8") for path in (paths.ROOT / folder).glob("LICENSE*"))
        for folder, about in packages.items()
        if folder and not about.get("optional") and "biome" not in folder
    )
