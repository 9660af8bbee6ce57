"""Database access that restricts every statement to one learner's rows."""

import hashlib
import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from tutor.errors import InputError
from tutor.i18n import gettext
from tutor.storage.database import Database
from tutor.storage.tables import identities, learners

RECOVERY_PREFIX = "recovery:"


@dataclass(frozen=True)
class Scope:
    """A transaction for one learner. In each method, `where` and `column_values` are combined with AND."""

    connection: sa.Connection
    learner_id: str
    """Empty, and so matching no row, for a learner who has nothing stored."""

    def select_rows(
        self,
        table: sa.Table,
        *where: Any,
        columns: Sequence[Any] = (),
        order: Any = None,
        limit: int | None = None,
        **column_values: Any,
    ) -> Sequence[sa.Row]:
        """Return the matching rows of `table`, with `columns` or by default all of its columns."""
        query = (
            sa.select(*columns or [table])
            .where(*self._build_conditions(table, where, column_values))
            .order_by(order)
            .limit(limit)
        )
        return self.connection.execute(query).all()

    def select_first(self, table: sa.Table, *where: Any, **column_values: Any) -> sa.Row | None:
        """Return one matching row of `table`, or None."""
        return next(iter(self.select_rows(table, *where, limit=1, **column_values)), None)

    def insert_rows(self, table: sa.Table, *rows: dict[str, Any]) -> None:
        """Insert `rows` into `table`, skipping those whose primary key exists."""
        if rows:
            self.connection.execute(
                _build_insert(self.connection, table).on_conflict_do_nothing(),
                [row | {"learner": self.learner_id} for row in rows],
            )

    def upsert_rows(self, table: sa.Table, *rows: dict[str, Any]) -> None:
        """Insert `rows` into `table`, replacing those whose primary key exists."""
        if rows:
            statement = _build_insert(self.connection, table)
            values = {column.name: statement.excluded[column.name] for column in table.c if not column.primary_key}
            self.connection.execute(
                statement.on_conflict_do_update(index_elements=[*table.primary_key], set_=values),
                [row | {"learner": self.learner_id} for row in rows],
            )

    def update_rows(self, table: sa.Table, values: dict[str, Any], *where: Any, **column_values: Any) -> int:
        """Set `values` in the matching rows of `table`, and return the row count."""
        return self.connection.execute(
            table.update().where(*self._build_conditions(table, where, column_values)).values(values)
        ).rowcount

    def delete_rows(self, table: sa.Table, *where: Any, **column_values: Any) -> int:
        """Delete the matching rows of `table`, and return the row count."""
        return self.connection.execute(
            table.delete().where(*self._build_conditions(table, where, column_values))
        ).rowcount

    def _build_conditions(self, table: sa.Table, where: Sequence[Any], column_values: dict[str, Any]) -> list[Any]:
        owner_column = table.c.id if table is learners else table.c.learner
        return [
            owner_column == self.learner_id,
            *where,
            *(table.c[name] == value for name, value in column_values.items()),
        ]


@contextmanager
def open_scope(database: Database, key: str, *, write: bool = False, create: bool = False) -> Iterator[Scope]:
    """Yield a transaction for the learner with the identity `key`.

    `write` locks the learner's row, which serializes their writes. `create` also inserts the learner if needed.
    """
    with database.begin_transaction(write=write or create) as connection:
        yield _resolve_scope(connection, key, lock=write or create, create=create)


@contextmanager
def open_bulk_scope(database: Database, learner_id: str) -> Iterator[Scope]:
    """Yield one of a long series of write transactions for the learner `learner_id`."""
    with database.begin_transaction(write=True, bulk=True) as connection:
        yield lock_learner(connection, learner_id)


def _resolve_scope(connection: sa.Connection, key: str, *, lock: bool, create: bool) -> Scope:
    query = sa.select(identities.c.learner).where(identities.c.key.in_([key, anonymize_key(key)]))
    while True:
        learner_id = connection.scalar(query)
        if learner_id is None and create:
            new_scope = create_learner(connection)
            new_scope.insert_rows(identities, {"key": key})
            if (learner_id := connection.scalar(query)) != new_scope.learner_id:
                # Another process inserted the identity concurrently.
                new_scope.delete_rows(learners)
        # A concurrent link or deletion can remove the row before it is locked; the identity is then looked up again.
        if not (learner_id and lock) or _try_lock(connection, learner_id) or connection.scalar(query) == learner_id:
            return Scope(connection, learner_id or "")


def create_learner(connection: sa.Connection) -> Scope:
    """Insert a learner with a random id, and return their scope."""
    learner_id = secrets.token_hex(16)
    connection.execute(learners.insert().values(id=learner_id))
    return Scope(connection, learner_id)


def lock_learner(connection: sa.Connection, learner_id: str) -> Scope:
    """Lock the row of `learner_id` and return its scope. Raise InputError if the row no longer exists."""
    if not _try_lock(connection, learner_id):
        raise InputError(
            gettext("The learner was deleted or linked while this was in progress. Try again."),
        )
    return Scope(connection, learner_id)


def anonymize_key(key: str) -> str:
    """Return the form of `key` that is kept after a deletion: a name is hashed, and other keys are digests already."""
    return f"hashed:{hashlib.sha256(key.encode(errors='replace')).hexdigest()}" if key.startswith("name:") else key


def _try_lock(connection: sa.Connection, learner_id: str) -> bool:
    return connection.scalar(sa.select(learners.c.id).where(learners.c.id == learner_id).with_for_update()) is not None


def _build_insert(connection: sa.Connection, table: sa.Table) -> Any:
    dialect: Any = sqlite if connection.dialect.name == "sqlite" else postgresql
    return dialect.insert(table)
