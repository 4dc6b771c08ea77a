"""Replays recorded explorers as the web edition does: with NumPy and nothing else.

Reads a lesson as JSON on standard input, and writes its frames.
"""

import json
import pkgutil
import sys
from importlib import import_module

BLOCKED = ["pandas", "matplotlib", "contourpy", "IPython", "ipywidgets", "PIL", "babel"]


def frames_of(lesson):
    from logitlab.figures.recording import replay

    namespace = {"__name__": "__main__"}
    for statement in lesson["definitions"]:
        exec(statement, namespace)
    for explorer in lesson["explorers"]:
        player = replay(explorer["call"], explorer["geometry"], namespace)
        yield [player.frame(**values) for values in explorer["settings"]]


if __name__ == "__main__":
    sys.modules.update(dict.fromkeys(BLOCKED))
    from logitlab import explorers, set_language

    for module in pkgutil.iter_modules(explorers.__path__):
        import_module(f"{explorers.__name__}.{module.name}")
    set_language("en")
    json.dump(list(frames_of(json.load(sys.stdin))), sys.stdout)
