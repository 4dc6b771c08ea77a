"""Part two of lesson 13, run on a messy file with only its settings cell changed."""

import pickle
import re

import numpy as np
import pandas as pd
import pytest
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output

from logitlab import read_table
from logitlab.authoring.notebooks.source import read_lesson
from logitlab.explorers import dengue
from logitlab.scratch import fill_missing, logit, standardize
from tests.references import scikit_model
from tests.student import run_cell

PASSED, HOURS, MARKS, TRAVEL = "සමත්ද", "පාඩම් පැය", "ලකුණු", "එන විදිහ"
NAME, NUMBER = "නම", "අංකය"
YES, NO, UNSURE, ABSENT = "ඔව්", "නැහැ", "දන්නේ නැහැ", "ආවේ නැහැ"
BUS, WALK, TRAIN = "බස්", "පයින්", "කෝච්චිය"
ROWS = 240


def pupils():
    """Study raises the chance of passing and walking lowers it."""
    rng = np.random.default_rng(1)
    hours = rng.uniform(0, 10, ROWS).round(1)
    travel = rng.choice([BUS, WALK, TRAIN], ROWS, p=[0.5, 0.3, 0.2])
    passed = rng.logistic(size=ROWS) < 0.6 * (hours - 4) - 2 * (travel == WALK)
    columns = {
        NUMBER: np.arange(ROWS) + 1001,
        NAME: [f"ළමයා {i}" for i in range(ROWS)],
        HOURS: hours,
        MARKS: rng.integers(20, 100, ROWS),
        TRAVEL: travel,
        PASSED: np.where(passed, YES, NO),
    }
    table = pd.DataFrame(columns).astype(object)
    table.loc[:6, HOURS] = None
    table.loc[10:12, PASSED] = None
    table.loc[20, PASSED] = UNSURE
    table.loc[21, PASSED] += " "
    table.loc[30, MARKS] = ABSENT
    table.loc[40:41, TRAVEL] = None
    return table


