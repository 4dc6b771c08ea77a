"""Lesson 08: judging a model."""

from collections.abc import Callable, Iterator
from itertools import count
from typing import Any

import numpy as np

from logitlab.checking import (
    Case,
    Checker,
    Draw,
    Exercise,
    Facts,
    Mistake,
    Question,
    Quiz,
    Raises,
    right,
    usual,
    wrong,
)
from logitlab.language import translator
from logitlab.scratch import (
    Matrix,
    Vector,
    accuracy,
    auc,
    confusion_matrix,
    precision,
    recall,
    train_test_split,
)

_ = translator(__name__)


def total_cost(y: Vector, predicted: Vector, cost_fp: float, cost_fn: float) -> float:
    """The cost of all the mistakes: cost_fp for each false alarm and cost_fn for each miss."""
    counts = confusion_matrix(y, predicted)
    return cost_fp * counts[0, 1] + cost_fn * counts[1, 0]


def qualities(split: Callable, X: Matrix, y: Vector, size: int, seed: int) -> Iterator[Any]:
    """Each thing that a good split does, and whether this one does it. Later ones need earlier."""
    X_train, X_test, y_train, y_test = parts = split(X, y, size, seed)
    yield "parts_in_order", [np.ndim(part) for part in parts] == [2, 2, 1, 1]
    yield "numpy_arrays", all(isinstance(part, np.ndarray) for part in parts)
    yield "test_size_right", len(X_test) == size
    rows, given = np.vstack([X_train, X_test]).tolist(), X.tolist()
    yield "every_row_once", sorted(rows) == sorted(given)
    order = [given.index(row) for row in rows]
    yield "labels_match", len(y_test) == size and np.array_equal(y[order], [*y_train, *y_test])
    yield "shuffled", np.ptp(order[-size:]) >= size
    yield "repeatable", np.array_equal(X_test, split(X, y, size, seed)[1])
    yield "seed_used", not np.array_equal(X_test, split(X, y, size, seed + 1)[1])


def report_on_split(split: Callable, X: Matrix, y: Vector, size: int, seed: int) -> Any:
    """Any fair shuffle is right, so compare qualities, up to the first that is lacking."""
    parts = split(X, y, size, seed)
    if not isinstance(parts, tuple | list) or len(parts) != 4:
        return parts
    report = {}
    for name, holds in qualities(split, X, y, size, seed):
        report[name] = bool(holds)
        if not holds:
            break
    return Facts(**report)


def split_with(**changes: Callable) -> Callable:
    """The right split, with some of its four parts spoilt."""

    def split(X: Matrix, y: Vector, size: int, seed: int) -> tuple[Any, ...]:
        names = ["X_train", "X_test", "y_train", "y_test"]
        parts = zip(names, train_test_split(X, y, size, seed), strict=True)
        return tuple(changes.get(name, np.asarray)(part) for name, part in parts)

    return split


def numbered_rows(m: int) -> tuple[Matrix, Vector]:
    return np.arange(2.0 * m).reshape(m, 2), (np.arange(m) % 5 < 2).astype(int)


fresh_seeds = count()


def random_split(draw: Draw) -> Case:
    """Both sets are large enough that a fair shuffle never looks like none. A seed may be 0."""
    m = draw.whole(50, 70)
    X = np.column_stack([draw.numbers(m, draw.whole(0, 3)), np.arange(m)])
    return X, draw.both_labels(m), draw.whole(12, m - 12), draw.whole(0, 2)


TRAIN_TEST_SPLIT = Exercise(
    train_test_split,
    cases=[(*numbered_rows(60), 25, 3), (*numbered_rows(101), 70, 8)],
    observe=report_on_split,
    random_case=random_split,
    draws=8,
    hints=[
        _("Shuffle the row numbers, not the rows. Then the same numbers can pick from X and y."),
        _(
            "Make `order = np.random.default_rng(seed).permutation(len(y))`. "
            "The test rows are `order[:test_size]`, and the training rows are all the others."
        ),
        _("With those called `test` and `train`, return `X[train], X[test], y[train], y[test]`."),
    ],
    mistakes=[
        Mistake(
            "order",
            lambda X, y, size, seed: (X, y, X, y),
            _("Return the four parts in this order: `X_train, X_test, y_train, y_test`."),
        ),
        Mistake(
            "lists",
            split_with(X_train=list),
            _("The lesson needs NumPy arrays. Put `np.array(...)` round each of the parts."),
        ),
        Mistake(
            "sizes",
            lambda X, y, size, seed: train_test_split(X, y, len(y) - size, seed),
            _("The test set must have exactly `test_size` rows. It is a count, not a share."),
        ),
        Mistake(
            "overlap",
            split_with(X_train=lambda part: part[1:]),
            _("Some rows are used twice or lost. Each row goes into exactly one of the two sets."),
        ),
        Mistake(
            "unpaired",
            split_with(y_train=lambda part: 1 - part),
            _("Rows have lost their own labels. Use the same shuffled row numbers for X and y."),
        ),
        Mistake(
            "unshuffled",
            lambda X, y, size, seed: (X[size:], X[:size], y[size:], y[:size]),
            _("The test set is one block of neighbouring rows. Shuffle before you cut."),
        ),
        Mistake(
            "unseeded",
            lambda X, y, size, seed: train_test_split(X, y, size, next(fresh_seeds)),
            _("The same seed gave two different splits. Use `np.random.default_rng(seed)`."),
        ),
        Mistake(
            "fixed_seed",
            lambda X, y, size, seed: train_test_split(X, y, size, 0),
            _("Every seed gives the same split. Use the argument `seed`, not a fixed number."),
        ),
    ],
)

