"""Asking the user's running Jupyter servers what is open in a browser."""

import json
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

from jupyter_server.serverapp import list_running_servers


def sessions_of(server: dict[str, Any]) -> list[dict[str, Any]]:
    """Empty if the server does not answer, or wants a password."""
    request = Request(f"{server['url']}api/sessions")
    request.add_header("Authorization", f"token {server['token']}")
    try:
        with build_opener(ProxyHandler({})).open(request, timeout=10) as response:
            return json.load(response)
    except OSError, ValueError:
        return []


def is_open(notebook: Path) -> bool:
    """Closing a notebook leaves its kernel running, but with no connection."""
    for server in list_running_servers():
        root = Path(server["root_dir"]).resolve()
        if notebook.is_relative_to(root) and any(
            root / session["path"] == notebook and session["kernel"]["connections"]
            for session in sessions_of(server)
        ):
            return True
    return False
