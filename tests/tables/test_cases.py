"""Each file has one right reading, or a doubt that its message's own options settle.

In the files, " / " ends a line. In the tables, None is a gap.
"""

import ast
import re

import pandas as pd
import pytest

PUPILS = "name,mark / Amal,40 / Bimal,50"
TWO = {"name": ["Amal", "Bimal"], "mark": [40, 50]}
WORDS = "name,house,pass / Amal,red,y / Bimal,blue,n"
OF_WORDS = {"name": ["Amal", "Bimal"], "house": ["red", "blue"], "pass": ["y", "n"]}
MARKS = "Amal,40,45,n / Bimal,60,65,y"
JOINED = {
    "Name": ["Amal", "Bimal"],
    "Marks Maths": [40, 60],
    "Marks Science": [45, 65],
    "Pass": ["n", "y"],
}
SIZES = {"name": ["A", "B"], "height": [170, 180], "mass": [60, 70]}

TABLES = {
    'income,days / "25,000",Mon / "30,000",Tue / "40,000","1,2"': {
        "income": [25000, 30000, 40000],
        "days": ["Mon", "Tue", "1,2"],
    },
    'x,days / 3.125,Mon / 2.750,Tue / 3.500,"1,2"': {
        "x": [3.125, 2.75, 3.5],
        "days": ["Mon", "Tue", "1,2"],
    },
    'x,days / "25,000","1,2" / "30,000","1,2,3" / "40,000",2': {
        "x": [25000, 30000, 40000],
        "days": ["1,2", "1,2,3", "2"],
    },
    "x;y / 1,250;0,5 / 2,125;3": {"x": [1.25, 2.125], "y": [0.5, 3]},
    "x;y / 1.250;0,5 / 2.125;3": {"x": [1250, 2125], "y": [0.5, 3]},
    "x\ty / 1.250\t0.5 / 2.125\t3": {"x": [1.25, 2.125], "y": [0.5, 3]},
    ",mark,pass / Amal,absent,n / Bimal,62,y / Chamal,35,n": {
        "column_1": ["Amal", "Bimal", "Chamal"],
        "mark": ["absent", 62, 35],
        "pass": ["n", "y", "n"],
    },
    "name,a,b / Amal,ab,ab / Bimal,6,7": {
        "name": ["Amal", "Bimal"],
        "a": ["ab", 6],
        "b": ["ab", 7],
    },
    "name,mark / Amal,#N/A / Bimal,6": {"name": ["Amal", "Bimal"], "mark": [None, 6]},
    f"School:,Royal,,Grade:,Ten / {WORDS}": OF_WORDS,
    f"School:,Royal,Grade:,Ten /  / {WORDS}": OF_WORDS,
    f"Royal College / Term one,, / {WORDS} / Source: school": OF_WORDS,
    f"Prepared by,Nimal, /  / {WORDS}": OF_WORDS,
    "Year,2024, / Term,2, / name,height,mass / A,170,60 / B,180,70": SIZES,
    "Royal,,Term one / name,height,mass / A,170,60 / B,180,70": SIZES,
    "name,height,mass / ,-,- / A,170,60 / B,180,70 / -----": SIZES,
    "name,height,mass / ,cm,kg / A,170,60 / B,180,70": SIZES,
    "name,height,mass / ,(in socks),[stone] / A,170,60 / B,180,70": SIZES,
    "name,height,mass / A,170,60 / name,height,mass / B,180,70": SIZES,
    "height,mass / cm,kg / 170,60 / 180,70": {"height": [170, 180], "mass": [60, 70]},
    f"Name,Marks,,Pass / ,Maths,Science, / {MARKS}": JOINED,
    f"Term test / Name,Marks,,Pass / ,Maths,Science, / ,%,%, / {MARKS}": JOINED,
    ",2023,,2024, / name,a,b,a,b / A,1,2,3,4": {
        "name": ["A"],
        **{"2023 a": [1], "2023 b": [2], "2024 a": [3], "2024 b": [4]},
    },
    'Q1,Q2 / Name?,Mark? / "{""ImportId"":""QID1""}","{""ImportId"":""QID2""}" / A,4 / B,5': {
        "Q1": ["A", "B"],
        "Q2": [4, 5],
    },
    f"{PUPILS} / Total,90 / Source: school": TWO,
    f"{PUPILS} /  / Average,45.0 / Highest,50 / * marks out of 100": TWO,
    f"{PUPILS} / Max,50 / Min,40": TWO,
    f"{PUPILS} / මුළු එකතුව,90 / Prepared by,Nimal": TWO,
    f"{PUPILS} / Checked:,Nimal": TWO,
    f"{PUPILS} / Max,50": {"name": ["Amal", "Bimal", "Max"], "mark": [40, 50, 50]},
    f"{PUPILS} / * Chamal,5": {"name": ["Amal", "Bimal", "* Chamal"], "mark": [40, 50, 5]},
    f"{PUPILS} / Chamal,": {"name": ["Amal", "Bimal", "Chamal"], "mark": [40, 50, None]},
    "id,mark / 1,10 / 2,20 / 3,20 / Mean,16.67": {"id": [1, 2, 3], "mark": [10, 20, 20]},
    "damage,injuries,age / Partial,0,5 / None,0,7 / Total,0,9": {
        "damage": ["Partial", "None", "Total"],
        "injuries": [0, 0, 0],
        "age": [5, 7, 9],
    },
    "level,x / Average,1 / Low,0 / Low,1 / Average,1": {
        "level": ["Average", "Low", "Low", "Average"],
        "x": [1, 0, 1, 1],
    },
    "Survey, 2024 / fee, due;x / a;1,5 / b;2,5": {"fee, due": ["a", "b"], "x": [1.5, 2.5]},
    "name,owns / A,Phone;Laptop / B,TV;Radio": {
        "name": ["A", "B"],
        "owns": ["Phone;Laptop", "TV;Radio"],
    },
    "size,x / L,- / M,2 / S,3": {"size": ["L", "M", "S"], "x": ["-", 2, 3]},
    "a,b /  / y,n / y,n": {"a": ["y", "y"], "b": ["n", "n"]},
    f"{PUPILS} / සාමාන්‍යය,45 / වැඩිම ලකුණ,50 /  / ......,...... / Teacher,Principal": TWO,
    "a,b / no,m / ,m / yes, / ,": {"a": ["no", None, "yes"], "b": ["m", "m", None]},
    "a,x / m,2 / f, / , / ,7 / m,3": {"a": ["m", "f", None, "m"], "x": [2, None, 7, 3]},
    "a,b / m, / m, / , / ,yes": {"a": ["m", "m", None], "b": [None, None, "yes"]},
    "a,b / A,m / B,m / , / C, / C,f": {"a": ["A", "B", "C", "C"], "b": ["m", "m", None, "f"]},
    "a,b,x / no,m, / ,m,2 / ,,3 / yes,f,": {
        "a": ["no", None, None, "yes"],
        "b": ["m", "m", None, "f"],
        "x": [None, 2, 3, None],
    },
    "name,x / A,1 / ,2 / C,3": {"name": ["A", None, "C"], "x": [1, 2, 3]},
}

