"""Lesson 16: the mood of a Sinhala word."""

import re
import zlib
from collections.abc import Callable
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
from logitlab.scratch import Vector, letter_runs, logit, naive_bayes, split_by_group, tidy

_ = translator(__name__)

LONGEST_WORD = 20  # characters: as many as the picture has room for


class Runs:
    """A set of runs. The student reads them; the check, which needs numbers, compares a digest."""

    def __init__(self, runs: set[str]) -> None:
        self.runs = tuple(sorted(runs, key=lambda run: (len(str(run)), str(run))))

    def __array__(self, dtype: Any = None, copy: Any = None) -> np.ndarray:
        return np.array(divmod(zlib.crc32(ascii(self.runs).encode()), 2**16), dtype=float)


def runs_of(function: Callable[..., Any], word: str, longest: int) -> Any:
    result = function(word, longest)
    return Runs(result) if isinstance(result, set) else result


def slices(text: str, lengths: range, short_by: int = 0) -> set[str]:
    return {text[i : i + n] for n in lengths for i in range(len(text) - n + 1 - short_by)}


LETTER_RUNS = Exercise(
    letter_runs,
    cases=[("sad", 2), ("noon", 3), ("දුක", 3), ("a", 4), ("joy", 1)],
    random_case=lambda draw: ("".join(draw.array("abno", draw.size())), draw.whole(1, 5)),
    observe=runs_of,
    hints=[
        _('Start with `marked = "<" + word + ">"` and `runs = set()`. Then use two loops.'),
        _(
            "For each `n` in `range(1, longest + 1)` and each `i` in "
            "`range(len(marked) - n + 1)`, call `runs.add(marked[i : i + n])`."
        ),
    ],
    mistakes=[
        Mistake(
            "no_marks",
            lambda word, longest: slices(word, range(1, longest + 1)),
            _("The marks are missing. Put `<` before the word and `>` after it, then cut."),
        ),
        Mistake(
            "only_longest",
            lambda word, longest: slices(f"<{word}>", range(longest, longest + 1)),
            _("These are only the longest runs. Include every length from 1 up."),
        ),
        Mistake(
            "too_short",
            lambda word, longest: slices(f"<{word}>", range(1, longest)),
            _("The longest runs are missing. `range` stops before its end, so add 1."),
        ),
        Mistake(
            "ending_lost",
            lambda word, longest: slices(f"<{word}>", range(1, longest + 1), short_by=1),
            _("The runs that end in `>` are missing. The last one starts at `len(marked) - n`."),
        ),
        Mistake(
            "empty_run",
            lambda word, longest: letter_runs(word, longest) | {""},
            _("One of your runs is empty. Start the lengths at 1, and stay inside the word."),
        ),
        Mistake(
            "append",
            Raises(AttributeError, "'set' object has no attribute 'append'"),
            _("A set has `add`, where a list has `append`."),
        ),
    ],
)


def random_groups(draw: Draw) -> Case:
    return draw.array(["ant", "bee", "cat", "dog", "eel", "fox"], draw.size(3)), draw.whole(1, 4)


def sides(test: Vector) -> tuple[Vector, Vector]:
    return ~test, test


SPLIT_BY_GROUP = Exercise(
    split_by_group,
    cases=[
        (np.array(["bad", "bad", "joy", "joy", "joy", "sad"]), 2),
        (np.array(["fun", "sad", "joy", "bad", "sad", "win", "fun"]), 3),
    ],
    random_case=random_groups,
    hints=[
        _("`np.unique(groups)[::k]` gives the groups that are for testing."),
        _("`np.isin(groups, chosen)` is True for each row of a chosen group. `~` gives the rest."),
    ],
    mistakes=[
        Mistake(
            "splits_rows",
            lambda groups, k: sides(np.arange(len(groups)) % k == 0),
            _("This counts rows, so a group can fall on both sides. Count the different groups."),
        ),
        Mistake(
            "unsorted",
            lambda groups, k: sides(np.isin(groups, list(dict.fromkeys(groups))[::k])),
            _("The groups stay whole, but number them in sorted order. `np.unique` sorts them."),
        ),
        Mistake(
            "swapped",
            lambda groups, k: split_by_group(groups, k)[::-1],
            _("The two sides are swapped. Return `train` first, then `test`."),
        ),
    ],
)


def my_word() -> str:
    """One word in Sinhala letters."""
    return "සුවඳ"


