"""`python -m logitlab.authoring notebooks|site|slides`"""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import product

from logitlab import paths
from logitlab.authoring import catalogues
from logitlab.authoring.build import build
from logitlab.authoring.proofreading import problems
from logitlab.authoring.source import read_lesson
from logitlab.language import SHARED_CATALOGUE, editions, translations


def notebooks(names: list[str], wanted: list[str]) -> None:
    """Update the catalogues, then build each edition whose translation is complete."""
    lessons = names or paths.lesson_names()
    unready = set()
    for language, name in product(translations(), names or [SHARED_CATALOGUE, *lessons]):
        catalogue = catalogues.load(language, name)
        catalogues.save(catalogue, language, name)
        if any(language in edition.split("-") for edition in wanted):
            for problem in problems(catalogue, language):
                print(f"i18n/{language}/{name}.po: {problem}", file=sys.stderr)
                unready.add((language, name))
    jobs = [
        (read_lesson(name), edition)
        for name, edition in product(lessons, wanted)
        if not unready & set(product(edition.split("-"), [name, SHARED_CATALOGUE]))
    ]
    with ProcessPoolExecutor(2) as pool:
        for job in [pool.submit(build, *job) for job in jobs]:
            for line in job.result():
                print(line)
    if unready:
        sys.exit("Editions with these translation problems were not built.")


if __name__ == "__main__":
    tasks = {"notebooks": notebooks}
    parser = argparse.ArgumentParser("python -m logitlab.authoring")
    parser.add_argument("task", choices=tasks)
    parser.add_argument("lessons", nargs="*", help="such as 02_sigmoid; default: all")
    parser.add_argument("--language", action="append", choices=editions(), help="default: all")
    options = parser.parse_args()
    tasks[options.task](options.lessons, options.language or editions())
