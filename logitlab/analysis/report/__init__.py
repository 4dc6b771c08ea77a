"""A result as a report: one list of blocks, shown in a notebook or saved as .html or .docx."""

from pathlib import Path
from typing import TYPE_CHECKING

from logitlab.analysis.faults import Fault, WriteFault
from logitlab.analysis.report import page
from logitlab.analysis.report.blocks import plain_text
from logitlab.analysis.report.contents import blocks_of
from logitlab.classroom.files import write_whole
from logitlab.language import translator

if TYPE_CHECKING:
    from logitlab.analysis.result import Result

_ = translator(__name__)


def for_notebook(result: "Result") -> str:
    return page.fragment(blocks_of(result))


def as_text(result: "Result") -> str:
    return plain_text(blocks_of(result))


def save(result: "Result", path: Path) -> None:
    if path.suffix.lower() == ".docx":
        from logitlab.analysis.report import word  # slow to import

        content = word.document(blocks_of(result))
    elif path.suffix.lower() == ".html":
        content = page.whole(blocks_of(result)).encode("utf-8")
    else:
        raise Fault(_("End the file's name with .docx or .html."))
    try:
        write_whole(path, content)
    except OSError as error:
        raise WriteFault(
            _(
                "Could not write {path}: {reason}. If it is open in Word, close it and try again.",
                path=path,
                reason=error.strerror or error,
            )
        ) from error
