"""Part two of lesson 13, run on a messy file with only its settings cell changed."""

import numpy as np
import pandas as pd
import pytest
from IPython.core.interactiveshell import InteractiveShell

from logitlab.authoring.notebooks.source import read_lesson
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


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Put the file beside the notebook and run part two. Gives its variables and its notes."""
    monkeypatch.chdir(tmp_path)
    imports, *cells = (cell.text for cell in read_lesson("13_dengue").cells if cell.kind == "code")
    start = next(i for i, cell in enumerate(cells) if cell.startswith("FILE ="))

    def run(table=None, language="en", **changes):
        table = pupils() if table is None else table
        table.to_csv("ළමයි.csv", index=False, encoding="utf-8-sig")
        settings = {
            "FILE": "ළමයි.csv",
            "TARGET": PASSED,
            "POSITIVE": YES,
            "NUMBERS": [HOURS, MARKS],
            "CATEGORIES": [TRAVEL],
            "GAPS": [UNSURE, ABSENT],
        }
        edits = [f"{name} = {value!r}" for name, value in (settings | changes).items()]
        shell = InteractiveShell.instance()
        shell.reset()
        run_cell(f"{imports}\nset_language({language!r})")
        run_cell("\n".join([cells[start], *edits]))
        outputs = [output for cell in cells[start + 1 :] for output in run_cell(cell)]
        return dict(shell.user_ns), "\n".join(output.data["text/plain"] for output in outputs)

    return run


def weights(variables):
    return variables["own_model"].summary()["coef"]


def test_known_effects_have_the_right_sign_and_follow_the_positive_class(run):
    for_yes, for_no = (weights(run(POSITIVE=label)[0]) for label in (YES, NO))
    assert for_yes[HOURS] > 1 and for_yes[f"{TRAVEL} = {WALK}"] < -1
    assert len(for_yes) == 5
    np.testing.assert_allclose(for_no, -for_yes, atol=1e-6)


def test_what_was_dropped_and_filled_is_reported(run):
    _, notes = run()
    assert "Rows kept: 236. Rows dropped for having no target: 4." in notes
    assert f'Class 1 is "{YES}"' in notes
    assert "filled with the median: 7." in notes and "filled with the median: 1." in notes
    assert f'the reference is "{BUS}". Gaps and unseen kinds counted as it: 2.' in notes


def test_test_rows_do_not_shape_the_model(run):
    before, _ = run()
    table = pupils()
    table.loc[before["test_rows"].index - 1, [HOURS, TRAVEL]] = [500, "බෝට්ටුව"]
    pd.testing.assert_series_equal(weights(run(table)[0]), weights(before))


@pytest.mark.parametrize("changes", [{"NUMBERS": []}, {"CATEGORIES": []}, {"L2": 1}])
def test_other_settings_run(run, changes):
    variables, _ = run(**changes)
    assert np.isfinite(variables["p_test"]).all()


@pytest.mark.parametrize("positive", [1, "1"])
def test_labels_of_0_and_1_with_gaps(run, positive):
    table = pupils()
    table[PASSED] = table[PASSED].map({YES: 1, NO: 0})
    assert weights(run(table, POSITIVE=positive)[0])[HOURS] > 1


def test_an_excel_file_by_its_full_path(run, tmp_path):
    path = tmp_path / "my marks.xlsx"
    pupils().to_excel(path, index=False)
    pd.testing.assert_series_equal(weights(run(FILE=str(path))[0]), weights(run()[0]))


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"TARGET": "සමත්"}, f'no column "සමත්".*"{PASSED}"'),
        ({"GAPS": [ABSENT]}, f'exactly two labels, but has 3.*"{UNSURE}"'),
        ({"POSITIVE": "yes"}, f'POSITIVE is "yes".*"{YES}"'),
        ({"POSITIVE": None}, "POSITIVE is"),
        ({"GAPS": [UNSURE]}, f'"{MARKS}" is in NUMBERS but holds "{ABSENT}", first in row 31'),
        ({"GAPS": [UNSURE], "NUMBERS": [], "CATEGORIES": [MARKS]}, "Move it to NUMBERS"),
        ({"CATEGORIES": [NAME]}, "Names and IDs are not features"),
        ({"CATEGORIES": [NUMBER]}, "leave it out if they are IDs"),
        ({"CATEGORIES": [PASSED]}, "only once"),
        ({"NUMBERS": HOURS}, "square brackets"),
        ({"NUMBERS": [], "CATEGORIES": []}, "at least one feature"),
        ({"table": pupils().assign(**{MARKS: None})}, f'Leave out "{MARKS}"'),
        ({"table": pupils().groupby(PASSED).head(1), "CATEGORIES": []}, "Too few rows"),
        ({"POSITIVE": "yes", "language": "si"}, "තෝරන්න"),
    ],
)
def test_a_wrong_setting_gets_a_clear_message(run, changes, message):
    with pytest.raises(ValueError, match=message):
        run(**changes)


def test_a_numbered_id_is_pointed_out(run):
    assert f'"{NUMBER}" looks like a row number' in run(NUMBERS=[HOURS, NUMBER])[1]


def test_kinds_that_differ_only_in_capitals_are_pointed_out(run):
    table = pupils().replace({BUS: "Bus", TRAIN: "bus"})
    assert "count as different kinds" in run(table)[1]
    assert "count as different kinds" not in run()[1]


@pytest.mark.parametrize(
    ("heading", "typed"), [("study\n(hours)", "study (hours)"), (2023, 2023), (2023, "2023")]
)
def test_an_excel_heading_is_found_as_it_looks(run, heading, typed):
    pupils().rename(columns={HOURS: heading}).to_excel("marks.xlsx", index=False)
    assert weights(run(FILE="marks.xlsx", NUMBERS=[typed])[0]).iloc[1] > 1


def test_the_advice_for_separation_works(run):
    table = pupils()
    table.loc[table.index[table[PASSED] == YES][-8:], TRAVEL] = "වෑන්"
    with pytest.raises(ValueError, match="separat"):
        run(table)
    assert weights(run(table, L2=1)[0])[HOURS] > 1


@pytest.mark.parametrize("path", ["mistyped.csv", ""])
def test_a_wrong_path_never_falls_back_to_the_stand_in(run, path):
    with pytest.raises((ValueError, OSError), match=path or None):
        run(FILE=path)
    assert "table" not in InteractiveShell.instance().user_ns
