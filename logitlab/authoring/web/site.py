"""The web site and the slide decks: the same pages, which need no server."""

import json
import shutil
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

import nbformat

from logitlab import paths
from logitlab.authoring.notebooks import editions as notebooks
from logitlab.authoring.notebooks.grouping import kept_with_previous, starting_slides
from logitlab.authoring.notebooks.source import Cell, Lesson, read_lesson
from logitlab.authoring.web import front, node, offline, runtime
from logitlab.authoring.web.cells import cells_html, outputs_html
from logitlab.authoring.web.figures import rehearse_layouts, write_figures
from logitlab.authoring.web.plan import plan_of, stubs_of
from logitlab.authoring.web.shipping import write_data
from logitlab.authoring.web.templating import PHONE, TEMPLATES
from logitlab.authoring.web.text import with_formulas
from logitlab.authoring.web.verdicts import stored_verdicts
from logitlab.authoring.web.words import QUESTIONS, SAID
from logitlab.classroom.files import write_if_changed
from logitlab.classroom.saved import MAX_NOTEBOOK_MB
from logitlab.language import (
    DEFAULT_EDITION,
    ENGLISH,
    Edition,
    read_catalogue,
    set_language,
    translations,
)
from logitlab.language.fonts import install_fonts


@cache
def web_lesson(name: str) -> Lesson:
    return read_lesson(name, "web")


def translated_lessons(edition: Edition) -> list[str]:
    def is_translated(name: str, code: str) -> bool:
        return code == ENGLISH or read_catalogue(code, name).keys() >= {*web_lesson(name).passages}

    names = paths.lesson_names()
    return [name for name in names if all(is_translated(name, code) for code in edition.languages)]


def listed(name: str, edition: Edition) -> dict[str, Any]:
    """A lesson as a link shows it."""
    lesson = web_lesson(name)
    words = notebooks.heading_words(lesson.cells[0], name, edition)
    number = name.removesuffix(paths.subject_of(name)).rstrip("_")
    bare = {code: text.removeprefix(f"{number}. ") for code, text in words.items()}
    return {
        "name": name,
        "number": number,
        "title": notebooks.one_line(words),
        "words": notebooks.one_line(bare).replace(" · ", "<br>"),
        "exercises": lesson.exercises,
    }


def notebook_template(name: str, edition: Edition) -> dict[str, Any]:
    """For notebook.js: the student's notebook, and where each answer and each result goes."""
    lesson = read_lesson(name)
    notebook = notebooks.notebook(lesson, edition, solved=False, outputs={})
    stubs = stubs_of(lesson)
    exercises = {
        cell.exercise: {"stub": stubs[cell.exercise], "answerCell": cell.id, "checkCell": check.id}
        for cell, check in zip(lesson.cells, lesson.cells[1:], strict=False)
        if cell.exercise
    }
    return {
        "lesson": name,
        "notebook": json.loads(nbformat.writes(notebook)),
        "exercises": exercises,
    }


@dataclass(frozen=True)
class Site:
    folder: Path
    deck: bool
    lessons: dict[Edition, list[str]]  # all that each edition has, whether or not built just now

    def render(
        self, template: str, path: Path, edition: Edition, lesson: str = "", **values: Any
    ) -> None:
        root = "" if path.parent == self.folder else "../"
        names = {ENGLISH: "English"} | {code: own["name"] for code, own in translations().items()}
        settings = {
            "root": root or ".",
            "edition": edition,
            "lesson": lesson,
            "lessons": {name: web_lesson(name).exercises for name in self.lessons[edition]},
            "phone": PHONE,
            "largestMegabytes": MAX_NOTEBOOK_MB,
            "words": {key: message.html() for key, message in SAID.items()},
            "questions": {key: str(message) for key, message in QUESTIONS.items()},
            **(stored_verdicts(lesson) if lesson else {}),
        }
        editions = {
            other: " + ".join(names[code] for code in other.languages)
            for other, lessons in self.lessons.items()
            if lesson in ("", *lessons)
        }
        page = TEMPLATES.get_template(template).render(
            root=root,
            edition=edition,
            editions=editions,
            lesson=lesson,
            deck=self.deck,
            settings=settings,
            **values,
        )
        write_if_changed(path, with_formulas(page))

    def write_lesson(self, name: str, edition: Edition) -> None:
        lesson, folder = web_lesson(name), self.folder / edition / name
        shutil.rmtree(folder, ignore_errors=True)
        runs = rehearse_layouts(lesson, edition, folder)
        figures = write_figures(lesson, runs, folder, self.folder)
        write_data(folder / "plan.js", plan_of(lesson, edition, runs))
        write_data(folder / "notebook.js", notebook_template(name, edition))
        near = notebooks.neighbours(name).items()
        self.render(
            "lesson.html",
            folder.with_suffix(".html"),
            edition,
            name,
            title=notebooks.title_of(lesson, edition),
            cells=cells_html(lesson, runs["wide"], figures, self.deck),
            kept=kept_with_previous(lesson.cells, runs["wide"].explorers),
            starts=starting_slides(lesson.cells, runs["wide"].explorers),
            neighbours={side: listed(n, edition) for side, n in near if n in self.lessons[edition]},
        )

    def write_front(self) -> None:
        edition = DEFAULT_EDITION if DEFAULT_EDITION in self.lessons else next(iter(self.lessons))
        set_language(edition)
        first = web_lesson(self.lessons[edition][0])
        lesson = replace(first, cells=[first.cells[0], Cell("code", front.CELL, "demo")])
        runs = rehearse_layouts(lesson, edition, self.folder / "front")
        figures = write_figures(lesson, runs, self.folder / "front", self.folder)
        demo = "".join(outputs_html(lesson, runs["wide"].outputs["demo"], figures["demo"]))
        self.render("front.html", self.folder / "index.html", edition, title="logitlab", demo=demo)

    def write_assets(self) -> None:
        assets = self.folder / "assets"
        shutil.rmtree(assets, ignore_errors=True)
        scripts = (node.HERE / "scripts" / name for name in ("course.js", "editor.js"))
        fonts = [
            "--loader:.woff2=file",
            "--external:*.woff",
            "--external:*.ttf",
            "--asset-names=[name]",
        ]
        node.bundle(
            *scripts,
            node.HERE / "styles/course.css",
            *fonts,
            f"--outdir={assets}",
            "--entry-names=[name]",
        )
        style = assets / "course.css"
        write_if_changed(style, install_fonts(assets) + style.read_text(encoding="utf-8"))
        write_if_changed(assets / "licences.txt", node.licences())
        offline.write_icons(assets)

    def write_shared(self) -> None:
        """Everything but the lessons. Run it after them, since it lists their files."""
        self.write_assets()
        runtime.write_python(self.folder)
        self.write_front()
        for edition, names in self.lessons.items():
            set_language(edition)
            outline = [listed(name, edition) for name in names]
            path = self.folder / edition / "index.html"
            self.render("contents.html", path, edition, title="logitlab", outline=outline)
        offline.write_service_worker(self.folder, list(self.lessons))
