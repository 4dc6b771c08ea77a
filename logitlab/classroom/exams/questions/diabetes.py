"""Lesson 12: diabetes. Its last kind is the assignment, on a sample of the real survey."""

from functools import cache

import numpy as np
import pandas as pd
from numpy.random import Generator

from logitlab import scratch
from logitlab.checking.questions import Option, wrong
from logitlab.classroom.exams.problems import (
    Choice,
    Code,
    DataFile,
    Number,
    Problem,
    Table,
    between,
    formula,
    kind,
    require,
)
from logitlab.datasets import load_dataset
from logitlab.exercises.diabetes import screening_threshold
from logitlab.language import translator
from logitlab.scratch import Matrix, Vector

_ = translator(__name__)


FEATURES = ["age", "waist_cm", "hdl"]
TRAINING_ROWS, TEST_ROWS = 300, 150
SOLUTION = """\
import numpy as np
from logitlab import LogisticRegression, read_table
from logitlab.scratch import auc

people = read_table(FILE).query("diabetes != 'borderline'")
X, y = people[["age", "waist_cm", "hdl"]], people["diabetes"] == "yes"
train = people["set"] == "train"
medians = X[train].median()
X = X.fillna(medians)
model = LogisticRegression().fit(X[train], y[train])
p = model.predict_proba(X[~train])[:, 1]
print(train.sum(), medians["waist_cm"])
print(np.exp(10 * model.coef_[0, 0]), auc(y[~train].to_numpy(), p))"""
MEAN_NOT_MEDIAN = _("That is the mean. A few extreme people pull it about, so use the median.")
LEAKED_MEDIAN = _("That median includes the test rows, which is leakage.")


@kind(_("Filling a gap"))
def fill_a_gap(rng: Generator) -> Problem:
    train = rng.permutation([*between(rng, 70, 105, size=5), between(rng, 135, 160), np.nan])
    test = rng.permutation([*between(rng, 80, 125, size=3), np.nan])
    filled = scratch.fill_missing(test.reshape(-1, 1), train.reshape(-1, 1))[np.isnan(test)].item()
    known = np.sort(train)[:-1]
    return Problem(
        given=[
            _("These are waists in cm. A question mark is a missing value."),
            *(
                Table([name, *("?" if np.isnan(waist) else waist for waist in waists)])
                for name, waists in ((_("training set"), train), (_("test set"), test))
            ),
        ],
        parts=[
            Number(
                _("Fill the gaps as the lesson's pipeline does. What goes in the test set's gap?"),
                filled,
                (known.mean(), MEAN_NOT_MEDIAN),
                (
                    np.nanmedian(test),
                    _(
                        "That is the test set's own median. Learn the filling from the training set."
                    ),
                ),
                (np.nanmedian([*train, *test]), LEAKED_MEDIAN),
                places=2,
            )
        ],
        working=[
            _("Sort the known training values. Their median is halfway between the middle two."),
            formula("{}", known),
            formula("({} + {}) / 2 = {}", *known[2:4], filled),
        ],
    )


@kind(_("Does the filling matter?"))
def filled_or_complete(rng: Generator) -> Problem:
    is_clear = [(True, True), (True, False), (False, False)][rng.integers(3)]
    lows = 1 + np.where(is_clear, 1, -1) * between(rng, 0.004, 0.02, 0.001, size=2)
    highs = lows + between(rng, 0.04, 0.06, 0.001) + [0, between(rng, 0.004, 0.015, 0.001)]
    filled, complete = lows > 1
    rule = _(
        "See which intervals leave out 1. Filling can shift a weight and make it look surer than "
        "it is, so compare with the complete rows."
    )
    return Problem(
        given=[
            _(
                "A model of diabetes is fitted twice: with the gaps filled by medians, and on the "
                "complete rows alone. These are the 95% intervals for BMI's odds ratio."
            ),
            Table(
                ["", _("low end"), _("high end")],
                [_("gaps filled"), lows[0], highs[0]],
                [_("complete rows"), lows[1], highs[1]],
            ),
        ],
        parts=[
            Choice(
                _("What should the report say about BMI?"),
                Option(_("The link does not rest on the filling"), rule, filled and complete),
                Option(
                    _("A link shows, but it may come from the filling"),
                    rule,
                    filled and not complete,
                ),
                Option(_("Neither fit has settled the direction"), rule, not filled),
                wrong(
                    _("Only the filled fit counts, because its interval is narrower"),
                    _("That interval treats each median as a real measurement. Report both fits."),
                ),
            )
        ],
        working=[
            rule,
            *(formula("{} > 1" if low > 1 else "{} < 1", low) for low in lows),
        ],
    )


