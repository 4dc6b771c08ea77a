"""Logistic regression from scratch, in English and Sinhala."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from logitlab.datasets import load_dataset
from logitlab.language import set_language

if TYPE_CHECKING:
    from logitlab.estimator import LogisticRegression
    from logitlab.tables import read_table

__all__ = ["LogisticRegression", "load_dataset", "read_table", "set_language"]

_NEED_PANDAS = {"LogisticRegression": "logitlab.estimator", "read_table": "logitlab.tables"}


def __getattr__(name: str) -> Any:
    """Import pandas only on first use, to keep the command line quick."""
    if name not in _NEED_PANDAS:
        raise AttributeError(f"module 'logitlab' has no attribute {name!r}")
    return getattr(import_module(_NEED_PANDAS[name]), name)
