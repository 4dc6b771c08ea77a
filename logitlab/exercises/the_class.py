"""Lesson 07: the class."""

import itertools
import warnings
from collections.abc import Callable, Container, Iterator
from functools import partial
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
    wrong,
)
from logitlab.language import translator
from logitlab.scratch import (
    Matrix,
    UnfinishedWarning,
    Vector,
    as_features,
    as_labels,
    gradients,
    sigmoid,
    warn_if_unfinished,
)
from logitlab.scratch import ScratchLogisticRegression as Model

_ = translator(__name__)


def call(method: Callable, model: Model, X: Any, *rest: Any) -> Any:
    """The method's result, or the fact that it refuses untidy data."""
    untidy_y = any(np.ndim(y) > 1 or np.max(y) > 1 for y in rest)
    untidy = untidy_y or isinstance(X, list) or np.isnan(X).any()
    try:
        return method(model, X, *rest)
    except (ValueError, AttributeError) as error:
        if untidy:
            return Facts(error=type(error).__name__)
        raise


def after_step(method: Callable, model: Model, X: Matrix, y: Vector) -> Facts:
    result = call(method, model, X, y)
    return result if isinstance(result, Facts) else Facts(w=model.w, b=model.b)


def after_fit(method: Callable, model: Model, X: Matrix, y: Vector) -> Facts:
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        result = call(method, model, X, y)
    if isinstance(result, Facts):
        return result
    warns = any(warning.category is UnfinishedWarning for warning in caught)
    return Facts(w=model.w, b=model.b, returns_self=result is model, warns=warns)


def prepared(w: list[float], b: float, learning_rate: float = 0.5, steps: int = 3) -> Model:
    model = Model(learning_rate, steps)
    model.w, model.b = np.array(w), b
    return model


def step(self: Model, X: Matrix, y: Vector, w_times: float, b_times: float) -> Model:
    """Move each parameter by a multiple of its right step."""
    dw, db = gradients(X, y, self.w, self.b)
    self.w = self.w - w_times * self.learning_rate * dw
    self.b = self.b - b_times * self.learning_rate * db
    return self


def faulty_fit(faults: Container[str], self: Model, X: Any, y: Vector) -> Model | None:
    if "no_features" not in faults:
        checked = as_features(X)
        X = X if "features_dropped" in faults else checked
    if "no_labels" not in faults:
        checked = as_labels(y, len(X))
        y = y if "labels_dropped" in faults else checked
    if "no_zeros" not in faults and not ("zeros_once" in faults and hasattr(self, "w")):
        self.w, self.b = np.zeros(X.shape[1]), 0.0
    arguments: Any = (self, X, y) if "self_twice" in faults else (X, y)
    if "early_warning" in faults:
        warn_if_unfinished(self, X, y)
    for _step in range(1 if "one_step" in faults else self.no_of_iterations):
        self.update_weights(*arguments)
    if "no_warning" not in faults:
        warn_if_unfinished(self, X, y)
    return None if "no_return" in faults else self


MISSING_SELF = Mistake(
    "missing_self",
    Raises(
        (NameError, TypeError),
        r"(name|variable) '(w|b|learning_rate|no_of_iterations)'"
        r"|\b(update_weights|predict_proba)\(\) missing 1 ",
    ),
    _(
        "A `self.` is missing. The model's attributes and methods are reached through it: "
        "write `self.w`, not `w`. The message below names the one that lacks it."
    ),
)
NO_FEATURE_GUARD = _(
    "X is not guarded. Pass it through `as_features`, and use the array that comes back."
)

ROWS = np.array([[1.0, 2.0], [-1.0, 0.5], [2.0, -1.0]])
LABELS = np.array([1, 0, 0])
GAPPED = np.array([[1.0, 2.0], [-1.0, np.nan], [2.0, -1.0]])
COLUMN = np.array([[-2.0], [-1.0], [0.0], [1.0], [1.5]])
MIXED = np.array([0, 1, 0, 1, 1])
USED = prepared([0.5, -1.0], 0.25)


def random_training(draw: Draw) -> Case:
    X, y, w, b = draw.model()
    return prepared(w.tolist(), b, draw.positive() / 2, draw.size()), X, y


