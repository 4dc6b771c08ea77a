"""Logistic regression from scratch, in English and Sinhala."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from logitlab.datasets import load_dataset
from logitlab.language import set_language

if TYPE_CHECKING:
    from logitlab.analysis import analyse
    from logitlab.estimator import LogisticRegression
    from logitlab.tables import read_table

__all__ = ["LogisticRegression", "analyse", "load_dataset", "read_table", "set_language"]

_ON_FIRST_USE = {
    "LogisticRegression": "logitlab.estimator",
    "analyse": "logitlab.analysis",
    "read_table": "logitlab.tables",
}


def __getattr__(name: str) -> Any:
    """Imported on first use, since the command line and the web edition do without them."""
    if name not in _ON_FIRST_USE:
        raise AttributeError(f"module 'logitlab' has no attribute {name!r}")
    return getattr(import_module(_ON_FIRST_USE[name]), name)


def __dir__() -> list[str]:
    """So that Tab offers them before that."""
    return sorted({*globals(), *__all__})
