"""`make bench`, or `python -m tests.benchmarks [PART] [LESSON or EDITION ...]`"""

import sys

from tests.benchmarks import costs, fitting, lessons, reading, sliders

PARTS = {"fit": fitting, "read": reading, "costs": costs, "lessons": lessons, "sliders": sliders}

if __name__ == "__main__":
    for name in sys.argv[1:2] or PARTS:
        print(f"\n## {name}")
        PARTS[name].main(*sys.argv[2:])
