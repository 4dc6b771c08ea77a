import statistics
import time


def medians(jobs, seconds=1.5, rest=0.0):
    """Each job's median time in ms. They take turns, so a busy moment slows them all."""
    times = {name: [] for name in jobs}
    deadline = time.perf_counter() + seconds
    rounds = 0
    while rounds < 5 or time.perf_counter() < deadline:
        rounds += 1
        for name, job in jobs.items():
            time.sleep(rest)
            began = time.perf_counter()
            job()
            times[name].append(1000 * (time.perf_counter() - began))
    return {name: statistics.median(values) for name, values in times.items()}


def row(*cells):
    texts = (
        f"{cell:,.{2 if cell < 10 else 0}f}" if isinstance(cell, float) else cell for cell in cells
    )
    print("| " + " | ".join(map(str, texts)) + " |", flush=True)


def heading(*names):
    print()
    row(*names)
    row(*["---"] * len(names))
