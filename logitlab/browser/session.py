"""One lesson's checks and explorers, answering a page. Both directions are JSON."""

import contextlib
import html
import io
import json
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import numpy as np

from logitlab.checking.checker import Verdict
from logitlab.checking.practice import Practice
from logitlab.language import set_language

if TYPE_CHECKING:
    from logitlab.figures.player import Player

MOST_PRINTED = 3000  # characters

Answers = dict[str, str]  # the student's code, by exercise


class Printed(io.StringIO):
    """Keeps only the beginning, since a loop may print for ever."""

    def write(self, text: str) -> int:
        super().write(text[: MOST_PRINTED - self.tell()])
        return len(text)

    def html(self) -> str:
        text = self.getvalue() + ("\n…" if self.tell() == MOST_PRINTED else "")
        return f'<pre class="printed">{html.escape(text)}</pre>' if text else ""


def variable(plain: Any) -> Any:
    """The reverse of `authoring.web.plan.plain`."""
    match plain:
        case {"array": items}:
            return np.array(items)
        case {"shape": shape, "zero": zero}:
            return np.broadcast_to(zero, shape)
    return plain


class Session:
    """`running` is told whose code is about to run, so that the page can name an endless loop."""

    def __init__(self, plan: str, running: Callable[[str], None]) -> None:
        self.plan, self.running = json.loads(plan), running
        set_language(self.plan["edition"])
        self.practice = Practice(self.plan["lesson"], self.plan["cells"])
        for name, plain in self.plan["variables"].items():
            self.practice.namespace.setdefault(name, variable(plain))
        self.stubs: Answers = self.plan["stubs"]
        self.in_use = dict(self.stubs)
        self.players: dict[str, Player] = {}

    def handle(self, method: str, values: str) -> str:
        with contextlib.redirect_stdout(Printed()), contextlib.redirect_stderr(Printed()):
            return json.dumps(getattr(self, method)(*json.loads(values)))

    def submit(self, name: str, code: str) -> Verdict:
        self.running(name)
        self.in_use[name] = code
        return self.practice.submit(name, code)

    def use(self, exercises: list[str], answers: Answers) -> None:
        """Bring these exercises up to date, in order. A stub gives way to the course's version."""
        for name in exercises:
            if (code := answers.get(name, self.stubs[name])) != self.in_use[name]:
                self.submit(name, code)

    def check(self, name: str, answers: Answers) -> dict[str, Any]:
        exercises = list(self.stubs)
        self.use(exercises[: exercises.index(name)], answers)
        with contextlib.redirect_stdout(Printed()) as printed:
            verdict = self.submit(name, answers[name])
        return {
            "outcome": verdict.result.outcome,
            "diagnosis": verdict.result.diagnosis,
            "output": verdict.result.output(verdict.html),
            "html": verdict.feedback + printed.html(),
        }

    def frame(self, cell: str, layout: str, stops: list[int], answers: Answers) -> str:
        from logitlab.figures.recording import replay  # the first check need not wait for it

        explorer = self.plan["explorers"][cell]
        self.use(explorer["exercises"], answers)
        self.running(", ".join(answers) or explorer["call"]["function"])
        geometry = explorer["geometry"][layout]
        if cell not in self.players:
            self.players[cell] = replay(explorer["call"], geometry, self.practice.namespace)
        self.players[cell].geometry = geometry
        sliders = zip(explorer["sliders"].items(), stops, strict=True)
        return self.players[cell].frame(**{name: values[stop] for (name, values), stop in sliders})
