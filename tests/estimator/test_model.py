"""LogisticRegression on cases with known answers, and on inputs that go wrong for people."""

import pickle
import re
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from scipy import sparse

from logitlab import LogisticRegression, load_dataset, set_language

X = np.array([[0.0]] * 4 + [[1.0]] * 4)
Y = np.array([0, 0, 0, 1, 0, 1, 1, 1])
BASE = [-np.log(3), 2 * np.log(3)]
TABLE = pd.DataFrame({"dose": X[:, 0], "age": [31, 45, 22, 38, 50, 27, 41, 36]})


def coefficients(X, y, l2=0.0, **options):
    return LogisticRegression(l2).fit(X, y, **options).summary()["coef"].to_numpy()


def assert_as_printed(values, printed):
    places = [len(text.partition(".")[2]) for text in printed.split()]
    assert " ".join(f"{v:.{k}f}" for v, k in zip(values, places, strict=True)) == printed


@pytest.mark.parametrize(
    ("name", "columns", "target", "coef", "std_err"),
    [
        ("challenger", ["temperature_f"], "failure", "15.0429 -0.2322", "7.3786 0.1082"),
        ("default", ["balance"], "default", "-10.6513 0.0055", "0.3612 0.0002"),
        ("default", ["student"], "default", "-3.5041 0.4049", "0.0707 0.1150"),
        (
            "default",
            ["student", "balance", "income"],
            "default",
            "-10.8690 -0.6468 0.0057 0.0030",
            "0.4923 0.2363 0.0002 0.0082",
        ),
    ],
)
def test_published_fits(name, columns, target, coef, std_err):
    data = load_dataset(name)
    if "income" in data:
        data["income"] /= 1000
    summary = LogisticRegression().fit(data[columns], data[target]).summary()
    assert_as_printed(summary["coef"], coef)
    assert_as_printed(summary["std_err"], std_err)


def test_published_fit_with_sample_weights():
    flights = load_dataset("challenger")
    temperature = np.tile(flights[["temperature_f"]], (2, 1))
    rings = np.r_[flights["damaged_rings"], 6 - flights["damaged_rings"]]
    summary = LogisticRegression().fit(temperature, np.repeat([1, 0], 23), rings).summary()
    assert_as_printed(summary["coef"], "5.08498 -0.11560")
    assert_as_printed(summary["std_err"], "3.0525 0.04702")


def test_base_is_exact():
    summary = LogisticRegression().fit(X, Y).summary()
    assert_allclose(summary["coef"], BASE, rtol=1e-11)
    assert_as_printed(summary["std_err"], "1.154701 1.632993")


@pytest.mark.parametrize(
    "dtype", [bool, "int8", "uint8", "int64", "float16", "float32", np.longdouble, object]
)
def test_any_numeric_dtype(dtype):
    assert_allclose(coefficients(X.astype(dtype), Y.astype(dtype)), BASE)


@pytest.mark.parametrize("dtype", ["Int64", "Float32", "boolean", "category", "string"])
def test_any_pandas_dtype(dtype):
    assert_allclose(coefficients(pd.DataFrame(X).astype(dtype), pd.Series(Y).astype(dtype)), BASE)


def test_lists_and_a_column_of_labels():
    assert_allclose(coefficients(X.tolist(), Y.tolist()), BASE)
    assert_allclose(coefficients(X, Y.reshape(8, 1)), BASE)


@pytest.mark.parametrize(("no", "yes"), [(1, 2), (-1, 1), ("no", "yes"), ("නැහැ", "ඔව්")])
def test_any_two_labels(no, yes):
    model = LogisticRegression().fit(X, [yes if label else no for label in Y])
    assert model.predict([[0], [1]]).tolist() == [no, yes]
    assert_allclose(model.probability_of(yes, [[0], [1]]), [0.25, 0.75])
    assert_allclose(model.predict_proba([[1]])[0, model.classes_.tolist().index(yes)], 0.75)
    assert_allclose(model.summary(positive_class=yes)["coef"], BASE)
    assert f"positive class: {max(no, yes)}" in str(model.summary())


def test_large_units_and_a_penalty():
    assert_allclose(coefficients(20000 + 50000 * X, Y), [-1.977502, 4.394449e-5], rtol=1e-6)
    assert_as_printed(coefficients(X, Y, l2=1), "-0.334360 0.668720")
    assert_as_printed(coefficients([[1], [2], [4], [5]], [0, 0, 1, 1], l2=1), "-3.019783 1.006594")


@pytest.mark.parametrize("unit", [1e-200, 1e-30, 1e30, 1e200])
def test_extreme_units(unit):
    assert_allclose(coefficients(X * unit, Y) * [1, unit], BASE)


