"""The start-up check of a configured learner database."""

import logging

from tutor import StoreError, Tutor, metrics
from tutor.server.spaces import is_space
from tutor.storage.database import Database

log = logging.getLogger(__name__)


def check_database(tutor: Tutor) -> None:
    """Log an unusable `database` setting. On a Space, switch `tutor` to the SQLite file that browsers back up."""
    if not tutor.settings.database:
        return
    try:
        _open_database(tutor.settings.database)
    except StoreError as error:
        metrics.FALLBACK_COUNT.labels("database_unusable").inc()
        if not is_space():
            log.error("TUTOR_DATABASE: %s Nothing is saved until it can be used.", error)
            return
        log.error(
            "TUTOR_DATABASE: %s A Space can connect only to ports 80, 443 and 8080. "
            "Until the next restart, progress is kept in each visitor's browser.",
            error,
        )
        tutor.close()
        tutor.settings = tutor.settings.model_copy(update={"database": None})


def _open_database(url: str) -> None:
    database = Database(url)
    try:
        with database.begin_transaction():
            pass
    finally:
        database.close_connections()