@kind(_("A screening threshold"))
def screening(rng: Generator) -> Problem:
    p = np.sort(rng.choice(np.arange(4, 70, 2), 12, replace=False)) / 100
    y = (rng.random(12) < 0.3 + p / 2).astype(int)
    target = between(rng, 0.65, 0.85, 0.05)
    require(4 <= y.sum() <= 8)
    t = screening_threshold(y, p, target)
    flagged = (p >= t).astype(int)
    precision, recall = scratch.precision(y, flagged), scratch.recall(y, flagged)
    positives = p[y == 1]
    caught = (positives >= t).sum()
    return Problem(
        given=[
            _(
                "These are out-of-fold probabilities of diabetes (y = 1). The clinic flags "
                "everyone whose p is at least the threshold, and wants a recall of at least "
                "{target}.",
                target=target,
            ),
            Table(["p", *p], ["y", *y]),
        ],
        parts=[
            Number(
                _("What is the highest threshold that it can use?"),
                t,
                (positives[1 - caught], _("That catches too few: the recall is below the target.")),
                (
                    positives[0],
                    _("That catches everyone, but a higher threshold also meets the target."),
                ),
            ),
            Number(
                _("What is the precision at that threshold?"),
                precision,
                (recall, _("That is the recall. Precision divides by everyone who was flagged.")),
            ),
        ],
        working=[
            _(
                "To reach the target, {caught} of the {n} people with diabetes must be flagged. "
                "Count that far down their probabilities, from the highest.",
                caught=caught,
                n=len(positives),
            ),
            formula("{} → t = {}", positives[::-1], t),
            formula("precision = {} / {} = {}", caught, flagged.sum(), precision),
        ],
    )


@kind(_("The tests that a model saves"))
def tests_saved(rng: Generator) -> Problem:
    ill, well = between(rng, 120, 300, 20), between(rng, 800, 1600, 100)
    sensitivity, by_age = between(rng, 0.75, 0.9, 0.05), between(rng, 0.52, 0.62, 0.01)
    by_model = by_age + between(rng, 0.05, 0.15, 0.01)
    caught, false_alarms = sensitivity * ill, (1 - by_model) * well
    saved = (by_model - by_age) * well
    return Problem(
        given=[
            _(
                "A clinic sees {ill} people with diabetes and {well} without it, and tests "
                "everyone who is flagged. The age rule and the model both have a sensitivity of "
                "{sensitivity}. The age rule's specificity is {by_age}, and the model's is "
                "{by_model}.",
                ill=ill,
                well=well,
                sensitivity=sensitivity,
                by_age=by_age,
                by_model=by_model,
            )
        ],
        parts=[
            Number(
                _("How many people does the model flag?"),
                caught + false_alarms,
                (caught, _("Those are only the people with diabetes. Add the false alarms.")),
                (
                    caught + by_model * well,
                    _("Specificity is the share left alone. The false alarms are the rest."),
                ),
                places=0,
            ),
            Number(
                _("How many tests does it save, against the age rule?"),
                saved,
                (
                    (by_model - by_age) * (ill + well),
                    _("Specificity is a share of the people without diabetes, not of everyone."),
                ),
                places=0,
            ),
        ],
        working=[
            _("Add the people who are rightly flagged to the false alarms."),
            formula(
                "{} × {} + (1 − {}) × {} = {}",
                sensitivity,
                ill,
                by_model,
                well,
                caught + false_alarms,
            ),
            _("Both rules catch as many cases, so they differ only in their false alarms."),
            formula("({} − {}) × {} = {}", by_model, by_age, well, saved),
        ],
    )


@cache
def survey() -> pd.DataFrame:
    people = load_dataset("diabetes").dropna(subset="diabetes")
    return people[[*FEATURES, "hba1c", "diabetes"]].astype({"age": int})


