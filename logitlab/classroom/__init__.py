"""Saved notebooks, a student's workspace, the class report and exams."""
