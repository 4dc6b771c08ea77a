"""The data sets that come with the course."""

from typing import TYPE_CHECKING

from logitlab import paths
from logitlab.language import translator

if TYPE_CHECKING:
    import pandas as pd

    from logitlab.scratch import Vector

_ = translator(__name__)

CHALLENGER_W, CHALLENGER_B = -0.232163, 15.042902  # the published fit, for temperatures in °F


def load_dataset(name: str) -> "pd.DataFrame":
    """A fresh copy of a bundled data set. datasets/README.md describes and credits each."""
    import pandas as pd  # imported late to keep the command line quick

    files = {path.stem: path for path in sorted(paths.DATASETS.glob("*.csv"))}
    if name not in files:
        known = ", ".join(files)
        raise ValueError(
            _("There is no data set called {name!r}. Choose from: {known}.", name=name, known=known)
        )
    return pd.read_csv(files[name], encoding="utf-8")


def challenger_flights() -> tuple["Vector", "Vector"]:
    """Each earlier flight's temperature in °F, and 1 if it had damage. Needs no pandas."""
    import numpy as np

    path = paths.DATASETS / "challenger.csv"
    flights = np.genfromtxt(path, delimiter=",", names=True, encoding="utf-8")
    return flights["temperature_f"].copy(), flights["failure"].astype(int)
