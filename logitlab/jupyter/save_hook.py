"""What happens to a notebook on its way to the disk."""

import os
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any

from logitlab.classroom import recent
from logitlab.classroom.saved import DAMAGE, Saved, keep_passes, strip_widget_views


def install(server: Any) -> None:
    server.logitlab_passes = tempfile.TemporaryDirectory(prefix="logitlab-")  # gone at exit
    os.environ[recent.FOLDER] = server.logitlab_passes.name  # kernels inherit it
    server.contents_manager.register_pre_save_hook(before_save)


def earlier_passes(now: Saved, file: Path) -> dict[str, str]:
    """Run All clears every output before it starts, so look in the last save and in `recent`."""
    passes = {}
    with suppress(ValueError):  # a new file, or not a lesson
        last = Saved.read(file)
        passes = last.passes if last.about.lesson == now.about.lesson else {}
    for name, answers in now.answers.items():
        for answer in filter(recent.has_passed, answers):
            passes[name] = answer
    return passes


def before_save(model: dict[str, Any], path: str, contents_manager: Any) -> None:
    if model.get("type") != "notebook" or not (notebook := model.get("content")):
        return
    strip_widget_views(notebook)
    try:
        now = Saved.of(notebook)
    except (ValueError, *DAMAGE):  # not a lesson
        return
    keep_passes(notebook, earlier_passes(now, Path(contents_manager.root_dir, path.strip("/"))))
