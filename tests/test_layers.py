"""Imports run one way, and the package holds only what its layout says."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from importlib.util import resolve_name

import pytest

import logitlab
from logitlab import paths

LESSONS = ("logitlab.exercises", "logitlab.explorers")
REFERENCES = ("sklearn.linear_model", "scipy", "statsmodels")
WIDGETS = ("ipywidgets", "matplotlib", "logitlab.figures", "logitlab.checking")
FOLDERS = sorted(path.parent.name for path in paths.PACKAGE.glob("*/__init__.py"))
BANNED = {
    "estimator": (*WIDGETS, *LESSONS),
    "tables": (*WIDGETS, *LESSONS),
    "language": ("logitlab.classroom", *LESSONS),
    "checking": ("logitlab.figures", *LESSONS),
    "figures": ("matplotlib.pyplot", *LESSONS),
    "analysis": ("matplotlib.pyplot", *LESSONS),
    "explorers": ("matplotlib.pyplot",),
    "browser": ("pandas", "matplotlib", "IPython", "ipywidgets", *LESSONS),
}


def imports(source, package):
    """The full name of everything imported, however the statement is spelled."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)


def imports_in(folder):
    for path in folder.rglob("*.py"):
        package = ".".join(path.parent.relative_to(paths.PACKAGE.parent).parts)
        yield from imports(path.read_bytes(), package)


def within(name, modules):
    return any(f"{name}.".startswith(f"{module}.") for module in modules)


@pytest.mark.parametrize(
    "statement",
    [
        "from logitlab import paths, authoring",
        "import os, logitlab.authoring.web",
        "from .. import authoring",
        "def late():\n    from logitlab.authoring.web import site",
    ],
)
def test_every_spelling_of_an_import_is_seen(statement):
    found = imports(statement, "logitlab.checking")
    assert any(within(name, ["logitlab.authoring"]) for name in found)


@pytest.mark.parametrize("folder", FOLDERS)
def test_imports_run_one_way(folder):
    banned = ["logitlab.cli", *REFERENCES, *BANNED.get(folder, ())]
    banned += ["logitlab.authoring"] if folder != "authoring" else []
    assert {name for name in imports_in(paths.PACKAGE / folder) if within(name, banned)} == set()


def test_scratch_needs_only_numpy():
    allowed = ["numpy", "logitlab.scratch", *sys.stdlib_module_names]
    assert {n for n in imports_in(paths.PACKAGE / "scratch") if not within(n, allowed)} == set()


def test_only_a_few_modules_lie_at_the_top():
    names = {path.stem for path in paths.PACKAGE.glob("[a-z]*.py")}
    assert names == {"cli", "datasets", "paths", "progress"}


@pytest.mark.parametrize("folder", ["exercises", "explorers"])
def test_the_lessons_folders_hold_only_lessons(folder):
    names = {path.stem for path in (paths.PACKAGE / folder).glob("[a-z]*.py")}
    assert names <= set(map(paths.subject_of, paths.lesson_names()))


def test_every_imported_package_is_declared():
    def plain(requirement):
        return re.match(r"[\w.-]+", requirement)[0].lower().replace("_", "-")

    project = tomllib.loads((paths.ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = project["optional-dependencies"]
    providers = packages_distributions()
    needs = {paths.PACKAGE / folder: [] for folder in FOLDERS} | {
        paths.PACKAGE / "authoring": extras["authoring"],
        paths.ROOT / "tests": [name for names in extras.values() for name in names],
    }
    undeclared = set()
    for folder, extra in needs.items():
        declared = set(map(plain, project["dependencies"] + extra))
        for top in {name.split(".")[0] for name in imports_in(folder)}:
            if not declared & set(map(plain, providers.get(top, [top]))):
                undeclared.add(top)
    # scikit-learn is imported only when it is the caller, to ask for the model's tags.
    assert undeclared - {"logitlab", "tests", "sklearn", *sys.stdlib_module_names} == set()


def test_tab_offers_the_names_that_are_imported_on_first_use():
    assert {"LogisticRegression", "analyse", "read_table"} <= set(dir(logitlab))
