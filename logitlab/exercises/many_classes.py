"""Lesson 15: more than two classes."""

from collections.abc import Callable

import numpy as np

from logitlab.checking import Case, Checker, Draw, Exercise, Mistake, Question, Quiz, right, wrong
from logitlab.language import translator
from logitlab.scratch import (
    Matrix,
    Vector,
    cross_entropy,
    one_epoch,
    one_hot,
    sigmoid,
    softmax,
    softmax_gradients,
)

_ = translator(__name__)

ROWS = np.array([[1.0, 2.0], [-1.0, 0.5], [2.0, -1.0], [0.5, 0.0], [-2.0, 1.5]])
LABELS = one_hot(np.array([2, 0, 1, 0, 0]), 3).astype(int)
WEIGHTS, BIASES = np.array([[0.5, -1.0, 0.0], [1.0, 0.25, -0.5]]), np.array([0.0, 0.5, -1.0])


def random_labels(draw: Draw) -> tuple[Vector, int]:
    k = draw.whole(2, 5)
    return draw.array(range(k), draw.size()), k


def random_scores(draw: Draw) -> Case:
    Y = one_hot(*random_labels(draw))
    return Y, draw.scores(*Y.shape)


def random_model(draw: Draw) -> Case:
    Y, n = one_hot(*random_labels(draw)), draw.whole(1, 4)
    m, k = Y.shape
    return draw.numbers(m, n), Y, draw.numbers(n, k), draw.numbers(k)


ONE_HOT = Exercise(
    one_hot,
    cases=[(np.array([2, 0, 1, 2]), 3), (np.array([1, 0, 1]), 4), (np.array([3]), 5)],
    random_case=random_labels,
    hints=[
        _("`np.eye(k)` is a k × k matrix with ones on its diagonal. Its row 2 is the label 2."),
        _("An array of row numbers picks out those rows: `np.eye(k)[y]`."),
    ],
    mistakes=[
        Mistake(
            "on_its_side",
            lambda y, k: one_hot(y, k).T,
            _("Rows and columns have changed places. Each label needs its own row."),
        ),
        Mistake(
            "k_from_y",
            lambda y, k: one_hot(y, y.max() + 1),
            _("A class is missing from these labels, but it still needs its column. Use `k`."),
        ),
        Mistake(
            "whole_columns",
            lambda y, k: np.tile(one_hot(y, k).max(axis=0), (len(y), 1)),
            _(
                "Whole columns were set to 1. Pair each row with its label: `[np.arange(len(y)), y]`."
            ),
        ),
        Mistake(
            "from_one",
            lambda y, k: one_hot(y - 1, k),
            _("Each 1 is one column too early. The labels already count from 0."),
        ),
    ],
)


def loss_from(log_p: Callable[[Matrix], Matrix]) -> Callable:
    """cross_entropy, with this way from the scores to the logarithms of the probabilities."""

    def attempt(Y: Matrix, Z: Matrix) -> float:
        with np.errstate(all="ignore"):
            return -(Y * log_p(Z)).sum(axis=1).mean()

    return attempt


MEAN_OF_ALL = _(
    "This is k times too small. Add up over the classes, and average only over the rows."
)

