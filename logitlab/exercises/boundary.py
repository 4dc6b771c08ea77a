"""Lesson 04: the decision boundary."""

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
    usual,
    wrong,
)
from logitlab.language import translator
from logitlab.scratch import Vector, logit, predict, predict_proba, sigmoid

_ = translator(__name__)


def boundary_depth(x1: Vector, w: Vector, b: float, threshold: float) -> Vector:
    """For each value in x1, the x2 at which the probability equals the threshold."""
    return (logit(np.array(threshold)) - b - w[0] * x1) / w[1]


# The scores are 0, 0.25, -1.5, 3 and -0.5: one on the boundary, and one between 0 and 0.5.
TWO_FEATURES = (
    np.array([[2.0, 1.0], [0.5, 0.125], [1.0, 1.25], [4.0, 0.5], [-1.0, -0.25]]),
    np.array([1.0, -2.0]),
    0.0,
)
THREE_FEATURES = (
    np.array([[1.0, 0.0, 2.0], [-2.0, 1.0, 0.5], [0.5, 3.0, -1.0], [3.0, -1.0, 1.0]]),
    np.array([0.5, -0.25, 1.0]),
    -0.75,
)


def random_scores(draw: Draw) -> Case:
    X, _y, w, b = draw.model()
    return X, w, b


PREDICT_PROBA = Exercise(
    predict_proba,
    cases=[TWO_FEATURES, THREE_FEATURES],
    random_case=random_scores,
    hints=[
        _("There are two steps: the score of every row, then the sigmoid of those scores."),
        _("`X @ w` gives one dot product for each row. Add `b` to get the scores."),
        _(
            "Write `return sigmoid(...)`, with the whole score, bias included, in place of the dots."
        ),
    ],
    mistakes=[
        Mistake(
            "no_sigmoid",
            lambda X, w, b: X @ w + b,
            _("These are the scores. Pass them through `sigmoid` to get probabilities."),
        ),
        Mistake(
            "order",
            lambda X, w, b: w @ X,
            _("With `@`, the order matters. Put the matrix on the left: `X @ w`."),
        ),
        Mistake(
            "star",
            lambda X, w, b: sigmoid(X * w + b),
            _(
                "`X * w` multiplies but never adds, so each row keeps a number per feature. Use `X @ w`."
            ),
        ),
        Mistake(
            "column",
            lambda X, w, b: predict_proba(X, w, b)[:, None],
            _(
                "The values are right, but they form a column of shape (m, 1). Compared with a flat "
                "`y`, it would broadcast to m × m. Leave out the reshaping."
            ),
        ),
        Mistake(
            "no_bias",
            lambda X, w, b: sigmoid(X @ w),
            _("The bias is missing. Add `b` to every score."),
        ),
        Mistake(
            "bias_outside",
            lambda X, w, b: sigmoid(X @ w) + b,
            _("The bias is part of the score, so it goes inside the sigmoid's brackets."),
        ),
        Mistake(
            "two_features",
            lambda X, w, b: predict_proba(X[:, :2], w[:2], b),
            _("This uses only the first two columns. `X @ w` works for any number of features."),
        ),
    ],
)


def random_decisions(draw: Draw) -> Case:
    case = random_scores(draw)
    return *case, draw.threshold(predict_proba(*case))


PREDICT = Exercise(
    predict,
    cases=[(*TWO_FEATURES, 0.5), (*THREE_FEATURES, 0.8), (*THREE_FEATURES, 0.15)],
    random_case=random_decisions,
    hints=[
        _("Start from the probabilities: `p = predict_proba(X, w, b)`."),
        _("`p >= threshold` compares every value at once, and gives True or False for each."),
        _("Put brackets round that comparison, and add `.astype(int)` to get 1 and 0."),
    ],
    mistakes=[
        Mistake(
            "score_threshold",
            lambda X, w, b, threshold: X @ w + b >= threshold,
            _(
                "This compares the score with the threshold. The threshold is a probability, "
                "so compare it with `predict_proba(X, w, b)`."
            ),
        ),
        Mistake(
            "fixed_threshold",
            lambda X, w, b, threshold: predict(X, w, b),
            _("This always cuts at 0.5. Use the argument `threshold`."),
        ),
        Mistake(
            "rounded",
            lambda X, w, b, threshold: predict_proba(X, w, b) > 0.5,
            _("This always cuts at 0.5. Compare with the argument `threshold`, using `>=`."),
        ),
        Mistake(
            "if_on_array",
            usual.ARRAY_AS_CONDITION,
            _(
                "`if` needs one True or False, and here there is one for each row. "
                "Use `.astype(int)` on the comparison instead."
            ),
        ),
        Mistake(
            "strict",
            lambda X, w, b, threshold: predict_proba(X, w, b) > threshold,
            _("Nearly. A probability exactly equal to the threshold counts as 1, so use `>=`."),
        ),
        Mistake(
            "swapped",
            lambda X, w, b, threshold: 1 - predict(X, w, b, threshold),
            _("The labels are swapped. A high probability must give 1."),
        ),
        Mistake(
            "probabilities",
            lambda X, w, b, threshold: predict_proba(X, w, b),
            _("These are still probabilities. Compare them with the threshold to get labels."),
        ),
    ],
)

