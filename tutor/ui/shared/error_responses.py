"""Converts exceptions to responses, and logs them without the learner's text."""

import logging
import traceback
from collections.abc import Callable
from functools import wraps
from typing import Any

from tutor import TutorError, metrics
from tutor.i18n import gettext
from tutor.pipeline.load_errors import OUT_OF_MEMORY_ADVICE, is_out_of_memory

log = logging.getLogger(__name__)

type ServerFunction = Callable[..., dict[str, Any]]


def build_error_response(error: Exception) -> dict[str, Any]:
    """Count and log `error`, and return a response whose "problem" is the message in each language."""
    metrics.ERROR_COUNT.labels(type(error).__name__).inc()
    if isinstance(error, TutorError):
        return {"problem": {"en": str(error), "zh": error.zh}}
    # The error's own message may quote the learner.
    log.error("%s in a request\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))
    if is_out_of_memory(error):
        log.error("There is not enough memory. %s", OUT_OF_MEMORY_ADVICE)
        return {"problem": gettext("The tutor has run out of memory. Try again in a moment.").to_dict()}
    return {"problem": gettext("That did not work. Your conversation is kept.").to_dict()}


def catch_errors(function: ServerFunction) -> ServerFunction:
    """Return `function` wrapped so that an exception becomes an error response."""

    @wraps(function)
    def call_function(*arguments: Any, **keyword_arguments: Any) -> dict[str, Any]:
        try:
            return function(*arguments, **keyword_arguments)
        except Exception as error:
            return build_error_response(error)

    return call_function
