"""Whose each file is, in the layouts that instructors really get."""

import random
import re

import pytest

from logitlab.classroom.submissions.download import read_download
from logitlab.classroom.submissions.owners import find_owners
from tests.classroom.handins import notebook, write, zipped

LESSONS = {"02": "02_sigmoid", "03": "03_odds", "06": "06_descent", "10": "10_newton"}
STAMP = "-20270102T101500Z-1-001"
UNKNOWN = ""

# Each layout is its people: a name, with the ID if any, and that person's files. A file holds the
# lesson in its name, or the one after a colon.
LAYOUTS = {
    "Moodle in a wrapping folder": [
        ("Nimal 1", ["STAT101/Nimal_1_assignsubmission_file/02_sigmoid.ipynb"]),
        ("Kamala 2", ["STAT101/Kamala_2_assignsubmission_file/02_sigmoid.ipynb"]),
    ],
    "older Moodle, with text beside files and two of one name": [
        (
            "Nimal Perera 7",
            [
                "Nimal Perera_7_assignsubmission_file_/Sunil_02_sigmoid.ipynb",
                "Nimal Perera_7_assignsubmission_onlinetext_/onlinetext.html",
            ],
        ),
        ("Nimal Perera 8", ["Nimal Perera_8_assignsubmission_file_/03_odds.ipynb"]),
        (". Kamala 9", [". Kamala_9_assignsubmission_file_/03_odds.ipynb"]),
    ],
    "Moodle without folders, and groups": [
        (
            "නිමල් 1",
            [
                "නිමල්_1_assignsubmission_file_02_sigmoid.ipynb",
                "නිමල්_1_assignsubmission_file_x.ipynb:03",
            ],
        ),
        ("Participant 2", ["Participant_2_assignsubmission_file_02_sigmoid.ipynb"]),
        ("Default group", ["Default group_assignsubmission_file_02_sigmoid.ipynb"]),
    ],
    "Canvas, one student": [
        (
            "pereranimal 1001",
            ["pereranimal_1001_555001_02_sigmoid.ipynb", "pereranimal_1001_555002_03_odds.ipynb"],
        ),
    ],
    "Canvas": [
        (
            "pereranimal 1001",
            [
                "pereranimal_1001_555001_02_sigmoid.ipynb",
                "pereranimal_LATE_1001_555009_02_sigmoid-1.ipynb",
            ],
        ),
        ("pereranimal 1002", ["pereranimal_late_1002_555003_03_odds.ipynb"]),
        ("පෙරේරාකමලා 1003", ["පෙරේරාකමලා_1003_text.html"]),
        ("liwu 4", ["liwu_4_555004_work/a.ipynb:02", "liwu_4_555004_work/b.ipynb:02"]),
    ],
    "Canvas, anonymous": [
        (
            "anon_Ab3dE anon_Ab3dE",
            ["anon_Ab3dE_555001_02_sigmoid.ipynb", "anon_Ab3dE_555002_03_odds.ipynb"],
        ),
        ("anon_ab3de anon_ab3de", ["LATE_anon_ab3de_555003_06_descent.ipynb"]),
    ],
    "a course code and a year are not Canvas's numbers": [
        ("stat_101_2027_Nimal", ["stat_101_2027_Nimal_02_sigmoid.ipynb"]),
        ("stat_101_2027_Kamala", ["stat_101_2027_Kamala_03_odds.ipynb"]),
    ],
    "nor are a course code and an index number": [
        ("stat_101 20271", ["stat_101_20271_02_sigmoid.ipynb"]),
        ("stat_101 20272", ["stat_101_20272_03_odds.ipynb"]),
    ],
    "nor is a wrapping folder": [
        ("Nimal", ["statistics_101_2027_a/Nimal/02_sigmoid.ipynb"]),
        ("Kamala", ["statistics_101_2027_a/Kamala/03_odds.ipynb"]),
    ],
    "named files in a week's folder": [
        ("Nimal", ["week1/Nimal_02_sigmoid.ipynb", "week2/nimal 03 odds.ipynb"]),
        ("Kamala", ["week1/Kamala_02_sigmoid.ipynb"]),
    ],
    "named files beside a workspace that has work in it": [
        ("Nimal", ["Nimal_02_sigmoid.ipynb"]),
        ("Kamala", ["Kamala_02_sigmoid.ipynb"]),
        (UNKNOWN, ["en-si/02_sigmoid.ipynb", "en-si/03_odds.ipynb"]),
    ],
    "named files in an edition's folder": [
        ("Nimal", ["si/Nimal_02_sigmoid.ipynb"]),
        ("Kamala", ["si/Kamala_03_odds.ipynb"]),
    ],
    "copies": [
        (
            "Sunil",
            [
                "Sunil_02_sigmoid.ipynb",
                "Sunil_02_sigmoid (1).ipynb",
                "sunil_06_descent-Copy1.ipynb",
                "Copy of Sunil_03_odds_final.ipynb",
                "Sunil_03_odds - Copy (2).ipynb",
                "Sunil_02_sigmoid(2).ipynb",
            ],
        ),
    ],
    "numbers tell people apart": [
        ("student1", ["student1_02_sigmoid.ipynb"]),
        ("student2", ["student2_03_odds.ipynb"]),
        ("Nimal IT2012345", ["IT2012345_Nimal_02_sigmoid.ipynb"]),
        ("Nimal IT2012346", ["IT2012346_Nimal_03_odds.ipynb"]),
        ("Isaac Newton", ["Isaac Newton_06_descent.ipynb", "Isaac Newton.ipynb:02"]),
    ],
    "no names": [(UNKNOWN, ["02_sigmoid.ipynb"]), (UNKNOWN, ["02_sigmoid(1).ipynb"])],
    "the instructor's name for the file": [
        ("STAT101", ["STAT101_02_sigmoid.ipynb"]),
        ("STAT101", ["STAT101_02_sigmoid(1).ipynb"]),
        ("Betting", ["Betting.ipynb:03"]),
        ("Betting", ["Betting(1).ipynb:03"]),
        *(("Downhill", [f"Downhill_06_descent ({n}).ipynb"]) for n in range(1, 13)),
    ],
    "no names, gathered by hand": [
        (UNKNOWN, ["Monday/02_sigmoid.ipynb"]),
        (UNKNOWN, ["Monday/02_sigmoid (2).ipynb"]),
        (UNKNOWN, ["Tuesday/02_sigmoid.ipynb"]),
        (UNKNOWN, ["Tuesday/02_sigmoid (2).ipynb"]),
    ],
    "Google Classroom": [
        (UNKNOWN, [f"Sigmoid{STAMP}/Sigmoid/02_sigmoid.ipynb"]),
        (UNKNOWN, [f"Sigmoid{STAMP}/Sigmoid/03_odds.ipynb"]),
        ("Nimal Perera", [f"Sigmoid{STAMP}/Sigmoid/Nimal Perera - 02_sigmoid.ipynb"]),
        ("Nimal Perera", [f"Sigmoid{STAMP}/Sigmoid/Nimal Perera - 02_sigmoid(1).ipynb"]),
        (
            "Kamala",
            [
                f"Sigmoid{STAMP}/Sigmoid/02_sigmoid (1) - Kamala.ipynb",
                f"Sigmoid{STAMP}/Sigmoid/03_odds - Kamala.ipynb",
            ],
        ),
    ],
    "Google Classroom, a folder for each assignment": [
        (UNKNOWN, ["Stats/The curve/02_sigmoid.ipynb"]),
        (UNKNOWN, ["Stats/The curve/02_sigmoid(1).ipynb"]),
        ("Nimal", ["Stats/Betting/Nimal_03_odds.ipynb"]),
    ],
    "a folder each": [
        (
            "Nimal",
            [
                "Nimal/02_sigmoid.ipynb",
                "Nimal/02_sigmoid (1).ipynb",
                "Nimal/week 2/03_odds.ipynb",
                "Nimal/essay.pdf",
            ],
        ),
        ("Kamala", ["Kamala/first.ipynb:02", "Kamala/second.ipynb:03"]),
        ("Sunil Silva", ["Sunil Silva/Sunil_02_sigmoid.ipynb", "Sunil Silva/03_odds.ipynb"]),
        (
            "Amal",
            [
                "Amal/Desktop/logitlab/en/02_sigmoid.ipynb",
                "Amal/Desktop/logitlab/si/02_sigmoid.ipynb",
            ],
        ),
        ("Amal (2)", ["Amal (2)/06_descent.ipynb"]),
        ("Bimal", ["Bimal/photo.png"]),
    ],
    "a folder named after its people, or one of them": [
        ("Nimal", ["Nimal and Kamala/Nimal_02_sigmoid.ipynb"]),
        ("Kamala", ["Nimal and Kamala/Kamala_02_sigmoid.ipynb"]),
        ("Sunil", ["Sunil/Sunil_02_sigmoid.ipynb"]),
        ("Amal", ["Sunil/Amal_03_odds.ipynb"]),
    ],
    "two groups, each with a Nimal": [
        ("Nimal", ["group A/Nimal/02_sigmoid.ipynb"]),
        ("Nimal", ["group B/Nimal/03_odds.ipynb"]),
    ],
    "one lesson from Nimal twice": [
        ("Nimal", ["lab1/Nimal_02_sigmoid.ipynb"]),
        ("Nimal", ["lab2/Nimal_02_sigmoid.ipynb"]),
    ],
    "files named after people alone": [
        ("Nimal", ["Monday/Nimal.ipynb:02"]),
        ("Kamala", ["Monday/Kamala.ipynb:02"]),
        ("Sunil", ["Tuesday/Sunil_02_sigmoid.ipynb"]),
        ("Amal", ["Tuesday/Amal.pdf"]),
    ],
    "only a picture beside one student": [
        ("Nimal", ["STAT101/Nimal_02_sigmoid.ipynb"]),
        ("Kamala", ["STAT101/Kamala.png"]),
        ("Sunil", ["STAT101/Sunil/photo.png"]),
    ],
    "one workspace": [
        (
            "class",
            [
                "en-si/start.ipynb:",
                "en-si/02_sigmoid.ipynb",
                "en-si/02_sigmoid-Copy1.ipynb",
                "en-si/02_sigmoid (1).ipynb",
                "en-si/renamed.ipynb:03",
                "en-si/survey.csv",
                "en-si/results.docx",
                "en-si/ideas.ipynb:",
                "en/02_sigmoid.ipynb",
                "03_odds_old.ipynb",
                "essay.pdf",
                "tables/survey.csv",
            ],
        ),
    ],
    "one workspace, with copies renamed": [
        (
            "class",
            [
                "en-si/start.ipynb:",
                "en-si/02_sigmoid.ipynb",
                "en-si/02_sigmoid_fixed.ipynb",
                "en-si/03_odds again.ipynb",
                "en-si/ideas.ipynb:",
            ],
        ),
    ],
    "a second try in one's own folder, and a stranger's file": [
        ("Nimal", ["Nimal/02_sigmoid.ipynb", "Nimal/02_sigmoid_fixed.ipynb"]),
        ("Amal", ["Amal/02_sigmoid.ipynb"]),
        (UNKNOWN, ["Monday/02_sigmoid.ipynb"]),
        ("Kamala", ["Monday/Kamala_02_sigmoid.ipynb"]),
    ],
    "one student's notebooks from the web": [
        ("class", ["02_sigmoid.ipynb", "03_odds (1).ipynb", "survey.csv"]),
    ],
    "two workspaces with no names": [
        (UNKNOWN, ["logitlab/en-si/02_sigmoid.ipynb", "logitlab/en-si/06_descent.ipynb"]),
        (UNKNOWN, ["logitlab (1)/en-si/03_odds.ipynb"]),
    ],
}


