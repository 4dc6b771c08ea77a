"""From a raw table to a report. Read result.py first."""

from logitlab.analysis.result import Result, analyse

__all__ = ["Result", "analyse"]
