"""Keeps the cyclic garbage collector out of start-up, when libraries create a million long-lived objects."""

import atexit
import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def pause_garbage_collection() -> Iterator[None]:
    """Disable the collector in the context, then move all objects to the oldest generation without traversing them."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.freeze()
            gc.unfreeze()
            gc.enable()


@contextmanager
def skip_garbage_collection() -> Iterator[None]:
    """Pause the collector in the context, and skip its passes at interpreter exit, which take about a second."""
    atexit.register(gc.freeze)
    with pause_garbage_collection():
        yield
