"""Lesson 09: when it goes wrong."""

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
from logitlab.scratch import (
    Matrix,
    Vector,
    cross_validate,
    gradients,
    penalized_gradients,
    polynomial_features,
    sigmoid,
    softmax,
)

_ = translator(__name__)


def with_penalty(on_w: float, on_b: float = 0, mean: bool = True) -> Callable:
    """penalized_gradients with these multiples of the penalty's slope."""

    def attempt(X: Matrix, y: Vector, w: Vector, b: float, l2: float) -> tuple[Vector, float]:
        dw, db = gradients(X, y, w, b)
        strength = l2 / len(y) if mean else l2
        return dw + on_w * strength * w, db + on_b * strength * b

    return attempt


ROWS = np.array([[2.0, 3.0], [-1.0, 0.5], [0.0, -2.0], [1.5, 1.0], [-3.0, 2.0]])
LABELS = np.array([1, 0, 0, 1, 1])

PENALIZED_GRADIENTS = Exercise(
    penalized_gradients,
    cases=[
        (ROWS[:3], LABELS[:3], np.array([0.5, -1.5]), 0.7, 6.0),
        (ROWS, LABELS, np.array([-2.0, 0.25]), -1.2, 0.3),
        (ROWS[:, :1], LABELS, np.array([1.5]), 0.4, 0.0),
    ],
    random_case=lambda draw: (*draw.model(), abs(draw.number())),
    hints=[
        _("Start with `dw, db = gradients(X, y, w, b)`. Only one of the two needs changing."),
        _("λ is `l2` and m is `len(y)`. NumPy can scale the whole of `w` at once."),
        _("Add `l2 * w / len(y)` to `dw`, and return that together with `db`."),
    ],
    mistakes=[
        Mistake("no_penalty", with_penalty(0), _("This is the old gradient. Add λw/m to `dw`.")),
        Mistake(
            "pushes_out",
            with_penalty(-1),
            _("Add the penalty's slope. The descent step does the subtracting."),
        ),
        Mistake(
            "no_m",
            with_penalty(1, mean=False),
            _("The penalty is m times too strong. Divide it by the number of examples."),
        ),
        Mistake(
            "n_for_m",
            lambda X, y, w, b, l2: penalized_gradients(X, y, w, b, l2 * len(y) / len(w)),
            _("This divides by the number of weights. m is the number of examples, `len(y)`."),
        ),
        *(
            Mistake(code, with_penalty(factor), _("The 2s cancel, so no 2 is left in the slope."))
            for code, factor in [("halved", 0.5), ("doubled", 2)]
        ),
        Mistake("bias_too", with_penalty(1, 1), _("The bias has no penalty. Leave `db` as it is.")),
    ],
)


POLYNOMIAL_FEATURES = Exercise(
    polynomial_features,
    cases=[(ROWS[:3], 2), (ROWS[:1], 3), (ROWS, 3), (ROWS[:3], 1), (ROWS[:1], 8)],
    random_case=lambda draw: (draw.numbers(draw.size(), 2), draw.whole(1, 5)),
    hints=[
        _("Take the columns with `u, v = X[:, 0], X[:, 1]`, and start an empty list."),
        _("Use two loops: `total` in `range(1, degree + 1)`, then `k` in `range(total + 1)`."),
        _("Append `u ** (total - k) * v ** k`. After the loops, use `np.column_stack`."),
    ],
    mistakes=[
        Mistake(
            "ones",
            lambda X, degree: np.c_[np.ones(len(X)), polynomial_features(X, degree)],
            _("The first column is all ones. Start the total power at 1, not 0."),
        ),
        Mistake(
            "one_short",
            lambda X, degree: polynomial_features(X, degree - 1),
            _("The highest degree is missing. `range` stops before its last number."),
        ),
        Mistake(
            "no_v_alone",
            lambda X, degree: np.delete(
                polynomial_features(X, degree), np.cumsum(np.arange(2, degree + 2)) - 1, axis=1
            ),
            _("v, v² and so on are missing. The power of v must reach the total itself."),
        ),
        Mistake(
            "no_products",
            lambda X, degree: np.hstack([X**k for k in range(1, degree + 1)]),
            _("The products of u and v, such as uv, are missing."),
        ),
        Mistake(
            "v_first",
            lambda X, degree: polynomial_features(X[:, ::-1], degree),
            _("u and v have changed places. Each total starts with the highest power of u."),
        ),
        Mistake(
            "on_its_side",
            lambda X, degree: polynomial_features(X, degree).T,
            _("The features came out as rows. Join them with `np.column_stack`."),
        ),
    ],
)


