"""The templates, and the pieces of them that Python puts into cells."""

from typing import Any

from jinja2 import Environment, FileSystemLoader

from logitlab.authoring.web.node import HERE
from logitlab.authoring.web.words import LABELS

PHONE = "(max-width: 600px)"  # the same in the style sheets

TEMPLATES = Environment(
    loader=FileSystemLoader(HERE / "templates"),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
)
TEMPLATES.globals.update(labels=LABELS, phone_query=PHONE)
TEMPLATES.policies["json.dumps_kwargs"] = {"ensure_ascii": False}


def part(name: str, *values: Any) -> str:
    """One of the macros of parts.html."""
    return str(getattr(TEMPLATES.get_template("parts.html").module, name)(*values))
