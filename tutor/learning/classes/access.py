"""The role check. A `ClassScope` comes only from `open_class`, and every read or write of a class requires one."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import sqlalchemy as sa

from tutor.errors import InputError
from tutor.i18n import gettext
from tutor.learning.classes.records import ClassSummary, Role
from tutor.storage.class_tables import class_students, classes
from tutor.storage.database import Database
from tutor.storage.scope import open_scope

ACCESS_DENIED_MESSAGE = gettext("That class does not exist, or you are not allowed to do that in it.")


@dataclass(frozen=True)
class ClassScope:
    """A transaction on one class, for a learner whose role has been checked."""

    connection: sa.Connection
    summary: ClassSummary
    student_id: str | None
    """The caller's membership, or None for the teacher."""

    @property
    def class_id(self) -> str:
        return self.summary.id


@contextmanager
def open_class(database: Database, key: str, class_id: str, role: Role, *, write: bool = False) -> Iterator[ClassScope]:
    """Yield a transaction on `class_id` if the learner with the identity `key` has `role` in it.

    Otherwise raise InputError, with the same message whether or not the class exists. `write` locks the class's row.
    """
    with open_scope(database, key, write=write) as scope:
        query = sa.select(classes).where(classes.c.id == class_id)
        row = scope.connection.execute(query.with_for_update() if write else query).first()
        student = scope.select_first(class_students, class_id=class_id)
        is_teacher = row is not None and row.learner == scope.learner_id
        actual_role = Role.TEACHER if is_teacher else Role.STUDENT if student else None
        if row is None or actual_role is not role:
            raise InputError(ACCESS_DENIED_MESSAGE)
        yield ClassScope(scope.connection, build_summary(row, role), student.id if student else None)


def build_summary(row: sa.Row, role: Role) -> ClassSummary:
    """Return the `classes` row `row`, without the fields that `role` may not read."""
    return ClassSummary(row.id, row.name, row.teacher_name, role, row.join_code if role is Role.TEACHER else None)
