"""The kinds of exam question: one module a lesson, named by its subject."""
