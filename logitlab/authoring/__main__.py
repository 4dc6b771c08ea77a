"""`python -m logitlab.authoring notebooks|site|slides|timing`"""

import argparse
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from pathlib import Path

from tqdm import tqdm

from logitlab import paths
from logitlab.authoring.notebooks.build import build
from logitlab.authoring.notebooks.source import read_lesson
from logitlab.authoring.timing import timing_table
from logitlab.authoring.translation import catalogues
from logitlab.authoring.translation.proofreading import problems
from logitlab.classroom.workspace import find_lesson
from logitlab.language import (
    ENGLISH,
    SHARED_CATALOGUE,
    Edition,
    built_editions,
    editions,
    set_language,
    translations,
)

SHOWN = 5  # problems per catalogue, unless it is named: a new language starts with thousands


def notebooks(names: list[str], wanted: list[Edition]) -> None:
    """Update the catalogues, then build each edition whose translation is complete."""
    lessons = names or paths.lesson_names()
    unready = set()
    for language, name in product(translations(), [SHARED_CATALOGUE, *lessons]):
        catalogue = catalogues.load(language, name)
        catalogues.save(catalogue, language, name)
        if any(language in edition.languages for edition in wanted):
            found = list(problems(catalogue, language))
            if name not in names and len(found) > SHOWN:
                found[SHOWN:] = [f"and {len(found) - SHOWN} more"]
            for problem in found:
                print(f"i18n/{language}/{name}.po: {problem}", file=sys.stderr)
                unready.add((language, name))
    jobs = [
        (read_lesson(name), edition)
        for name, edition in product(lessons, wanted)
        if not unready & set(product(edition.languages, [name, SHARED_CATALOGUE]))
    ]
    # The start page's course map reads every notebook, its own too, so a new one is built twice.
    last = [job for job in jobs if job[0].name == "start"]
    first = [job for job in jobs if job not in last or job[1] not in built_editions()]
    with ProcessPoolExecutor(2) as pool:
        for batch in (first, last):
            for job in [pool.submit(build, *job) for job in batch]:
                for line in job.result():
                    print(line)
    if unready:
        sys.exit("Editions with these translation problems were not built.")


def pages(names: list[str], wanted: list[Edition], folder: Path, deck: bool) -> None:
    from logitlab.authoring.web import node, site  # brings matplotlib, unlike `notebooks`

    asked = list(product(names or paths.lesson_names(), wanted))
    present = [
        edition for edition in editions() if edition in wanted or (folder / edition).exists()
    ]
    ready = {edition: found for edition in present if (found := site.translated_lessons(edition))}
    jobs = [(name, edition) for name, edition in asked if name in ready.get(edition, [])]
    if untranslated := len(asked) - len(jobs):
        print(f"Pages left out until they are translated: {untranslated}", file=sys.stderr)
    if not jobs:
        sys.exit(1)
    node.install()  # once, before the processes need it
    target = site.Site(folder.resolve(), deck, ready)
    with ProcessPoolExecutor(2) as pool:
        for job in tqdm([pool.submit(target.write_lesson, *job) for job in jobs]):
            job.result()
    target.write_shared()
    print(f"Open {folder / 'index.html'}")


def timing(names: list[str], _wanted: list[Edition]) -> None:
    for name in names or paths.lesson_names():
        print(f"{name}\n\n{timing_table(read_lesson(name))}\n")


if __name__ == "__main__":
    tasks: dict[str, Callable[[list[str], list[Edition]], None]] = {
        "notebooks": notebooks,
        "site": partial(pages, folder=Path("site"), deck=False),
        "slides": partial(pages, folder=Path("slides"), deck=True),
        "timing": timing,
    }
    parser = argparse.ArgumentParser("python -m logitlab.authoring")
    parser.add_argument("task", choices=tasks)
    parser.add_argument("lessons", nargs="*", help="such as 02 or 02_sigmoid; default: all")
    parser.add_argument(
        "--language", action="append", type=Edition, choices=editions(), help="default: all"
    )
    options = parser.parse_args()
    set_language(ENGLISH)
    try:
        chosen = [find_lesson(name) for name in options.lessons]
    except ValueError as error:
        parser.error(str(error))
    tasks[options.task](chosen, options.language or editions())