CROSS_ENTROPY = Exercise(
    cross_entropy,
    cases=[
        (LABELS[:2], np.array([[0.0, 1.0, 2.0], [3.0, -1.0, 0.5]])),
        (LABELS, ROWS @ WEIGHTS),
        (LABELS[:2], np.array([[800.0, 799.0, 0.0], [-900.0, -902.0, -901.0]])),
    ],
    random_case=random_scores,
    hints=[
        _("Start with `shifted = Z - Z.max(axis=1, keepdims=True)`."),
        _(
            "Each row's S is `np.exp(shifted).sum(axis=1)`. Its own score is `(Y * shifted).sum(axis=1)`."
        ),
        _("Subtract the own score from `np.log` of S, then take the mean over the rows."),
    ],
    mistakes=[
        Mistake("mean_of_all", lambda Y, Z: cross_entropy(Y, Z) / Y.shape[1], MEAN_OF_ALL),
        Mistake(
            "mean_of_all_logs", loss_from(lambda Z: np.log(softmax(Z)) / Z.shape[1]), MEAN_OF_ALL
        ),
        Mistake(
            "half_shifted",
            lambda Y, Z: cross_entropy(Y, Z) - Z.max(axis=1).mean(),
            _("Only the first term uses the shifted scores. Use them in the second term too."),
        ),
        Mistake(
            "one_total",
            loss_from(lambda Z: (S := Z - Z.max(axis=1)[:, None]) - np.log(np.exp(S).sum())),
            _("S was added up over the whole matrix. Each row needs its own: use `axis=1`."),
        ),
        Mistake(
            "log_of_zero",
            loss_from(lambda Z: np.log(softmax(Z))),
            _(
                "A very large or very small power has spoiled the logarithm. Shift each row by its "
                "own maximum, and take the logarithm of S, not of the probabilities."
            ),
        ),
    ],
)


def slopes_from(probabilities: Callable[[Matrix], Matrix]) -> Callable:
    """softmax_gradients, with this in place of the softmax."""

    def attempt(X: Matrix, Y: Matrix, W: Matrix, b: Vector) -> tuple[Matrix, Vector]:
        error = probabilities(X @ W + b) - Y
        return X.T @ error / len(X), error.mean(axis=0)

    return attempt


def changed(change: Callable[[Matrix, Vector], tuple]) -> Callable:
    return lambda *model: change(*softmax_gradients(*model))


SOFTMAX_GRADIENTS = Exercise(
    softmax_gradients,
    cases=[(ROWS[:4], LABELS[:4], WEIGHTS, BIASES), (ROWS, LABELS, -2 * WEIGHTS, BIASES + 1)],
    random_case=random_model,
    hints=[
        _(
            "`error = softmax(X @ W + b) - Y` has a row for each example and a column for each class."
        ),
        _(
            "`dW` is `X.T @ error / len(X)`. For `db`, take the mean down each column, with `axis=0`."
        ),
    ],
    mistakes=[
        Mistake(
            "no_softmax",
            slopes_from(lambda Z: Z),
            _("These errors come from the scores. Put the scores through `softmax` first."),
        ),
        Mistake(
            "sigmoids",
            slopes_from(sigmoid),
            _("Separate sigmoids train one class against the rest. Use `softmax`."),
        ),
        Mistake(
            "one_db",
            changed(lambda dW, db: (dW, db.mean())),
            _("`db` is one number, but each class has a bias. Take the mean with `axis=0`."),
        ),
        Mistake(
            "on_its_side",
            changed(lambda dW, db: (dW.T, db)),
            _("`dW` is on its side. It needs a row for each feature: `X.T @ error`."),
        ),
        Mistake(
            "no_bias",
            lambda X, Y, W, b: softmax_gradients(X, Y, W, 0 * b),
            _("The scores lack the biases. They are `X @ W + b`."),
        ),
    ],
)


def on_first(count: Callable[[int, int], int]) -> Callable:
    """one_epoch on the first count(m, batch_size) rows."""

    def attempt(X: Matrix, Y: Matrix, W: Matrix, b: Vector, rate: float, size: int) -> tuple:
        end = count(len(X), size)
        return one_epoch(X[:end], Y[:end], W, b, rate, size)

    return attempt


def on_all_rows(X: Matrix, Y: Matrix, W: Matrix, b: Vector, rate: float, size: int) -> tuple:
    for _start in range(0, len(X), size):
        W, b = one_epoch(X, Y, W, b, rate, len(X))
    return W, b