COLUMNS = {
    '"45,000" / "120,000" / "8,500"': [45000, 120000, 8500],
    "11S1 / 11E1 / 11E2": ["11S1", "11E1", "11E2"],
    "11E1 / 11E2 / 9E1": ["11E1", "11E2", "9E1"],
    "6E1 / 7E2": ["6E1", "7E2"],
    "12 / 13 / 11E1": [12, 13, "11E1"],
    "1e3 / 2.5E-2 / 1E+05": [1000, 0.025, 100000],
    "85% / 62.5% / 7 % / -0.1% / 0.25": [0.85, 0.625, 0.07, -0.001, 0.25],
    '"Rs. 45,000.00" / "Rs. 8,500.50" / Rs.500 / රු. 20 / 750/= / Rs. -': [
        45000,
        8500.5,
        500,
        20,
        750,
        0,
    ],
    '"$1,200" / -$5.50 / ($3) / $-2 / 7': [1200, -5.5, -3, -2, 7],
    '"1.200,50 €" / "3,25 €"': [1200.5, 3.25],
    "5.00- / 2.5 / 3 / 5-": [-5, 2.5, 3, "5-"],
    "rs123 / rs456": ["rs123", "rs456"],
    "1 / #DIV/0! / #REF! / Err:502 / n/A / 2": [1, None, None, None, None, 2],
    '"=""007""" / "=""120"""': ["007", "120"],
    '="007" / ="A1"': ["007", "A1"],
    '="7" / ="120"': [7, 120],
    "007 / 120": [7, 120],
    "1.5 / Inf / 2": [1.5, "Inf", 2],
    "9007199254740993 / NA / 12": ["9007199254740993", None, "12"],
    "9007199254740993 / 12": [9007199254740993, 12],
    "yes / ??? / no": ["yes", "???", "no"],
}

