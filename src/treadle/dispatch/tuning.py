"""Setting up a process that will hold thousands of runs or streams."""

import contextlib
import gc
import sys

FILES = 65536  # each stream or request is one, and the default is 1024 or less


def prepare() -> None:
    """Call it once all is imported."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (10240, FILES):  # macOS refuses more than the first, whatever it gives as its limit
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard if hard > 0 else wanted, wanted)), hard))
    # Each full collection would walk all that was imported, and stall every stream while it does.
    gc.freeze()
    gc.set_threshold(20_000)
