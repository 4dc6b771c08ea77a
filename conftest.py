import atexit
import gc
import os
import tempfile
from pathlib import Path

# Tests and kernels already run side by side, and BLAS threads would only fight over the cores.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

# Objects between two garbage collections. Python's own few are slow for a lesson's figures.
GC_THRESHOLD = 50_000


def pytest_configure() -> None:
    """An IPython folder for the tests, so that they leave the user's history and settings alone."""
    folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
    atexit.register(folder.cleanup)  # not sooner: IPython writes its history at exit
    os.environ["IPYTHONDIR"] = folder.name
    settings = Path(folder.name, "profile_default/ipython_config.py")
    settings.parent.mkdir()
    settings.write_text(f"import gc; gc.set_threshold({GC_THRESHOLD})", encoding="utf-8")
    gc.set_threshold(GC_THRESHOLD)


def pytest_xdist_auto_num_workers() -> int:
    """One more than the cores, since a worker often waits for a kernel or a page."""
    return (os.cpu_count() or 1) + 1


def pytest_collection_finish() -> None:
    gc.freeze()  # or every collection walks through all the tests and their libraries again
