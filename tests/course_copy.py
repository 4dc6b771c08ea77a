"""The course as a student gets it."""

import shutil
import subprocess

from logitlab import paths


def copy_course(folder):
    """The working tree as it stands, without what git ignores."""
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    names = subprocess.check_output(listing, cwd=paths.ROOT, encoding="utf-8").split("\0")
    for name in names:
        if (paths.ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(paths.ROOT / name, folder / name)
    return folder
