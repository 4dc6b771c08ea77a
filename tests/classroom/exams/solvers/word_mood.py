from math import exp, log


def word_score(given, r):
    word = given.word
    runs = ["<" + word[0], word[:2], "<" + word[1], word[-1] + ">"]  # the table's headings
    z = given.b + sum(w for run, w in zip(runs, given.rows[-1], strict=True) if run in f"<{word}>")
    return z, 1 / (1 + r(exp(-z)))


def bayes_from_counts(given, r):
    (positive, negative), (a, c) = given.rows[-2:]
    return r(log(a / (positive - a))) - r(log(c / (negative - c))), a / (a + c)