def sum_of_y_test(X_train: Matrix, y_train: Vector, X_test: Matrix, y_test: Vector) -> float:
    return np.sum(y_test)


def mix_of_all_four(X_train: Matrix, y_train: Vector, X_test: Matrix, y_test: Vector) -> float:
    """Changes if any part holds the wrong rows, but not with their order."""
    return np.sum(X_train) + 3 * np.sum(y_train) + 7 * np.sum(X_test) + 19 * np.sum(y_test)


def in_blocks(fit_and_score: Callable, X: Matrix, y: Vector, k: int) -> list[float]:
    blocks = np.array_split(np.arange(len(y)), k)
    return [fit_and_score(np.delete(X, i, 0), np.delete(y, i), X[i], y[i]) for i in blocks]


def passing(*order: int) -> Callable:
    """cross_validate, handing over its four arrays in this order."""
    return lambda score, X, y, k: cross_validate(
        lambda *parts: score(*(parts[i] for i in order)), X, y, k
    )


def random_folds(draw: Draw) -> Case:
    m = draw.size(3)
    return mix_of_all_four, draw.numbers(m, draw.whole(1, 3)), draw.labels(m), draw.whole(2, m)


CROSS_VALIDATE = Exercise(
    cross_validate,
    cases=[
        (sum_of_y_test, ROWS, LABELS, 2),
        (mix_of_all_four, np.arange(14.0).reshape(7, 2) ** 2, np.array([1, 0, 0, 1, 1, 0, 1]), 3),
        (mix_of_all_four, ROWS, LABELS, 5),
    ],
    random_case=random_folds,
    draws=20,
    hints=[
        _("`fold = np.arange(len(y)) % k` gives each row its fold."),
        _("In a loop over `turn` in `range(k)`, `test = fold == turn` marks the test rows."),
        _("Collect `fit_and_score(X[~test], y[~test], X[test], y[test])` in a list."),
    ],
    mistakes=[
        Mistake(
            "averaged",
            lambda *arguments: cross_validate(*arguments).mean(),
            _("Return all k results, not their mean."),
        ),
        Mistake(
            "first_only",
            lambda *arguments: cross_validate(*arguments)[:1],
            _("Only the first fold had its turn. Put `return` after the loop, not inside it."),
        ),
        Mistake(
            "swapped",
            passing(2, 3, 0, 1),
            _("Training and test rows have changed places. The one fold is the test set."),
        ),
        Mistake(
            "argument_order",
            passing(0, 2, 1, 3),
            _("The order is `X_train, y_train, X_test, y_test`: both training arrays come first."),
        ),
        Mistake(
            "leak",
            lambda score, X, y, k: cross_validate(lambda *parts: score(X, y, *parts[2:]), X, y, k),
            _("The model trains on every row, so it has seen its test. Leave that fold out."),
        ),
        Mistake("blocks", in_blocks, _("These folds are blocks. Deal the rows out with `% k`.")),
    ],
)


def shifted_by(Z: Matrix, shift: float) -> Matrix:
    powers = np.exp(Z - shift)
    with np.errstate(invalid="ignore"):
        return powers / powers.sum(axis=1, keepdims=True)


def random_scores(draw: Draw) -> Case:
    return (draw.scores(draw.size(), draw.whole(2, 4)),)


