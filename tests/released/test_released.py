"""What users stored with 1.0.0 (commit d55a379). That release wrote these files: never edit them.

solutions.json has the code cells of its English solutions, student.json is lesson 02 as a
student saved it, and model.pickle is a fitted LogisticRegression.
"""

import json
import pickle
import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from IPython.core.interactiveshell import InteractiveShell
from numpy.testing import assert_allclose

from logitlab import paths
from logitlab.classroom.saved import Result, Role, Saved
from logitlab.cli import main
from tests.student import run_cell

HERE = Path(__file__).parent
SOLUTIONS = json.loads((HERE / "solutions.json").read_bytes())
VERDICTS = {
    "naive_sigmoid": ("passed", None),
    "halfway_point": ("failed", "upside_down"),
    "sigmoid": ("not_attempted", None),
}


def outputs_of(cells):
    InteractiveShell.instance().reset()
    return [vars(output) for cell in cells for output in run_cell(cell)]


def verdicts(results):
    return {result.exercise: (result.outcome, result.diagnosis) for result in results if result}


@pytest.mark.parametrize("lesson", SOLUTIONS)
def test_its_solutions_run_and_pass_their_checks(lesson, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    outputs = outputs_of(SOLUTIONS[lesson])
    checks = sum(cell.startswith("check(") for cell in SOLUTIONS[lesson])
    assert list(verdicts(map(Result.of, outputs)).values()) == [("passed", None)] * checks
    assert [output["data"]["text/plain"] for output in outputs if Role.of(output).trouble] == []
    assert any("image/png" in output["data"] for output in outputs)
    assert lesson in paths.lesson_names()


def test_a_students_notebook_is_read(tmp_path, capsys):
    saved = Saved.read(HERE / "student.json")
    assert saved.about.lesson == "02_sigmoid"
    assert verdicts(saved.results.values()) == VERDICTS
    shutil.copyfile(HERE / "student.json", tmp_path / "Nimal_02_sigmoid.ipynb")
    main(["report", str(tmp_path), "--language", "en"])
    (row,) = (line for line in capsys.readouterr().out.splitlines() if line.endswith("Nimal"))
    assert "✓✗○" in row


def test_a_students_notebook_runs_to_the_same_verdicts():
    cells = json.loads((HERE / "student.json").read_bytes())["cells"]
    outputs = outputs_of("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
    assert verdicts(map(Result.of, outputs)) == VERDICTS


def test_a_pickled_model_opens_whole():
    model = pickle.loads((HERE / "model.pickle").read_bytes())
    rows = pd.DataFrame({"other": [5, 5], "dose": [0, 1]})
    assert model.predict(rows).tolist() == ["නැහැ", "ඔව්"]
    assert_allclose(model.probability_of("ඔව්", rows), [0.25, 0.75])
    summary = model.summary(positive_class="ඔව්")
    assert_allclose(summary["coef"], [-np.log(3), 2 * np.log(3)])
    assert_allclose(summary["std_err"], [1.154701, 1.632993], rtol=1e-6)


def test_a_model_pickled_after_its_errors_were_lost_still_opens():
    model = pickle.loads((HERE / "model.pickle").read_bytes())
    model._std_err = pickle.loads(b"clogitlab.estimator.std_err\nPendingErrors\np0\n(Ntp1\nRp2\n.")
    assert list(model.summary()) == ["coef", "odds_ratio"]
