"""What the course adds to a Jupyter server: the save hook, and the fonts for `--custom-css`."""

import tempfile
from pathlib import Path
from typing import Any

from logitlab.jupyter.save_hook import before_save
from logitlab.typography import install_fonts

LAB_CSS = Path(__file__).with_name("lab.css")


def _link_jupyter_server_extension(server: Any) -> None:
    """Serve our custom.css ahead of the user's. Theirs is imported last, so it still wins."""
    server.logitlab_styles = tempfile.TemporaryDirectory(prefix="logitlab-")  # gone at exit
    folder = Path(server.logitlab_styles.name)
    css = install_fonts(folder) + LAB_CSS.read_text(encoding="utf-8")
    own = Path(server.config_dir) / "custom" / "custom.css"
    (folder / "course.css").write_text(css, encoding="utf-8")
    (folder / "own.css").write_bytes(own.read_bytes() if own.exists() else b"")
    (folder / "custom.css").write_bytes(b'@import "course.css"; @import "own.css";')
    server.static_custom_path = [str(folder), *server.static_custom_path]


def _load_jupyter_server_extension(server: Any) -> None:
    server.contents_manager.register_pre_save_hook(before_save)
    # JupyterLab swaps its icon twice per slider move, and would ask the server for it each time.
    settings = server.web_app.settings
    icons = f"{settings['static_url_prefix']}favicons/"
    settings["static_immutable_cache"] = [*settings.get("static_immutable_cache", []), icons]


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]
