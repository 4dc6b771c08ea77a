"""What students might type. A lesson's file lists bodies under the verdict that each must get."""

import tomllib
from pathlib import Path


def answers_to(lesson):
    """Each exercise's name, a body for it, and the outcome or diagnosis that this must get."""
    text = Path(__file__).with_name(f"{lesson}.toml").read_text(encoding="utf-8")
    for exercise, verdicts in tomllib.loads(text).items():
        for verdict, bodies in verdicts.items():
            yield from ((exercise, body, verdict) for body in bodies)
