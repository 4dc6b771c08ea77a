"""Lesson 17: from here to a neural network."""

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
    Network,
    Vector,
    backpropagate,
    hidden_layer,
    network_scores,
    sigmoid,
    train_network,
)

_ = translator(__name__)


def blaming(
    blame_of: Callable[[Matrix, Matrix, Vector], Matrix] = lambda H, E, w: E * w * H * (1 - H),
    output: Callable[[Vector], Vector] = sigmoid,
    axis: int | None = 0,
) -> Callable[..., Network]:
    """Backpropagation with one step done differently. E holds the errors as a column."""

    def slopes(X: Matrix, y: Vector, V: Matrix, c: Vector, w: Vector, b: float) -> Network:
        H = hidden_layer(X, V, c)
        error = output(H @ w + b) - y
        blame = blame_of(H, error[:, None], w)
        return X.T @ blame / len(y), blame.mean(axis=axis), H.T @ error / len(y), error.mean()

    return slopes


def last_unit_only(
    X: Matrix, y: Vector, V: Matrix, c: Vector, w: Vector, b: float, rate: float, steps: int
) -> Network:
    for _step in range(steps):
        w, b = train_network(X, y, V, c, w, b, rate, 1)[2:]
    return V, c, w, b


def random_model(draw: Draw) -> Case:
    """X, y, V, c, w and b."""
    m, n, k = draw.size(), draw.whole(1, 3), draw.whole(1, 4)
    X, y = draw.numbers(m, n), draw.labels(m)
    return X, y, draw.numbers(n, k) / 2, draw.numbers(k), draw.numbers(k), draw.number()


def without_labels(model: Case) -> Case:
    return model[0], *model[2:]


MODELS: list[Case] = [
    (
        np.array([[1.0, 2.0], [-1.0, 0.5], [0.0, -2.0], [2.0, 1.0]]),
        np.array([1, 0, 0, 1]),
        np.array([[0.5, -1.0, 0.25], [1.0, 0.5, -0.5]]),
        np.array([0.5, -0.25, 1.0]),
        np.array([2.0, -1.0, 0.5]),
        -0.5,
    ),
    (
        np.array([[0.5, -1.0, 2.0], [1.5, 0.0, -1.0]]),
        np.array([0, 1]),
        np.array([[1.0, -0.5], [0.25, 2.0], [-1.0, 0.5]]),
        np.array([-1.0, 0.5]),
        np.array([-1.5, 0.75]),
        0.25,
    ),
]

HIDDEN_LAYER = Exercise(
    hidden_layer,
    cases=[without_labels(model)[:3] for model in MODELS],
    random_case=lambda draw: without_labels(random_model(draw))[:3],
    hints=[
        _("This is `predict_proba` of lesson 04, with `V` for `w` and `c` for `b`."),
        _("The units' scores are `X @ V + c`. Put them all through `sigmoid`."),
    ],
    mistakes=[
        Mistake(
            "no_sigmoid",
            lambda X, V, c: X @ V + c,
            _("These are the units' scores. Their outputs are the sigmoid of these."),
        ),
        Mistake(
            "no_bias",
            lambda X, V, c: sigmoid(X @ V),
            _("The biases are missing. Add `c` to the scores."),
        ),
        Mistake(
            "bias_outside",
            lambda X, V, c: sigmoid(X @ V) + c,
            _("`c` is added after the sigmoid. It is part of the score, so it goes inside."),
        ),
        Mistake(
            "product",
            Raises(ValueError, "matmul|could not be broadcast"),
            _("The shapes do not fit. `X @ V` is (m, n) times (n, k), and needs no `.T`."),
        ),
    ],
)

NETWORK_SCORES = Exercise(
    network_scores,
    cases=[without_labels(model) for model in MODELS],
    random_case=lambda draw: without_labels(random_model(draw)),
    hints=[
        _("Start with `H = hidden_layer(X, V, c)`."),
        _("The usual score is `X @ w + b`. Here the features are `H`."),
    ],
    mistakes=[
        Mistake(
            "probabilities",
            lambda *model: sigmoid(network_scores(*model)),
            _("These are probabilities. Leave out the last sigmoid, and return the scores."),
        ),
        Mistake(
            "no_hidden_sigmoid",
            lambda X, V, c, w, b: (X @ V + c) @ w + b,
            _("The hidden units have no sigmoid, so this is still a line. Call `hidden_layer`."),
        ),
        Mistake(
            "no_bias",
            lambda X, V, c, w, b: network_scores(X, V, c, w, 0.0),
            _("The last unit's bias is missing. Add `b`."),
        ),
    ],
)