UPDATE_WEIGHTS = Exercise(
    Model.update_weights,
    cases=[(USED, ROWS, LABELS), (prepared([-0.75], 1.0, learning_rate=0.1), COLUMN, MIXED)],
    observe=after_step,
    random_case=random_training,
    hints=[
        _("The model's current values are `self.w`, `self.b` and `self.learning_rate`."),
        _("Get both slopes first: `dw, db = gradients(X, y, self.w, self.b)`."),
        _("Then write `self.w = self.w - self.learning_rate * dw`, and a line like it for b."),
    ],
    mistakes=[
        MISSING_SELF,
        Mistake(
            "not_stored",
            lambda self, X, y: None,
            _(
                "The model has not changed. A plain `w = ...` is forgotten when the method ends. "
                "Store the new values in `self.w` and `self.b`."
            ),
        ),
        Mistake(
            "new_w",
            lambda self, X, y: step(step(self, X, y, 1, 0), X, y, 0, 1),
            _(
                "`b` was moved with a gradient from the new `w`. Compute `dw` and `db` once, "
                "before you change either parameter."
            ),
        ),
        Mistake(
            "uphill",
            lambda self, X, y: step(self, X, y, -1, -1),
            _("The step goes uphill. The gradient points up the slope, so subtract it."),
        ),
        Mistake(
            "no_rate",
            lambda self, X, y: step(self, X, y, 1 / self.learning_rate, 1 / self.learning_rate),
            _("The step is the whole gradient. Multiply it by `self.learning_rate`."),
        ),
        Mistake(
            "summed",
            lambda self, X, y: step(self, X, y, len(y), len(y)),
            _("The step is m times too long. The gradient is a mean over the rows, not a sum."),
        ),
        Mistake(
            "b_still",
            lambda self, X, y: step(self, X, y, 1, 0),
            _("`self.w` moved, but `self.b` did not. Store the new bias in `self.b` too."),
        ),
    ],
)

FIT_ADVICE = {
    "no_zeros": _(
        "Training carried on from the model's old weights. Every call to `fit` must first set "
        "`self.w` and `self.b` to zeros. Check that both have their `self.`."
    ),
    "no_return": _("End with `return self`, so that `fit` hands back the trained model."),
    "no_features": NO_FEATURE_GUARD,
    "no_labels": _("y is not guarded. Write `y = as_labels(y, len(X))` before the loop."),
    "no_warning": _(
        "An unfinished fit gives no warning. Call `warn_if_unfinished(self, X, y)` after the loop."
    ),
    "one_step": _("Only one step was taken. Use a loop, and keep `return self` outside it."),
    "self_twice": _("Python passes `self` for you. Write just `self.update_weights(X, y)`."),
    "early_warning": _("Even a finished fit warns. Call `warn_if_unfinished` only after the loop."),
}

# A first try often leaves out several things, so any mixture of these is named for its first.
OMISSIONS = {
    "no_zeros": ["no_zeros", "zeros_once"],
    "no_return": ["no_return"],
    "no_features": ["no_features", "features_dropped"],
    "no_labels": ["no_labels", "labels_dropped"],
    "no_warning": ["no_warning"],
}


def fit_mistakes() -> Iterator[Mistake]:
    for code, advice in FIT_ADVICE.items():
        yield Mistake(code, partial(faulty_fit, [code]), advice)
    yield Mistake(
        "one_step", partial(faulty_fit, ["one_step", "no_warning"]), FIT_ADVICE["one_step"]
    )
    for faults in filter(any, itertools.product(*(["", *ways] for ways in OMISSIONS.values()))):
        code = next(itertools.compress(OMISSIONS, faults))
        yield Mistake(code, partial(faulty_fit, faults), FIT_ADVICE[code])


FIT = Exercise(
    Model.fit,
    cases=[
        (USED, ROWS, LABELS),
        (USED, GAPPED, LABELS),
        (USED, ROWS, LABELS + 1),
        (USED, ROWS.tolist(), LABELS),
        (USED, ROWS, LABELS.reshape(-1, 1)),
        (Model(2.0, 40), COLUMN, MIXED),  # a new model, and enough steps to need no warning
    ],
    observe=after_fit,
    random_case=random_training,
    draws=15,
    hints=[
        _("Turn each numbered step into a line or two. Begin with `X = as_features(X)`."),
        _("There is one weight per column: `self.w = np.zeros(X.shape[1])`. Set `self.b` too."),
        _(
            "The loop is `for _ in range(self.no_of_iterations):`, with "
            "`self.update_weights(X, y)` inside. The last two steps come after it, not in it."
        ),
    ],
    mistakes=[MISSING_SELF, *fit_mistakes()],
)

