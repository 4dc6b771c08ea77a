"""Lesson 05: likelihood and log-loss."""

from collections.abc import Callable, Iterator
from functools import partial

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
from logitlab.scratch import Vector, likelihood, log_loss, sigmoid

_ = translator(__name__)


def naive_log_loss(y: Vector, p: Vector) -> float:
    """The mean log-loss of the probabilities p for the labels y, straight from the formula."""
    return -np.mean(y * np.log(p) + (1 - y) * np.log(1 - p))


def swapped(reference: Callable) -> Mistake:
    return Mistake(
        "swapped",
        lambda y, values: reference(1 - y, values),
        _(
            "The two labels have changed places. Check which case belongs to y = 1 and which to y = 0."
        ),
    )


def every_pair(reference: Callable) -> Mistake:
    return Mistake(
        "hidden_broadcast",
        lambda y, values: reference(y.reshape(-1, 1), values),
        _(
            "Every label was paired with every prediction. A column and a flat array broadcast "
            "to m × m, and reducing that to one number hid it. Keep both arrays flat."
        ),
    )


PROBABILITIES = [
    (np.array([1, 0, 1]), np.array([0.9, 0.2, 0.6])),
    (np.array([0, 0, 1, 0]), np.array([0.7, 0.05, 0.25, 0.4])),
]


def random_probabilities(draw: Draw) -> Case:
    m = draw.size()
    return draw.labels(m), draw.probabilities(m)


LIKELIHOOD = Exercise(
    likelihood,
    cases=PROBABILITIES,
    random_case=random_probabilities,
    hints=[
        _("First make an array with the probability of what happened in each example."),
        _("`np.where(y == 1, p, 1 - p)` takes p where the label is 1, and 1 − p elsewhere."),
        _("`np.prod` multiplies all the values of an array together. Return that product."),
    ],
    mistakes=[
        swapped(likelihood),
        every_pair(likelihood),
        Mistake(
            "ignores_labels",
            lambda y, p: p.prod(),
            _("This multiplies p for every example. Where the label is 0, use 1 − p."),
        ),
        *(
            Mistake(
                "adds",
                lambda y, p, combine=combine: combine(np.where(y == 1, p, 1 - p)),
                _("The probabilities were added or averaged. For all to happen, multiply them."),
            )
            for combine in (np.sum, np.mean)
        ),
        Mistake(
            "if_on_array",
            usual.ARRAY_AS_CONDITION,
            _("`if` makes one choice, but each example needs its own. Use `np.where`."),
        ),
        Mistake(
            "caret",
            Raises(TypeError, "bitwise_xor"),
            _("In Python a power is written `**`, not `^`."),
        ),
    ],
)

NAIVE_LOG_LOSS = Exercise(
    naive_log_loss,
    # The last case is long enough for its likelihood to underflow.
    cases=[*PROBABILITIES, tuple(np.tile(values, 300) for values in PROBABILITIES[1])],
    random_case=random_probabilities,
    hints=[
        _("`np.log` is the natural logarithm, and it works on a whole array at once."),
        _("Inside the brackets of the formula is `y * np.log(p) + (1 - y) * np.log(1 - p)`."),
        _("Take `np.mean` of all that, and put a minus sign in front."),
    ],
    mistakes=[
        swapped(naive_log_loss),
        every_pair(naive_log_loss),
        Mistake(
            "only_yes",
            lambda y, p: -np.mean(y * np.log(p)),
            _("Only the examples with y = 1 are paying. Add the term for y = 0."),
        ),
        Mistake(
            "log_likelihood",
            lambda y, p: -len(y) * naive_log_loss(y, p),
            _("This is the log-likelihood. Flip its sign and divide by the number of examples."),
        ),
        Mistake(
            "through_product",
            lambda y, p: -np.log(likelihood(y, p)) / len(y),
            _("With many examples the product underflows to 0. Take each logarithm, then add."),
        ),
    ],
)

# Ways to go from scores to the loss through a probability. Each breaks at a different score.
THROUGH_SIGMOID: list[Callable] = [
    lambda y, z: naive_log_loss(y, sigmoid(z)),
    lambda y, z: -np.log(np.where(y == 1, sigmoid(z), 1 - sigmoid(z))).mean(),
    lambda y, z: -np.log(sigmoid(np.where(y == 1, z, -z))).mean(),
]


def clipped_losses() -> Iterator[Callable]:
    """The usual ways to keep a logarithm away from 0, with the usual limits."""

    def clipped(y: Vector, z: Vector, *, gap: float) -> float:
        return naive_log_loss(y, np.clip(sigmoid(z), gap, 1 - gap))

    def padded(y: Vector, z: Vector, *, gap: float) -> float:
        return -np.log(np.where(y == 1, sigmoid(z), 1 - sigmoid(z)) + gap).mean()

    for gap in [*10.0 ** -np.arange(3, 17), np.finfo(float).eps]:
        yield from (partial(clipped, gap=gap), partial(padded, gap=gap))
    for limit in (10, 20, 30, 35, 36, 50, 100, 250, 500, 700, 709):
        yield lambda y, z, limit=limit: log_loss(y, np.clip(z, -limit, limit))


