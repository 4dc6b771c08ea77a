"""Lesson 13: dengue in Sri Lanka, then the student's own file."""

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
from logitlab.scratch import Matrix, Vector

_ = translator(__name__)


def next_month(cases: Vector, district: Vector) -> Vector:
    """Each row's cases one month later, or np.nan in a district's last row."""
    same_district = district[1:] == district[:-1]
    return np.append(np.where(same_district, cases[1:], np.nan), np.nan)


def split_by_time(t: Vector, today: int) -> tuple[Vector, Vector]:
    """True/False arrays train, test. A row of month t gets its answer in month t + 1."""
    known = t + 1 <= today
    return known, ~known


def indicators(values: Vector, kinds: Vector) -> Matrix:
    """A row per value and a column per kind: 1 where they are equal, otherwise 0."""
    return (values.reshape(-1, 1) == kinds).astype(int)


def words(text: str) -> Vector:
    return np.array(text.split(), dtype=object)


DISTRICTS = words("Matara Galle Kandy Badulla")


def random_months(draw: Draw) -> Case:
    district = np.repeat(DISTRICTS, [draw.whole(1, 3), *draw.array([0, 1, 3], 3)])
    return draw.array([0, 0, 1, 7, 7, 150], len(district)), district


NEXT_MONTH = Exercise(
    next_month,
    cases=[
        (np.array([12, 40, 130, 7, 9]), words("Galle Galle Galle Kandy Kandy")),
        (np.array([5, 80, 0, 61, 300, 2]), words("Ampara Jaffna Jaffna Jaffna Matale Matale")),
    ],
    random_case=random_months,
    hints=[
        _("Row i gets `cases[i + 1]`, but only if `district[i + 1]` equals `district[i]`."),
        _(
            "Start from `np.full(len(cases), np.nan)`. Loop over `range(len(cases) - 1)`, "
            "and fill row i if the next row has the same district."
        ),
    ],
    mistakes=[
        Mistake(
            "crosses_districts",
            lambda cases, district: np.append(cases[1:], np.nan),
            _("A district's last row got the next district's count. Compare the districts too."),
        ),
        Mistake(
            "wraps_round",
            lambda cases, district: np.roll(cases, -1),
            _("Every row got a count, but each district's last row has no next month."),
        ),
        Mistake(
            "last_row",
            lambda cases, district: np.append(next_month(cases, district)[:-1], 0),
            _("The very last row has no next month either. It needs `np.nan` too."),
        ),
        Mistake(
            "past_the_end",
            Raises(IndexError, "out of bounds"),
            _("The very last row has no row below it. Stop the loop one row earlier."),
        ),
        Mistake(
            "whole_numbers",
            Raises(ValueError, "cannot convert float NaN to integer"),
            _(
                "An array of whole numbers cannot hold `np.nan`. "
                "Start from `np.full(len(cases), np.nan)`."
            ),
        ),
        Mistake(
            "last_month",
            lambda cases, district: next_month(cases[::-1], district[::-1])[::-1],
            _("These are last month's counts. Take the row below, not the row above."),
        ),
    ],
)

SPLIT_BY_TIME = Exercise(
    split_by_time,
    cases=[(np.array([1, 2, 3, 4, 5, 6]), 3), (np.array([4, 5, 6, 7, 2, 3, 4, 5, 6]), 6)],
    random_case=lambda draw: (draw.array(range(9), draw.size()), draw.whole(0, 9)),
    hints=[
        _("A row's answer comes in month `t + 1`. Has that month ended?"),
        _("The training rows are `t + 1 <= today`. `~` swaps True and False in an array."),
    ],
    mistakes=[
        Mistake(
            "border_leak",
            lambda t, today: (t <= today, t > today),
            _("This month's rows are in the training set, but their answers come next month."),
        ),
        Mistake(
            "border_lost",
            lambda t, today: (t < today, t > today),
            _("This month's rows are in neither set. They are the first forecasts to test."),
        ),
        Mistake(
            "swapped",
            lambda t, today: split_by_time(t, today)[::-1],
            _("This trains on the future. Return the training rows first."),
        ),
    ],
)


def random_kinds(draw: Draw) -> Case:
    values = DISTRICTS[draw.array(range(4), draw.size())]
    return values, np.roll(DISTRICTS, draw.whole(0, 3))[: draw.whole(1, 4)]


INDICATORS = Exercise(
    indicators,
    cases=[
        (words("bus walk train bus"), words("train bus")),
        (words("tea rice"), words("rice rubber tea")),
        (words("urban rural rural"), words("urban")),
    ],
    random_case=random_kinds,
    hints=[
        _("`values == kind` gives the column for one kind, as True and False."),
        _("Make a list with one such column for each kind, and give it to `np.column_stack`."),
    ],
    mistakes=[
        Mistake(
            "transposed",
            lambda values, kinds: indicators(values, kinds).T,
            _("The rows and columns are swapped. Each kind needs a column."),
        ),
        Mistake(
            "own_kinds",
            lambda values, kinds: indicators(values, np.unique(values)),
            _("Use the `kinds` given, so that training and test rows get the same columns."),
        ),
    ],
)

check = Checker(NEXT_MONTH, SPLIT_BY_TIME, INDICATORS)

quiz = Quiz(
    Question(
        _("June has just ended. Which is the latest row that you can train this forecast on?"),
        wrong(_("June's row"), _("Its answer is July's count, which nobody knows yet.")),
        right(_("May's row"), _("Its answer is June's count, which has just come in.")),
        wrong(_("April's row"), _("That is safe, but May's answer is known too.")),
    ),
    Question(
        _("A model's gain over the baseline has a range from −0.02 to 0.03. What do you report?"),
        wrong(
            _("It is better, because most of the range is above 0"),
            _("The range includes 0 and small losses, so the lead may be luck."),
        ),
        wrong(
            _("It is exactly as good as the baseline"),
            _("The range includes small gains and losses too. We cannot tell which is true."),
        ),
        right(
            _("This test does not show that it is better"),
            _("Say that, and give both scores and the range."),
        ),
    ),
    Question(
        _("Your labels are ඔව් and නැහැ, and you let the library choose. What does it do?"),
        right(
            _("It takes නැහැ as positive, so every sign flips"),
            _("The label that sorts last is positive. The fit is as good, but easy to misread."),
        ),
        wrong(
            _("It takes ඔව් as positive, because that means yes"),
            _("The library does not know what the words mean. It only sorts them."),
        ),
        wrong(
            _("It takes the commoner label as positive"),
            _("How often a label appears plays no part. Only the sorted order does."),
        ),
    ),
    Question(
        _("A column of marks holds the word absent in one row. What should you do?"),
        wrong(
            _("Make indicator columns from it"),
            _("Each different mark would get a column, and their order would be lost."),
        ),
        right(
            _("Treat the word as a gap, and report it"),
            _("The column stays a column of numbers, and your reader knows what you filled."),
        ),
        wrong(
            _("Replace the word with a mark of 0"),
            _("That invents a very bad mark. Remember Moneragala's zeros."),
        ),
    ),
)
