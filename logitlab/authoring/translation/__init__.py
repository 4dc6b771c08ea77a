"""Keeping the catalogues complete and well formed."""