DOUBTS = {
    'x,days / "25,000","1,2" / "30,000","2,3"': ("'x' holds '25,000' in row 2", [25000, 30000]),
    'x,y / 3.125,1 / "1,2",2 / 2.750,3': ("'x' holds '3.125' in row 2", [3.125, "1,2", 2.75]),
    'x,y / "1,2",0.5 / 3,1.5': ("'x' holds '1,2' in row 2", ["1,2", "3"]),
    "x;note / 1,234;a / 5,678;b / 9,012;1,5": ("'x' holds '1,234' in row 2", [1234, 5678, 9012]),
    "x,y / $5,1 / Rs. 5,2": ("'Rs. 5' in row 3.*'\\$5'", ["$5", "Rs. 5"]),
    "x,y / 85%,1 / 62,2": ("'62' in row 3.*'85%'", ["85%", "62"]),
    "x,y / ???,1 / ????,2": ("Row 2.*Sinhala", ["???", "????"]),
    "x,mark / Amal,sick / Bimal,62": ("Row 2 could be", ["Amal", "Bimal"]),
    ",mark,pass / Amal,sick,x / Bimal,62,y": ("Row 2 could be", ["Amal", "Bimal"]),
    "x,y / Good,80 / Poor,20 / Average,50": ("Row 4.*'Average'", ["Good", "Poor"]),
    f"{PUPILS} / Total,95": ("Row 4.*'Total'", TWO["name"]),
    f"{PUPILS} / Average,45 / Passed,1": ("Row 4.*'Average'", TWO["name"]),
    f"{PUPILS} / Average,45 /  / Teacher,Principal": ("Row 4.*'Average'", TWO["name"]),
    f"{PUPILS} /  / ,90 / Chamal,5": ("Row 5.*'90'", TWO["name"]),
    "Title / month / 3 / 4": ("Row 2 could be", ["month", 3, 4]),
    f"{PUPILS} / ,90": ("Row 4.*'90'", TWO["name"]),
    f"{PUPILS} / Total,90 / Chamal,5 / Total,5": ("Row 4.*'Total'", TWO["name"]),
    f"{PUPILS} / Marks are out of a hundred": ("Row 4", TWO["name"]),
    f"{PUPILS} /  / subject,hours / Maths,5": ("Row 5", TWO["name"]),
    f"{PUPILS} /  / Principal": ("Row 5", TWO["name"]),
    f"{PUPILS} /  / code,meaning / ab,absent": ("Row 5", TWO["name"]),
    "x,y / Galle,1 / ,2 / ,3 / Kandy,4": ("'x' is blank in row 3", ["Galle"] * 3 + ["Kandy"]),
}


def lines(content):
    return content.replace(" / ", "\n") + "\n"


def plain(table):
    return table.astype(object).where(table.notna(), None).to_dict("list")


@pytest.mark.parametrize("content", TABLES)
def test_a_file_gives_its_table(read, content):
    table = plain(read(lines(content)))
    assert list(table.items()) == list(TABLES[content].items())


@pytest.mark.parametrize("content", COLUMNS)
def test_a_column_gives_its_values(read, content):
    rows = [f"{cell},{i}" for i, cell in enumerate(content.split(" / "))]
    assert plain(read("\n".join(["x,i", *rows])))["x"] == COLUMNS[content]


@pytest.mark.parametrize("content", DOUBTS)
def test_a_doubt_names_its_place_and_the_options_that_settle_it(read, content):
    place, first_column = DOUBTS[content]
    with pytest.raises(ValueError, match=place) as refusal:
        read(lines(content))
    option = r'\w+=(?:\d+|"."|\[.*?\])'
    tables = []
    for advice in re.findall(rf"{option}(?:, {option})?", str(refusal.value)):
        call = ast.parse(f"f({advice})", mode="eval").body
        options = {word.arg: ast.literal_eval(word.value) for word in call.keywords}
        tables.append(plain(read(lines(content), **options)))
    assert next(iter(tables[0].values())) == first_column


@pytest.mark.parametrize("odd", ["11E1", "Inf", "absent"])
def test_a_word_far_down_a_column_of_numbers_stays_a_word(read, odd):
    assert read("x,y\n" + "1.5,2\n" * 500 + f"{odd},2\n")["x"].tolist() == [1.5] * 500 + [odd]


@pytest.mark.parametrize(
    ("separator", "odd"), [(",", '"1,2,3"'), (",", '"12,34,5"'), ("\t", "1,2,3")]
)
def test_a_list_far_down_a_column_of_thousands_is_not_a_number(read, separator, odd):
    rows = [("x", "y"), *[('"25,000"', "0.5")] * 500, (odd, "1")]
    table = read("\n".join(map(separator.join, rows)))
    assert table["x"].tolist() == [25000] * 500 + [odd.strip('"')]


@pytest.mark.parametrize("name", ["A", '"A\nB"'])
def test_the_end_of_a_long_file(read, name):
    content = "name,x\n" + f"{name},2\n" * 500
    assert len(read(content + "Total,1000\nNote: a, b, c, d\n" + ",\n" * 100)) == 500
    with pytest.raises(ValueError, match="Row 502, which starts with 'Total'"):
        read(content + "Total,1000\n" + "B,1\n" * 100 + "Total,100\n")


