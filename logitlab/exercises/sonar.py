"""Lesson 11: the sonar project."""

import numpy as np

from logitlab import LogisticRegression
from logitlab.checking import Case, Checker, Draw, Exercise, Mistake, Question, Quiz, right, wrong
from logitlab.language import translator
from logitlab.scratch import Matrix, Vector, accuracy, sigmoid, standardize

_ = translator(__name__)


def baseline_accuracy(y_train: Vector, y_new: Vector) -> float:
    """The accuracy on y_new of always giving the commoner label of y_train (1 in a tie)."""
    commoner = int(y_train.mean() >= 0.5)
    return np.mean(y_new == commoner)


def mine_scores(X_fit: Matrix, y_fit: Vector, X_new: Matrix, l2: float) -> Vector:
    """Scale and fit using only X_fit and y_fit, then return the score z of each row of X_new."""
    model = LogisticRegression(l2=l2).fit(standardize(X_fit, X_fit), y_fit)
    return model.decision_function(standardize(X_new, X_fit))


def decision_cost(y: Vector, p: Vector, threshold: float, miss_cost: float) -> float:
    """1 for each inspected rock, plus miss_cost for each mine that is not inspected."""
    inspected = p >= threshold
    false_alarms = np.sum(inspected & (y == 0))
    misses = np.sum(~inspected & (y == 1))
    return false_alarms + miss_cost * misses


def accuracy_interval(y: Vector, predicted: Vector) -> tuple[float, float]:
    """The accuracy minus 1.96 standard errors, and the accuracy plus 1.96 standard errors."""
    a = accuracy(y, predicted)
    margin = 1.96 * np.sqrt(a * (1 - a) / len(y))
    return a - margin, a + margin


def scores_as_given(X_fit: Matrix, y_fit: Vector, X_new: Matrix, l2: float) -> Vector:
    return LogisticRegression(l2=l2).fit(X_fit, y_fit).decision_function(X_new)


def scores_scaled_together(X_fit: Matrix, y_fit: Vector, X_new: Matrix, l2: float) -> Vector:
    both = np.vstack([X_fit, X_new])
    return scores_as_given(standardize(X_fit, both), y_fit, standardize(X_new, both), l2)


def stretched_interval(y: Vector, predicted: Vector, factor: float) -> tuple[float, ...]:
    a = accuracy(y, predicted)
    return tuple(a + factor * (end - a) for end in accuracy_interval(y, predicted))


BASELINE_ACCURACY = Exercise(
    baseline_accuracy,
    cases=[
        (np.array([1, 1, 0]), np.array([1, 0, 0, 0])),
        (np.array([0, 1, 0, 0]), np.array([0, 1, 0, 0, 1])),
        (np.array([0, 1]), np.array([1, 1, 0, 1, 1])),
    ],
    random_case=lambda draw: (draw.both_labels(draw.size()), draw.labels(draw.size())),
    hints=[
        _("The mean of zeros and ones is the share of ones."),
        _("The commoner label is `int(y_train.mean() >= 0.5)`."),
        _("Compare `y_new` with that label using `==`, and return the mean."),
    ],
    mistakes=[
        Mistake(
            "peeks",
            lambda y_train, y_new: baseline_accuracy(y_new, y_new),
            _("This picks the label by looking at `y_new`. Pick it from `y_train`."),
        ),
        Mistake(
            "training_score",
            lambda y_train, y_new: baseline_accuracy(y_train, y_train),
            _("This is the accuracy on `y_train`. Measure it on `y_new`."),
        ),
        Mistake(
            "always_one",
            lambda y_train, y_new: y_new.mean(),
            _("This always answers 1. Sometimes 0 is the commoner label in `y_train`."),
        ),
        Mistake(
            "tie",
            lambda y_train, y_new: np.mean(y_new == (y_train.mean() > 0.5)),
            _("Only the tie is wrong. When both labels are equally common, answer 1."),
        ),
    ],
)

FITTING_ROWS = np.array([[0.1, 30], [0.4, 10], [0.2, 50], [0.9, 20], [0.6, 70]])
FITTING_LABELS = np.array([0, 0, 1, 1, 1])
NEW_ROWS = np.array([[0.3, 80], [0.8, 40], [1.0, 15]])


