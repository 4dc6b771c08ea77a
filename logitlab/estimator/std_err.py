"""Opens the rare model that 1.0.0 pickled with no standard errors, under this module's name."""


def PendingErrors(_lost_rows: None) -> None:
    """X had been changed before the model was saved, so its errors were already lost."""
