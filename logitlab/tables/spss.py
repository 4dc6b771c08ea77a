"""The table in an SPSS file, which states its own names, types and missing values."""

from collections import Counter
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from logitlab.language import translator
from logitlab.tables.cells import as_text
from logitlab.tables.limits import MAX_CELLS
from logitlab.tables.tidying import narrowed

_ = translator(__name__)

SPSS_FILES = (".sav", ".zsav")


def read_spss(path: Path, encoding: str | None) -> pd.DataFrame:
    import pyreadstat  # few people need it, and it is slow to import

    try:
        with path.open("rb") as file:
            _nothing, about = pyreadstat.read_sav(file, metadataonly=True, encoding=encoding)
            if (about.number_rows or 0) * (about.number_columns or 0) > MAX_CELLS:
                raise ValueError(
                    _(
                        "This SPSS file is past the limit of {most:,} values. Save a copy with "
                        "only the variables that you need.",
                        most=MAX_CELLS,
                    )
                )
            file.seek(0)
            cases, about = pyreadstat.read_sav(
                file, encoding=encoding, dates_as_pandas_datetime=True
            )
    except pyreadstat.ReadstatError, pyreadstat.PyreadstatError, UnicodeError:
        raise ValueError(
            _("This SPSS file cannot be opened. Save it again as .sav, with no password.")
        ) from None
    labels = about.variable_value_labels
    columns = {as_text(name): labelled(cases[name], labels.get(str(name), {})) for name in cases}
    table = narrowed(pd.DataFrame(columns))
    table.index += 1
    questions = about.column_names_to_labels.items()
    table.attrs["labels"] = {as_text(name): label for name, label in questions if label}
    return table


def labelled(values: pd.Series, labels: dict[Any, str]) -> pd.Series:
    """Each value's label, or the value if it has none. Two codes never become one word."""
    if values.dtype.kind != "O" and not labels:
        return values
    uses = Counter(labels.values())
    words = {k: v if uses[v] == 1 else f"{v} ({as_text(k)})" for k, v in labels.items() if v}
    meanings = {value: words.get(value, value) for value in values.dropna().unique()}
    return values.map(
        {k: as_text(v) or np.nan if isinstance(v, str) else v for k, v in meanings.items()}
    )