@pytest.mark.parametrize("far", [1e3, 1e9, 1e15])
def test_a_far_point_on_its_own_side_changes_nothing(far):
    assert_allclose(coefficients(np.r_[X, [[far]]], np.r_[Y, 1]), BASE, rtol=1e-6)


@pytest.mark.parametrize("far", [1e12, 1e15, 1e20])
@pytest.mark.parametrize("seed", range(8))
def test_one_wild_value_is_not_mistaken_for_separation(seed, far):
    rng = np.random.default_rng(seed)
    x, y = rng.normal(size=(400, 3)), rng.integers(2, size=400)
    without = LogisticRegression().fit(x[1:], y[1:])
    x[0, 0] = far * np.sign(without.coef_[0, 0]) * (2 * y[0] - 1)
    assert_allclose(LogisticRegression().fit(x, y).coef_, without.coef_, rtol=1e-6)


@pytest.mark.parametrize("overlap", [1e-2, 1e-4, 1e-6])
def test_nearly_separated_data_is_fitted(overlap):
    x, y = np.array([[1], [2], [3 + overlap], [3], [4], [5]]), np.array([0, 0, 0, 1, 1, 1])
    error = LogisticRegression().fit(x, y).probability_of(1, x) - y
    assert_allclose([error.sum(), error @ x[:, 0]], 0, atol=1e-11)


def test_a_penalty_drops_what_it_makes_invalid():
    assert list(LogisticRegression(l2=1).fit(X, Y).summary()) == ["coef", "odds_ratio"]


@pytest.mark.parametrize("unit", [1, 1e8])
def test_redundant_columns_fit_with_a_penalty(unit):
    model = LogisticRegression(l2=1).fit(np.c_[X, 1 - X] * unit, Y)
    alone = LogisticRegression(l2=0.5).fit(X * unit, Y)
    assert_allclose(model.predict_proba([[unit, 0]]), alone.predict_proba([[unit]]), rtol=1e-7)


@pytest.mark.parametrize(
    ("features", "labels", "message"),
    [
        ([[1], [2], [4], [5]], [0, 0, 1, 1], "separated by 'x0'.*no best fit exists.*l2"),
        (pd.DataFrame({"dose": [0, 0, 0, 1, 1]}), [0, 0, 1, 1, 1], "separated by 'dose'"),
        (pd.DataFrame({"ප්‍රමාණය": [1, 2, 3, 4]}), [0, 0, 1, 1], "separated by 'ප්‍රමාණය'"),
        (TABLE.assign(rest=1 - TABLE.dose), Y, "'rest' is redundant.*from 'dose',"),
        (TABLE.assign(year=2024), Y, "'year' is redundant: it is constant"),
        (TABLE.assign(nothing=0), Y, "'nothing' is redundant: it is constant"),
        (np.eye(8), Y, "8 rows are too few"),
        (
            TABLE.assign(age=TABLE.age.where(TABLE.age < 45)),
            Y,
            "'age' has a missing.*row 1.*dropna",
        ),
        (TABLE.assign(age=TABLE.age.astype("Int64").shift()), Y, "'age' has a missing.*row 0"),
        (np.ma.masked_equal(X, 1), Y, "'x0' has a missing.*row 4"),
        (np.r_[X[:7], [[np.inf]]], Y, "infinite.*row 7"),
        (TABLE.assign(age=[1, 2, 3, "ten", 5, 6, 7, 8]), Y, "'age' holds 'ten' in row 3"),
        (TABLE.assign(town="Galle"), Y, "'town' holds 'Galle' in row 0.*get_dummies"),
        (TABLE.assign(district=pd.Categorical([11, 12, 31, 11] * 2)), Y, "'district'.*not amounts"),
        (TABLE.assign(day=pd.Timestamp("2024-01-01")), Y, "'day' holds"),
        (TABLE.set_axis(["a", "a"], axis=1), Y, "Repeated: 'a'"),
        (X, [1] * 8, "only one class, 1"),
        (X, [0, 1, 2, 0, 1, 2, 0, 1], "3 classes: 0, 1, 2"),
        (X, ["yes", "no", np.nan, *["no"] * 5], "y has a missing.*row 2"),
        (X, [1, "no"] * 4, "mixes kinds"),
        (X, Y[:7], "needs 8 values"),
        (X[:, 0], Y, "Reshape"),
        (np.empty((0, 2)), [], "empty"),
        (sparse.csr_array(X), Y, "toarray"),
        (np.broadcast_to(0.0, (10**6, 2001)), Y, "the limit is 2000"),
        (TABLE, pd.Series(Y)[::-1], "different orders"),
    ],
)
def test_bad_input_is_refused_by_name(features, labels, message):
    with pytest.raises(ValueError, match=message):
        LogisticRegression().fit(features, labels)


