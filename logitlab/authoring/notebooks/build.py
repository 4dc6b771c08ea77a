"""Writing the generated notebooks and teaching-guide pages."""

import os
import subprocess
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from logitlab import paths
from logitlab.authoring.notebooks import editions
from logitlab.authoring.notebooks.source import Lesson
from logitlab.classroom.files import back_up, write_if_changed
from logitlab.classroom.saved import DAMAGE, About, strip_widget_views
from logitlab.language import Edition

ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1"}  # the kernels already run side by side
GUIDES = paths.ROOT / "docs" / "guide"


def outputs_of(notebook: nbformat.NotebookNode) -> editions.Outputs:
    return {cell.id: cell.outputs for cell in notebook.cells if cell.cell_type == "code"}


def execute(lesson: Lesson, edition: Edition) -> editions.Outputs:
    notebook = editions.notebook(lesson, edition, solved=True, outputs={})
    folder = paths.SOLUTIONS / edition
    folder.mkdir(parents=True, exist_ok=True)
    client = NotebookClient(notebook, timeout=120, coalesce_streams=True, store_widget_state=False)
    client.execute(cwd=str(folder), stderr=subprocess.DEVNULL, env=os.environ | ONE_THREAD)
    strip_widget_views(notebook)
    return outputs_of(notebook)


def generated_files(lesson: Lesson, edition: Edition, outputs: editions.Outputs) -> dict[Path, str]:
    files = {GUIDES / edition / f"{lesson.name}.md": editions.guide_page(lesson, edition)}
    for folder, solved in ((paths.LESSONS, False), (paths.SOLUTIONS, True)):
        notebook = editions.notebook(lesson, edition, solved, outputs)
        files[folder / edition / f"{lesson.name}.ipynb"] = nbformat.writes(notebook) + "\n"
    return files


def was_edited(path: Path) -> bool:
    """Whether someone has worked in a generated notebook instead of in a copy."""
    try:
        notebook = nbformat.read(path, as_version=4)
        return editions.fingerprint(notebook) != About.of(notebook).version
    except (ValueError, *DAMAGE):
        return True


def build(lesson: Lesson, edition: Edition) -> list[str]:
    """Run the solution, write the files that changed, and say what was done."""
    done = []
    for path, text in generated_files(lesson, edition, execute(lesson, edition)).items():
        name = path.relative_to(paths.ROOT)
        if path.suffix == ".ipynb" and path.exists() and was_edited(path):
            done.append(f"kept your edits in {back_up(path, paths.ROOT / 'backups' / name.parent)}")
        if write_if_changed(path, text):
            done.append(f"wrote {name.as_posix()}")
    return done
