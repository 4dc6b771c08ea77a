"""What each stored result says, so that a page can repeat it in its own language, with no Python."""

from typing import Any

from logitlab.checking.diagnosis import ADVICE
from logitlab.checking.lessons import exercises_of
from logitlab.checking.notices import notice
from logitlab.language import translator

_ = translator(__name__)


def stored_verdicts(lesson: str) -> dict[str, Any]:
    """`advice` serves every exercise. `verdicts` adds each one's own, by outcome or diagnosis."""
    verdicts = {
        name: {
            "passed": notice("good", _("`{name}` is right.", name=name).html()),
            **{mistake.code: notice("bad", mistake.advice.html()) for mistake in exercise.mistakes},
        }
        for name, exercise in exercises_of(lesson).items()
    }
    advice = {code: notice("bad", message.html()) for code, message in ADVICE.items()}
    return {"advice": advice, "verdicts": verdicts}