def content_of(spec, owner):
    """The file's name and bytes. A notebook's title is its true owner."""
    name, colon, number = spec.partition(":")
    if not colon:
        number = next((n for n in LESSONS if re.search(rf"{n}[_ ][a-z]{{4}}", name)), "")
    is_lesson = number and name.endswith(".ipynb")
    return name, notebook(LESSONS[number], title=owner, sigmoid=None) if is_lesson else b"other"


def owners_of(tmp_path, files, as_zip, name="class"):
    path = (
        write(tmp_path, {f"{name}.zip": zipped(files)}) / f"{name}.zip"
        if as_zip
        else write(tmp_path / name, files)
    )
    return find_owners(read_download(path))


@pytest.mark.parametrize("wrapping", ["", "class/", "Downloads/class/"])
@pytest.mark.parametrize("as_zip", [False, True])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_layout(tmp_path, layout, as_zip, wrapping):
    people = [
        (name, dict(content_of(wrapping + spec, name) for spec in specs))
        for name, specs in LAYOUTS[layout]
    ]
    files = {path: content for _name, own in people for path, content in own.items()}
    found = owners_of(tmp_path, files, as_zip)
    rows = [
        (f"{one.name} {one.id}".strip().lower(), sorted(file.path for file in one.files))
        for one in found
    ]
    assert sorted(rows) == sorted((name.lower(), sorted(own)) for name, own in people)
    for one in found:
        said = " ".join(map(str, one.notes))
        assert ("owner is unknown" in said) == (not one.name)