# The first case has four different counts: TN 4, FP 1, FN 3, TP 2.
DECISIONS = [
    (np.array([0, 1, 0, 1, 1, 0, 0, 1, 0, 1]), np.array([0, 1, 0, 0, 1, 1, 0, 0, 0, 0])),
    (np.array([1, 0, 0, 1, 0, 1, 0]), np.array([1, 1, 1, 1, 0, 0, 1])),
    (np.array([0, 1, 0]), np.array([0, 0, 0])),
    (np.array([0, 0, 0]), np.array([0, 1, 0])),
]


def random_decisions(draw: Draw) -> Case:
    m = draw.size() + draw.whole(0, 5)
    return draw.labels(m), draw.labels(m)


CONFUSION_MATRIX = Exercise(
    confusion_matrix,
    cases=DECISIONS,
    random_case=random_decisions,
    hints=[
        _("Each count needs two conditions: one on `y` and one on `predicted`."),
        _("Count the false alarms with `fp = np.sum((y == 0) & (predicted == 1))`."),
        _("Count the other three in the same way, then return `np.array([[tn, fp], [fn, tp]])`."),
    ],
    mistakes=[
        Mistake(
            "transposed",
            lambda y, predicted: confusion_matrix(y, predicted).T,
            _("FP and FN have changed places. A row is the truth and a column is the prediction."),
        ),
        Mistake(
            "yes_first",
            lambda y, predicted: confusion_matrix(1 - y, 1 - predicted),
            _("Class 0 comes first, so TN is at the top left and TP is at the bottom right."),
        ),
        Mistake(
            "and",
            usual.ARRAY_AS_CONDITION,
            _("Join conditions on arrays with `&`, not `and`, and put brackets round each one."),
        ),
    ],
)

ACCURACY_INSTEAD = Mistake(
    "accuracy", accuracy, _("This is accuracy. The true negatives have no part in this measure.")
)


def unguarded(bottom: Callable) -> list[Mistake]:
    """0 / 0 is nan with NumPy's numbers, and an error with Python's."""
    advice = _("Here the bottom of the fraction is 0. Test for that first, and return 0.")
    return [
        Mistake("empty", lambda y, predicted: (y @ predicted) / bottom(y, predicted), advice),
        Mistake("zero_division", Raises(ZeroDivisionError), advice),
    ]


PRECISION = Exercise(
    precision,
    cases=DECISIONS,
    random_case=random_decisions,
    hints=[
        _("`(tn, fp), (fn, tp) = confusion_matrix(y, predicted)` gives you the four counts."),
        _(
            "The flagged rows number `tp + fp`. If that is 0, return 0. Otherwise divide `tp` by it."
        ),
    ],
    mistakes=[
        Mistake(
            "recall", recall, _("This is recall. For precision, divide by the number flagged.")
        ),
        ACCURACY_INSTEAD,
        *unguarded(lambda y, predicted: predicted.sum()),
    ],
)

RECALL = Exercise(
    recall,
    cases=DECISIONS,
    random_case=random_decisions,
    hints=[
        _("The top of the fraction is the same as for precision. Only the bottom changes."),
        _(
            "The real positives number `tp + fn`. If that is 0, return 0. Otherwise divide `tp` by it."
        ),
    ],
    mistakes=[
        Mistake(
            "precision",
            precision,
            _("This is precision. For recall, divide by the number that really are 1."),
        ),
        ACCURACY_INSTEAD,
        *unguarded(lambda y, predicted: y.sum()),
    ],
)


def gaps(y: Vector, p: Vector) -> Matrix:
    """Each positive's p minus each negative's."""
    return p[y == 1][:, None] - p[y == 0]


def random_ranking(draw: Draw) -> Case:
    m = draw.size(2)
    return draw.both_labels(m), draw.probabilities(m)


