"""From a raw table to a report."""
