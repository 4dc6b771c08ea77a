"""Lesson 16: the mood of a Sinhala word."""

import numpy as np
from numpy.random import Generator

from logitlab import scratch
from logitlab.classroom.exams.problems import (
    Number,
    Problem,
    Table,
    between,
    formula,
    kind,
    require,
    signed,
)
from logitlab.language import translator

_ = translator(__name__)


@kind(_("A word's score from its runs"))
def word_score(rng: Generator) -> Problem:
    # A made-up word such as "tatam". It holds one run twice, and one only in the wrong place.
    first, last = rng.choice(list("dklmnrst"), 2, replace=False)
    vowel = rng.choice(list("aiu"))
    twice = first + vowel
    word, runs = twice * 2 + last, [f"<{first}", twice, f"<{vowel}", f"{last}>"]
    w, b = np.array([signed(rng, 0.2, 1.2, 0.1) for _run in runs]), signed(rng, 0.1, 0.6, 0.1)
    z = (scratch.encode([scratch.letter_runs(word, 2)], runs) @ w)[0] + b
    require(0.25 < abs(z) < 2.5)
    return Problem(
        given=[
            _(
                "A model marks a word's start with < and its end with >. A feature is 1 if the "
                "marked word holds that run, and otherwise 0. The bias is {b}, and the table "
                "gives all the weights. The model meets the made-up word {word}.",
                b=b,
                word=word,
            ),
            Table([_("run"), *runs], [_("weight"), *w]),
        ],
        parts=[
            Number(
                _("What is the word's score?"),
                z,
                (z + w[1], _("A run that appears twice still has the feature 1.")),
                (z + w[2], _("A run that begins with < must be at the start of the word.")),
                (z - b, _("Add the bias too.")),
            ),
            Number(
                _("What is the probability that the word is positive?"),
                scratch.sigmoid(z),
                (scratch.sigmoid(-z), _("That is the probability that it is negative.")),
                (np.exp(z), _("Those are the odds. Turn them into a probability.")),
            ),
        ],
        working=[
            _("The word holds every run but the third. Add their weights to the bias, once each."),
            formula("z = {} + {} + {} + {} = {}", b, w[0], w[1], w[3], z),
            formula("p = 1 / (1 + e^(−z)) = {}", scratch.sigmoid(z)),
        ],
    )


@kind(_("Naive Bayes from counts"))
def bayes_from_counts(rng: Generator) -> Problem:
    size = between(rng, 100, 400, 50, size=2)
    holding = between(rng, 15, 80, size=2)
    a, c = holding / size
    (w,), b = scratch.naive_bayes(np.array([a]), np.array([c]), size[0] / size.sum())
    require(size[0] != size[1] and abs(w) > 0.4)
    p = scratch.sigmoid(w + b)
    return Problem(
        given=[
            _("Naive Bayes has one feature: whether a word holds a run. Use the counts as given."),
            Table(
                [_("mood"), _("positive"), _("negative")],
                [_("all words"), *size],
                [_("words with the run"), *holding],
            ),
        ],
        parts=[
            Number(
                _("What is the run's weight in the log-odds of positive?"),
                w,
                (np.log(a / c), _("An absent run is a clue too. Subtract two logits.")),
                (-w, _("Subtract the negative words' logit from the positive words' logit.")),
            ),
            Number(
                _("A word holds the run. What is the probability that it is positive?"),
                p,
                (a, _("That is the chance of the run in a positive word: the other way round.")),
                (a / (a + c), _("The moods are not equally common. Start from their odds.")),
            ),
        ],
        working=[
            _("Find the share of each mood that holds the run, and subtract their logits."),
            formula("a = {} / {} = {}", holding[0], size[0], a),
            formula("c = {} / {} = {}", holding[1], size[1], c),
            formula("w = ln({} / {}) − ln({} / {}) = {}", a, 1 - a, c, 1 - c, w),
            _("Multiply the odds before any clue by a / c, then turn them into a probability."),
            formula("o = {} / {} × {} / {} = {}", *size, a, c, np.exp(w + b)),
            formula("p = o / (1 + o) = {}", p),
        ],
    )
