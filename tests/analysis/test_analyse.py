"""`analyse` on tables as students really have them."""

import pickle

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

from logitlab import analyse, read_table, set_language

ROWS = 400
FEMALE = "ස්ත්\u200dරී"


def survey(rows=ROWS):
    rng = np.random.default_rng(2)
    hours, sex = rng.uniform(0, 10, rows).round(1), rng.choice([FEMALE, "male"], rows, p=[0.6, 0.4])
    passed = rng.logistic(size=rows) < 0.4 * (hours - 5) - (sex == "male")
    columns = {"hours": hours, "sex": sex, "passed": np.where(passed, "yes", "no")}
    mood = rng.choice(["low", "middling", "high"], rows)
    return pd.DataFrame(columns).assign(mood=mood, children=rng.integers(4, size=rows))


def fit(table=None, **changes):
    settings = {"target": "passed", "positive": "yes", "numbers": ["hours"], "categories": ["sex"]}
    return analyse(survey() if table is None else table, **settings | changes)


def cycle(*values):
    return np.resize(np.array(values, dtype=object), ROWS)


def test_a_gap_belongs_to_its_own_column():
    table = survey().assign(
        passed=lambda t: (t["passed"] == "yes") * 1, sugar=cycle(0, 90, 99, 120)
    )
    settings = {"positive": 1, "numbers": ["sugar", "children"]}
    result = fit(table, gaps={"sugar": [0]}, **settings)
    assert result.gaps == {"sugar": 100} and result.statistics["dropped"] == 100
    assert result.coefficients.equals(fit(table[table["sugar"] > 0], **settings).coefficients)
    assert result.probability(table).isna().equals(table["sugar"] == 0)
    with pytest.raises(ValueError, match=r"turns up in 'passed', 'sugar', 'children'"):
        fit(table, gaps=[0], **settings)


def test_a_blank_is_never_the_reference():
    table = survey()
    table.loc[:249, "sex"] = cycle(None, " ")[:250]
    result = fit(table)
    assert result.coefficients.equals(fit(table[250:]).coefficients)
    assert result.probability(table).isna().sum() == 250
    assert "dropped for a missing value: 250 (sex: 250)" in repr(result)


@pytest.mark.parametrize(("positive", "negative"), [(0, 1), ("සමත්", "අසමත්"), (False, True)])
def test_headings_name_the_positive_value(positive, negative):
    table = survey()
    table["passed"] = table["passed"].map({"yes": positive, "no": negative})
    result = fit(table, positive=positive)
    assert_allclose(result.coefficients, fit().coefficients)
    assert result.coefficients.columns.name == f"positive class: {positive}"
    assert result.terms.columns.name == f"positive class: {positive}"
    assert result.probability(table).name == f"P(passed = {positive})"
    assert f"odds of “passed = {positive}”" in repr(result)


def test_spellings_of_one_kind_are_joined():
    table = survey()
    table.loc[::3, "sex"] = table["sex"].str.replace("\u200d", "").str.upper() + " "
    table.loc[::4, "passed"] = table["passed"].str.title()
    table.loc[::9, "passed"] = table["passed"].str.upper() + " "
    result = fit(table, positive="Yes", reference={"sex": "male"})
    assert result.coefficients.equals(fit(reference={"sex": "male"}).coefficients)
    assert result.coefficients.index[-1] == f"sex = {FEMALE}"


def test_codes_stay_apart_once_they_are_listed():
    table = survey().assign(gene=cycle("aa", "Aa", "AA", "Aa"))
    result = fit(table, categories=["gene"], order={"gene": ["AA", "Aa", "aa"]})
    assert list(result.coefficients.index[2:]) == ["gene = AA", "gene = aa"]


def test_an_order_sorts_a_category_and_scores_a_number():
    order = {"mood": ["low", "middling", "high", "unused"]}
    kinds = fit(categories=["mood"], order=order, reference={"mood": "low"})
    assert list(kinds.coefficients.index[2:]) == ["mood = middling", "mood = high"]
    table = survey()
    scored = table.assign(mood=table["mood"].map({"low": 1, "middling": 2, "high": 3}))
    by_words, by_hand = fit(numbers=["mood"], order=order), fit(scored, numbers=["mood"])
    assert_allclose(by_words.probability(table), by_hand.probability(scored))
    assert "low = 1, middling = 2, high = 3" in repr(by_words)