SETTINGS = {
    "TARGET": PASSED,
    "POSITIVE": YES,
    "NUMBERS": [HOURS, MARKS],
    "CATEGORIES": [TRAVEL],
    "GAPS": {PASSED: [UNSURE], MARKS: [ABSENT]},
}
IMPORTS, *CODE = (cell.text for cell in read_lesson("13_dengue").cells if cell.kind == "code")
FIRST = next(i for i, cell in enumerate(CODE) if cell.startswith("FILE ="))
SETTINGS_CELL, READ, FEATURES, FIT, PREDICT = CODE[FIRST : FIRST + 5]


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Put the file beside the notebook and run part two. Gives its variables and its notes."""
    monkeypatch.chdir(tmp_path)
    shell = InteractiveShell.instance()
    shell.reset()

    def run(table=None, language="en", **changes):
        table = pupils() if table is None else table
        table.to_csv("ළමයි.csv", index=False, encoding="utf-8-sig")
        settings = {"FILE": "ළමයි.csv"} | SETTINGS | changes
        run_cell(f"{IMPORTS}\nset_language({language!r})")
        run_cell("\n".join([SETTINGS_CELL, *(f"{k} = {v!r}" for k, v in settings.items())]))
        outputs = [output for cell in (READ, FEATURES, FIT, PREDICT) for output in run_cell(cell)]
        return dict(shell.user_ns), "\n".join(output.data["text/plain"] for output in outputs)

    return run


def weights(variables):
    model = variables["own"].model
    return pd.Series(model.coef, ["intercept", *model.formula.names()])


def shown_by(cell):
    """All that a failing cell prints."""
    with capture_output() as captured:
        assert not InteractiveShell.instance().run_cell(cell).success
    assert not any("text/plain" in output.data for output in captured.outputs)
    return captured.stdout.strip()


def test_known_effects_have_the_right_sign_and_follow_the_positive_class(run):
    for_yes, for_no = (weights(run(POSITIVE=label)[0]) for label in (YES, NO))
    assert for_yes[HOURS] > 0.4 and for_yes[f"{TRAVEL} = {WALK}"] < -1
    assert len(for_yes) == 5
    np.testing.assert_allclose(for_no, -for_yes, atol=1e-6)


def test_what_was_dropped_and_filled_is_reported(run):
    variables, notes = run()
    assert "Rows kept: 234." in notes and f"6 ({PASSED}: 4; {TRAVEL}: 2)" in notes
    assert f'Class 1 is "{YES}"' in notes
    assert re.findall(r"median, [\d.]+: (\d+)", notes) == ["7", "1"]
    assert variables["scored"].empty and "NEW_FILE" in notes


def test_test_rows_do_not_shape_the_model(run):
    before = run()[0]
    table = pupils()
    table.loc[before["own"].test.rows.index, HOURS] = 500
    pd.testing.assert_series_equal(weights(run(table)[0]), weights(before))


def test_a_kind_that_only_the_test_rows_would_have_is_trained_on(run):
    table, row = pupils(), run()[0]["own"].test.rows.index[0]
    table.loc[row, TRAVEL] = "බෝට්ටුව"
    assert row in run(table, L2=1)[0]["own"].train.rows.index


@pytest.mark.parametrize("l2", [0, 5])
def test_a_new_file_and_a_pickled_model_get_the_right_probabilities(run, l2):
    own = run(L2=l2)[0]["own"]
    new = pd.DataFrame({TRAVEL: [WALK, BUS, None], MARKS: [ABSENT, 70, 50], HOURS: [2, 9, 5]})
    new.to_excel("new.xlsx", index=False)
    notes = run_cell(PREDICT.replace("None", "'new.xlsx'"))[0].data["text/plain"]
    p = InteractiveShell.instance().user_ns["scored"][f"P({PASSED} = {YES})"]
    assert "for a gap in a category: 1" in notes and np.isnan(p[2])

    known = own.train.rows[[HOURS, MARKS]].to_numpy()

    def prepare(amounts, travel):
        scaled = standardize(fill_missing(amounts, known), fill_missing(known, known))
        return np.column_stack([scaled, travel == WALK, travel == TRAIN])

    reference = scikit_model(l2).fit(prepare(known, own.train.rows[TRAVEL]), own.train.labels)
    z = reference.decision_function(prepare(np.array([[2, np.nan], [9, 70]]), new[TRAVEL][:2]))
    np.testing.assert_allclose(logit(p[:2]), z, atol=1e-6)
    saved = pickle.dumps(own.model)
    assert pickle.loads(saved).probability(read_table("new.xlsx")).equals(p) and len(saved) < 2000


@pytest.mark.parametrize(
    "changes", [{"NUMBERS": []}, {"CATEGORIES": []}, {"GAPS": [UNSURE, ABSENT]}]
)
def test_other_settings_run(run, changes):
    assert np.isfinite(run(**changes)[0]["p_test"]).all()


@pytest.mark.parametrize("positive", [1, "1"])
def test_labels_of_0_and_1_with_gaps(run, positive):
    table = pupils()
    table[PASSED] = table[PASSED].map({YES: 1, NO: 0})
    assert weights(run(table, POSITIVE=positive)[0])[HOURS] > 0.4


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"FILE": "mistyped.csv"}, "mistyped.csv"),
        ({"FILE": ""}, "no file"),
        ({"TARGET": "සමත්"}, f"no column 'සමත්'.*'{PASSED}'"),
        ({"GAPS": [ABSENT]}, f"exactly two labels, but has 3.*'{UNSURE}'"),
        ({"POSITIVE": None}, f"positive value is None.*'{YES}'"),
        ({"GAPS": [UNSURE]}, f"'{ABSENT}', first in row 32 of the spreadsheet"),
        ({"NUMBERS": [], "CATEGORIES": [MARKS]}, "Move it to the numbers"),
        ({"CATEGORIES": [NAME]}, "Names and IDs are not features"),
        ({"CATEGORIES": [NUMBER]}, "leave it out if they are IDs"),
        ({"table": pupils().assign(**{MARKS: 50})}, f"Leave out '{MARKS}'"),
        ({"table": pupils()[50:].groupby(PASSED).head(2)}, "Too few rows"),
        ({"POSITIVE": "yes", "language": "si"}, "තෝරන්න"),
    ],
)
def test_a_fault_is_one_line_under_the_settings_and_leaves_no_old_result(run, changes, message):
    run()
    with pytest.raises(ValueError, match=message) as fault:
        run(**changes)
    assert shown_by(READ) == str(fault.value)
    assert shown_by(FEATURES) == shown_by(FIT) and "\n" not in shown_by(FIT) + shown_by(PREDICT)


def test_a_failed_fit_leaves_no_model_and_its_advice_works(run):
    table = pupils()
    table.loc[table.index[table[PASSED] == YES][-2:], TRAVEL] = "වෑන්"
    assert weights(run(table, L2=1)[0])[HOURS] > 0.4
    assert re.fullmatch(".*වෑන්.*Join.*drop.*L2 = 1.*Firth.*", shown_by("L2 = 0\n" + FIT))
    assert shown_by(PREDICT).startswith("There is no model yet")


def test_doubts_are_pointed_out(run):
    assert f"'{NUMBER}' looks like a row number" in run(NUMBERS=[HOURS, NUMBER])[1]
    assert "'Aa', 'aa' differ only" in run(pupils().replace({BUS: "Aa", TRAIN: "aa"}))[1]
    assert "several answers" in run(pupils().replace({TRAIN: f"{BUS};{WALK}"}))[1]


@pytest.mark.parametrize(
    ("heading", "typed"), [("study\n(hours)", "study (hours)"), (2023, 2023), (2023, "2023")]
)
def test_an_excel_heading_is_found_as_it_looks(run, tmp_path, heading, typed):
    path = tmp_path / "my marks.xlsx"
    pupils().rename(columns={HOURS: heading}).to_excel(path, index=False)
    assert weights(run(FILE=str(path), NUMBERS=[typed])[0]).iloc[1] > 0.4


def test_notebooks_from_the_first_release_get_the_same_care():
    table = pupils().replace({YES: 1, YES + " ": 1, NO: 0, UNSURE: None, ABSENT: 0})
    settings = table, PASSED, 1, [HOURS, MARKS], [TRAVEL]
    with pytest.raises(ValueError, match=f"0 is listed as a gap.*'{PASSED}'.*'{MARKS}'"):
        dengue.choose_rows(*settings, [0])
    rows, labels = dengue.choose_rows(*settings, {MARKS: [0]})
    assert rows.isna().sum().to_dict() == {PASSED: 0, HOURS: 7, MARKS: 1, TRAVEL: 0}
    assert labels.tolist() == table.loc[rows.index, PASSED].tolist()
