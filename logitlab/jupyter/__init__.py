"""What the course adds to a Jupyter server: fonts, the save hook, quicker sliders, deck keys."""

import tempfile
from pathlib import Path
from typing import Any

from logitlab.jupyter import save_hook
from logitlab.language.fonts import install_fonts

LAB_CSS = Path(__file__).with_name("lab.css")
EXTENSIONS = Path(__file__).with_name("extensions")


def add_styles(server: Any) -> None:
    """Serve our custom.css ahead of the user's. Theirs is imported last, so it still wins."""
    server.logitlab_styles = tempfile.TemporaryDirectory(prefix="logitlab-")  # gone at exit
    folder = Path(server.logitlab_styles.name)
    css = install_fonts(folder) + LAB_CSS.read_text(encoding="utf-8")
    own = Path(server.config_dir) / "custom" / "custom.css"
    (folder / "course.css").write_text(css, encoding="utf-8")
    (folder / "own.css").write_bytes(own.read_bytes() if own.exists() else b"")
    (folder / "custom.css").write_bytes(b'@import "course.css"; @import "own.css";')
    server.static_custom_path = [str(folder), *server.static_custom_path]


def _link_jupyter_server_extension(server: Any) -> None:
    add_styles(server)
    for lab in server.extension_manager.extension_apps.get("jupyterlab", ()):
        lab.extra_labextensions_path = [*lab.extra_labextensions_path, str(EXTENSIONS)]


def quicken_sliders(settings: dict[str, Any]) -> None:
    usual: Any = settings["kernel_websocket_connection_class"]

    class PromptConnection(usual):
        def connect(self) -> Any:
            # In a drag, Nagle's algorithm would hold each small message back for up to 40 ms.
            self.websocket_handler.set_nodelay(True)
            return super().connect()

    settings["kernel_websocket_connection_class"] = PromptConnection
    # JupyterLab swaps its icon twice per move, and would ask the server for it each time.
    icons = f"{settings['static_url_prefix']}favicons/"
    settings["static_immutable_cache"] = [*settings.get("static_immutable_cache", []), icons]


def _load_jupyter_server_extension(server: Any) -> None:
    save_hook.install(server)
    quicken_sliders(server.web_app.settings)


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]
