import os
import subprocess
import sys

import pytest
from filelock import FileLock
from playwright.sync_api import expect

from tests.browser.lab import BROWSERS, chromium
from tests.browser.site import Student, hosting

expect.set_options(timeout=120_000)  # one setting for the whole process

BUILDS = ["site 02 --language=si", "site --language=en-si", "slides 06 15 --language=en-si"]


@pytest.fixture(scope="module")
def browser():
    """The headless shell if there is one: whole Chromium takes a second to open each window."""
    with chromium(["chromium-headless-shell", *BROWSERS]) as browser:
        yield browser


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """A folder with site/, which has every lesson, and slides/. Parallel workers share it."""
    own = tmp_path_factory.getbasetemp()
    folder = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "web"
    folder.mkdir(exist_ok=True)
    with FileLock(folder / "lock"):
        if not (folder / "slides/service.js").exists():
            for build in BUILDS:
                command = [sys.executable, "-m", "logitlab.authoring", *build.split()]
                subprocess.run(command, cwd=folder, check=True)
    return folder


@pytest.fixture
def host(browser, built):
    with hosting(built / "site") as host:
        yield host


@pytest.fixture
def enrol(browser, host):
    """Makes students, of the hosted site unless another base is given."""
    students = []

    def enrol(base=host.url, **options):
        students.append(Student(browser, base, **options))
        return students[-1]

    yield enrol
    for student in students:
        student.context.close()
    assert [problem for student in students for problem in student.problems] == []