def test_codes_of_districts_and_answers_with_commas_are_kinds():
    table = survey().assign(
        code=cycle(11, 12.0, "9"), often=cycle("Yes, often", "Yes, seldom", "No", "No")
    )
    table["code"] = table["code"].astype("category")
    result = fit(table, categories=["code", "often"], reference={"code": 12})
    assert list(result.coefficients.index[2:4]) == ["code = 9", "code = 11"]


def test_a_pickle_scores_a_raw_file_and_holds_no_row(tmp_path):
    table = survey(20_000).assign(hours=lambda t: t["hours"] + np.arange(len(t)) / 7e5)
    result = fit(table, interactions=[("hours", "sex")])
    saved = pickle.dumps(result)
    assert len(saved) < 12_000
    assert not any(value.tobytes() in saved for value in table["hours"].to_numpy()[1:])
    pd.DataFrame({"sex": ["MALE", FEMALE], "hours": [3, 8]}).to_csv(
        tmp_path / "new.csv", index=False
    )
    b, hours, male, both = result.coefficients["coef"]
    z = np.array([b + 3 * hours + male + 3 * both, b + 8 * hours])
    p = pickle.loads(saved).probability(read_table(tmp_path / "new.csv"))
    assert_allclose(p, 1 / (1 + np.exp(-z)))


def test_an_unseen_kind_is_an_error():
    with pytest.raises(ValueError, match="'sex' has 'other', first in row 2 of the table"):
        fit().probability(pd.DataFrame({"hours": [1, 2], "sex": ["male", "other"]}))


def test_the_index_plays_no_part_and_the_table_is_left_alone():
    table = survey().set_axis(cycle("a", "b"))
    before = table.copy()
    result = fit(table)
    assert result.coefficients.equals(fit().coefficients) and table.equals(before)
    assert result.probability(table).index.equals(table.index)


@pytest.mark.parametrize("reference", [None, {"sex": "Prefer not to say"}])
def test_a_rare_kind_is_named_and_each_cure_works(reference):
    table = survey()
    table.loc[:1, ["sex", "passed"]] = ["Prefer not to say", "yes"]
    with pytest.raises(ValueError, match=r"Prefer not to say' \(2 in all.*Join.*drop.*firth"):
        fit(table, reference=reference)
    assert fit(table, gaps={"sex": ["prefer not to say"]}).statistics["dropped"] == 2
    assert np.isfinite(fit(table, reference=reference, method="firth").coefficients).all(axis=None)


def test_a_bad_cell_is_named_by_its_spreadsheet_row(tmp_path):
    path = tmp_path / "marks.csv"
    path.write_text("My class\nhours,passed\n1,no\n\n\n2,yes\nlots,no\n4,yes\n5,no\n", "utf-8")
    with pytest.raises(ValueError, match="'lots', first in row 7 of the spreadsheet"):
        fit(read_table(path), categories=[])


