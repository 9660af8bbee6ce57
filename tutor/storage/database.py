"""Connects to the learner database, migrates it, and converts its errors to StoreError."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from tutor.errors import StoreError
from tutor.i18n import Message, gettext

CONNECT_TIMEOUT_SECONDS = 2
BUSY_TIMEOUT_SECONDS = 5
RETRY_DELAY_SECONDS = 10.0
"""After a connection failure, transactions fail immediately for this long."""
BULK_PAUSE_RATIO = 0.5
"""After a bulk write, SQLite stays unlocked for this fraction of the write's duration, for other processes."""
_MIGRATION_LOCK_ID = 7_315_001

UNREACHABLE_MESSAGE = gettext("The learner database cannot be reached.")
DISK_FULL_MESSAGE = gettext("The disk that holds the learner database is full.")
UNWRITABLE_MESSAGE = gettext("The learner database cannot be opened or written.")
DAMAGED_MESSAGE = gettext("The learner database is damaged, or is not Rehearsal's. It was left as it is.")
NEWER_VERSION_MESSAGE = gettext("The learner database is from a newer Rehearsal. Upgrade to open it.")


class Database:
    """A SQLite or PostgreSQL database at `url`, which is created and migrated by the first transaction."""

    def __init__(self, url: str | sa.URL) -> None:
        try:
            self.url = sa.make_url(url)
            self._is_sqlite = self.url.get_backend_name() == "sqlite"
            self._engine = self._create_sqlite_engine() if self._is_sqlite else self._create_postgresql_engine()
        except (sa.exc.ArgumentError, ImportError, ValueError) as error:
            raise StoreError(
                f"The database setting is not a usable SQLite or PostgreSQL URL ({type(error).__name__})."
            ) from None
        self._initialization_lock = threading.Lock()
        self._writer_lock, self._next_writer_lock = threading.Lock(), threading.Lock()
        self._is_initialized = False
        self._retry_at = 0.0

    @contextmanager
    def begin_transaction(self, *, write: bool = False, bulk: bool = False) -> Iterator[sa.Connection]:
        """Yield a connection in a transaction. `write` must be set to modify rows.

        `bulk` marks one of a long series of writes, between which other writers get the lock.
        """
        if time.monotonic() < self._retry_at:
            raise StoreError(UNREACHABLE_MESSAGE)
        try:
            self._initialize_database()
            with (
                self._serialize_writes(bulk=bulk) if write and self._is_sqlite else nullcontext(),
                self._engine.execution_options(write=write).begin() as connection,
            ):
                yield connection
        except (sa.exc.DBAPIError, sa.exc.TimeoutError, OSError) as error:
            raise StoreError(self._describe_error(error)) from error

    def truncate_wal(self) -> None:
        """Truncate SQLite's write-ahead log, which holds copies of deleted rows."""
        if self._is_sqlite:
            with self._serialize_writes(), self._engine.connect() as connection:
                connection.connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def close_connections(self) -> None:
        """Close the pooled connections."""
        self._engine.dispose()

    @contextmanager
    def _serialize_writes(self, *, bulk: bool = False) -> Iterator[None]:
        """SQLite's busy handler polls and can starve a thread, so writers in this process wait on a lock."""
        # The waiting writer holds `_next_writer_lock`, so the current one cannot reacquire ahead of it.
        with self._next_writer_lock:
            self._writer_lock.acquire()
        start_time = time.monotonic()
        try:
            yield
        finally:
            self._writer_lock.release()
        if bulk:
            time.sleep(BULK_PAUSE_RATIO * (time.monotonic() - start_time))

    def _create_sqlite_engine(self) -> sa.Engine:
        if not self.url.database or self.url.database == ":memory:":
            raise ValueError("A SQLite URL must name a file.")
        engine = sa.create_engine(
            self.url, connect_args={"timeout": BUSY_TIMEOUT_SECONDS}, max_overflow=-1, hide_parameters=True
        )

        @sa.event.listens_for(engine, "connect")
        def configure_connection(connection: Any, _: Any) -> None:
            connection.isolation_level = None
            connection.executescript("PRAGMA foreign_keys=ON; PRAGMA secure_delete=ON; PRAGMA synchronous=FULL")

        @sa.event.listens_for(engine, "begin")
        def emit_begin(connection: sa.Connection) -> None:
            connection.exec_driver_sql(
                "BEGIN IMMEDIATE" if connection.get_execution_options().get("write") else "BEGIN"
            )

        return engine

    def _create_postgresql_engine(self) -> sa.Engine:
        if self.url.get_backend_name() not in ("postgres", "postgresql"):
            raise ValueError("The URL's backend is neither sqlite nor postgresql.")
        timeouts = {"connect_timeout": CONNECT_TIMEOUT_SECONDS, "tcp_user_timeout": 1000 * BUSY_TIMEOUT_SECONDS}
        url = self.url.set(drivername="postgresql+psycopg")
        return sa.create_engine(
            url, connect_args=timeouts, pool_pre_ping=True, pool_timeout=BUSY_TIMEOUT_SECONDS, hide_parameters=True
        )

    def _initialize_database(self) -> None:
        with self._initialization_lock:
            if self._is_initialized:
                return
            if self._is_sqlite:
                path = Path(self.url.database or "")
                path.parent.mkdir(parents=True, exist_ok=True)
                if not path.exists():
                    path.touch(mode=0o600)
            with self._engine.execution_options(write=True).begin() as connection:
                self._run_migrations(connection)
            if self._is_sqlite:
                with self._engine.connect() as connection:
                    connection.connection.cursor().execute("PRAGMA journal_mode=WAL")
            self._is_initialized = True

    def _run_migrations(self, connection: sa.Connection) -> None:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(Path(__file__).parent / "migrations").replace("%", "%%"))
        if not self._is_sqlite:
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK_ID)))
        elif connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
            raise StoreError(DAMAGED_MESSAGE)
        version = MigrationContext.configure(connection).get_current_revision()
        if version is None and sa.inspect(connection).get_table_names():
            raise StoreError(DAMAGED_MESSAGE)
        if version and version not in {
            script.revision for script in ScriptDirectory.from_config(config).walk_revisions()
        }:
            raise StoreError(NEWER_VERSION_MESSAGE)
        command.upgrade(config, "head")

    def _describe_error(self, error: Exception) -> Message:
        text = str(getattr(error, "orig", error)).lower()
        if "full" in text or "no space" in text:
            return DISK_FULL_MESSAGE
        if (
            any(fragment in text for fragment in ("malformed", "not a database", "no such", "does not exist"))
            and "connection" not in text
        ):
            return DAMAGED_MESSAGE
        if self._is_sqlite or not isinstance(error, sa.exc.OperationalError | sa.exc.InterfaceError):
            return UNWRITABLE_MESSAGE
        self._retry_at = time.monotonic() + RETRY_DELAY_SECONDS
        return UNREACHABLE_MESSAGE