def test_rows_with_one_name_say_why_they_are_apart(tmp_path):
    files = [("Nimal_02_sigmoid.ipynb", notebook(sigmoid=code)) for code in (None, "mirrored")]
    found = owners_of(tmp_path, files, as_zip=True)
    assert [(one.name, "may be another person" in str(one.notes[0])) for one in found] == [
        ("Nimal", True)
    ] * 2


def test_a_zip_beside_its_unpacked_folder_is_the_same_people(tmp_path):
    work = {f"{name}/02_sigmoid.ipynb": notebook() for name in ("Kamala", "Nimal")}
    files = {"STAT101.zip": zipped(work)} | {f"STAT101/{name}": data for name, data in work.items()}
    assert [one.name for one in owners_of(tmp_path, files, as_zip=False)] == ["Kamala", "Nimal"]


def test_a_name_is_the_same_however_its_letters_are_composed(tmp_path):
    composed, parted = "ප්\u200dර\u0dddමා", "ප්ර\u0dd9\u0dcf\u0dcaමා"
    files = {
        f"{composed}_02_sigmoid.ipynb": notebook(),
        f"{parted}_03_odds.ipynb": notebook("03_odds"),
    }
    assert len(owners_of(tmp_path, files, as_zip=True)) == 1


NAMES = [
    "Nimal Perera",
    "Nimal",
    "Kamala",
    "Perera",
    "Sunil Day",
    "Sunil",
    "නිමල්",
    "ශ්\u200dරියා",
    "IT2012345",
    "IT2012346",
    "s1",
    "s2",
    "=1+1",
    "Newton",
    "A.B. Silva",
]
WRAPPINGS = [
    "STAT101",
    "week1",
    "submissions",
    "Downloads",
    "group A",
    "Sigmoid homework",
    "සිසුන්",
    "en-si",
    "stat_101_2027_x",
]