def pipeline(X: Matrix, y: Vector, train: Vector) -> tuple[Vector, Vector]:
    """Fill and fit by the `train` rows: the weights, and a probability for every row."""
    X = scratch.fill_missing(X, X[train])
    w, b = np.zeros(X.shape[1]), 0.0
    for _step in range(8):
        w, b = scratch.newton_step(X[train], y[train], w, b)
    require(np.abs(scratch.gradients(X[train], y[train], w, b)[0]).max() < 1e-6)
    return w, scratch.predict_proba(X, w, b)


@kind(_("Assignment: your own sample of the survey"))
def diabetes_sample(rng: Generator) -> Problem:
    people = survey().iloc[rng.choice(len(survey()), TRAINING_ROWS + TEST_ROWS, replace=False)]
    is_training = np.arange(len(people)) < TRAINING_ROWS
    with_leak, answers = people[[*FEATURES, "hba1c"]].to_numpy(), people["diabetes"].to_numpy()
    X, y, is_clear = with_leak[:, :-1], (answers == "yes").astype(int), answers != "borderline"
    train, test = is_training & is_clear, ~is_training & is_clear
    require(y[train].sum() >= 35, y[test].sum() >= 15)
    waists, complete = X[:, 1], train & ~np.isnan(X).any(axis=1)
    median = scratch.fill_missing(np.array([np.nan]), waists[train]).item()
    first_parts = [
        Number(
            _("How many training rows do you fit to?"),
            train.sum(),
            (TRAINING_ROWS, _("The borderline rows are still there.")),
            (complete.sum(), _("Rows with a gap were dropped. Fill them instead.")),
            places=0,
        ),
        Number(
            _("Which value fills the gaps in `waist_cm`?"),
            median,
            (np.nanmean(waists[train]), MEAN_NOT_MEDIAN),
            (np.nanmedian(waists[is_clear]), LEAKED_MEDIAN),
            places=2,
        ),
    ]
    w, p = pipeline(X, y, train)
    w_leak, p_leak = pipeline(with_leak, y, train)
    ratio, auc = np.exp(10 * w[0]), scratch.auc(y[test], p[test])
    leak = _("The model includes `hba1c`, which is not known when the decision is made.")
    test_rows_fitted = _("The model was fitted to the test rows too.")
    w_all, p_all = pipeline(X, y, is_clear)
    last_parts = [
        Number(
            _("What is the odds ratio for 10 more years of age?"),
            ratio,
            (np.exp(w[0]), _("That is for one year. Multiply the weight by 10 first.")),
            (1 / ratio, _("That is for the answer “no”. Make “yes” the positive class.")),
            (np.exp(10 * w_leak[0]), leak),
            (np.exp(10 * w_all[0]), test_rows_fitted),
            (
                np.exp(10 * pipeline(X, y, is_training)[0][0]),
                _("The borderline rows were counted as “no”. Drop them."),
            ),
            (
                np.exp(10 * pipeline(X, y, complete)[0][0]),
                _("Rows with a gap were dropped. Fill them instead."),
            ),
        ),
        Number(
            _("What is the AUC on the test rows?"),
            auc,
            (scratch.auc(y[train], p[train]), _("That is the AUC on the training rows.")),
            (scratch.auc(y[test], p_leak[test]), leak),
            (scratch.auc(y[test], p_all[test]), test_rows_fitted),
            (
                scratch.auc(y[test], p[test] >= 0.5),
                _("AUC needs the probabilities, not the predicted labels."),
            ),
            places=4,
        ),
    ]
    table = people.assign(set=np.where(is_training, "train", "test"))
    return Problem(
        given=[
            _(
                "This file is your own sample from the lesson's US survey (NHANES). Build a model "
                "that helps a clinic to choose who is offered the HbA1c test. This is practice, "
                "not medical advice."
            ),
            DataFile(table.to_csv(index=False, lineterminator="\n")),
            _(
                "Predict “yes” in `diabetes`, and first drop the rows that say “borderline”. The "
                "column `set` marks the training and test rows. Use every measurement that the "
                "clinic knows before the test, and no other. Fill gaps with medians, without "
                "leakage. Fit with no penalty, all the way to the minimum."
            ),
        ],
        parts=[*first_parts, *last_parts],
        working=[
            _(
                "Leave out `hba1c`: it is the very test that we are deciding on. Take the medians "
                "and the fit from the training rows alone. With your file's name in `FILE`, this "
                "code prints the four answers."
            ),
            Code(SOLUTION),
            formula("e^(10w) = e^({}) = {}", 10 * w[0], ratio),
        ],
    )