ROUNDED = _(
    "With a large score the sigmoid rounds to exactly 1 or 0, and then you take the logarithm "
    "of 0. Do not compute a probability at all: go from the margin to `np.logaddexp`."
)
CLIPPED = _(
    "Clipping, or adding a tiny number, puts a ceiling on the price. A wrong score of 40 must "
    "cost 40, and one of 800 must cost 800. Use `np.logaddexp`, which needs no such limit."
)


def random_scores(draw: Draw) -> Case:
    m = draw.size()
    return draw.labels(m), draw.scores(m)


LOG_LOSS = Exercise(
    log_loss,
    cases=[
        (np.array([1, 0, 1]), np.array([2.0, -1.0, -0.5])),
        (np.array([0, 0, 1, 0]), np.array([1.5, -3.0, 0.0, 0.25])),
        (np.array([1]), np.array([40.0])),
        (np.array([0]), np.array([40.0])),
        (np.array([0]), np.array([720.0])),  # np.exp overflows, but the sigmoid of −720 is not 0
        (np.array([1, 0, 1]), np.array([-800.0, 1.5, 2.0])),
    ],
    random_case=random_scores,
    hints=[
        _("You need no sigmoid here. Start with the margin: z where y is 1, and −z elsewhere."),
        _("That is `margin = np.where(y == 1, z, -z)`."),
        _("The prices are `np.logaddexp(0, -margin)`. Return their mean."),
    ],
    mistakes=[
        swapped(log_loss),
        every_pair(log_loss),
        Mistake(
            "ignores_labels",
            lambda y, z: np.logaddexp(0, -z).mean(),
            _("This prices every example as if its label were 1. Where y is 0, the margin is −z."),
        ),
        Mistake(
            "label_times_score",
            lambda y, z: np.logaddexp(0, -y * z).mean(),
            _("`y * z` is 0 where the label is 0. The margin there must be −z."),
        ),
        *(Mistake("through_sigmoid", loss, ROUNDED) for loss in THROUGH_SIGMOID),
        *(Mistake("clipped", loss, CLIPPED) for loss in clipped_losses()),
    ],
)

check = Checker(LIKELIHOOD, NAIVE_LOG_LOSS, LOG_LOSS)

quiz = Quiz(
    Question(
        _(
            "A model gives two flights p = 0.8 and p = 0.3. "
            "Only the first has damage. What is the likelihood?"
        ),
        wrong(_("0.24"), _("That is 0.8 × 0.3. The second flight had no damage, so use 1 − 0.3.")),
        right(_("0.56"), _("It gave 0.8 and 0.7 to what happened, and 0.8 × 0.7 = 0.56.")),
        wrong(_("0.75"), _("That is the mean of 0.8 and 0.7. For both to happen, multiply.")),
    ),
    Question(
        _("Why do we take the logarithm of the likelihood?"),
        wrong(
            _("It moves the best fit to better weights"),
            _("The logarithm keeps the order of the models, so the best one stays the same."),
        ),
        wrong(
            _("It keeps the loss between 0 and 1"),
            _("The log-loss has no upper limit. One confident mistake can cost 40 or more."),
        ),
        right(
            _("It turns a tiny product into a sum"),
            _("A long product underflows to 0. The sum of the logarithms is easy to store."),
        ),
    ),
    Question(
        _("Which of these predictions has the highest log-loss?"),
        right(
            _("p = 0.99, and the label is 0"),
            _("It gave only 0.01 to what happened, and −ln 0.01 is about 4.6."),
        ),
        wrong(
            _("p = 0.10, and the label is 1"),
            _("It is wrong, but it gave 0.10 to what happened. That costs about 2.3."),
        ),
        wrong(
            _("p = 0.01, and the label is 0"),
            _("A small p is right when the label is 0. This costs only about 0.01."),
        ),
    ),
    Question(
        _("Why do we not train a model by making small changes that raise its accuracy?"),
        wrong(
            _("Accuracy punishes confident mistakes too hard"),
            _("Accuracy counts every mistake the same, however confident it was."),
        ),
        right(
            _("Most small changes leave the accuracy the same"),
            _("It changes only when a decision flips. In between, nothing shows which way to go."),
        ),
        wrong(
            _("Accuracy underflows when there are many rows"),
            _("That is the likelihood's trouble. Accuracy is a count divided by m."),
        ),
    ),
)