SOFTMAX = Exercise(
    softmax,
    cases=[
        (np.array([[0.0, 1.0, 2.0], [3.0, -1.0, 0.5]]),),
        (ROWS,),
        (np.array([[800.0, 799.0, 0.0], [-900.0, -902.0, -901.0]]),),
    ],
    random_case=random_scores,
    hints=[
        _("`Z.max(axis=1, keepdims=True)` holds each row's largest score. Subtract it from `Z`."),
        _("Let `powers` be `np.exp` of that. Divide it by `powers.sum(axis=1, keepdims=True)`."),
    ],
    mistakes=[
        Mistake(
            "by_column",
            lambda Z: softmax(Z.T).T,
            _("Your columns add up to 1, but the rows should. Use `axis=1`."),
        ),
        Mistake(
            "no_keepdims",
            Raises(ValueError, r"broadcast together with shapes \(2,3\) \(2,\)"),
            _("The shapes do not match. Give `keepdims=True` to both `max` and `sum`."),
        ),
        Mistake(
            "no_maximum",
            lambda Z: shifted_by(Z, 0),
            _("A large score overflowed. Subtract each row's maximum before `np.exp`."),
        ),
        Mistake(
            "one_maximum",
            lambda Z: shifted_by(Z, Z.max()),
            _("A row of very low scores became 0 divided by 0. Subtract each row's own maximum."),
        ),
        Mistake(
            "sigmoids",
            sigmoid,
            _("Separate sigmoids do not add up to 1. Divide each power by its row's total."),
        ),
    ],
)

check = Checker(PENALIZED_GRADIENTS, POLYNOMIAL_FEATURES, CROSS_VALIDATE, SOFTMAX)

quiz = Quiz(
    Question(
        _("Training accuracy is 100%, and the weights grow however long you train. What helps?"),
        wrong(
            _("Taking many more steps"),
            _("The classes are separated, so there is no minimum for more steps to reach."),
        ),
        right(
            _("Adding an L2 penalty"),
            _("Large weights now have a cost, so the total has a minimum."),
        ),
        wrong(
            _("Lowering the learning rate"),
            _("The weights would grow more slowly, but they would still never stop."),
        ),
    ),
    Question(
        _("Which single row can move a fitted weight the most?"),
        wrong(
            _("A wrong label close to the boundary"),
            _("The model was unsure there anyway, and an ordinary input gives an ordinary pull."),
        ),
        wrong(
            _("A right label far from the boundary"),
            _("Its error p − y is almost 0, so it hardly pulls at all."),
        ),
        right(
            _("A wrong label far from the boundary"),
            _("Its pull is a large error times a large input."),
        ),
    ),
    Question(
        _("Two columns are near twins. Their weights are 4 and −2. What can you conclude?"),
        right(
            _("Together they raise the score, but the shares are unreliable"),
            _("The data fixes the sum. Another sample might give −1 and 3."),
        ),
        wrong(
            _("The first raises the risk and the second protects against it"),
            _("With near twins, even the signs can change from one sample to the next."),
        ),
        wrong(
            _("The model's predictions for similar new rows will be poor"),
            _("Those predictions depend on the sum of the weights, which is steady."),
        ),
    ),
    Question(
        _("The training loss is 0.02 and the cross-validated loss is 0.60. What do you try?"),
        wrong(
            _("A higher degree or a weaker penalty"),
            _("That cures underfitting, where both losses are high. Here it widens the gap."),
        ),
        right(
            _("A lower degree or a stronger penalty"),
            _("The gap shows overfitting. Both changes leave less freedom to learn accidents."),
        ),
        wrong(
            _("Dropping the rows that it gets wrong"),
            _("That hides the mistakes without mending them. New data will have such rows too."),
        ),
    ),
    Question(
        _("Why not choose λ by the lowest loss on the test set?"),
        wrong(
            _("The test set always favours λ = 0"),
            _("It is the training loss that always favours no penalty."),
        ),
        wrong(
            _("The penalty can be chosen only for separated data"),
            _("A penalty also helps with correlated columns and with overfitting."),
        ),
        right(
            _("The winner's test loss would look too good"),
            _("It won partly by luck on those rows, so they are no longer a fair test."),
        ),
    ),
)