ONE_EPOCH = Exercise(
    one_epoch,
    cases=[
        (ROWS[:4], LABELS[:4], WEIGHTS, BIASES, 0.5, 2),
        (ROWS, LABELS, WEIGHTS, BIASES, 0.25, 3),
        (ROWS, LABELS, WEIGHTS, BIASES, 1.5, 1),
        (ROWS, LABELS, WEIGHTS, BIASES, 0.5, 8),
    ],
    random_case=lambda draw: (*random_model(draw), draw.positive() / 4, draw.whole(1, 5)),
    draws=20,
    hints=[
        _("`range(0, len(X), batch_size)` gives the first row of each batch."),
        _("A batch is `X[start : start + batch_size]`, with the same rows of `Y`."),
        _("Inside the loop, call `softmax_gradients` on the batch, then move both `W` and `b`."),
    ],
    mistakes=[
        Mistake(
            "first_only",
            on_first(lambda m, size: size),
            _("Only the first batch was used. Put `return` after the loop, not inside it."),
        ),
        Mistake(
            "last_dropped",
            on_first(lambda m, size: m - m % size),
            _("The last, smaller batch was left out. A slice may safely run past the end."),
        ),
        Mistake(
            "all_rows",
            on_all_rows,
            _("Every step used all the rows. Give `softmax_gradients` only the batch."),
        ),
        Mistake(
            "uphill",
            lambda X, Y, W, b, rate, size: one_epoch(X, Y, W, b, -rate, size),
            _("These steps go uphill. Subtract the gradients."),
        ),
        Mistake(
            "no_rate",
            lambda X, Y, W, b, rate, size: one_epoch(X, Y, W, b, 1, size),
            _("Multiply the gradient by the learning rate."),
        ),
    ],
)

check = Checker(ONE_HOT, CROSS_ENTROPY, SOFTMAX_GRADIENTS, ONE_EPOCH)

quiz = Quiz(
    Question(
        _("A bird's scores are 1, 2 and 3. Which scores give the same probabilities?"),
        wrong(
            _("2, 4 and 6"),
            _("Doubling widens the gaps. The same class wins, but with a higher probability."),
        ),
        right(
            _("−1, 0 and 1"),
            _("Every score fell by 2, so the differences are the same."),
        ),
        wrong(
            _("0, 0 and 3"),
            _("The top score is the same, but its rivals are weaker, so its share grows."),
        ),
    ),
    Question(
        _(
            "The probabilities are 0.7, 0.2 and 0.1, and the second class is true. What is the loss?"
        ),
        wrong(
            _("−ln 0.7"),
            _("That is the class that the model chose. The loss looks at the true class."),
        ),
        wrong(
            _("1 − 0.2"),
            _("That is the size of the true class's error. The loss takes a logarithm."),
        ),
        right(
            _("−ln 0.2"),
            _("The one-hot label picks out the probability of the true class."),
        ),
    ),
    Question(
        _(
            "A photo may show a dog, a cat, both or neither. You want a probability for each animal."
        ),
        right(
            _("Train a yes/no model for each animal"),
            _("Both answers can be yes, so the probabilities must not share a total of 1."),
        ),
        wrong(
            _("Use softmax with the classes dog and cat"),
            _(
                "Softmax assumes that exactly one class is true. It could never say both or neither."
            ),
        ),
        wrong(
            _("Write 1 for dog and 2 for cat, and fit a straight line"),
            _("Class numbers are only names. A cat is not twice a dog."),
        ),
    ),
    Question(
        _("You train on 1,000 rows for 3 epochs, with a batch size of 50. How many steps is that?"),
        wrong(
            _("3 steps"),
            _("That is one step an epoch, which happens only when a batch holds every row."),
        ),
        right(
            _("60 steps"),
            _("An epoch has 1,000 / 50 = 20 batches, and each batch gives one step."),
        ),
        wrong(
            _("150 steps"),
            _("50 is the number of rows in a batch, not the number of batches."),
        ),
    ),
)