def random_echoes(draw: Draw) -> Case:
    n = draw.whole(1, 3)
    X = draw.table(n)
    return (
        X,
        draw.both_labels(len(X)),
        draw.numbers(draw.size(), n),
        draw.one_of([0.375, 1.25, 2.75]),
    )


MINE_SCORES = Exercise(
    mine_scores,
    cases=[(FITTING_ROWS, FITTING_LABELS, NEW_ROWS, l2) for l2 in (2.0, 0.3)],
    random_case=random_echoes,
    draws=4,
    hints=[
        _("`standardize(A, B)` scales A by the columns of B. Here B is `X_fit` both times."),
        _("Fit with `model = LogisticRegression(l2=l2).fit(standardize(X_fit, X_fit), y_fit)`."),
        _("Give `standardize(X_new, X_fit)` to `model.decision_function`, and return the result."),
    ],
    mistakes=[
        Mistake(
            "unscaled",
            scores_as_given,
            _("Nothing is standardized, so the penalty is unfair to columns with small values."),
        ),
        Mistake(
            "new_unscaled",
            lambda X, y, new, l2: scores_as_given(standardize(X, X), y, new, l2),
            _(
                "`X_new` is not scaled by the original `X_fit`. "
                "If you replace `X_fit` with its scaled copy, scale `X_new` first."
            ),
        ),
        Mistake(
            "own_scale",
            lambda X, y, new, l2: scores_as_given(standardize(X, X), y, standardize(new, new), l2),
            _("`X_new` is scaled by its own columns. Use `standardize(X_new, X_fit)`."),
        ),
        Mistake(
            "leak",
            scores_scaled_together,
            _("The new rows leak into the scaling. Take it from `X_fit` alone."),
        ),
        Mistake(
            "no_penalty",
            lambda X, y, new, l2: mine_scores(X, y, new, 0),
            _("The model has no penalty. Make it with `LogisticRegression(l2=l2)`."),
        ),
        Mistake(
            "labels",
            lambda *case: mine_scores(*case) >= 0,
            _("These are predicted labels. Return the scores, from `decision_function`."),
        ),
        *(
            Mistake(
                code,
                function,
                _("These are probabilities. Return the scores, from `decision_function`."),
            )
            for code, function in [
                ("probabilities", lambda *case: sigmoid(mine_scores(*case))),
                ("two_columns", lambda *case: sigmoid(np.outer(mine_scores(*case), [-1, 1]))),
            ]
        ),
    ],
)

OBJECTS = np.array([0, 0, 0, 1, 1, 0, 1])
CHANCES = np.array([0.1, 0.4, 0.7, 0.2, 0.9, 0.6, 0.55])


def random_decisions(draw: Draw) -> Case:
    p = draw.probabilities(draw.size())
    threshold = draw.threshold(p) if draw.whole(0, 9) else 0.0
    return draw.labels(len(p)), p, threshold, draw.positive()


DECISION_COST = Exercise(
    decision_cost,
    cases=[(OBJECTS, CHANCES, 0.3, 5), (OBJECTS, CHANCES, 0.7, 10)],
    random_case=random_decisions,
    hints=[
        _("Start with `inspected = p >= threshold`. Then count the two kinds of mistake."),
        _("The false alarms are `np.sum(inspected & (y == 0))`."),
        _("The misses are `np.sum(~inspected & (y == 1))`. Multiply only these by `miss_cost`."),
    ],
    mistakes=[
        Mistake(
            "swapped",
            lambda y, p, t, cost: cost * decision_cost(y, p, t, 1 / cost),
            _("The costs are swapped. The missed mine is the one that costs `miss_cost`."),
        ),
        Mistake(
            "equal_costs",
            lambda y, p, t, cost: decision_cost(y, p, t, 1),
            _("This counts the mistakes. Multiply the misses by `miss_cost`."),
        ),
        Mistake(
            "every_dive",
            lambda y, p, t, cost: decision_cost(y, p, t, cost) + np.sum(y[p >= t]),
            _("A dive that finds a mine is not wasted. Only an inspected rock costs 1."),
        ),
        Mistake(
            "strict",
            lambda y, p, t, cost: decision_cost(y, p, np.nextafter(t, 1), cost),
            _("An echo exactly at the threshold is inspected too. Use `>=`."),
        ),
        Mistake(
            "mean",
            lambda y, p, t, cost: decision_cost(y, p, t, cost) / len(y),
            _("This is the cost per echo. Return the total."),
        ),
    ],
)


