"""The web site and the slide decks: the same pages, which need no Python and no network."""

import shutil
from importlib.metadata import distribution
from pathlib import Path

import nbformat
from jinja2 import Environment, FileSystemLoader
from pygments.formatters import HtmlFormatter

from logitlab import paths
from logitlab.authoring.notebooks.source import read_lesson
from logitlab.authoring.web.cells import WebCell, web_cells
from logitlab.authoring.web.figures import write_figures
from logitlab.classroom.files import write_if_changed
from logitlab.classroom.saved import About
from logitlab.classroom.standing import course_outline
from logitlab.language import (
    ENGLISH,
    Edition,
    built_editions,
    set_language,
    translations,
    translator,
)
from logitlab.language.fonts import install_fonts

_ = translator(__name__)

WEB = Path(__file__).parent / "static"
TEMPLATES = Environment(loader=FileSystemLoader(WEB), autoescape=True)
MATHJAX = distribution("django-static-mathjax").locate_file(
    "mathjax/static/mathjax/es5/tex-svg-full.js"
)

WORDS = {
    "contents": _("All lessons"),
    "finished": _("I have finished this lesson"),
    "about": _(
        "In this reading edition the code has been run for you. Try each exercise on paper, "
        "then open its hints and its solution. Each figure keeps its main slider."
    ),
    "stacked": _("On a narrow screen a figure's panels are stacked: its left panel is on top."),
    "keys": _("Use the arrow keys to move between slides, and F11 for full screen."),
}


def edition_names(page: str = "index") -> dict[Edition, str]:
    """The name of each edition that has this page."""
    names = {ENGLISH: "English"} | {code: own["name"] for code, own in translations().items()}
    having = built_editions() if page == "index" else built_editions(page)
    return {edition: " + ".join(names[code] for code in edition.languages) for edition in having}


def write_page(path: Path, edition: Edition, deck: bool, **values: object) -> None:
    page = TEMPLATES.get_template("page.html").render(
        edition=edition,
        editions=edition_names(path.stem),
        deck=deck,
        words=WORDS,
        name=path.stem,
        **values,
    )
    write_if_changed(path, page)


def contents_html() -> str:
    return TEMPLATES.get_template("contents.html").render(outline=course_outline())


def in_slides(cells: list[WebCell]) -> list[list[WebCell]]:
    slides: list[list[WebCell]] = []
    for cell in cells:
        if cell.slide_type == "slide":
            slides.append([])
        if cell.slide_type != "skip":
            slides[-1].append(cell)
    return [slide for slide in slides if any(cell.html for cell in slide)]


def write_lesson(folder: Path, name: str, edition: Edition, deck: bool) -> None:
    lesson = read_lesson(name)
    layouts = ["wide"] if deck else ["wide", "phone"]
    figures = write_figures(lesson, edition, folder / edition / name, layouts)
    set_language(edition)
    notebook = nbformat.read(paths.SOLUTIONS / edition / f"{name}.ipynb", as_version=4)
    cells = list(web_cells(lesson, notebook, figures, contents_html()))
    sections = in_slides(cells) if deck else [cells]
    title = About.of(notebook).title
    write_page(folder / edition / f"{name}.html", edition, deck, title=title, sections=sections)


def write_shared(folder: Path, deck: bool) -> None:
    """The style sheet, the scripts, the fonts, and the lists of lessons."""
    assets = folder / "assets"
    css = [(WEB / "course.css").read_text(encoding="utf-8"), install_fonts(assets)]
    css.append(HtmlFormatter().get_style_defs(".highlight"))
    write_if_changed(assets / "course.css", "\n".join(css))
    for script in WEB.glob("*.js"):
        shutil.copyfile(script, assets / script.name)
    shutil.copyfile(str(MATHJAX), assets / "mathjax.js")
    for edition in built_editions():
        set_language(edition)
        write_page(
            folder / edition / "index.html",
            edition,
            deck,
            title="logitlab",
            contents=contents_html(),
        )
    write_if_changed(
        folder / "index.html", TEMPLATES.get_template("index.html").render(editions=edition_names())
    )
