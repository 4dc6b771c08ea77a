"""Each lesson's `check` and `quiz`, in a module named after its subject."""
