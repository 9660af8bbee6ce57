"""Logs as text or as JSON lines. Neither holds a learner's words."""

import logging
import traceback

from pythonjsonlogger.json import JsonFormatter


def configure_logs(log_format: str) -> None:
    """Install a "text" or "json" handler, unless the program has configured logging already."""
    handler = logging.StreamHandler()
    handler.addFilter(_redact_exception_message)
    as_json = JsonFormatter("{levelname}{name}{message}", style="{", timestamp=True)
    handler.setFormatter(as_json if log_format == "json" else logging.Formatter("%(message)s"))
    logging.basicConfig(handlers=[handler])
    logging.getLogger("tutor").setLevel(logging.INFO)
    logging.captureWarnings(True)


def _redact_exception_message(record: logging.LogRecord) -> bool:
    """Keep only an exception's type and traceback, because its message may quote a learner."""
    if record.exc_info and record.exc_info[0]:
        error_type, _, error_traceback = record.exc_info
        record.msg, record.args = (
            f"{record.getMessage()} {error_type.__name__}\n{''.join(traceback.format_tb(error_traceback))}",
            None,
        )
        record.exc_info = record.exc_text = None
    return True
