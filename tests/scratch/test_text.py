"""Lesson 16's features and models against scikit-learn, on the real words."""

import numpy as np
import pytest
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import BernoulliNB

from logitlab import load_dataset, scratch


@pytest.fixture(scope="module")
def lexicon():
    return load_dataset("sinhala_words")


@pytest.fixture(scope="module")
def tables(lexicon):
    """Our table, scikit-learn's from the same words, and the moods."""
    words = [scratch.tidy(word) for word in lexicon["word"][::7]]
    bags = [scratch.letter_runs(word, 3) for word in words]
    vocabulary = scratch.commonest(bags)[:200]
    theirs = CountVectorizer(
        analyzer="char", ngram_range=(1, 3), binary=True, vocabulary=vocabulary
    )
    X = theirs.transform([f"<{word}>" for word in words])
    return scratch.encode(bags, vocabulary), X, lexicon["mood"].to_numpy(str)[::7]


def test_the_word_list_is_whole(lexicon):
    counts = lexicon["mood"].value_counts().to_dict()
    assert counts == {"negative": 4484, "neutral": 6937, "positive": 3158}


def test_the_table_is_scikit_learns(tables):
    ours, theirs, _ = tables
    assert np.array_equal(ours @ np.eye(200), theirs.toarray())
    assert np.array_equal(ours.T @ np.ones(len(ours)), theirs.toarray().sum(axis=0))
    assert (np.diff(theirs.toarray().sum(axis=0)) <= 0).all()


def test_descent_on_the_sparse_table_reaches_scikit_learns_fit(tables):
    ours, theirs, mood = tables
    y, w, b = (mood == "positive").astype(int), np.zeros(200), 0.0
    for _ in range(3000):
        dw, db = scratch.penalized_gradients(ours, y, w, b, 30)
        w, b = w - dw, b - db
    expected = LogisticRegression(alpha=30, tol=1e-9, max_iter=1000).fit(theirs, y)
    assert scratch.predict_proba(ours, w, b) == pytest.approx(
        expected.predict_proba(theirs)[:, 1], abs=1e-4
    )


def test_scikit_learns_three_class_fit_is_our_minimum(tables):
    ours, theirs, mood = tables
    fit = LogisticRegression(alpha=10, tol=1e-9, max_iter=1000).fit(theirs, mood)
    Y = scratch.one_hot(np.searchsorted(fit.classes_, mood), 3)
    dW, db = scratch.softmax_gradients(ours, Y, fit.coef_.T, fit.intercept_)
    assert abs(dW + 10 * fit.coef_.T / len(Y)).max() < 1e-6 and abs(db).max() < 1e-6


def test_naive_bayes_is_scikit_learns(tables):
    ours, theirs, mood = tables
    y = (mood == "positive").astype(int)
    a, c = [(ours.T @ labels + 1) / (labels.sum() + 2) for labels in (y, 1 - y)]
    w, b = scratch.naive_bayes(a, c, y.mean())
    expected = BernoulliNB().fit(theirs, y).predict_proba(theirs)[:, 1]
    assert scratch.predict_proba(ours, w, b) == pytest.approx(expected)


def test_scikit_learns_word_splitter_cuts_sinhala_as_the_lesson_says():
    assert CountVectorizer().build_analyzer()("සතුටු") == ["සත"]


def test_no_family_is_on_both_sides(lexicon):
    family = np.array([word[:4] for word in lexicon["word"]])
    train, test = scratch.split_by_group(family, 4)
    assert (train != test).all() and 0.2 < test.mean() < 0.3
    assert set(family[train]).isdisjoint(family[test])


def test_spellings_that_look_alike_become_equal():
    assert scratch.tidy("හ\u0dd9\u0dcfඳ ") == "හොඳ"
    assert scratch.tidy("ප්\u200dරීති") == scratch.tidy("ප්රීති")


def test_a_word_with_no_known_run_scores_nothing():
    assert scratch.encode([{"a"}, {"z"}], ["a"]) @ np.array([2.0]) == pytest.approx([2, 0])
