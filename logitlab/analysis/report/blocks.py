"""What a report is made of, whatever the kind of file."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from logitlab.language import Message

Text = Message | str  # a str is the student's own text or a number: it is the same in any language


@dataclass
class Paragraph:
    text: Message
    style: Literal["title", "heading", "body", "point", "warning", "note"] = "body"


@dataclass
class Table:
    """The first column names the row."""

    caption: Message
    header: Sequence[Text]
    rows: Sequence[Sequence[Text]]
    note: Message | None = None


@dataclass
class Picture:
    caption: Message
    draw: Callable[[], bytes]  # a PNG, which plain text never asks for


Block = Paragraph | Table | Picture


def versions(text: Text) -> dict[str, str]:
    return text.versions() if isinstance(text, Message) else {"": text}


def plain_text(blocks: Sequence[Block]) -> str:
    lines = []
    for block in blocks:
        if isinstance(block, Paragraph):
            lines.append(("\n" if block.style == "heading" else "") + str(block.text))
        elif isinstance(block, Table):
            rows = filter(None, [block.header, *block.rows])
            lines += ["", str(block.caption)]
            lines += [" | ".join(" · ".join(versions(c).values()) for c in row) for row in rows]
            lines += [str(block.note)] if block.note else []
    return "\n".join(lines)
