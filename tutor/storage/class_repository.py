"""Queries that connect a learner's conversations to their classes. Callers check roles."""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from tutor.storage.class_tables import class_assignments, class_attempts, class_students, classes
from tutor.storage.scope import Scope
from tutor.storage.tables import conversations, identities, turns

_ATTEMPT_JOIN = (
    class_attempts.join(class_students, class_students.c.id == class_attempts.c.student)
    .join(class_assignments, class_assignments.c.id == class_attempts.c.assignment)
    .join(
        conversations,
        sa.and_(
            conversations.c.learner == class_students.c.learner,
            conversations.c.id == class_attempts.c.conversation,
            conversations.c.scene == class_assignments.c.scene,
        ),
    )
)
_LAST_TURN_TIME = (
    sa.select(turns.c.at)
    .where(turns.c.learner == conversations.c.learner, turns.c.conversation == conversations.c.id)
    .order_by(turns.c.revision.desc())
    .limit(1)
    .scalar_subquery()
    .label("last_turn_time")
)
ATTEMPT_COLUMNS = (
    class_attempts.c.student,
    class_attempts.c.assignment,
    class_attempts.c.conversation,
    conversations.c.level,
    conversations.c.done,
    # `State.stopped` is serialized only when true. Matching its text avoids parsing every header.
    conversations.c.header.contains('"stopped":true').label("stopped"),
    conversations.c.scores,
    _LAST_TURN_TIME,
)


def select_attempts(connection: sa.Connection, class_id: str, columns: Sequence[Any], *where: Any) -> Sequence[sa.Row]:
    """Return `columns` of the stored conversations that current students started from assignments of `class_id`."""
    query = sa.select(*columns).select_from(_ATTEMPT_JOIN).where(class_assignments.c.class_id == class_id, *where)
    return connection.execute(query).all()


def find_attempt(scope: Scope, conversation_id: str) -> sa.Row | None:
    """Return the `class_attempts` row of the learner's conversation, or None if it is not shared with a teacher."""
    rows = scope.select_rows(
        class_students,
        class_attempts.c.student == class_students.c.id,
        class_attempts.c.conversation == conversation_id,
        columns=[class_attempts],
    )
    return rows[0] if rows else None


def copy_attempt(scope: Scope, conversation_id: str, fork_id: str) -> None:
    """If `conversation_id` is an attempt at an assignment, record its fork `fork_id` as another."""
    if (attempt := find_attempt(scope, conversation_id)) and not find_attempt(scope, fork_id):
        scope.connection.execute(class_attempts.insert().values(attempt._asdict() | {"conversation": fork_id}))


def find_identity_key(connection: sa.Connection, student_id: str) -> str:
    """Return an identity key of the learner behind the membership `student_id`, or "" if it does not exist."""
    query = sa.select(identities.c.key).where(
        identities.c.learner == class_students.c.learner, class_students.c.id == student_id
    )
    return connection.scalar(query.limit(1)) or ""


def transfer_classes(source: Scope, target: Scope) -> None:
    """Move the classes, memberships and attempts of `source` to `target`.

    Two memberships of one class become one. A membership of a class that `target` then teaches is deleted.
    """
    source.update_rows(classes, {"learner": target.learner_id})
    for student in source.select_rows(class_students):
        if existing := target.select_first(class_students, class_id=student.class_id):
            statement = class_attempts.update().where(class_attempts.c.student == student.id)
            source.connection.execute(statement.values(student=existing.id))
        else:
            source.update_rows(class_students, {"learner": target.learner_id}, id=student.id)
    taught_ids = sa.select(classes.c.id).where(classes.c.learner == target.learner_id)
    target.delete_rows(class_students, class_students.c.class_id.in_(taught_ids))
