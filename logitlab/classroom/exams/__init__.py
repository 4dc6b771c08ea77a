"""Exams with fresh numbers in every variant, for Moodle and for paper."""
