"""Lesson 12: the diabetes project."""

from collections.abc import Callable

import numpy as np

from logitlab.checking import (
    Case,
    Checker,
    Draw,
    Exercise,
    Mistake,
    Question,
    Quiz,
    Raises,
    right,
    wrong,
)
from logitlab.language import translator
from logitlab.scratch import Matrix, ScratchLogisticRegression, Vector, fill_missing, standardize

_ = translator(__name__)


def predict_risk(X_train: Matrix, y_train: Vector, X_new: Matrix) -> Vector:
    """Fill, standardize and fit, learning only from the training rows. Return p for X_new."""
    train, new = fill_missing(X_train, X_train), fill_missing(X_new, X_train)
    model = ScratchLogisticRegression(learning_rate=4, no_of_iterations=500)
    model.fit(standardize(train, train), y_train)
    return model.predict_proba(standardize(new, train))


def screening_threshold(y: Vector, p: Vector, target: float) -> float:
    """The highest value in p that, used as the threshold, gives a recall of at least target."""
    positives = p[y == 1]
    return max(t for t in positives if np.mean(positives >= t) >= target)


def gappy(m: int, seed: int) -> Matrix:
    """Skewed columns on different scales, each with a gap."""
    X = Draw(seed).array(range(8, 32), m, 3) ** 2 * [0.125, 0.0625, 0.015625]
    X[[0, 2, 3], [1, 0, 2]] = np.nan
    return X


def filling_with(values: Callable) -> Callable:
    return lambda X, X_train: np.where(np.isnan(X), values(X, X_train), X)


def random_gaps(draw: Draw) -> Case:
    """A column may have many gaps or none, but it has a value in the training rows."""
    n = draw.whole(1, 3)
    X, X_train = draw.numbers(draw.size(), n), draw.numbers(draw.size(2), n)
    for rows in (X, X_train[1:]):
        rows[draw.array([True, False, False], *rows.shape)] = np.nan
    return X, X_train


FILL_MISSING = Exercise(
    fill_missing,
    cases=[
        (
            np.array([[np.nan, 7], [4, np.nan], [6, 9]]),
            np.array([[1, 10], [2, np.nan], [9, 20], [np.nan, 90]]),
        ),
        (gappy(5, seed=1), gappy(9, seed=2)),
    ],
    random_case=random_gaps,
    hints=[
        _("Look up `np.isnan` and `np.nanmedian`. You need one median for each column."),
        _("`np.where` can choose between `np.nanmedian(X_train, axis=0)` and `X`."),
    ],
    mistakes=[
        Mistake(
            "own_median",
            filling_with(lambda X, X_train: np.nanmedian(X, axis=0)),
            _("These medians come from `X`. Take them from `X_train`."),
        ),
        Mistake(
            "mean",
            filling_with(lambda X, X_train: np.nanmean(X_train, axis=0)),
            _("This fills with the mean. Use the median."),
        ),
        Mistake(
            "one_median",
            filling_with(lambda X, X_train: np.nanmedian(X_train)),
            _("This is one median for the whole table. `axis=0` gives one for each column."),
        ),
        Mistake(
            "zeros_too",
            lambda X, X_train: fill_missing(np.where(X == 0, np.nan, X), X_train),
            _("This replaces the zeros too. A 0 is a real value here: fill only the `nan`s."),
        ),
        Mistake(
            "still_missing",
            lambda X, X_train: X,
            _(
                "The gaps are still there. `X == np.nan` is never true, so use `np.isnan`. "
                "And `np.median` of a column with a gap is `nan`, so use `np.nanmedian`."
            ),
        ),
    ],
)


def scaled_by_itself(X_train: Matrix, y_train: Vector, X_new: Matrix) -> Vector:
    train, new = fill_missing(X_train, X_train), fill_missing(X_new, X_train)
    return predict_risk(standardize(train, train), y_train, standardize(new, new))


def left_unscaled(X_train: Matrix, y_train: Vector, X_new: Matrix) -> Vector:
    train = fill_missing(X_train, X_train)
    return predict_risk(standardize(train, train), y_train, fill_missing(X_new, X_train))


def random_people(draw: Draw) -> Case:
    """Enough rows, with labels mixed enough, for any sound descent to reach the same minimum."""
    X = draw.array(range(-4, 5), 36, 2) / 64
    X[draw.array([True, *[False] * 7], 36, 2)] = np.nan
    return X[:30], draw.array([0, 1], 30), X[30:]


PREDICT_RISK = Exercise(
    predict_risk,
    cases=[(gappy(40, seed=3), (np.arange(40) % 3 == 0).astype(int), gappy(5, seed=4))],
    random_case=random_people,
    draws=1,
    hints=[
        _("Whatever you do to the training rows, do to the new rows, with the training numbers."),
        _(
            "Start with `train = fill_missing(X_train, X_train)` "
            "and `new = fill_missing(X_new, X_train)`."
        ),
        _(
            "Fit on `standardize(train, train)`, then call `predict_proba(standardize(new, train))`."
        ),
    ],
    mistakes=[
        Mistake(
            "own_fill",
            lambda X_train, y, X_new: predict_risk(X_train, y, fill_missing(X_new, X_new)),
            _("The new rows are filled with their own medians. Use those of the training rows."),
        ),
        Mistake(
            "own_scale",
            scaled_by_itself,
            _("The new rows are standardized by themselves. Use the filled training rows."),
        ),
        Mistake(
            "unscaled",
            left_unscaled,
            _(
                "The new rows reach the model unscaled. Standardize them too, "
                "using the training rows as they were before you standardized those."
            ),
        ),
        Mistake(
            "gap_in_scale",
            Raises(ValueError, r"X\[\d+, \d+\]"),  # the guard names the gap so, in any language
            _("One gap makes a column's mean `nan`. Give `standardize` only filled arrays."),
        ),
        Mistake(
            "labels",
            lambda *data: predict_risk(*data) >= 0.5,
            _("These are labels. Return probabilities, with `predict_proba`."),
        ),
    ],
)

