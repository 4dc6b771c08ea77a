"""The web edition and the slides."""