@pytest.mark.parametrize(
    ("columns", "changes", "message"),
    [
        ({"sex": cycle("Aa", "aa", "AA")}, {}, "'AA', 'Aa', 'aa' differ only in their capitals"),
        ({"sex": cycle("✓", None)}, {}, "only '✓' and blanks.*write no"),
        ({"hours": cycle(1, None)}, {}, "'hours' holds only 1.* and blanks"),
        ({"passed": cycle("yes", None)}, {}, "'passed' holds only 'yes' and blanks"),
        ({"sex": cycle("Phone", "Phone;Laptop", "TV")}, {}, "'Phone;Laptop'.*its own column"),
        ({"sex": cycle("Phone", "Phone, TV", "TV")}, {}, "several answers"),
        ({"sex": [f"pupil {i}" for i in range(ROWS)]}, {}, "Names and IDs"),
        ({"sex": "male"}, {}, "Leave out 'sex'"),
        ({"hours": cycle(1.0, np.inf)}, {}, "should hold numbers"),
        ({"hours": pd.date_range("2020", periods=ROWS)}, {}, "should hold numbers"),
        ({"hours": None}, {}, "Too few rows are left"),
        ({"passed": None}, {}, "'passed' has no value in any row"),
        ({"passed": cycle("yes", "no", "maybe")}, {}, "exactly two labels, but has 3"),
        ({"twice": lambda t: 2 * t["hours"]}, {"numbers": ["hours", "twice"]}, "from 'hours'"),
        ({"copy": lambda t: t["sex"]}, {"categories": ["sex", "copy"]}, "redundant"),
        ({"hours": lambda t: t["hours"] + 20 * (t["passed"] == "no")}, {}, "by 'hours'.*firth"),
        (
            {"mood": lambda t: t["mood"].mask((t["sex"] == "male") & (t["mood"] == "low"), "high")},
            {"categories": ["sex", "mood"], "interactions": [("sex", "mood")], "method": "firth"},
            "No row has 'sex = male × mood = low'",
        ),
        ({}, {"positive": "pass"}, "Choose from: 'no', 'yes'"),
        ({}, {"numbers": ["hour"]}, "no column 'hour'"),
        ({}, {"gaps": {"hour": [0]}}, "no column 'hour'"),
        ({}, {"numbers": ["passed"]}, "only once"),
        ({}, {"numbers": [], "categories": []}, "at least one"),
        ({}, {"reference": {"sex": "boy"}}, "'boy' cannot be used in reference"),
        ({}, {"reference": "male"}, "column by column"),
        ({}, {"order": {"sex": ["male"]}}, f"has '{FEMALE}'.*knows only 'male'"),
        ({}, {"order": {"sex": ["male", "Male"]}}, "only once"),
        ({}, {"interactions": ["hours", "sex"]}, "as a pair"),
        ({}, {"interactions": [("hours", "mood")]}, "'mood' cannot be used in interactions"),
        ({}, {"method": "lasso"}, "'likelihood', 'firth'"),
    ],
)
def test_a_fault_names_its_cause(columns, changes, message):
    with pytest.raises(ValueError, match=message):
        fit(survey().assign(**columns), **changes)


def test_a_model_past_the_limit_is_refused():
    table = survey().assign(a=np.arange(ROWS) % 20, b=np.arange(ROWS) // 20)
    with pytest.raises(ValueError, match="the limit is 300"):
        fit(table, categories=["a", "b"], interactions=[("a", "b")])


def test_a_fault_is_in_the_language_in_use():
    set_language("si")
    with pytest.raises(ValueError, match="තීරුවක් නැහැ"):
        fit(numbers=["hour"])


def warnings_of(*arguments, **changes):
    return " ".join(map(str, fit(*arguments, **changes).warnings))


def test_a_sound_fit_has_no_warning():
    assert warnings_of() == ""
    assert warnings_of(survey().assign(two=cycle(0, 1)), numbers=["hours", "two"]) == ""


def test_too_few_events():
    assert "Too few events" in warnings_of(survey(30))


def test_an_influential_row():
    table = survey()
    table.loc[3, "hours"] = None
    table.loc[16, ["hours", "passed"]] = [75, "no"]
    assert "Leaving out row 17 of the table would move the coefficient of 'hours'" in warnings_of(
        table
    )


def test_curved_log_odds_and_their_cure():
    table = survey()
    z = 0.2 * (table["hours"] - 5) ** 2 - 1.5
    table["passed"] = np.where(np.random.default_rng(0).logistic(size=ROWS) < z, "yes", "no")
    assert "do not follow a straight line in 'hours'" in warnings_of(table)
    table["square"] = (table["hours"] - 5) ** 2
    assert "Curved" not in warnings_of(table, numbers=["hours", "square"])


def test_overlapping_columns_and_an_id():
    table = survey().assign(near=lambda t: t["hours"] + t["children"] / 4, id=np.arange(ROWS))
    warnings = warnings_of(table, numbers=["hours", "near", "id"])
    assert "much the same as 'hours', 'near'" in warnings and "'id' looks like a row" in warnings


@pytest.mark.parametrize(("odd", "is_code"), [(999, True), (-9, True), (77, False), (500, False)])
def test_a_code_for_not_known_among_amounts_is_pointed_out(odd, is_code):
    table = pd.DataFrame({"age": [*range(20, 60), odd, odd], "ill": ["yes", "no"] * 21})
    assert (f"'age' holds {odd}" in str(analyse(table, "ill", "yes", numbers="age"))) == is_code


def test_answers_with_spaces_between_them_are_several():
    table = pd.DataFrame({"water": ["well", "tap", "well tap"] * 20, "ill": ["yes", "no"] * 30})
    with pytest.raises(ValueError, match="several answers in one cell, as in 'well tap'"):
        analyse(table, "ill", "yes", categories="water")
    assert analyse(table.replace("well tap", "deep well"), "ill", "yes", categories="water")
