"""Lesson 14: explaining, with a model for a report."""

import numpy as np

from logitlab.checking import (
    Case,
    Checker,
    Draw,
    Exercise,
    Mistake,
    Question,
    Quiz,
    right,
    usual,
    wrong,
)
from logitlab.language import translator
from logitlab.scratch import Vector, log_loss, odds

_ = translator(__name__)


def odds_ratio(x: Vector, y: Vector) -> float:
    """The odds that y is 1 where x is 1, divided by those odds where x is 0."""
    return odds(y[x == 1].mean()) / odds(y[x == 0].mean())


def p_value(observed: float, shuffled: Vector) -> float:
    """The share of weights at least as far from 0 as observed, counting observed itself."""
    as_far = np.abs(shuffled) >= abs(observed)
    return (as_far.sum() + 1) / (len(shuffled) + 1)


def deviance_drop(y: Vector, z_small: Vector, z_big: Vector) -> float:
    """The deviance of the small model's scores, minus the deviance of the big model's."""
    return 2 * len(y) * (log_loss(y, z_small) - log_loss(y, z_big))


def two_groups(draw: Draw) -> Case:
    """Each group has both outcomes, so its odds are neither 0 nor infinite."""
    m = draw.size()
    return np.append(draw.labels(m), [0, 1, 1, 0]), np.append(draw.labels(m), [1, 0, 1, 0])


def two_models(draw: Draw) -> Case:
    m = draw.size()
    return draw.labels(m), draw.numbers(m), draw.numbers(m)


ODDS_RATIO = Exercise(
    odds_ratio,
    cases=[
        (np.array([1, 1, 1, 1, 0, 0, 0, 0, 0]), np.array([1, 1, 1, 0, 1, 1, 0, 0, 0])),
        (np.array([0, 1, 0, 1, 0, 1, 0, 1, 0]), np.array([1, 0, 1, 0, 0, 1, 1, 0, 0])),
    ],
    random_case=two_groups,
    hints=[
        _("`y[x == 1]` holds the labels of one group. Their mean is that group's rate of yes."),
        _("`odds(rate)` turns a rate into odds. Do that for each group."),
        _("Divide the odds where `x == 1` by the odds where `x == 0`."),
    ],
    mistakes=[
        Mistake(
            "upside_down",
            lambda x, y: 1 / odds_ratio(x, y),
            _("This is upside down. The reference, where `x` is 0, goes on the bottom."),
        ),
        Mistake(
            "ratio_of_rates",
            lambda x, y: y[x == 1].mean() / y[x == 0].mean(),
            _("This divides one rate by the other. Turn each rate into odds first."),
        ),
        Mistake(
            "difference",
            lambda x, y: odds(y[x == 1].mean()) - odds(y[x == 0].mean()),
            _("This subtracts the odds. A ratio divides them."),
        ),
        Mistake(
            "weight",
            lambda x, y: np.log(odds_ratio(x, y)),
            _("This is the weight, the logarithm of the odds ratio. Leave out the logarithm."),
        ),
        Mistake(
            "against_everyone",
            lambda x, y: odds(y[x == 1].mean()) / odds(y.mean()),
            _("This compares the group with everyone. Compare it with the rows where `x` is 0."),
        ),
    ],
)

SHUFFLED = np.array([0.2, -0.9, 0.5, -0.1, 1.3, 0.0, -0.7, 0.3, -0.4])

P_VALUE = Exercise(
    p_value,
    cases=[(0.6, SHUFFLED), (-0.8, SHUFFLED), (0.5, SHUFFLED), (2.0, SHUFFLED)],
    random_case=lambda draw: (draw.number(), draw.numbers(draw.size())),
    hints=[
        _("A weight's distance from 0 is its absolute value, `np.abs(...)`."),
        _("`np.abs(shuffled) >= abs(observed)` marks the shuffles to count. `.sum()` counts them."),
        _("Add 1 to that count and 1 to `len(shuffled)`, each in brackets, then divide."),
    ],
    mistakes=[
        Mistake(
            "no_ones",
            lambda observed, shuffled: np.mean(np.abs(shuffled) >= abs(observed)),
            _("The real data counts as one more shuffle. Add 1 to the top and to the bottom."),
        ),
        Mistake(
            "one_side",
            lambda observed, shuffled: (np.sum(shuffled >= observed) + 1) / (len(shuffled) + 1),
            _("This looks on one side only. Compare distances from 0, with `np.abs`."),
        ),
        Mistake(
            "signed_observed",
            lambda observed, shuffled: p_value(max(observed, 0), shuffled),
            _("`observed` can be negative too. Take its absolute value as well."),
        ),
        Mistake(
            "ties_left_out",
            lambda observed, shuffled: p_value(abs(observed) + 1e-9, shuffled),
            _("A shuffle that is exactly as far from 0 counts too. Use `>=`."),
        ),
        Mistake(
            "and_or_if",
            usual.ARRAY_AS_CONDITION,
            _("`if` and `or` work only on single numbers. Compare the whole array, with `np.abs`."),
        ),
    ],
)