RANKED = (
    np.array([1, 0, 1, 0, 1, 0, 0, 1, 0, 1]),
    np.array([0.9, 0.8, 0.3, 0.35, 0.6, 0.1, 0.25, 0.15, 0.05, 0.45]),
)
TIED = np.array([1, 1, 0, 1, 1, 0]), np.array([0.4, 0.7, 0.5, 0.4, 0.2, 0.1])

TOO_LOW = _("This threshold catches everyone. Return the highest one that reaches the target.")


def random_screening(draw: Draw) -> Case:
    m = draw.size(3)
    return draw.both_labels(m), draw.probabilities(m), draw.whole(1, 8) / 8


SCREENING_THRESHOLD = Exercise(
    screening_threshold,
    cases=[(*RANKED, 0.65), (*RANKED, 0.4), (*TIED, 0.5), (*TIED, 0.9)],
    random_case=random_screening,
    hints=[
        _("Recall changes only when the threshold passes the p of someone whose y is 1."),
        _("Try each value of `p[y == 1]` as the threshold, from the highest down."),
        _("Return the first `t` for which `recall(y, (p >= t).astype(int)) >= target`."),
    ],
    mistakes=[
        Mistake("lowest", lambda y, p, target: p[y == 1].min(), TOO_LOW),
        Mistake("lowest_of_all", lambda y, p, target: p.min(), TOO_LOW),
        Mistake(
            "beyond_target",
            lambda y, p, target: screening_threshold(y, p, target + 1e-9),
            _(
                "A recall equal to the target is enough, so this threshold is lower than it need be."
            ),
        ),
        Mistake(
            "everyone",
            lambda y, p, target: screening_threshold(np.ones_like(y), p, target),
            _("This flags that share of all the people. Recall counts only those whose y is 1."),
        ),
        Mistake(
            "between",
            lambda y, p, target: np.quantile(p[y == 1], 1 - target),
            _("`np.quantile` can fall between two people. Return one of the values in `p`."),
        ),
    ],
)

check = Checker(FILL_MISSING, PREDICT_RISK, SCREENING_THRESHOLD)

quiz = Quiz(
    Question(
        _("A new patient has no blood pressure reading. What should the model use for it?"),
        wrong(_("Zero"), _("The model would read that as a real, and impossibly low, pressure.")),
        right(
            _("The training set's median"),
            _("The model was trained and judged with that rule, so its score holds for that rule."),
        ),
        wrong(
            _("The median of today's patients"),
            _("Then one person's risk would depend on who else came that day."),
        ),
    ),
    Question(
        _("HbA1c raises the AUC a lot. Why did we leave it out?"),
        wrong(
            _("It has too many missing values"),
            _("Blood pressure has more, and we kept it. Gaps can be filled."),
        ),
        wrong(
            _("It makes the model overfit"),
            _("The gain was on rows that the model had not seen, so it is not overfitting."),
        ),
        right(
            _("It is not known when the decision is made"),
            _("It is the result of the very test that we are deciding whether to offer."),
        ),
    ),
    Question(
        _("Recall on the test set comes out a little under your target. What do you do?"),
        right(
            _("Report it as it is, with its interval"),
            _("A test score moves with luck. The interval tells the reader by how much."),
        ),
        wrong(
            _("Lower the threshold until the test set reaches it"),
            _("Then the test set has chosen the threshold, and can no longer judge it."),
        ),
        wrong(
            _("Try other seeds until a split reaches it"),
            _("That picks a lucky test set. The model would be no better for new patients."),
        ),
    ),
    Question(
        _("A clinic in Kandy asks to use this model. What does it need first?"),
        wrong(
            _("More steps of gradient descent"),
            _("The fit is already at the minimum. More steps cannot change whose data it is."),
        ),
        right(
            _("A test on people like its own patients"),
            _("Our scores describe a US sample. Both the order and the calibration may differ."),
        ),
        wrong(
            _("A narrower bootstrap interval"),
            _("The interval covers luck in this sample. It says nothing about another country."),
        ),
    ),
    Question(
        _(
            "You fill a column's gaps with its median, then call `summary()`. What do its intervals assume?"
        ),
        wrong(
            _("That the rows with gaps were dropped"),
            _("Those rows are all in the fit, with the median in each gap."),
        ),
        wrong(
            _("That the filled values are uncertain"),
            _(
                "The model cannot tell which values were filled. Multiple imputation would add that doubt."
            ),
        ),
        right(
            _("That every filled value was really measured"),
            _(
                "So they can be too narrow, or in the wrong place. "
                "Say so, and compare with the complete rows."
            ),
        ),
    ),
)