NAMES = [f"Pupil {i}" for i in range(60)]
ODD_NAMES = ["B ", "B\u00a0", " ", "nULL", "#REF!", '="07"', "e\u0301", "කෙ\u0dcf", "කෙ\u0dca", "5"]


@pytest.mark.parametrize(
    "cells",
    [
        *([*NAMES, odd] for odd in ODD_NAMES),
        *([form.format(i) for i in range(30)] for form in ("Rs. {}", "රු. {}", "LKR{}", "US${}")),
        *([*NAMES, *map(form.format, range(70))] for form in ("{}", "Rs.{}", "US${}")),
        [f"Mar {i}, 2024" for i in range(1, 30)],
    ],
    ids=lambda cells: ascii(cells[-1]),
)
def test_the_shortcut_for_names_changes_nothing(read, monkeypatch, cells):
    content = "x;i\n" + "".join(f"{cell};1\n" for cell in cells)
    found = read(content)
    monkeypatch.setattr("logitlab.tables.tidying.as_names", lambda cells: None)
    pd.testing.assert_frame_equal(found, read(content))


def test_names_that_became_question_marks_below_many_sound_ones(read):
    with pytest.raises(ValueError, match="Row 62 holds"):
        read("x;i\n" + "".join(f"{cell};1\n" for cell in [*NAMES, "?? ???", "????"]))


def test_a_long_row_is_refused_where_pandas_would_start_a_piece(read):
    with pytest.raises(ValueError, match=f"from row {2**18 + 2}"):
        read("x,y\n" + "1,2\n" * 2**18 + "1,2,,,9\n" + "1,2\n" * 100)


def test_a_vowel_sign_typed_in_two_parts_is_joined(read):
    assert read("x,i\nකෙ\u0dcf\u0dca,1\ne\u0301,2\n")["x"].tolist() == ["ක\u0ddd", "\u00e9"]


def test_a_wrapped_heading_is_named_with_a_space(read):
    assert read('"Index\nnumber",x\n007,1\n', text="Index number").iloc[0, 0] == "007"


def test_an_optional_question_on_a_form_is_not_a_merged_cell(read):
    rows = [f"3/25/2026 10:0{i}:00,{'' if i % 4 else f'Pupil {i}'},{i}" for i in range(8)]
    assert read("\n".join(["Timestamp,Name,x", *rows]))["Name"].isna().sum() == 6


def test_a_doubtful_number_far_down_is_refused(read):
    with pytest.raises(ValueError, match=r"'1\.000' in row 502"):
        read("x;y\n" + "1;2\n" * 500 + "1.000;2\n")


@pytest.mark.parametrize("header", ["?????,?????", "??,???? (%)", "name,???"])
def test_names_that_became_question_marks(read, header):
    with pytest.raises(ValueError, match=r"Row 1 .*Sinhala.*CSV UTF-8"):
        read(f"{header}\n1,2\n")


def test_numbers_under_a_group_could_be_names(read):
    content = lines("x,Term,,ok / ,1,2, / A,40,45,n")
    with pytest.raises(ValueError, match=r"Row 2 could be.*header_row=\[1, 2\]"):
        read(content)
    assert list(read(content, header_row=[1, 2])) == ["x", "Term 1", "Term 2", "ok"]


def test_a_pupil_is_not_the_header_of_a_file_that_has_none(read):
    with pytest.raises(ValueError, match="Row 1 looks like data"):
        read(lines("Amal,absent,n / Bimal,62,y / Chamal,35,n"))


def test_options_give_any_part_of_a_file(read):
    content = lines("Q1,Q2 / Code?,Mark? / id_1,id_2 / 007,4 / NA,5 / Thanks,all")
    with pytest.raises(ValueError, match="header_row=1, first_row=4"):
        read(content)
    table = read(content, header_row=[1, 2], first_row=4, last_row=5, text="Q1 Code?")
    assert plain(table) == {"Q1 Code?": ["007", "NA"], "Q2 Mark?": [4, 5]}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"text": ["marks"]}, "no column 'marks'.*'name', 'mark'"),
        ({"header_row": 0}, "row numbers"),
        ({"last_row": "3"}, "row numbers"),
        ({"first_row": 1}, "below the header"),
        ({"first_row": 99}, "No rows"),
        ({"last_row": 1}, "No rows"),
    ],
)
def test_a_wrong_option_is_explained(read, options, message):
    with pytest.raises(ValueError, match=message):
        read(lines(PUPILS), **options)