def random_predictions(draw: Draw) -> Case:
    m = draw.size()
    return draw.labels(m), draw.labels(m)


ACCURACY_INTERVAL = Exercise(
    accuracy_interval,
    cases=[
        (np.array([1, 0, 0, 1, 0, 0, 0, 1, 0, 0]), np.array([1, 0, 1, 0, 0, 1, 0, 1, 1, 0])),
        (np.tile([1, 0, 1, 1], 6), np.tile([1, 0, 0, 1], 6)),
    ],
    random_case=random_predictions,
    hints=[
        _("Start with `a = accuracy(y, predicted)`. The number of answers is `len(y)`."),
        _("The standard error is `np.sqrt(a * (1 - a) / len(y))`."),
        _("Multiply it by 1.96 and call that `margin`. Return `a - margin, a + margin`."),
    ],
    mistakes=[
        Mistake(
            "one_error",
            lambda y, predicted: stretched_interval(y, predicted, 1 / 1.96),
            _("This reaches one standard error each way. A 95% interval needs 1.96 of them."),
        ),
        Mistake(
            "no_m",
            lambda y, predicted: stretched_interval(y, predicted, len(y) ** 0.5),
            _("This is too wide. Divide by the number of answers, inside the square root."),
        ),
        Mistake(
            "m_outside",
            lambda y, predicted: stretched_interval(y, predicted, len(y) ** -0.5),
            _("This is too narrow. The division by m belongs inside the square root."),
        ),
        Mistake(
            "no_root",
            lambda y, predicted: stretched_interval(
                y, predicted, np.std(y == predicted) / len(y) ** 0.5
            ),
            _("This uses the variance. The standard error is its square root."),
        ),
        Mistake(
            "high_first",
            lambda y, predicted: accuracy_interval(y, predicted)[::-1],
            _("The ends are swapped. Return the low one first."),
        ),
    ],
)

check = Checker(BASELINE_ACCURACY, MINE_SCORES, DECISION_COST, ACCURACY_INTERVAL)

quiz = Quiz(
    Question(
        _("With no penalty, your model gets every training echo right. What should you do next?"),
        wrong(
            _("Take more steps, until the warning goes away"),
            _("Separated data has no minimum to reach. The weights would just keep growing."),
        ),
        right(
            _("Add a penalty, and judge it on held-out rows"),
            _("The penalty makes a best fit exist, and held-out rows show how good it is."),
        ),
        wrong(
            _("Report it, since no model could do better"),
            _("With 60 weights and few rows, a model can fit the luck in its training set."),
        ),
    ),
    Question(
        _("In cross-validation, which rows should give the means for standardizing?"),
        wrong(
            _("Every row in the file, for the best estimate"),
            _("Then both the test set and the held-out fold leak into the fit."),
        ),
        wrong(
            _("The whole training set, once, before the folds"),
            _("The test set is safe, but each held-out fold has helped to set its own scale."),
        ),
        right(
            _("Only the rows used for fitting, in each turn"),
            _("Then the held-out fold is as new to the model as a future echo would be."),
        ),
    ),
    Question(
        _("A missed mine costs 9 false alarms. An echo has p = 0.2. What is the cheaper order?"),
        right(
            _("Inspect, because the threshold is 0.1"),
            _("On average, sailing on costs 9 × 0.2 = 1.8, and inspecting wastes only 0.8."),
        ),
        wrong(
            _("Sail on, because it is probably a rock"),
            _("It probably is. But a threshold of 0.5 suits only mistakes that cost the same."),
        ),
        wrong(
            _("Sail on, because the threshold is 0.9"),
            _("A costly miss lowers the threshold. It is 1 / (9 + 1)."),
        ),
    ),
    Question(
        _("A navy asks how well this model finds other kinds of mine. What do you answer?"),
        wrong(
            _("About 83%, as the test set showed"),
            _("The test echoes came from the same two objects as the training echoes."),
        ),
        right(
            _("These data cannot tell us that"),
            _("They hold one cylinder and one rock. We would need to test on other objects."),
        ),
        wrong(
            _("At least 72%, the interval's low end"),
            _("The interval covers the luck of picking echoes, not a change to new objects."),
        ),
    ),
)
