"""`logitlab copy` and `logitlab reset` never lose a student's work."""

import json
import shutil

import pytest

from logitlab import paths
from logitlab.cli import main


@pytest.fixture
def edited(tmp_path):
    """A workspace's lesson 02, with the student's work in it."""
    main(["copy", str(tmp_path), "--language", "en"])
    path = tmp_path / "en" / "02_sigmoid.ipynb"
    path.write_bytes(path.read_bytes().replace(b"raise NotImplementedError", b"return 'my work'"))
    return path


def test_copy_defaults_to_both_languages_at_home(tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    main(["copy", "--solutions"])
    for folder in ("en-si", "solutions/en-si"):
        names = {path.stem for path in (tmp_path / "logitlab" / folder).iterdir()}
        assert names == set(paths.lesson_names())


def test_copy_creates_only_what_is_missing(edited, tmp_path, capsys):
    work = edited.read_bytes()
    (tmp_path / "en" / "start.ipynb").unlink()
    main(["copy", str(tmp_path), "--language", "en"])
    assert edited.read_bytes() == work
    assert (tmp_path / "en" / "start.ipynb").exists()
    assert "newer" not in capsys.readouterr().out


def test_an_upgrade_names_newer_and_broken_lessons_and_touches_neither(
    edited, tmp_path, monkeypatch, capsys
):
    newer = shutil.copytree(paths.LESSONS / "en", tmp_path / "release" / "en") / edited.name
    notebook = json.loads(newer.read_bytes())
    notebook["metadata"]["logitlab"]["version"] = "next"
    newer.write_text(json.dumps(notebook), encoding="utf-8")
    monkeypatch.setattr(paths, "LESSONS", tmp_path / "release")
    broken = edited.with_name("03_odds.ipynb")
    broken.write_bytes(b"{half")
    work = edited.read_bytes()
    main(["copy", str(tmp_path), "--language", "en"])
    said = capsys.readouterr().out
    assert "02_sigmoid.ipynb has a newer version" in said and "03_odds.ipynb cannot be read" in said
    assert (edited.read_bytes(), broken.read_bytes()) == (work, b"{half")


@pytest.mark.parametrize("name", ["2", "02", "sigmoid", "02_Sigmoid.ipynb"])
def test_reset_keeps_every_backup(edited, tmp_path, name):
    work, fresh = edited.read_bytes(), (paths.LESSONS / "en" / edited.name).read_bytes()
    for _ in range(2):
        main(["reset", name, str(tmp_path)])
    assert edited.read_bytes() == fresh
    assert {path.read_bytes() for path in (tmp_path / "backups" / "en").iterdir()} == {work, fresh}


def test_reset_does_not_guess(edited, tmp_path):
    with pytest.raises(SystemExit, match="no lesson '99'"):
        main(["reset", "99", str(tmp_path)])
    with pytest.raises(SystemExit, match="has no lessons"):
        main(["reset", "02", str(tmp_path / "elsewhere")])
    main(["copy", str(tmp_path), "--language", "si"])
    with pytest.raises(SystemExit, match="--language: en, si"):
        main(["reset", "02", str(tmp_path)])
    assert b"my work" in edited.read_bytes()


@pytest.mark.parametrize("failure", [OSError("disk full"), KeyboardInterrupt()])
@pytest.mark.parametrize("good_writes", [0, 1], ids=["in the backup", "in the new copy"])
def test_a_failed_write_leaves_the_old_file_whole(
    edited, tmp_path, monkeypatch, failure, good_writes
):
    work, writes = edited.read_bytes(), iter(range(2))

    def fsync(_descriptor):
        if next(writes) == good_writes:
            raise failure

    monkeypatch.setattr("os.fsync", fsync)
    with pytest.raises((SystemExit, KeyboardInterrupt)):
        main(["reset", "02", str(tmp_path)])
    assert edited.read_bytes() == work
    assert list(tmp_path.rglob("*.tmp")) == []