DEVIANCE_DROP = Exercise(
    deviance_drop,
    cases=[
        (np.array([1, 0, 1]), np.zeros(3), np.array([2.0, -1.0, 0.5])),
        (np.array([0, 0, 1, 0, 1]), np.full(5, -0.4), np.array([-2.0, 0.3, 1.5, -1.0, 0.2])),
    ],
    random_case=two_models,
    hints=[
        _("`log_loss(y, z_small)` is the small model's mean loss. It takes scores."),
        _("A deviance is `2 * len(y)` times a log-loss. Find both, then take big from small."),
    ],
    mistakes=[
        Mistake(
            "big_first",
            lambda y, z_small, z_big: deviance_drop(y, z_big, z_small),
            _("The sign is flipped. Start from the small model's deviance, which is the larger."),
        ),
        Mistake(
            "no_two",
            lambda y, z_small, z_big: deviance_drop(y, z_small, z_big) / 2,
            _("This is half of the drop. A deviance is twice the total loss."),
        ),
        Mistake(
            "per_row",
            lambda y, z_small, z_big: deviance_drop(y, z_small, z_big) / len(y),
            _("`log_loss` is a mean. Multiply by the number of rows to get the total."),
        ),
        Mistake(
            "losses_only",
            lambda y, z_small, z_big: log_loss(y, z_small) - log_loss(y, z_big),
            _("This is the drop in log-loss. Multiply it by `2 * len(y)`."),
        ),
        Mistake(
            "divides",
            lambda y, z_small, z_big: log_loss(y, z_small) / log_loss(y, z_big),
            _("Deviances are already logarithms, so subtract them. Do not divide."),
        ),
    ],
)

check = Checker(ODDS_RATIO, P_VALUE, DEVIANCE_DROP)

quiz = Quiz(
    Question(
        _("An odds ratio is 1.8, with a 95% interval of 0.7 to 4.6. What should the report say?"),
        wrong(
            _("There is no link"),
            _("The interval includes 1, but it includes 4 too. A strong link is not ruled out."),
        ),
        right(
            _("This study cannot settle whether there is a link"),
            _("Lower odds, equal odds and much higher odds all suit this data. Give the interval."),
        ),
        wrong(
            _("The outcome is 1.8 times as likely"),
            _("An odds ratio multiplies odds, not probability. This also hides the uncertainty."),
        ),
    ),
    Question(
        _("A weight has a p-value of 0.03. What does that mean?"),
        wrong(
            _("There is a 3% chance that there is no link"),
            _("A p-value starts by assuming that there is no link. It cannot give that a chance."),
        ),
        wrong(
            _("The link is strong"),
            _("With enough rows, a tiny link gets a small p-value. The odds ratio gives the size."),
        ),
        right(
            _("With no link, about 3% of studies would find a weight at least this far from 0"),
            _("It says how unusual the data would be if luck alone were at work."),
        ),
    ),
    Question(
        _(
            "A model has female, first class, second class, and female × each of those classes. "
            "What does the odds ratio for female compare?"
        ),
        right(
            _("Women with men, in third class"),
            _("In the reference class both products are 0, so only the weight of female is left."),
        ),
        wrong(
            _("Women with men, averaged over the classes"),
            _("With an interaction, each class has its own odds ratio. This one is no average."),
        ),
        wrong(
            _("Women with men, in first class"),
            _("For that, multiply it by the odds ratio of female × first class."),
        ),
    ),
    Question(
        _(
            "You want the whole effect of exercise on heart disease. Age affects both. Exercise "
            "lowers blood pressure, which protects the heart. What do you adjust for?"
        ),
        wrong(
            _("Age and blood pressure"),
            _("Blood pressure is a mediator. Holding it fixed hides part of what exercise does."),
        ),
        right(_("Age only"), _("Age is a confounder, so it goes in. The mediator stays out.")),
        wrong(
            _("Whichever has a p-value below 0.05"),
            _("A confounder and a mediator can both have small p-values. Use what causes what."),
        ),
    ),
    Question(
        _(
            "Of 500 students in a survey, 30 dropped out. "
            "By the rule of thumb, about how many weights can the model have?"
        ),
        wrong(_("About 50"), _("That counts all the rows. Count only the rarer outcome.")),
        wrong(_("About 30"), _("That is one event for each weight. The rule asks for about ten.")),
        right(_("About 3"), _("There are 30 events, and each weight needs about ten of them.")),
    ),
)
