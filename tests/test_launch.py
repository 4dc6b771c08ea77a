"""launch.py on a copy of the course that needs one small package. Filling wheels/ uses the network."""

import os
import re
import shutil
import ssl
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
import trustme

from logitlab import paths
from tests.course_copy import copy_course

WHERE = "import cycler, importlib.util as u; print(ascii(u.find_spec('logitlab').origin))"


def launch(course, *arguments, **variables):
    left_out = ("PYTHONPATH", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE")  # these overrule pip's `cert`
    inherited = {name: value for name, value in os.environ.items() if name not in left_out}
    return subprocess.run(
        [sys.executable, course / "launch.py", *(arguments or ["--with", "", "-c", WHERE])],
        env=inherited | {"USERPROFILE": str(course.parent)} | variables,
        cwd=course.parent,
        capture_output=True,
        encoding="utf-8",
    )


def assert_works(done, course):
    assert done.stdout.splitlines()[-1:] == [ascii(str(course / "logitlab/__init__.py"))], (
        done.stderr
    )


@pytest.fixture(scope="module")
def filled(tmp_path_factory):
    course = copy_course(tmp_path_factory.mktemp("student") / "මගේ පාඩම් (1)")
    project = course / "pyproject.toml"
    text = project.read_text(encoding="utf-8")
    text = re.sub(r"(?ms)^dependencies = \[.*?^]", 'dependencies = ["cycler"]', text)
    project.write_text(text, encoding="utf-8")
    done = launch(course, "wheels")
    assert "wheels/ is ready" in done.stderr, done.stderr
    return course


@pytest.fixture
def index(filled, tmp_path):
    """A university's own index, with its own certificate: pip's settings for it, and who asked."""
    for wheel in (filled / "wheels").iterdir():
        folder = tmp_path / "index" / wheel.name.split("-")[0].lower().replace("_", "-")
        folder.mkdir(parents=True)
        shutil.copy(wheel, folder)
    asked = []

    class Handler(SimpleHTTPRequestHandler):
        def log_message(self, *_details):
            asked.append((self.headers["User-Agent"].split("/")[0], self.path))

    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "ours.pem")
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=tmp_path / "index"))
    server.socket = context.wrap_socket(server.socket, server_side=True)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    address = f"https://127.0.0.1:{server.server_port}/"
    settings = f"[global]\nindex-url = {address}\nextra-index-url =\n"
    (tmp_path / "pip.conf").write_text(settings, encoding="utf-8")
    variables = {
        "PIP_CONFIG_FILE": str(tmp_path / "pip.conf"),
        "PIP_CERT": str(tmp_path / "ours.pem"),
        "UV_NO_CACHE": "1",
    }
    if "PIP_INDEX_URL" in os.environ:
        variables["PIP_INDEX_URL"] = address
    yield variables, asked
    server.shutdown()
    server.server_close()


def test_wheels_set_up_a_sinhala_folder_with_no_network_and_only_once(filled, index):
    variables, asked = index
    first, second = launch(filled, **variables), launch(filled, **variables)
    for done in (first, second):
        assert_works(done, filled)
    assert "Setting up" in first.stderr and second.stderr == "" and asked == []
    assert list(filled.parent.rglob("site-packages/logitlab")) == []  # no copy of the course


def test_an_upgrade_replaces_an_environment_whose_python_is_too_old(filled):
    assert_works(launch(filled), filled)
    (packages,) = filled.parent.rglob("site-packages")
    disguise = packages / "sitecustomize.py"
    disguise.write_text("import sys; sys.version_info = (3, 11, 7)", encoding="utf-8")
    with (filled / "pyproject.toml").open("a", encoding="utf-8") as project:
        project.write("# a newer release\n")
    assert_works(launch(filled), filled)
    assert not disguise.exists()


def test_packages_are_compiled_only_once_where_python_is_told_to_keep_nothing(filled):
    code = "import cycler, os; print(os.path.exists(cycler.__spec__.cached))"
    done = launch(filled, "--with", "", "-c", code, PYTHONDONTWRITEBYTECODE="1")
    assert done.stdout.splitlines()[-1:] == ["True"], done.stderr


def test_the_quick_installer_uses_pips_index_and_certificate(filled, index, tmp_path):
    variables, asked = index
    course = shutil.copytree(
        filled, tmp_path / "c", ignore=shutil.ignore_patterns(".venv", "wheels")
    )
    (course / "wheels").mkdir()
    shutil.copy(next(filled.glob("wheels/editables*")), course / "wheels")  # and none of the rest
    done = launch(course, **variables)
    assert_works(done, course)
    assert "wheels/ lacks something" in done.stderr
    assert ("uv", "/cycler/") in asked and ("pip", "/cycler/") not in asked

    moved = course.rename(tmp_path / "moved")
    shutil.rmtree(moved / "wheels")
    failed = launch(moved, **variables, PIP_NO_INDEX="1", PIP_FIND_LINKS=str(tmp_path))
    assert failed.returncode == 1 and "Set-up did not finish" in failed.stderr
    assert_works(launch(moved, **variables), moved)


def test_a_checkout_gives_start_bat_the_line_ends_of_windows():
    asked = ["git", "check-attr", "eol", "start.bat"]
    assert subprocess.check_output(asked, cwd=paths.ROOT, text=True).strip().endswith("crlf")
