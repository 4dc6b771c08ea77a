"""`make bench`, or `python -m tests.benchmarks [PART] [LESSON or EDITION ...]`"""

import sys
from importlib import import_module

PARTS = {
    "sliders": "sliders",
    "lessons": "lessons",
    "web": "web",
    "checks": "checks",
    "fit": "fitting",
    "analyse": "analysing",
    "read": "reading",
    "report": "class_report",
    "exams": "exams",
    "setup": "set_up",
    "costs": "costs",
}

if __name__ == "__main__":
    for name in sys.argv[1:2] or PARTS:
        print(f"\n## {name}", flush=True)
        import_module(f"tests.benchmarks.{PARTS[name]}").main(*sys.argv[2:])
