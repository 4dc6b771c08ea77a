"""What a workbook's file says and calamine does not: how far each sheet reaches, before memory
is set aside for it, which formulas were never worked out, and an .ods file's merged cells.
"""

import re
from dataclasses import dataclass, field
from xml.etree import ElementTree
from zipfile import ZipFile

from logitlab.tables.places import column_position

Place = tuple[int, int]  # row and column, from 0
Merge = tuple[Place, Place]  # the first cell and the last

CELL = rb'<(?:\w+:)?c (?:[^>]* )?r="([A-Z]+)(\d+)"'
FILLED = re.compile(CELL + rb"[^>]*(?<!/)>(?!</)")
FORMULA = re.compile(
    CELL + rb"([^>]*)><(?:\w+:)?f\b[^>]*(?:/>|>[^<]*<[^>]*>)\s*(?:<(?:\w+:)?v>([^<]*))?"
)
# The DIMENSIONS record that opens each sheet of an .xls file: at most 65,536 rows and 256 columns.
XLS_EXTENT = re.compile(rb"(?s)\0\x02\x0e\0..\0\0(..\0\0|\0\0\x01\0).\0(.\0|\0\x01)\0\0")
TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
VALUE_TYPE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}value-type"


@dataclass
class Survey:
    rows: int = 0
    columns: int = 0
    unworked: list[Place] = field(default_factory=list)
    merges: list[Merge] = field(default_factory=list)


def survey_xls(content: bytes) -> list[Survey]:
    return [
        Survey(int.from_bytes(rows, "little"), int.from_bytes(columns, "little"))
        for rows, columns in XLS_EXTENT.findall(content)
    ]


def survey_xlsx(archive: ZipFile) -> dict[str, Survey]:
    book = archive.read("xl/workbook.xml")
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    parts = {link.get("Id"): link.attrib["Target"].removeprefix("/xl/") for link in links}
    surveys = {}
    for sheet in ElementTree.fromstring(book).iterfind(".//{*}sheet"):
        link = next(value for key, value in sheet.items() if key.endswith("}id"))
        xml = archive.read(f"xl/{parts[link]}")
        cells = FILLED.findall(xml)
        formulas = FORMULA.findall(xml) if re.search(rb"[<:]f[ >]", xml) else []
        # Programs that cannot work formulas out store nothing, or 0 and a request to recalculate.
        are_zeros = b'fullCalcOnLoad="1"' in book and all(f[-1] == b"0" for f in formulas)
        surveys[sheet.attrib["name"]] = Survey(
            rows=max((int(row) for row in {cell[1] for cell in cells}), default=0),
            columns=max(
                (column_position(c.decode()) + 1 for c in {c[0] for c in cells}), default=0
            ),
            unworked=[
                (int(row) - 1, column_position(letters.decode()))
                for letters, row, attributes, value in formulas
                if are_zeros or not (value or b't="str"' in attributes)
            ],
        )
    return surveys


def survey_ods(archive: ZipFile) -> dict[str, Survey]:
    def count(element: ElementTree.Element, what: str) -> int:
        return int(element.get(f"{TABLE}number-{what}", 1))

    surveys, survey, i = {}, Survey(), 0
    with archive.open("content.xml") as xml:
        for _event, element in ElementTree.iterparse(xml):
            if element.tag == f"{TABLE}table":
                surveys[element.attrib[f"{TABLE}name"]], survey, i = survey, Survey(), 0
            elif element.tag == f"{TABLE}table-row":
                j, below = 0, i + count(element, "rows-repeated")
                for cell in element:
                    beyond = j + count(cell, "columns-repeated")
                    down, across = count(cell, "rows-spanned"), count(cell, "columns-spanned")
                    if VALUE_TYPE in cell.attrib:
                        survey.rows, survey.columns = below, max(survey.columns, beyond)
                    elif f"{TABLE}formula" in cell.attrib and not len(cell):
                        survey.unworked.append((i, j))
                    if down * across > 1:
                        survey.merges.append(((i, j), (i + down - 1, j + across - 1)))
                    j = beyond
                i = below
                element.clear()
    return surveys
