"""The data sets that come with the course."""

from typing import TYPE_CHECKING

from logitlab import paths
from logitlab.language import translator

if TYPE_CHECKING:
    import pandas as pd

_ = translator(__name__)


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
