"""Finding the sentences that order what only a notebook can do."""

import re

NOTEBOOK_ORDERS = re.compile(
    r"\b(re-?run|run|change|edit|add|insert|type)\b[^.:?]{0,40}\bcells?\b"
    r"|\b(next|this|that|first|last|previous) (code )?cell\b"
    r"|\b(re-?run|run) (it|this|that|them|the (code|lines?)|everything) again\b"
    r"|(^|[.:] |then |and )(change|set|edit|replace|make) `(?!raise )[^`]+` (to|in|with)\b[^.]*\brun\b"
    r"|\bkernel\b|shift\+enter|ctrl\+s\b|\brun all\b|\bterminal\b|\bupload\b|\bfile > "
    r"|\bclick",  # a phone has no mouse
    re.IGNORECASE,
)


def orders_in(text):
    """The sentences that need a notebook and do not say so. What follows such a word is covered."""
    before_the_word = []
    for sentence in re.split(r"(?<=[.?!])\s+|\n", text):
        if "JupyterLab" in sentence:
            break
        before_the_word.append(sentence)
    return [sentence for sentence in before_the_word if NOTEBOOK_ORDERS.search(sentence)]
