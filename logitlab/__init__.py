"""Logistic regression from scratch, in English and Sinhala."""

from logitlab.datasets import load_dataset
from logitlab.language import set_language, translator
from logitlab.scratch import guards

__all__ = ["load_dataset", "set_language"]

# scratch/ imports nothing of ours, so its errors get their translations from here.
guards._ = translator(guards.__name__)