PREDICT_PROBA = Exercise(
    Model.predict_proba,
    cases=[(USED, ROWS), (prepared([-0.75], 1.0), COLUMN), (USED, GAPPED)],
    observe=call,
    random_case=lambda draw: random_training(draw)[:2],
    hints=[
        _("Guard X, compute the scores, then turn the scores into probabilities."),
        _("The scores are `as_features(X) @ self.w + self.b`. Return their `sigmoid`."),
    ],
    mistakes=[
        MISSING_SELF,
        Mistake("no_features", lambda self, X: sigmoid(X @ self.w + self.b), NO_FEATURE_GUARD),
        Mistake(
            "no_sigmoid",
            lambda self, X: as_features(X) @ self.w + self.b,
            _("These are the scores. Put them through `sigmoid` to get probabilities."),
        ),
        Mistake(
            "no_bias",
            lambda self, X: sigmoid(as_features(X) @ self.w),
            _("The bias is missing. Add `self.b` to the scores, inside the sigmoid."),
        ),
        Mistake(
            "elementwise",
            lambda self, X: sigmoid(as_features(X) * self.w + self.b),
            _("`*` multiplies but does not add up each row. Use `@`, the dot product."),
        ),
    ],
)


def random_decisions(draw: Draw) -> Case:
    model, X, _y = random_training(draw)
    return model, X, draw.threshold(model.predict_proba(X))


PREDICT = Exercise(
    Model.predict,
    cases=[
        (USED, ROWS),
        (prepared([1.0], 0.0), COLUMN),  # one probability is exactly 0.5
        (prepared([1.0], 0.0), COLUMN, 0.8),
        (USED, GAPPED),
    ],
    observe=call,
    random_case=random_decisions,
    hints=[
        _("One method can call another: `self.predict_proba(X)` gives the probabilities."),
        _(
            "Compare them with `>= threshold`. Then `.astype(int)` turns True and False into 1 and 0."
        ),
    ],
    mistakes=[
        MISSING_SELF,
        Mistake(
            "no_features",
            lambda self, X, threshold=0.5: sigmoid(X @ self.w + self.b) >= threshold,
            NO_FEATURE_GUARD,
        ),
        Mistake(
            "fixed_threshold",
            lambda self, X, threshold=0.5: self.predict(X),
            _("The threshold is always 0.5 here. Use the argument `threshold`."),
        ),
        Mistake(
            "strict",
            lambda self, X, threshold=0.5: self.predict_proba(X) > threshold,
            _("A probability equal to the threshold counts as 1. Use `>=`, not `>`."),
        ),
    ],
)

check = Checker(UPDATE_WEIGHTS, FIT, PREDICT_PROBA, PREDICT)

quiz = Quiz(
    Question(
        _("In the call `model.fit(X, y)`, what is `self`?"),
        wrong(_("The data, `X`"), _("`X` is the second argument. Python fills in the first.")),
        wrong(
            _("The class itself"),
            _("All models share the class. If `self` were the class, they would share one `w`."),
        ),
        right(_("The object `model`"), _("`self` is always the object in front of the dot.")),
    ),
    Question(
        _("Which of these is a hyperparameter?"),
        right(
            _("The learning rate"), _("You choose it before training, and `fit` leaves it alone.")
        ),
        wrong(_("The bias"), _("`fit` learns the bias from the data, so it is a parameter.")),
        wrong(_("The final loss"), _("The loss measures the result. You do not choose it.")),
    ),
    Question(
        _("A model takes 100 steps per fit. You call `fit` twice on the same data. What happens?"),
        wrong(
            _("It ends where 200 steps would end"),
            _("That needs the old weights, but `fit` sets them back to zeros first."),
        ),
        right(
            _("It ends with the same weights both times"),
            _("Each call starts from zeros and takes the same 100 steps. Nothing is random."),
        ),
        wrong(
            _("It ends with weights twice as large"),
            _("The second call replaces the weights. It does not add to them."),
        ),
    ),
    Question(
        _("You trained on standardized temperatures. How do you ask about a launch at 60 °F?"),
        wrong(
            _("Give the model 60, just as it is"),
            _("The model would read that as 60 standard deviations above the mean."),
        ),
        wrong(
            _("Standardize 60 with its own mean and spread"),
            _("One value minus its own mean is always 0, so every launch would look average."),
        ),
        right(
            _("Standardize 60 with the training mean and spread"),
            _("The weights were learned on that scale, so new rows must be put on it too."),
        ),
    ),
)