AUC = Exercise(
    auc,
    cases=[
        (np.array([0, 1, 0, 1, 0]), np.array([0.1, 0.3, 0.4, 0.8, 0.2])),
        (np.array([1, 0, 0, 1, 0, 1, 0]), np.array([0.6, 0.6, 0.2, 0.9, 0.7, 0.2, 0.1])),
    ],
    random_case=random_ranking,
    hints=[
        _("Start with `positives = p[y == 1]` and `negatives = p[y == 0]`."),
        _("For one positive, called `one`, the share that it beats is `np.mean(one > negatives)`."),
        _(
            "Add `np.mean(one == negatives) / 2` for the ties. "
            "Do this for each positive, and return the mean of the results."
        ),
    ],
    mistakes=[
        Mistake(
            "reversed",
            lambda y, p: auc(y, -p),
            _("This counts the pairs that the negative wins. Turn the comparison round."),
        ),
        Mistake(
            "ties_lost",
            lambda y, p: np.mean(gaps(y, p) > 0),
            _("Your ties count for nothing. A pair with equal probabilities counts as half."),
        ),
        Mistake(
            "ties_won",
            lambda y, p: np.mean(gaps(y, p) >= 0),
            _("Your ties count as wins. A pair with equal probabilities counts as half."),
        ),
        Mistake(
            "ties_ranked",
            lambda y, p: auc(y, p.argsort().argsort()),
            _(
                "Sorting gives equal probabilities different ranks, so a tie wins or loses by "
                "its place in the array. A pair with equal probabilities counts as half."
            ),
        ),
        Mistake(
            "count",
            lambda y, p: auc(y, p) * gaps(y, p).size,
            _("This is the number of wins. Divide it by the number of pairs."),
        ),
        Mistake(
            "side_by_side",
            Raises(ValueError, "could not be broadcast together"),
            _(
                "NumPy compares two arrays place by place, not in every pair. "
                "Loop over the positives, and compare each one with all the negatives."
            ),
        ),
    ],
)

TOTAL_COST = Exercise(
    total_cost,
    cases=[(*DECISIONS[0], 10, 70), (*DECISIONS[1], 2.5, 4), (*DECISIONS[2], 1, 0)],
    random_case=lambda draw: (*random_decisions(draw), abs(draw.number()), abs(draw.number())),
    hints=[
        _("Only the two kinds of mistake cost anything. Your `confusion_matrix` counts both."),
        _(
            "Get the four counts as you did for precision, then add `cost_fp * fp` and `cost_fn * fn`."
        ),
    ],
    mistakes=[
        Mistake(
            "swapped",
            lambda y, predicted, cost_fp, cost_fn: total_cost(y, predicted, cost_fn, cost_fp),
            _("The costs are swapped. A miss is a row where `y` is 1 and `predicted` is 0."),
        ),
        Mistake(
            "mean",
            lambda y, *others: total_cost(y, *others) / len(y),
            _("This is the cost per row. Return the total."),
        ),
    ],
)

check = Checker(TRAIN_TEST_SPLIT, CONFUSION_MATRIX, PRECISION, RECALL, AUC, TOTAL_COST)

quiz = Quiz(
    Question(
        _("One payment in 100 is a fraud. A detector has an accuracy of 99%. What do you know?"),
        wrong(
            _("It catches 99 frauds in every 100"),
            _("That would be a recall of 99%. Accuracy is mostly about the honest payments here."),
        ),
        wrong(
            _("99 of every 100 alarms are real"),
            _("That would be a precision of 99%. This detector may never raise an alarm at all."),
        ),
        right(
            _("It may be catching no fraud at all"),
            _("Always saying no also scores 99%. Ask for the confusion matrix."),
        ),
    ),
    Question(
        _("Which of these leaks the test set into the model?"),
        right(
            _("Choosing the best columns from all the rows, then splitting"),
            _("The test labels helped to choose the columns, so the test score will flatter them."),
        ),
        wrong(
            _("Scaling the test rows with the training set's mean"),
            _("This is the right way. Information goes from training to test, never back."),
        ),
        wrong(
            _("Shuffling all the rows together, then splitting"),
            _("A shuffle learns nothing from the values. It only decides where each row goes."),
        ),
    ),
    Question(
        _("You halve every probability that a model gives. What happens to its AUC?"),
        wrong(
            _("It is halved as well"),
            _("AUC asks only which of two rows is higher, and halving both does not change that."),
        ),
        right(
            _("It stays the same"),
            _("The order of the rows is unchanged. It is the calibration that you have spoilt."),
        ),
        wrong(
            _("It falls to 0.5"),
            _("That takes an order no better than guessing. This order is as good as before."),
        ),
    ),
    Question(
        _(
            "A miss costs 4 times as much as a false alarm. The model is calibrated. Which threshold?"
        ),
        wrong(_("0.8"), _("That flags fewer rows and makes more misses, the expensive mistake.")),
        wrong(_("0.25"), _("Close, but the bottom of the fraction is the sum of both costs.")),
        right(_("0.2"), _("1 / (1 + 4) = 0.2. At that probability both choices cost the same.")),
        wrong(_("0.5"), _("That is best only when the two mistakes cost the same.")),
    ),
    Question(
        _(
            "One person in 100 is ill. A test has 90% sensitivity and 90% specificity. "
            "What share of those it flags are ill?"
        ),
        wrong(
            _("About 90%"),
            _("That is the share of the ill who are flagged. The question asks for the precision."),
        ),
        right(
            _("About 8%"),
            _(
                "Of 1,000 people, it flags 9 of the 10 who are ill and 99 of the 990 who are not: 9 / 108."
            ),
        ),
        wrong(
            _("About 50%"),
            _(
                "That would need as many real alarms as false ones. The healthy are far more common."
            ),
        ),
    ),
)
