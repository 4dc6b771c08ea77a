"""How an editable installation points at this folder."""

import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class PointAtCheckout(BuildHookInterface):
    """Python 3.11 reads a .pth file in the system's code page, and cannot start if that fails.

    So the folder's name, which may be in Sinhala, is spelled in ASCII escapes.
    """

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            self.folder = tempfile.TemporaryDirectory()
            pointer = Path(self.folder.name, "logitlab.pth")
            pointer.write_text(f"import sys; sys.path.append({self.root!a})\n", encoding="ascii")
            build_data["force_include_editable"] = {str(pointer): pointer.name}
