"""`make test-windows`: this working tree on Windows Python, in a lab with no network."""

import hashlib
import secrets
import shutil
import threading
import tomllib

import pytest
from playwright.sync_api import expect

from logitlab import paths
from logitlab.language import DEFAULT_EDITION
from tests.browser.lab import Notebook, Server, chromium, free_port
from tests.course_copy import copy_course
from tests.windows import wine

MAX_PATH = 260
STUDENT = wine.DRIVE / "student"
COURSE = STUDENT / "මගේ පාඩම් (1)" / ("a long name " * 12).strip() / "logitlab-main"
CHECKERS = ["pytest", "pytest-xdist", "nbval"]
DOUBLE_CLICK = ["cmd", "/c", r".\start.bat"]


def home():
    return next(path for path in (wine.DRIVE / "users").iterdir() if path.name != "Public")


def program(name):
    (path,) = home().glob(f".logitlab/*/Scripts/{name}.exe")
    return path


def forget_the_student():
    for folder in (STUDENT, home() / ".logitlab", home() / "logitlab"):
        shutil.rmtree(folder, ignore_errors=True)


def wheels():
    """Filled as the docs tell an instructor to, and kept until the requirements change."""
    project = tomllib.loads((paths.ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    needs = repr([project["project"]["dependencies"], project["build-system"], CHECKERS])
    kept = wine.CACHE / f"wheels-{hashlib.sha256(needs.encode()).hexdigest()[:8]}"
    if not kept.exists():
        source = copy_course(STUDENT / "instructor")
        assert "wheels/ is ready" in wine.run("python", "launch.py", "wheels", cwd=source)
        wine.run(program("python"), "-m", "pip", "wheel", "-w", "checkers", *CHECKERS, cwd=source)
        (source / "checkers").rename(source / "wheels/checkers")
        for older in wine.CACHE.glob("wheels-*"):
            shutil.rmtree(older)
        (source / "wheels").rename(kept)
        forget_the_student()
    return kept


@pytest.fixture(scope="module")
def course():
    wine.set_up()
    forget_the_student()
    try:
        filled = wheels()
        shutil.copytree(filled, copy_course(COURSE) / "wheels")
        yield COURSE
    finally:
        wine.stop()


@pytest.fixture(scope="module")
def server(course):
    port = free_port()
    server = Server(home() / "logitlab", f"http://127.0.0.1:{port}", secrets.token_hex(8))
    options = ["--port", str(port), "--no-browser", "--expose-app-in-browser"]
    process = wine.begin(
        *DOUBLE_CLICK,
        *options,
        cwd=course,
        JUPYTER_TOKEN=server.token,
        PIP_NO_INDEX="1",
    )
    process.stdin.close()
    said = []
    threading.Thread(target=said.extend, args=[process.stdout], daemon=True).start()
    server.wait_until_up(process, lambda: "".join(said), seconds=900)
    assert "පාඨමාලාව ලෑස්ති කරනවා" in "".join(said) and "Trying the network" not in "".join(said)
    yield server
    server.get("api/shutdown", method="POST")
    assert process.wait(120) == 0, "".join(said)


def test_without_python_it_says_what_to_do_in_both_languages(course):
    said = wine.run(*DOUBLE_CLICK, cwd=course, python=False, status=1)
    assert "https://www.python.org/downloads/" in said and "ආයෙත් start.bat එක" in said


def test_inside_a_zip_it_says_to_extract(course):
    shutil.copy(course / "start.bat", STUDENT)
    assert "Extract All" in wine.run(*DOUBLE_CLICK, cwd=STUDENT, status=1)


def test_start_bat_opens_a_course_that_runs(server):
    with chromium() as browser:
        notebook = Notebook(browser.new_page(), server, f"{DEFAULT_EDITION}/start.ipynb")
        page = notebook.page
        for text in ("import numpy", "draw.set_up_check()"):
            page.locator(".jp-CodeCell .cm-content", has_text=text).click()
            page.keyboard.press("Shift+Enter")
        expect(page.locator(".logitlab-explorer .noUi-handle")).to_be_visible(timeout=300_000)
        assert "close its tab" in wine.run(program("logitlab"), "reset", "start", status=1)
        notebook.close()


def test_no_path_passes_the_limit_of_windows(server, course):
    """Wine does not enforce it."""
    assert len(wine.windows_path(course)) > 180
    for folder, room_for_a_user_name in ((course, 0), (home() / ".logitlab", 20)):
        longest = max(map(wine.windows_path, folder.rglob("*")), key=len)
        assert len(longest) + room_for_a_user_name < MAX_PATH, longest


def test_the_commands(server, course):
    workspace = STUDENT / "මගේ වැඩ"
    said = wine.run("python", course / "launch.py", "copy", workspace, "--solutions")
    assert "මගේ වැඩ" in said and "Setting up" not in said
    lesson = workspace / DEFAULT_EDITION / "02_sigmoid.ipynb"
    fresh = lesson.read_bytes()
    lesson.write_bytes(fresh.replace(b"raise NotImplementedError", b"return 'my work'"))
    wine.run(program("logitlab"), "reset", "02", workspace)
    (backup,) = workspace.glob("backups/*/*.ipynb")
    assert lesson.read_bytes() == fresh and b"my work" in backup.read_bytes()
    wine.run(program("logitlab"), "report", workspace, "--csv", "class.csv", cwd=STUDENT)
    assert "මගේ වැඩ" in (STUDENT / "class.csv").read_text(encoding="utf-8-sig")
    wine.run(program("logitlab"), "exam", "exam", "--lessons", "03", "--variants", "2", cwd=STUDENT)
    assert "<question" in (STUDENT / "exam/moodle.xml").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def nbval(server, course):
    install = ["-m", "pip", "install", "--no-index", "--find-links=wheels/checkers", *CHECKERS]
    wine.run(program("python"), *install, cwd=course)
    return [program("python"), "-m", "pytest", "-p", "no:cacheprovider", "--nbval-cell-timeout=600"]


@pytest.mark.parametrize("lesson", paths.lesson_names())
def test_the_solution_gives_its_stored_outputs(nbval, course, lesson):
    assert " passed" in wine.run(*nbval, f"solutions/{DEFAULT_EDITION}/{lesson}.ipynb", cwd=course)
