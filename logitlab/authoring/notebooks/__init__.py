"""From a lesson's source to its notebooks and its teaching guide."""
