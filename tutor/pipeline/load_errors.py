"""Classifies and handles the errors of loading a model."""

import logging
from collections.abc import Callable

from tutor import metrics
from tutor.errors import ModelError

log = logging.getLogger(__name__)

OUT_OF_MEMORY_ADVICE = "Close other programs, choose smaller models, or set TUTOR_DEVICE=cpu."


def is_out_of_memory(error: BaseException) -> bool:
    """Return whether `error` is an allocation failure of Python, or of torch on any device."""
    return isinstance(error, MemoryError) or any(
        phrase in str(error) for phrase in ("out of memory", "can't allocate memory")
    )


def try_load_model(load: Callable[[], object], fallback_message: str) -> bool:
    """Return whether `load` gives a model. On ModelError, log it with `fallback_message` and count a fallback."""
    try:
        return load() is not None
    except ModelError as error:
        log.warning("%s %s", error, fallback_message)
        metrics.FALLBACK_COUNT.labels("model_missing").inc()
        return False
