"""A student's first minutes: the first screen, and the commands that the start page gives."""

import json
import os
import re
import time

import pytest
from playwright.sync_api import expect

from logitlab import paths
from tests.browser.lab import Notebook, serve

LESSON = "en/02_sigmoid.ipynb"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Not the default workspace or edition, for a user with folders of their own and a bare PATH."""
    home = tmp_path_factory.mktemp("home")
    folders = {"root_dir": str(home), "preferred_dir": str(home)}
    own = {
        "jupyter_server_config.json": {"ServerApp": folders, "FileContentsManager": folders},
        "jupyter_lab_config.json": {"ServerApp": folders, "LabApp": {"default_url": "/lab"}},
        "jupyter_notebook_config.json": {"NotebookApp": {"notebook_dir": str(home / "gone")}},
    }
    (home / "settings").mkdir()
    for name, settings in own.items():
        (home / "settings" / name).write_text(json.dumps(settings), encoding="utf-8")
    variables = {"HOME": str(home), "USERPROFILE": str(home)}
    if os.name != "nt":
        variables |= {"PATH": os.defpath, "SHELL": "/bin/bash"}
    with serve(home / "මගේ පාඩම්", home / "settings", "--language", "en", env=variables) as server:
        yield server


def choose(page, *menus):
    for name in menus:
        labels = page.locator(".lm-MenuBar-itemLabel, .lm-Menu-itemLabel")
        labels.filter(has_text=re.compile(f"^{name}$")).click()


class Terminal:
    """JupyterLab's terminal. It draws on a canvas, so its text is read on the way there."""

    def __init__(self, page):
        self.page, self.text = page, ""
        page.on("websocket", lambda socket: socket.on("framereceived", self.read))
        choose(page, "File", "New", "Terminal")
        self.wait_for(r"[$#] $")

    def read(self, frame):
        if isinstance(frame, str) and frame.startswith('["stdout"'):
            self.text += json.loads(frame)[1]

    def wait_for(self, pattern):
        deadline = time.monotonic() + 90
        while not re.search(pattern, self.text):
            assert time.monotonic() < deadline, self.text
            self.page.wait_for_timeout(50)

    def type(self, command):
        self.text = ""
        self.page.locator(".xterm-screen").click()
        self.page.keyboard.type(f"{command}; echo status $?\n")
        self.wait_for(r"status \d")
        return self.text


def test_the_first_screen_is_the_start_page_with_nothing_over_it(browser, server):
    page = browser.new_page()
    page.set_default_timeout(120_000)
    page.goto(f"{server.address}/?token={server.token}")
    expect(page.locator(".jp-Notebook h1")).to_contain_text("Start here")
    expect(page.locator(".jp-DirListing-itemText", has_text="02_sigmoid")).to_be_visible()
    page.wait_for_function(f"{Notebook.PANEL}?.sessionContext?.kernelDisplayStatus === 'idle'")
    expect(page.locator(".jp-Notification-Status")).to_have_text("0")
    expect(page.get_by_text("Jupyter news")).to_have_count(0)
    page.evaluate(f"{Notebook.PANEL}.sessionContext.shutdown()")
    page.close()


@pytest.mark.skipif(os.name == "nt", reason="the typing is for a POSIX shell")
def test_the_start_pages_commands_in_jupyterlabs_terminal(browser, server):
    text = (paths.SOURCES / "start.md").read_text(encoding="utf-8")
    reset, solutions, sinhala = re.findall(r"(?m)^- `(logitlab [^`]+)`", text)
    page = Notebook(browser.new_page(), server, LESSON).page
    page.locator(".jp-CodeCell .cm-content", has_text="import numpy").click()
    page.keyboard.type("# my unsaved work")
    page.locator(".jp-BreadCrumbs-home").click()
    terminal = Terminal(page)

    assert "close its tab" in terminal.type(reset)
    assert not (server.workspace / "backups").exists()

    tab = page.locator(".lm-DockPanel-tabBar .lm-TabBar-tab", has_text="02_sigmoid")
    tab.locator(".lm-TabBar-tabCloseIcon").click()
    page.locator(".jp-Dialog-button", has_text="Save").click()
    expect(tab).to_have_count(0)
    assert "is fresh" in terminal.type(reset)
    (backup,) = server.workspace.glob("backups/en/*")
    assert b"my unsaved work" in backup.read_bytes()
    assert (server.workspace / LESSON).read_bytes() == (paths.LESSONS / LESSON).read_bytes()

    terminal.type(solutions)
    assert [path.name for path in (server.workspace / "solutions").iterdir()] == ["en"]
    assert "Your lessons are in" in terminal.type(sinhala)  # a terminal cannot shape Sinhala
    assert "status 0" in terminal.type("ls si/start.ipynb")
    assert not (server.workspace.parent / "logitlab").exists()
    page.close()