BACKPROPAGATE = Exercise(
    backpropagate,
    cases=MODELS,
    random_case=random_model,
    hints=[
        _("Forwards: `H = hidden_layer(X, V, c)`, then `error = sigmoid(H @ w + b) - y`."),
        _("The blame has three links: `np.outer(error, w) * H * (1 - H)`."),
        _("Return the four lines of the table, in its order. `m` is `len(y)`."),
    ],
    mistakes=[
        Mistake(
            "no_sigmoid_slope",
            blaming(lambda H, E, w: E * w),
            _("The blame lacks the sigmoid's slope. Multiply it by `H * (1 - H)`."),
        ),
        Mistake(
            "no_weights",
            blaming(lambda H, E, w: E * H * (1 - H)),
            _("The blame lacks `w`. The error reaches each unit through that unit's weight."),
        ),
        Mistake(
            "sigmoid_twice",
            blaming(lambda H, E, w: E * w * sigmoid(H) * (1 - sigmoid(H))),
            _("`H` has been through the sigmoid already. The slope is just `H * (1 - H)`."),
        ),
        Mistake(
            "score_as_probability",
            blaming(output=lambda z: z),
            _("The error uses the score. It is p − y, so take the score's sigmoid first."),
        ),
        Mistake(
            "one_bias",
            blaming(axis=None),
            _("`dc` needs one number for each unit. Give `mean` an `axis=0`."),
        ),
        Mistake(
            "no_outer",
            Raises(ValueError, "could not be broadcast"),
            _(
                "The shapes do not fit. `error` has m numbers and `w` has k. "
                "`np.outer(error, w)` has shape (m, k), like `H`."
            ),
        ),
    ],
)

TRAIN_NETWORK = Exercise(
    train_network,
    cases=[(*MODELS[0], 0.5, 3), (*MODELS[1], 0.2, 5)],
    random_case=lambda draw: (*random_model(draw), draw.positive() / 4, draw.size()),
    draws=20,
    hints=[
        _("Inside the loop, start with `dV, dc, dw, db = backpropagate(X, y, V, c, w, b)`."),
        _("Then write `V = V - rate * dV`, and the same for `c`, `w` and `b`."),
    ],
    mistakes=[
        Mistake(
            "uphill",
            lambda X, y, V, c, w, b, rate, steps: train_network(X, y, V, c, w, b, -rate, steps),
            _("These steps go uphill. Subtract each slope."),
        ),
        Mistake(
            "one_step",
            lambda X, y, V, c, w, b, rate, steps: train_network(X, y, V, c, w, b, rate, 1),
            _("Only one step is taken. Check that `return` is outside the loop."),
        ),
        Mistake(
            "old_slopes",
            lambda X, y, V, c, w, b, rate, steps: train_network(X, y, V, c, w, b, rate * steps, 1),
            _("Every step uses the first slopes. Call `backpropagate` inside the loop."),
        ),
        Mistake(
            "last_unit_only",
            last_unit_only,
            _("The hidden layer never learns. Move `V` and `c` too."),
        ),
    ],
)

check = Checker(HIDDEN_LAYER, NETWORK_SCORES, BACKPROPAGATE, TRAIN_NETWORK)

quiz = Quiz(
    Question(
        _("You take the sigmoids out of 50 hidden units. What boundary can the network draw?"),
        wrong(
            _("One with up to 50 bends"),
            _("The bends came from the hidden sigmoids. Adding up lines only gives another line."),
        ),
        right(
            _("Only a straight one"),
            _("A weighted sum of weighted sums is one weighted sum: plain logistic regression."),
        ),
        wrong(
            _("An S-shaped one, because of the last sigmoid"),
            _("The last sigmoid only turns z into p. The boundary is still where z = 0."),
        ),
    ),
    Question(
        _("The network is badly wrong on an example. Which hidden unit takes the most blame?"),
        wrong(
            _("The one with w = 0 and h = 0.5"),
            _("The last unit does not listen to it. Its blame is multiplied by 0."),
        ),
        wrong(
            _("The one with w = 5 and h = 0.999"),
            _("It is on a flat end of the sigmoid: w × h × (1 − h) is only about 0.005."),
        ),
        right(
            _("The one with w = 2 and h = 0.5"),
            _("Its output counts, and can move: w × h × (1 − h) is 0.5, the largest here."),
        ),
    ),
    Question(
        _("Two runs differ only in their random start, and end at different losses. Why?"),
        right(
            _("The loss has many valleys and plateaus"),
            _("It is not convex, so where descent ends depends on where it starts."),
        ),
        wrong(
            _("The gradient must be wrong"),
            _("A right gradient does this too. Only a gradient check can tell you if it is wrong."),
        ),
        wrong(
            _("They should both have started from zeros"),
            _("They would agree, but all the hidden units would stay alike and act as one."),
        ),
    ),
    Question(
        _("A clinic has 250 patients and 6 columns, and must explain each risk. What comes first?"),
        wrong(
            _("A large network, since it can draw any shape"),
            _("With so few rows it can learn accidents, and its weights are not odds ratios."),
        ),
        right(
            _("Logistic regression"),
            _("It needs few rows, gives odds ratios, and is the baseline for anything else."),
        ),
        wrong(
            _("Whichever has the lower training loss"),
            _("That favours the model that overfits. Compare them on rows that neither has seen."),
        ),
    ),
)