def hand_in(rng, owner):
    """What one student uploads, under the names that it has on their own computer."""
    lessons = {
        f"{name}.ipynb": notebook(name, title=owner, sigmoid=None)
        for name in rng.sample(sorted(LESSONS.values()), rng.randint(1, 3))
    }
    workspace = {f"logitlab/en-si/{name}": data for name, data in lessons.items()}
    debris = {"__MACOSX/logitlab/._x.ipynb": b"", "logitlab/.DS_Store": b""}
    return rng.choice(
        [
            lessons,
            lessons,
            lessons | {"02_sigmoid.pdf": b""},
            {"logitlab.zip": zipped(workspace | debris)},
            {"02_sigmoid.pdf": b""},
            {"02_sigmoid.png": b""},
            {"02_sigmoid.ipynb": b"{"},
            {"03_odds.ipynb.txt": b""},
            {"02_sigmoid.ipynb": notebook(solved=True)},
            {"02_sigmoid.zip": b"PK"},
        ]
    )


def drive_name(name, taken):
    stem, _dot, suffix = name.rpartition(".")
    candidates = (f"{stem}({n}).{suffix}" if n else name for n in range(100))
    return next(candidate for candidate in candidates if candidate not in taken)


SCHEMES = {
    "Moodle": "{name}_{id}_assignsubmission_file/{file}",
    "flat Moodle": "{name}_{id}_assignsubmission_file_{file}",
    "Canvas": "{squeezed}_{late}{id}_{file_id}_{file}",
    "folders": "{name}/{file}",
    "prefix": "{name}_{file}",
    "Classroom copies": "{name} - {file}",
    "Classroom uploads": "{file}",
}
BY_HAND = ["folders", "prefix", "Classroom copies"]


def random_class(rng):
    """The download's files, the true owner of each, its name, and whether all files are named."""
    scheme = rng.choice([*SCHEMES, "mixed"])
    has_ids = "Moodle" in scheme or scheme == "Canvas"
    size = rng.randint(2, 7)
    people = rng.choices(NAMES[:3] + NAMES[6:8], k=size) if has_ids else rng.sample(NAMES, size)
    wrapping = "".join(f"{name}/" for name in rng.sample(WRAPPINGS, rng.randint(0, 3)))
    files, truth = {}, {}
    for index, name in enumerate(people):
        pattern = SCHEMES[rng.choice(BY_HAND) if scheme == "mixed" else scheme]
        late = rng.choice(["", "LATE_"])
        for file, content in hand_in(rng, str(index)).items():
            path = wrapping + pattern.format(
                name=name,
                squeezed=name.lower().replace(" ", ""),
                id=1001 + index,
                late=late,
                file_id=555000 + len(files),
                file=file,
            )
            path = drive_name(path, files)
            files[path], truth[path] = content, index
    return (
        files,
        truth,
        "class" + STAMP * scheme.startswith("Classroom"),
        scheme != "Classroom uploads",
    )


def true_owner(file, truth):
    (owner,) = {index for path, index in truth.items() if f"{file.path}/".startswith(f"{path}/")}
    return owner


@pytest.mark.parametrize("seed", range(4))
def test_no_layout_joins_two_people_or_leaves_one_out(tmp_path, seed):
    rng = random.Random(seed)
    for case in range(150):
        files, truth, name, all_named = random_class(rng)
        found = owners_of(tmp_path / str(case), files, as_zip=rng.random() < 0.8, name=name)
        rows = [{true_owner(file, truth) for file in one.files} for one in found]
        assert all(len(row) == 1 for row in rows), list(files)
        assert set.union(*rows) == set(truth.values()), list(files)
        if all_named:
            assert len(rows) == len(set(truth.values())), list(files)
