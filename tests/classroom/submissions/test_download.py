"""Zips as other systems write them, damaged ones, and the limits."""

import random
import struct
import zipfile

import pytest

from logitlab.classroom.submissions import download
from tests.classroom.handins import notebook, write, zipped

GOOD = {"Nimal/02_sigmoid.ipynb": notebook()}


@pytest.fixture
def read(tmp_path):
    def read(content):
        """Each file's problem, by its path."""
        folder = download.read_download(write(tmp_path, {"class.zip": content}) / "class.zip")
        return {file.path: str(file.problem or "") for file in folder.all_files()}

    return read


def patched(content, offset, layout, value):
    """With a field of the last entry in the zip's directory changed."""
    changed = bytearray(content)
    struct.pack_into(layout, changed, content.rindex(b"PK\x01\x02") + offset, value)
    return bytes(changed)


@pytest.mark.parametrize(("name", "encoding"), [("ශ්\u200dරියා", "utf-8"), ("José", "cp437")])
def test_a_name_whose_encoding_the_zip_does_not_state(read, name, encoding):
    stand_in = "x" * len(name.encode(encoding))
    content = zipped({f"{stand_in}/a.ipynb": notebook()}, zipfile.ZIP_STORED)
    assert read(content.replace(stand_in.encode(), name.encode(encoding))) == {
        f"{name}/a.ipynb": ""
    }


def test_debris_is_dropped_and_odd_paths_stay_inside(read):
    debris = ["__MACOSX/Nimal/._a.ipynb", "._A_1_assignsubmission_file", ".DS_Store", "Thumbs.db"]
    odd = {"Amal\\a.ipynb": notebook(), "/../Bimal/./a.ipynb": notebook(), "Empty/": b""}
    assert read(zipped(dict.fromkeys(debris, b"") | odd)) == {
        "Amal/a.ipynb": "",
        "Bimal/a.ipynb": "",
    }


@pytest.mark.parametrize(
    ("offset", "layout", "value", "problem"),
    [
        (8, "<H", 1, "password"),
        (10, "<H", zipfile.ZIP_BZIP2, "unusual way"),
        (16, "<I", 0, "damaged"),  # its checksum
        (24, "<I", 10, "damaged"),  # it holds more than it declares
        (24, "<I", 2**31, "larger than 20 MB"),
    ],
)
def test_one_bad_entry_spoils_no_other(read, offset, layout, value, problem):
    found = read(patched(zipped(GOOD | {"Amal.ipynb": notebook()}), offset, layout, value))
    assert problem in found.pop("Amal.ipynb") and found == dict.fromkeys(GOOD, "")


def test_a_zip_that_grows_too_much_is_refused_before_anything_is_unpacked(read, monkeypatch):
    monkeypatch.setattr(download, "FREE_GROWTH_MB", 1)
    swollen = zipped({f"{n}.ipynb": b" " * 2**20 for n in range(3)})
    found = read(zipped(GOOD | {"Amal.zip": swollen}))
    assert "100 times its own size" in found.pop("Amal.zip") and found == dict.fromkeys(GOOD, "")
    monkeypatch.delattr(download, "unpacked")
    with pytest.raises(ValueError, match="100 times its own size"):
        read(swollen)


def test_zips_inside_a_zip_share_its_limits(read, monkeypatch):
    monkeypatch.setattr(download, "MAX_ENTRIES", 10)
    inner = zipped({f"{n}.ipynb": notebook() for n in range(5)})
    found = read(zipped({"a.zip": inner, "b.zip": inner}))
    assert len(found) == 6 and "more than 10 files" in found["b.zip"]


def test_too_many_entries_are_refused_before_they_are_listed(read, monkeypatch):
    monkeypatch.setattr(zipfile, "ZIP_FILECOUNT_LIMIT", 1)  # so that it ends as a large zip does
    content = zipped({str(n): b"" for n in range(11)})
    assert len(read(content)) == 11
    monkeypatch.setattr(download, "MAX_ENTRIES", 10)
    monkeypatch.delattr(download, "ZipFile")
    with pytest.raises(ValueError, match="more than 10 files"):
        read(content)


def test_nesting_is_limited(read):
    content = zipped(GOOD)
    for _level in range(download.MAX_NESTED_ZIPS):
        content = zipped({"a.zip": content})
    assert list(read(content).values()) == ["it is nested too deeply"]
    assert list(read(zipped({"a/" * 5000 + "b.ipynb": b""})).values()) == [
        "it is nested too deeply"
    ]


def test_damage_anywhere_is_a_note_or_a_clear_error(read):
    rng = random.Random(0)
    whole = zipped(GOOD | {"නිමල්.zip": zipped(GOOD)}, zipfile.ZIP_STORED)
    outcomes = set()
    for _case in range(400):
        content = bytearray(whole)
        for place in rng.sample(range(len(whole)), 3):
            content[place] = rng.randrange(256)
        try:
            outcomes.add(any(read(bytes(content)).values()))
        except ValueError as error:
            assert "class.zip was not read" in str(error)
            outcomes.add("refused")
    assert outcomes >= {True, "refused"}
