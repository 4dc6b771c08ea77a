"""Real JupyterLab, started by `logitlab start`, in real Chromium."""

import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import pytest
from playwright.sync_api import Page, sync_playwright

BROWSERS = ["chromium", "chromium-browser", "google-chrome", "chrome"]


@contextmanager
def chromium(names=BROWSERS):
    found = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    if not found:
        reason = "Chromium is not on PATH, and the CHROMIUM variable does not name it"
        pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=found)
        yield browser
        browser.close()


@dataclass
class Server:
    workspace: Path
    address: str
    token: str

    def get(self, path, method="GET"):
        request = urllib.request.Request(f"{self.address}/{path}?token={self.token}", method=method)
        with urllib.request.urlopen(request, timeout=30) as response:
            return response.read()

    def wait_until_up(self, process, read_log, seconds=120):
        deadline = time.monotonic() + seconds
        while True:
            try:
                self.get("api/status")
                return
            except OSError:
                assert process.poll() is None and time.monotonic() < deadline, read_log()
                time.sleep(0.02)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def serve(
    workspace, settings, *options, command=(sys.executable, "-m", "logitlab", "start"), env=()
):
    """`settings` is an empty folder that stands in for the user's Jupyter configuration."""
    port = free_port()
    server = Server(workspace, f"http://127.0.0.1:{port}", secrets.token_hex(8))
    saving = settings / "lab/user-settings/@jupyterlab/docmanager-extension"
    saving.mkdir(parents=True, exist_ok=True)
    (saving / "plugin.jupyterlab-settings").write_text('{"autosave": false}', encoding="utf-8")
    variables = {"JUPYTER_CONFIG_DIR": str(settings), "JUPYTER_TOKEN": server.token, **dict(env)}
    flags = ["--no-browser", "--allow-root", "--expose-app-in-browser", "--port", str(port)]
    log_path = settings / "server.log"
    with log_path.open("wb") as log:
        process = subprocess.Popen(
            [*command, *flags, str(workspace), *options, "--ServerApp.port_retries=0"],
            env=os.environ | variables,
            cwd=settings,
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
        )
    try:
        server.wait_until_up(process, lambda: log_path.read_text(encoding="utf-8"))
        yield server
    finally:
        process.terminate()
        process.wait(60)


class Notebook:
    """One notebook open in a browser tab."""

    PANEL = "window.jupyterapp?.shell.currentWidget"

    def __init__(self, page: Page, server: Server, path: str):
        self.page = page
        page.set_default_timeout(120_000)
        page.goto(
            f"{server.address}/lab/workspaces/{secrets.token_hex(4)}/tree/{path}?token={server.token}"
        )
        self.wait_for_kernel()

    def wait_for_kernel(self):
        self.page.wait_for_function(f"{self.PANEL}?.sessionContext?.kernelDisplayStatus === 'idle'")

    def command(self, name, **arguments):
        self.page.evaluate(
            "async ([name, args]) => { await jupyterapp.commands.execute(name, args) }",
            [name, arguments],
        )

    def run_all(self):
        self.command("notebook:run-all-cells")
        self.wait_for_kernel()

    def run_cell(self, containing, source=None):
        """Run the first cell that holds this text, after typing `source` over it if given."""
        self.page.evaluate(
            f"""([text, source]) => {{
                const notebook = {self.PANEL}.content;
                notebook.activeCellIndex = notebook.widgets.findIndex(
                    cell => cell.model.type === 'code' && cell.model.sharedModel.source.includes(text));
                if (source) notebook.activeCell.model.sharedModel.source = source;
            }}""",
            [containing, source],
        )
        self.command("notebook:run-cell")
        return self.page.locator(".jp-Cell.jp-mod-active")

    def close(self):
        self.page.evaluate(f"{self.PANEL}.sessionContext.shutdown()")
        self.page.close()
