"""Writing files so that a failure or an interruption loses nothing."""

import os
import uuid
from datetime import datetime
from pathlib import Path


def write_whole(path: Path, content: bytes) -> None:
    """Write beside `path`, then swap: `path` is always the whole old file or the whole new one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{uuid.uuid4().hex[:8]}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_if_changed(path: Path, text: str) -> bool:
    content = text.encode("utf-8")
    changed = not path.exists() or path.read_bytes() != content
    if changed:
        write_whole(path, content)
    return changed


def back_up(path: Path, folder: Path) -> Path:
    """Copy `path` into `folder` under a name that no earlier backup has."""
    stamp = f"{datetime.now():%Y%m%d-%H%M%S}-{uuid.uuid4().hex[:4]}"
    backup = folder / f"{path.stem}-{stamp}{path.suffix}"
    write_whole(backup, path.read_bytes())
    return backup


def full_path(text: str) -> Path:
    return Path(text).expanduser().resolve()
