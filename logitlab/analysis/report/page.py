"""The report as HTML: a fragment for a notebook, or one file that needs nothing else."""

import re
from base64 import b64encode
from collections.abc import Sequence
from html import escape
from importlib.resources import files
from itertools import groupby

from logitlab.analysis.report.blocks import Block, Paragraph, Picture, Table, Text, versions
from logitlab.language import current_edition, translations
from logitlab.language.fonts import embedded_font

TAGS = {"title": "h2", "heading": "h3", "point": "li"}
NO_MATHS = "tex2jax_ignore mathjax_ignore"  # or a notebook would typeset "US$ 5 to US$ 10"

PAGE = """<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>{fonts}
body {{ font-family: {families}system-ui, sans-serif; color: #222; background: #fff;
  max-width: 50em; margin: 2em auto; padding: 0 1em; }}
@media print {{ body {{ font-size: 10.5pt; margin: 0 auto; }} }}
</style>
{fragment}
</html>
"""


def words(text: Text) -> str:
    return " ".join(
        f'<span lang="{code}">{escape(version)}</span>' if code else escape(version)
        for code, version in versions(text).items()
    )


def table(block: Table) -> str:
    header = "".join(f'<th scope="col">{words(cell)}</th>' for cell in block.header)
    rows = ""
    for name, *cells in block.rows:
        values = "".join(f"<td>{words(cell)}</td>" for cell in cells)
        rows += f'<tr><th scope="row">{words(name)}</th>{values}</tr>'
    return (
        f'<div class="table"><table class="{"" if header else "narrow"}">'
        f"<caption>{words(block.caption)}</caption>"
        f"{header and f'<thead><tr>{header}</tr></thead>'}<tbody>{rows}</tbody></table></div>"
    )


def element(block: Block) -> str:
    if isinstance(block, Table):
        return table(block) + (element(Paragraph(block.note, "note")) if block.note else "")
    if isinstance(block, Picture):
        return (
            f'<figure><img src="data:image/png;base64,{b64encode(block.draw()).decode()}" '
            f'alt="{escape(block.caption.inline())}">'
            f"<figcaption>{words(block.caption)}</figcaption></figure>"
        )
    tag = TAGS.get(block.style, "p")
    return f'<{tag} class="{block.style}">{words(block.text)}</{tag}>'


def fragment(blocks: Sequence[Block]) -> str:
    body = ""
    for are_points, run in groupby(
        blocks, lambda b: isinstance(b, Paragraph) and b.style == "point"
    ):
        elements = "\n".join(map(element, run))
        body += f"<ul>{elements}</ul>" if are_points else elements
    style = files(__package__).joinpath("report.css").read_text(encoding="utf-8")
    return f'<div class="logitlab-report {NO_MATHS}"><style>{style}</style>{body}</div>'


def whole(blocks: Sequence[Block]) -> str:
    """The page carries the font of each script that it uses, even if only in a column's name."""
    body, fonts, families = fragment(blocks), "", ""
    for code, settings in translations().items():
        if re.search(settings["letters"], body):
            fonts += embedded_font(code)
            families += f'"logitlab-{code}", '
    title = next(block.text for block in blocks if isinstance(block, Paragraph))
    return PAGE.format(
        language=current_edition().languages[0],
        title=escape(title.inline()),
        fonts=fonts,
        families=families,
        fragment=body,
    )
