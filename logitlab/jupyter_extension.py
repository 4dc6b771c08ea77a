"""What the course adds to a Jupyter server: the save hook, and the fonts for `--custom-css`."""

import tempfile
from pathlib import Path
from typing import Any

from logitlab.save_hook import before_save
from logitlab.typography import install_fonts

# Tracebacks, tables and widget labels carry no `lang`, so they need the fonts as fallbacks.
FALLBACKS = """
body {
  --jp-content-font-family: system-ui, "Segoe UI", helvetica, arial, var(--course-fonts), sans-serif;
  --jp-ui-font-family: system-ui, "Segoe UI", helvetica, arial, var(--course-fonts), sans-serif;
  --jp-code-font-family-default: menlo, consolas, "DejaVu Sans Mono", var(--course-fonts), monospace;
  --jp-code-font-family: var(--jp-code-font-family-default);
}
"""


def _link_jupyter_server_extension(server: Any) -> None:
    """Serve our custom.css ahead of the user's. Theirs is imported last, so it still wins."""
    server.logitlab_styles = tempfile.TemporaryDirectory(prefix="logitlab-")  # gone at exit
    folder = Path(server.logitlab_styles.name)
    css = install_fonts(folder) + FALLBACKS
    own = Path(server.config_dir) / "custom" / "custom.css"
    (folder / "course.css").write_text(css, encoding="utf-8")
    (folder / "own.css").write_bytes(own.read_bytes() if own.exists() else b"")
    (folder / "custom.css").write_bytes(b'@import "course.css"; @import "own.css";')
    server.static_custom_path = [str(folder), *server.static_custom_path]


def _load_jupyter_server_extension(server: Any) -> None:
    server.contents_manager.register_pre_save_hook(before_save)


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]