def kind_of_word(function: Callable[[], Any]) -> Any:
    """Any word will do, so only its form is compared."""
    word = function()
    if not isinstance(word, str):
        return word if word is None else repr(word)
    word = tidy(word)
    return Facts(
        only_sinhala_letters=bool(re.fullmatch(r"[\u0d81-\u0df3\s]+", word)),
        one_word=len(word.split()) == 1,
        short_enough=len(word) <= LONGEST_WORD,
    )


MY_WORD = Exercise(
    my_word,
    cases=[()],
    random_case=lambda draw: (),
    draws=1,
    observe=kind_of_word,
    hints=[
        _("The function needs just one line: `return`, then your word between quotation marks."),
        _('For example, `return "දුගඳ"` (*duganda*, stench).'),
    ],
    mistakes=[
        Mistake(
            "other_letters",
            lambda: "happy",
            _("The model knows only Sinhala letters. Leave out English letters, digits and signs."),
        ),
        Mistake("two_words", lambda: "හොඳ නැහැ", _("Give just one word, with no space in it.")),
        Mistake(
            "too_long",
            lambda: "ක" * (LONGEST_WORD + 1),
            _(
                "The picture has room for {count} characters. Try a shorter word.",
                count=LONGEST_WORD,
            ),
        ),
        Mistake(
            "no_quotes", Raises(NameError), _("Put your word between quotation marks, as text.")
        ),
    ],
)


def random_rates(draw: Draw) -> Case:
    n = draw.size()
    return draw.probabilities(n), draw.probabilities(n), draw.probability()


NAIVE_BAYES = Exercise(
    naive_bayes,
    cases=[
        (np.array([0.5, 0.2]), np.array([0.1, 0.4]), 0.25),
        (np.array([0.9, 0.3, 0.05]), np.array([0.6, 0.3, 0.5]), 0.6),
    ],
    random_case=random_rates,
    hints=[
        _("Each weight is a difference of two logits: `logit(a) - logit(c)`."),
        _("The bias is `logit(share)` plus the sum of `np.log((1 - a) / (1 - c))`."),
    ],
    mistakes=[
        Mistake(
            "only_present",
            lambda a, c, share: (np.log(a / c), naive_bayes(a, c, share)[1]),
            _("A weight compares present with absent, so it needs `logit`, not just `np.log`."),
        ),
        Mistake(
            "no_absent_runs",
            lambda a, c, share: (logit(a) - logit(c), logit(share)),
            _("The bias is the score of a word with no runs. Add the sum for the absent runs."),
        ),
        Mistake(
            "no_share",
            lambda a, c, share: naive_bayes(a, c, 0.5),
            _("The bias also needs the log-odds before any clue: `logit(share)`."),
        ),
    ],
)

check = Checker(LETTER_RUNS, SPLIT_BY_GROUP, MY_WORD, NAIVE_BAYES)

quiz = Quiz(
    Question(
        _("You have ten X-rays of each patient. The model is for new patients. How do you split?"),
        wrong(
            _("Shuffle all the X-rays, and hold out a quarter"),
            _("Most patients would be on both sides, so the model could score by knowing them."),
        ),
        right(
            _("Hold out all the X-rays of a quarter of the patients"),
            _("The test patients are then strangers, as they will be in use."),
        ),
        wrong(
            _("Hold out two X-rays of every patient"),
            _("Then every test patient is in the training set too: the worst leak of all."),
        ),
    ),
    Question(
        _("None of a word's runs is in the vocabulary. What probability does it get?"),
        wrong(_("Exactly 0"), _("The features are 0, but a sigmoid never gives 0.")),
        wrong(_("Always 0.5"), _("That needs a score of 0, and the bias is still in the score.")),
        right(
            _("The sigmoid of the bias"),
            _("No weight is added. The model still answers, though it knows nothing of the word."),
        ),
    ),
    Question(
        _("Why do we put `<` before each word?"),
        right(
            _("So that a prefix can have a weight of its own"),
            _("The same letters in the middle of a word are then a different run."),
        ),
        wrong(
            _("To make all the words equally long"),
            _("Each grows by the same amount. It is the vocabulary that makes the rows equal."),
        ),
        wrong(
            _("To keep the vowel signs with their letters"),
            _("Slicing keeps every character anyway. The mark only shows where the word begins."),
        ),
    ),
    Question(
        _("You copy one column five times and train naive Bayes again. What happens?"),
        wrong(
            _("Nothing, since there is no new information"),
            _("There is none, but naive Bayes treats each copy as a fresh clue."),
        ),
        right(
            _("Each copy gets the full weight, so the clue counts too much"),
            _("Each weight is counted without a look at the other columns."),
        ),
        wrong(
            _("The copies share the old weight between them"),
            _("Logistic regression does that, because it fits its weights together."),
        ),
    ),
)
