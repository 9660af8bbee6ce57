"""The table of course events, and the queries on it."""

from collections.abc import Sequence

import sqlalchemy as sa
from pydantic import TypeAdapter

from tutor.storage.course_records import BaseEvent, CourseEvent
from tutor.storage.scope import Scope
from tutor.storage.tables import metadata
from tutor.storage.tombstones import TombstoneKind, find_active, list_active

course_events = sa.Table(
    "course_events",
    metadata,
    sa.Column("learner", sa.Text, sa.ForeignKey("learners.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("at", sa.Double, nullable=False),
    sa.Column("record", sa.Text, nullable=False),
    sa.Index("course_events_by_kind", "learner", "kind", "at"),
)

_EVENT_ADAPTER: TypeAdapter[CourseEvent] = TypeAdapter(CourseEvent)


def insert_events(scope: Scope, events: Sequence[CourseEvent]) -> None:
    """Insert `events`, except those that are already stored or have a tombstone."""
    deleted_ids = find_active(scope, TombstoneKind.COURSE_EVENT, [event.id for event in events])
    scope.insert_rows(
        course_events,
        *(
            {"id": event.id, "kind": event.kind, "at": event.at, "record": event.model_dump_json()}
            for event in events
            if event.id not in deleted_ids
        ),
    )


def list_events[Event: BaseEvent](scope: Scope, event_class: type[Event], since: float = 0) -> list[Event]:
    """Return the events of `event_class` from the timestamp `since` on, oldest first."""
    rows = scope.select_rows(course_events, course_events.c.at >= since, kind=event_class.model_fields["kind"].default)
    return [event_class.model_validate_json(row.record) for row in _sort_rows(rows)]


def find_latest_event[Event: BaseEvent](scope: Scope, event_class: type[Event]) -> Event | None:
    """Return the newest event of `event_class`, or None."""
    return next(reversed(list_events(scope, event_class)), None)


def list_all_events(scope: Scope) -> tuple[CourseEvent, ...]:
    """Return every event of the learner, oldest first."""
    return tuple(_EVENT_ADAPTER.validate_json(row.record) for row in _sort_rows(scope.select_rows(course_events)))


def list_event_ids(scope: Scope) -> list[str]:
    """Return the id of every event of the learner."""
    return [row.id for row in scope.select_rows(course_events, columns=[course_events.c.id])]


def delete_tombstoned_events(scope: Scope) -> None:
    """Delete every event that has an active tombstone."""
    for event_id in list_active(scope, TombstoneKind.COURSE_EVENT).intersection(list_event_ids(scope)):
        scope.delete_rows(course_events, id=event_id)


def _sort_rows(rows: Sequence[sa.Row]) -> list[sa.Row]:
    return sorted(rows, key=lambda row: (row.at, row.id))