COUNT_FROM_ZERO = _("Python counts from 0, so w₁ is `w[0]` and w₂ is `w[1]`.")


def random_boundary(draw: Draw) -> Case:
    w = np.array([draw.number(), draw.nonzero()])
    return draw.numbers(draw.size()), w, draw.number(), draw.probability()


BOUNDARY_DEPTH = Exercise(
    boundary_depth,
    cases=[
        (np.array([-1.0, 0.0, 4.0]), np.array([3.0, -2.0]), 1.0, 0.8),
        (np.array([-5.0, 0.5, 2.0, 7.0]), np.array([-0.5, 4.0]), -3.0, 0.5),
    ],
    random_case=random_boundary,
    hints=[
        COUNT_FROM_ZERO,
        _(
            "The score on the boundary is `logit(threshold)`. Take `b` and `w[0] * x1` away from it."
        ),
        _("Put brackets round all of `logit(threshold) - b - w[0] * x1`, then divide by `w[1]`."),
    ],
    mistakes=[
        Mistake("counts_from_one", Raises(IndexError, "index 2 is out of bounds"), COUNT_FROM_ZERO),
        Mistake(
            "bias_sign",
            lambda x1, w, b, threshold: boundary_depth(x1, w, -b, threshold),
            _("`b` has the wrong sign. It is subtracted from both sides."),
        ),
        Mistake(
            "no_logit",
            lambda x1, w, b, threshold: (threshold - b - w[0] * x1) / w[1],
            _("The threshold is a probability. Turn it into a score first, with `logit`."),
        ),
        Mistake(
            "fixed_threshold",
            lambda x1, w, b, threshold: boundary_depth(x1, w, b, 0.5),
            _(
                "This is the line for a threshold of 0.5 only. Start from `logit(threshold)`, not from 0."
            ),
        ),
        Mistake(
            "weights_swapped",
            lambda x1, w, b, threshold: boundary_depth(x1, w[::-1], b, threshold),
            _("The weights are swapped. `w[0]` multiplies `x1`, and `w[1]` goes at the bottom."),
        ),
        Mistake(
            "brackets",
            lambda x1, w, b, threshold: logit(threshold) - b - w[0] * x1 / w[1],
            _("Only the last term is divided. Put brackets round the whole top of the fraction."),
        ),
    ],
)

check = Checker(PREDICT_PROBA, PREDICT, BOUNDARY_DEPTH)

quiz = Quiz(
    Question(
        _(
            "X has 50 rows and 4 columns. What does `predict_proba(X, w, b)` need, and what does it give?"
        ),
        wrong(
            _("It needs 50 weights and gives 4 probabilities"),
            _("The other way round. Weights belong to the columns, and probabilities to the rows."),
        ),
        right(
            _("It needs 4 weights and gives 50 probabilities"),
            _("There is one weight for each feature, and one probability for each example."),
        ),
        wrong(
            _("It needs 4 weights and gives 200 probabilities"),
            _(
                "`X * w` would give 200 numbers. The dot product adds each row's four into one score."
            ),
        ),
    ),
    Question(
        _("A bird's score is 0.3 and the threshold is 0.5. Which label does it get?"),
        wrong(
            _("0, because 0.3 is below the threshold"),
            _("The threshold is for the probability, not the score. Here σ(0.3) is about 0.57."),
        ),
        wrong(
            _("It depends on the size of the weights"),
            _("The weights have already done their work. The score alone fixes the probability."),
        ),
        right(
            _("1, because the score is above 0"),
            _("A threshold of 0.5 needs a score of logit(0.5) = 0, and 0.3 is more than that."),
        ),
    ),
    Question(
        _("You raise the threshold from 0.5 to 0.9. What happens?"),
        right(
            _("The boundary slides, and the probabilities stay the same"),
            _(
                "The weights and the bias are untouched. Only the score needed rises, from 0 to logit(0.9)."
            ),
        ),
        wrong(
            _("The boundary turns, and the probabilities stay the same"),
            _(
                "Its slope is −w₁/w₂, which has no threshold in it. The new line is parallel to the old."
            ),
        ),
        wrong(
            _("The boundary slides, and the probabilities all fall"),
            _("`predict_proba` never sees the threshold. Only the labels can change."),
        ),
    ),
    Question(
        _("Of 1,000 payments, 10 are frauds. A fraud detector has an accuracy of 99%. Is it good?"),
        wrong(
            _("Yes: it catches 99% of the frauds"),
            _(
                "Accuracy counts all the payments. The 10 that it gets wrong could be the 10 frauds."
            ),
        ),
        right(
            _("We cannot tell: it may catch no fraud at all"),
            _(
                'Always answering "no fraud" is right 990 times in 1,000. Compare with that baseline.'
            ),
        ),
        wrong(
            _("No: a good model makes no mistakes"),
            _("Where the classes overlap, even the best boundary makes some mistakes."),
        ),
    ),
)
