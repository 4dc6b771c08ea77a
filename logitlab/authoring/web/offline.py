"""What lets the site be added to a home screen and used with no network."""

import json
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from logitlab.authoring.web import node
from logitlab.authoring.web.shipping import address, entry, write_data
from logitlab.classroom.files import write_if_changed
from logitlab.language import Edition
from logitlab.scratch import sigmoid

COLOUR = "#0b5c99"
ICON_SIZES = (192, 512)


def write_icons(folder: Path) -> None:
    """The sigmoid, small enough to survive being cut to a circle."""
    icon = Image.new("RGB", (1024, 1024), COLOUR)
    z = np.linspace(-6, 6, 400)
    for x, y in zip(512 + 45 * z, 690 - 356 * sigmoid(z), strict=True):
        ImageDraw.Draw(icon).circle((x, y), 38, "white")
    for size in ICON_SIZES:
        icon.resize((size, size), Image.Resampling.LANCZOS).quantize(32).save(
            folder / f"icon-{size}.png"
        )


def write_manifest(site: Path, edition: Edition) -> None:
    """One for each edition, so that the icon opens the contents in the student's language."""
    icons = [
        {"src": f"../assets/icon-{size}.png", "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size in ICON_SIZES
    ]
    manifest = {"name": "logitlab", "start_url": "index.html", "scope": "../", "icons": icons}
    manifest |= {"display": "standalone", "theme_color": COLOUR, "background_color": COLOUR}
    write_if_changed(site / edition / "app.webmanifest", json.dumps(manifest))


def write_service_worker(site: Path, editions: list[Edition]) -> None:
    """Run it last: it lists every other file."""

    def files_in(*folders: str) -> list[Path]:
        found = (path for name in folders for path in sorted((site / name).rglob("*.*")))
        return [path for path in found if path.name != "files.js"]

    # The pieces of Python that are scripts serve only a folder on a disk.
    python = [site / "python/index.js", *sorted(site.glob("python/*.bin"))]
    shared = [site / "index.html", *files_in("assets", "front"), *python]
    shared_entries = [entry(path, site) for path in shared]
    files = [known[0] for known in shared_entries]
    whole = {"python/worker-0.bin": ["python/"]}
    for edition in editions:
        write_manifest(site, edition)
        # Only a student who keeps the whole edition ever fetches this.
        write_if_changed(site / edition / "kept.txt", "kept")
        whole[f"{edition}/kept.txt"] = [f"{edition}/", "assets/", "front/"]
        own = [entry(path, site) for path in files_in(edition)]
        write_data(site / edition / "files.js", own + shared_entries)
        files += [*(known[0] for known in own), address(site / edition / "files.js", site)]
    lists = json.dumps({"files": files, "whole": whole})
    script = node.bundle(node.HERE / "scripts/service.js")
    write_if_changed(site / "service.js", f"globalThis.course={lists};\n{script}")
