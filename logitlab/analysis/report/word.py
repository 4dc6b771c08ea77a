"""The report as a Word document, with real headings, lists and tables."""

import io
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

import docx
from docx.document import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Cm, Length, Pt, RGBColor

from logitlab.analysis.report.blocks import Block, Picture, Table, Text, versions
from logitlab.language import translations

A4, MARGIN, TEXT_WIDTH = (Cm(21), Cm(29.7)), Cm(2), Cm(17)
TALLEST_PICTURE = Cm(22)
LATIN_FONT = "Calibri"
OTHER_SCRIPTS_FONT = "Nirmala UI"  # comes with Windows. Elsewhere the system chooses one
BLACK, BLUE, GREY = map(RGBColor.from_string, ["000000", "005A8C", "555555"])
SHORT_TABLE = 25  # rows. Such a table is kept on one page
LETTER, PADDING = Pt(5.7), Pt(12)  # widths in a cell
BOLD_WIDTH = 1.25
NARROWEST_NAME = Cm(2.5)
NARROW_TABLE = 0.65  # of the text's width

# Word's name for the style, then its size, colour, boldness and the space above and below it.
STYLES = {
    "body": ("Normal", 10.5, BLACK, False, 0, 6),
    "title": ("Title", 18, BLACK, True, 0, 10),
    "heading": ("Heading 1", 14, BLUE, True, 14, 6),
    "point": ("List Bullet", 10.5, BLACK, False, 0, 3),
    "warning": ("Warning", 10.5, BLACK, False, 3, 6),
    "note": ("Note", 9, GREY, False, 4, 8),
    "caption": ("Caption", 10, BLACK, True, 12, 4),
    "cell": ("Table Text", 9.5, BLACK, False, 1, 1),
    "header": ("Table Heading", 9.5, BLACK, True, 2, 2),
}


def xml(tag: str, *children: Any, **attributes: object) -> Any:
    element = OxmlElement(f"w:{tag}", {qn(f"w:{k}"): str(v) for k, v in attributes.items()})
    element.extend(children)
    return element


def rule(side: str, eighths: int, colour: str = "000000", space: int = 0) -> Any:
    return xml(side, val="single", sz=eighths, color=colour, space=space)


def set_styles(file: Document) -> None:
    """Word keeps a second font, size and boldness for scripts such as Sinhala."""
    for role, (name, size, colour, bold, above, below) in STYLES.items():
        if name in file.styles:
            style = file.styles[name]
        else:
            style = file.styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
            style.base_style = file.styles["Normal"]
        style.element.get_or_add_rPr()[:] = [
            xml("rFonts", ascii=LATIN_FONT, hAnsi=LATIN_FONT, cs=OTHER_SCRIPTS_FONT),
            xml("b", val=int(bold)),
            xml("bCs", val=int(bold)),
            xml("color", val=colour),
            xml("sz", val=int(2 * size)),
            xml("szCs", val=int(2 * size) - 1),
            xml("lang", val="en-GB", bidi=next(iter(translations()), "en-GB")),
        ]
        layout = style.element.get_or_add_pPr()
        for unwanted in layout.xpath("w:contextualSpacing | w:pBdr"):
            layout.remove(unwanted)
        if role == "warning":
            layout.append(xml("pBdr", rule("left", 24, "E69F00", space=6)))
            layout.append(xml("shd", val="clear", fill="FCF3E0"))
            style.paragraph_format.left_indent = Pt(9)
        style.paragraph_format.space_before = Pt(above)
        style.paragraph_format.space_after = Pt(below)
        style.paragraph_format.line_spacing = 1.05


def write(paragraph: Any, text: Text, style: Any) -> Any:
    paragraph.style = style
    paragraph.add_run("\n".join(versions(text).values()))
    return paragraph


def column_widths(block: Table) -> list[Length]:
    """In proportion to each column's longest line. Names and headings wrap, so numbers need not."""
    letters = [
        max(len(line) for cell in column for line in versions(cell).values())
        for column in zip(*block.rows, strict=True)
    ]
    for place, heading in enumerate(block.header):
        longest_word = max(map(len, str(heading).split()), default=0)
        letters[place] = max(letters[place], round(BOLD_WIDTH * longest_word))
    total = TEXT_WIDTH * (1 if block.header else NARROW_TABLE)
    name, *values = (count * LETTER + PADDING for count in letters)
    wanted = [min(name, max(total - sum(values), NARROWEST_NAME)), *values]
    return [Length(int(width * total / sum(wanted))) for width in wanted]


def add_table(file: Document, block: Table, styles: dict[str, Any]) -> None:
    write(file.add_paragraph(), block.caption, styles["caption"])
    file.paragraphs[-1].paragraph_format.keep_with_next = True
    rows = [row for row in (block.header, *block.rows) if row]
    widths = column_widths(block)
    table = file.add_table(0, len(widths))
    table.autofit = False
    for column, width in zip(table.columns, widths, strict=True):
        column.width = width
    for number, texts in enumerate(rows, start=1):
        row, is_header = table.add_row(), texts is block.header
        row._tr.get_or_add_trPr().extend([xml("cantSplit"), *[xml("tblHeader")] * is_header])
        for place, (cell, text) in enumerate(zip(row.cells, texts, strict=True)):
            paragraph = write(cell.paragraphs[0], text, styles["header" if is_header else "cell"])
            paragraph.alignment = WD_ALIGN_PARAGRAPH.RIGHT if place else WD_ALIGN_PARAGRAPH.LEFT
            paragraph.paragraph_format.keep_with_next = (
                len(rows) <= SHORT_TABLE if number < len(rows) else bool(block.note)
            )
            rules = [rule("top", 8)] if number == 1 else []
            if is_header or number == len(rows):
                rules.append(rule("bottom", 4 if is_header else 8))
            alignment = xml("vAlign", val="bottom" if is_header else "center")
            cell._tc.get_or_add_tcPr().extend([xml("tcBorders", *rules), alignment])
    if block.note:
        write(file.add_paragraph(), block.note, styles["note"])


def add_picture(file: Document, block: Picture, styles: dict[str, Any]) -> None:
    picture = file.add_picture(io.BytesIO(block.draw()), width=TEXT_WIDTH)
    if picture.height > TALLEST_PICTURE:
        picture.width = Length(TEXT_WIDTH * TALLEST_PICTURE // picture.height)
        picture.height = TALLEST_PICTURE
    picture._inline.docPr.set("descr", block.caption.inline())
    layout = file.paragraphs[-1].paragraph_format
    layout.keep_with_next, layout.space_before, layout.space_after = True, Pt(12), Pt(0)
    write(file.add_paragraph(), block.caption, styles["note"])


def document(blocks: Sequence[Block]) -> bytes:
    file = docx.Document()
    about = file.core_properties
    about.author = about.comments = ""  # the template names its own maker
    about.created = about.modified = datetime.now(UTC)
    (section,) = file.sections
    section.page_width, section.page_height = A4
    section.left_margin = section.right_margin = MARGIN
    section.top_margin = section.bottom_margin = MARGIN
    set_styles(file)
    styles = {role: file.styles[name] for role, (name, *_look) in STYLES.items()}
    for block in blocks:
        if isinstance(block, Table):
            add_table(file, block, styles)
        elif isinstance(block, Picture):
            add_picture(file, block, styles)
        else:
            write(file.add_paragraph(), block.text, styles[block.style])
    content = io.BytesIO()
    file.save(content)
    return content.getvalue()
