"""A new language is only new files."""

import os
import shutil
import subprocess
import sys

from logitlab import paths

# Quicker to run than the real one.
START = """# Start here

```python
from logitlab.language import set_language
from logitlab.progress import course_map

set_language("en")
course_map()
```
"""


def test_a_folder_in_i18n_becomes_an_edition(tmp_path):
    """The Sinhala stands in, under a code that nothing else mentions."""
    for folder in (paths.PACKAGE, paths.SOURCES, paths.DATASETS, paths.I18N / "si"):
        shutil.copytree(folder, tmp_path / folder.relative_to(paths.ROOT))
    shutil.copytree(paths.I18N / "si", tmp_path / "i18n/eo")
    (tmp_path / "i18n/eo/02_sigmoid.po").unlink()
    (tmp_path / "lessons/source/start.md").write_text(START, encoding="utf-8")

    def run(command):
        return subprocess.run(
            [sys.executable, "-m", *command.split(), "--language=en-eo"],
            cwd=tmp_path,
            env=os.environ | {"PYTHONPATH": str(tmp_path), "PYTHONUTF8": "1"},
            capture_output=True,
            encoding="utf-8",
        )

    assert "invalid choice" in run("logitlab copy work").stderr
    assert "eo/02_sigmoid.po" in run("logitlab.authoring notebooks start 02").stderr
    assert run("logitlab copy work").returncode == 0
    (copied,) = (tmp_path / "work/en-eo").iterdir()
    assert b'lang=\\"eo' in copied.read_bytes()
    assert b'href=\\"start.ipynb' in (tmp_path / "solutions/en-eo/start.ipynb").read_bytes()