def test_following_the_advice_for_text_gives_odds_ratios_against_a_reference():
    towns = pd.DataFrame({"town": ["Galle"] * 4 + ["Kandy"] * 4 + [None], "passed": [*Y, 1]})
    with pytest.raises(ValueError, match="drop the rows with gaps") as error:
        LogisticRegression().fit(towns[["town"]], towns["passed"])
    (advice,) = re.findall(r"pd\.get_dummies\(.*?\)", str(error.value))
    towns = towns.dropna()
    encoded = eval(advice, {"pd": pd, "X": towns[["town"]]})
    summary = LogisticRegression().fit(encoded, towns["passed"]).summary()
    assert summary["odds_ratio"][1:].to_dict() == {"town_Kandy": pytest.approx(9)}


@pytest.mark.parametrize(
    "weight", [[-1] + [1] * 7, [0] * 8, [np.nan] * 8, ["heavy"] * 8, pd.Series(Y + 1)[::-1]]
)
def test_bad_weights_are_refused(weight):
    with pytest.raises(ValueError, match="sample_weight"):
        LogisticRegression().fit(TABLE, pd.Series(Y), weight)


@pytest.mark.parametrize("method", ["fit", "score"])
def test_weights_in_another_order_than_y_are_refused_beside_an_array(method):
    model = LogisticRegression().fit(X, Y)
    with pytest.raises(ValueError, match="different orders"):
        getattr(model, method)(X, pd.Series(Y), pd.Series(Y + 1)[::-1])


def test_an_infinite_weight_among_objects_is_not_blamed_on_a_column():
    weight = pd.Series([1, 1, np.inf, 1, 1, 1, 1, 1], index=list("abcdefgh"), dtype=object)
    with pytest.raises(ValueError, match=r"sample_weight has a missing or infinite .* row 'c'"):
        LogisticRegression().fit(X, Y, weight)


@pytest.mark.parametrize("l2", [-1, np.nan, np.inf, "1", None])
def test_bad_penalties_are_refused(l2):
    with pytest.raises(ValueError, match="l2 must be"):
        LogisticRegression(l2).fit(X, Y)


def test_a_fit_that_runs_out_of_steps_is_never_returned(monkeypatch):
    monkeypatch.setattr("logitlab.estimator.newton.MAX_STEPS", 2)
    with pytest.raises(ValueError, match="did not settle"):
        LogisticRegression().fit(X, Y)


def test_predict_matches_columns_by_name_and_checks_them():
    model = LogisticRegression().fit(TABLE, Y)
    assert_allclose(model.predict_proba(TABLE[["age", "dose"]]), model.predict_proba(TABLE))
    with pytest.raises(ValueError, match="lacks these columns: 'age'"):
        model.predict(TABLE[["dose"]])
    with pytest.raises(ValueError, match="'age' has a missing"):
        model.predict(TABLE.assign(age=np.nan))
    with pytest.raises(ValueError, match="'yes' is not one of the classes"):
        model.score(TABLE, ["yes"] * 8)
    with pytest.raises(ValueError, match="2 is not one of the classes"):
        model.score(TABLE, Y + 1)
    with pytest.raises(ValueError, match="not fitted"):
        LogisticRegression().predict(X)


def test_errors_follow_the_language():
    set_language("en-si")
    with pytest.raises(ValueError, match=r"(?s)only one class.*\n.*[\u0d85-\u0dc6]"):
        LogisticRegression().fit(X, [1] * 8)


def test_arrays_need_only_numpy():
    script = (
        "import sys; sys.modules.update(pandas=None); from logitlab import LogisticRegression;"
        f"model = LogisticRegression().fit({X.tolist()}, {Y.tolist()});"
        "print(model.predict_proba([[1]])[0, 1].round(6), model.predict([[0]])[0])"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    assert done.stdout.strip() == b"0.75 0"


def test_a_pickled_model_works_without_the_reference_libraries():
    script = (
        "import sys, pickle; sys.modules.update(sklearn=None, scipy=None, statsmodels=None);"
        "model = pickle.load(sys.stdin.buffer); print(model.summary().coef.iloc[1].round(6));"
        "model.fit([[0], [0], [1], [1]], [0, 1, 0, 1])"
    )
    model = pickle.dumps(LogisticRegression().fit(X, Y))
    done = subprocess.run(
        [sys.executable, "-c", script], input=model, capture_output=True, check=True
    )
    assert done.stdout.strip() == b"2.197225"
