"""The course as a wheel, away from this checkout."""

import os
import subprocess
import sys

from logitlab import paths
from tests.browser.lab import serve


def test_a_wheel_serves_a_working_course_in_an_awkward_place(tmp_path):
    """Spaces and Sinhala in the folder's name, and a locale that is not UTF-8."""
    site, workspace = tmp_path / "site", tmp_path / "මගේ පාඩම් 1"
    install = ["-m", "pip", "install", "--quiet", "--no-deps", "--no-build-isolation", "--target"]
    subprocess.run([sys.executable, *install, site, paths.ROOT], check=True)
    variables = {
        "PYTHONPATH": str(site),
        "LC_ALL": "C",
        "PYTHONUTF8": "0",
        "PYTHONCOERCECLOCALE": "0",
    }

    def python(*arguments, cwd):
        command = [sys.executable, *arguments]
        done = subprocess.run(command, cwd=cwd, env=os.environ | variables, capture_output=True)
        assert done.returncode == 0, (done.stdout + done.stderr).decode("utf-8", "replace")
        return done.stdout.decode("utf-8")

    assert str(site) in python("-c", "from logitlab import paths; print(paths.ROOT)", cwd=tmp_path)
    assert (site / "etc/jupyter/jupyter_server_config.d/logitlab.json").exists()
    with serve(workspace, tmp_path / "settings", "--solutions", env=variables) as server:
        assert b"00_whole_story" in server.get("api/contents/en-si/start.ipynb")
        assert len(server.get("custom/si.ttf")) > 100_000
    python("-m", "nbconvert", "--execute", "--inplace", "en-si/00_whole_story.ipynb", cwd=workspace)
    assert "සම්භාවිතාව" in (workspace / "en-si/00_whole_story.ipynb").read_text(encoding="utf-8")
    assert "මගේ පාඩම් 1" in python("-m", "logitlab", "report", workspace, cwd=tmp_path)
