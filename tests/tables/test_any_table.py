"""Any table, written in any of the ways that people write one, reads back equal or is refused."""

import csv
import datetime
import random
from dataclasses import dataclass

import openpyxl
import pandas as pd

from logitlab.tables import read_table, sheet_rows

WORDS = [
    ["Amal", "Bimal", "Chamal", "Dilini", "Max", "Perera, K.", 'The "Hill"', "නිමල්", "two\nlines"],
    ["yes", "no"],
    ["ඔව්", "නැහැ"],
    ["11E1", "11E2", "11S1"],
    ["None", "Partial", "Total"],
    ["Good", "Average", "Poor"],
    ["Phone;Laptop", "Phone", "TV|Radio"],
]
FOOTERS = [[], [], ["Total"], ["Average"], ["note"], ["", "Total", "Average", "", "note"]]


@dataclass
class Column:
    name: str
    values: list
    spelling: str = ""  # of its numbers


def any_column(rng, name, n):
    kind = rng.choice(["words"] * 3 + ["count", "measure", "money", "share", "day", "days"])
    if kind == "words":
        return Column(name, rng.choices(rng.choice(WORDS), k=n))
    if kind == "days":
        return Column(name, [*rng.choices(["Mon", "Tue"], k=n - 1), "1,2"])
    if kind == "day":
        days = [datetime.datetime(2024, rng.randint(1, 12), rng.randint(1, 28)) for _ in range(n)]
        return Column(name, days)
    draw, spellings = {
        "count": (lambda: rng.randrange(rng.choice([2, 100, 10**6])), ["{}", "{:,}"]),
        "measure": (lambda: rng.randint(-999, 9999) / 1000, ["{}", "{:.3f}"]),
        "money": (lambda: rng.randint(0, 10**7) / 100, ["Rs. {:,.2f}", "${:,.2f}", "{:,.2f} €"]),
        "share": (lambda: rng.randint(0, 1000) / 1000, ["{:.1%}"]),
    }[kind]
    values = [draw() for _ in range(n)]
    if rng.random() < 0.3:
        values[rng.randrange(n)] = rng.choice([None, "absent"])
    return Column(name, values, rng.choice(spellings))


def any_table(rng):
    n = rng.choice([3, 4, 6, 12, 30, 130])
    names = rng.sample(["name", "age", "ලකුණු", "fee, due", "pass", "x 1"], rng.randint(2, 6))
    return [any_column(rng, name, n) for name in names]


def is_number(value):
    return isinstance(value, int | float)


def footer_row(label, columns):
    if label == "note":
        return ["Source: the school's office"]
    row = [label]
    for column in columns[1:] if label else ():
        numbers = list(filter(is_number, column.values))
        divisor = len(numbers) if label == "Average" else 1
        row.append(round(sum(numbers) / divisor, 3) if numbers else None)
    return row


def laid_out(rng, columns):
    """The rows of a sheet, the names that it gives its columns, and where its data is."""
    names = [column.name for column in columns]
    titles = [[], [], [["Survey, 2024"], []], [["School:", "Royal", None, "Grade:", "Ten"]]]
    rows = [*rng.choice(titles), names[:]]
    style = rng.random()
    if style < 0.2 and len(columns) > 2:
        j = rng.randrange(1, len(columns) - 1)
        rows[-1][j : j + 2] = "Marks", None
        rows.append([*[None] * j, *names[j : j + 2]])
        names[j : j + 2] = [f"Marks {name}" for name in names[j : j + 2]]
    elif style < 0.4:
        rows.append([rng.choice(["kg", "(a week)"]) if c.spelling else None for c in columns])
    places = []
    for values in zip(*(column.values for column in columns), strict=True):
        rows += [[]] * (rng.random() < 0.02) + [list(values)]
        places.append(len(rows))
    has_sums = any(column.spelling for column in columns[1:])
    rows += [footer_row(label, columns) for label in rng.choice(FOOTERS) if has_sums]
    return rows, names, places


def save_as_text(rng, path, rows, columns):
    separator, marks = rng.choice(
        [(",", ".,"), (",", ".,"), (";", ",."), ("\t", ".,"), ("\t", ",.")]
    )
    gap = rng.choice(["", "NA", "#DIV/0!"])

    def written(value, column):
        if is_number(value):
            text = column.spelling.format(value).translate(str.maketrans(".,", marks))
            return text.replace("Rs,", "Rs.")
        if isinstance(value, datetime.datetime):
            return f"{value:%d %b %Y}"
        return value

    width = max(map(len, rows)) * (rng.random() < 0.7)
    with path.open("w", encoding=rng.choice(["utf-8", "utf-8-sig", "utf-16"]), newline="") as file:
        writer = csv.writer(file, delimiter=separator, quoting=rng.choice([0, 0, csv.QUOTE_ALL]))
        data = set(zip(*(column.values for column in columns), strict=True))
        for row in rows:
            if tuple(row) in data:
                row = [gap if value is None else value for value in row]
            cells = [written(v, columns[min(j, len(columns) - 1)]) for j, v in enumerate(row)]
            writer.writerow(cells + [""] * (width - len(row)))


def save_as_workbook(path, rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(path)


def is_read_back(seed, folder):
    """False if the file is refused. Fails if it reads back different."""
    rng = random.Random(seed)
    columns = any_table(rng)
    rows, names, places = laid_out(rng, columns)
    if seed % 4:
        save_as_text(rng, path := folder / "table.csv", rows, columns)
    else:
        save_as_workbook(path := folder / "table.xlsx", rows)
    try:
        table = read_table(path)
    except ValueError as refusal:
        assert "=" in str(refusal), f"seed {seed}: the refusal names no option"
        return False
    wanted = zip(places, zip(*(column.values for column in columns), strict=True), strict=True)
    cells = table.astype(object).where(pd.notna(table), None).itertuples(index=False, name=None)
    assert list(table) == names, f"seed {seed}"
    assert dict(zip(sheet_rows(table), cells, strict=True)) == {
        place: values for place, values in wanted if set(values) != {None}
    }, f"seed {seed}"
    return True


def test_any_table_reads_back_equal_or_is_refused(tmp_path):
    read_back = [is_read_back(seed, tmp_path) for seed in range(300)]
    assert sum(read_back) > 0.9 * len(read_back)  # refusing everything is no way to pass
