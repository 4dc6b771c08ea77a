"""`make bench`, or `python -m tests.benchmarks [fit|read|costs|sliders] [LESSON or EDITION ...]`"""

import sys

from tests.benchmarks import costs, fitting, reading, sliders

PARTS = {"fit": fitting.main, "read": reading.main, "costs": costs.main, "sliders": sliders.main}

if __name__ == "__main__":
    for name in sys.argv[1:2] or PARTS:
        print(f"\n## {name}\n")
        PARTS[name](*sys.argv[2:])
