"""Files as a page loads them."""

import gzip
import hashlib
import json
from pathlib import Path

from logitlab.classroom.files import write_if_changed

TEXT = (".html", ".css", ".js", ".txt", ".webmanifest", ".ttf")  # which a host compresses


def write_data(path: Path, data: object) -> None:
    """For load.js: a script, because a page that is opened from disk may not fetch."""
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    write_if_changed(path, f"document.currentScript.data={text}")


def address(path: Path, site: Path) -> str:
    """The file's place in the site, with the hash that the service worker keeps it under."""
    digest = hashlib.sha256(path.read_bytes()).hexdigest()[:12]
    return f"{path.relative_to(site).as_posix()}?v={digest}"


def entry(path: Path, site: Path) -> tuple[str, int, int]:
    """For download.js: the address, the length, and about how much of that travels."""
    content = path.read_bytes()
    sent = gzip.compress(content, 4) if path.suffix in TEXT else content
    return address(path, site), len(content), len(sent)
