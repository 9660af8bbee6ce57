"""Stores assignments, and parses their deadlines."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import date, datetime, time
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import sqlalchemy as sa

from tutor.errors import InputError
from tutor.i18n import gettext
from tutor.learning.classes.access import ClassScope
from tutor.learning.classes.membership import generate_id
from tutor.learning.classes.records import Assignment
from tutor.learning.local_time import SECONDS_PER_DAY
from tutor.scene.free_talk import FreeTalk
from tutor.scene.schema import Scene
from tutor.scene.wording import Text, parse_level
from tutor.storage.class_tables import class_assignments, class_attempts

MAX_ASSIGNMENT_COUNT = 1000
MAX_DEADLINE_DAYS = 3660


def parse_deadline(deadline: str | datetime, time_zone: str, now: float) -> float:
    """Return the timestamp of the last second of the minute `deadline`, in the IANA zone `time_zone`.

    A string is ISO 8601, and a date alone means 23:59. Raise InputError if it is invalid, ambiguous or before `now`.
    """
    try:
        zone = ZoneInfo(time_zone.strip())
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise InputError(
            gettext("There is no time zone {zone!r}. Use a name such as Asia/Shanghai.", zone=time_zone[:80])
        ) from None
    moment = (_parse_iso_time(deadline) if isinstance(deadline, str) else deadline).replace(second=59, microsecond=0)
    if moment.tzinfo is None:
        moment = moment.replace(tzinfo=zone)
        if moment.replace(fold=0).utcoffset() != moment.replace(fold=1).utcoffset():
            raise InputError(
                gettext("The clocks in {zone} skip or repeat that time. Choose another deadline.", zone=zone.key)
            )
    if not now < moment.timestamp() < now + MAX_DEADLINE_DAYS * SECONDS_PER_DAY:
        raise InputError(gettext("The deadline must be in the future, and within ten years."))
    return moment.timestamp()


def _parse_iso_time(text: str) -> datetime:
    with suppress(ValueError):
        return datetime.combine(date.fromisoformat(text.strip()), time(23, 59))
    with suppress(ValueError):
        return datetime.fromisoformat(text.strip())
    raise InputError(gettext("Write the deadline as 2030-03-15 or 2030-03-15 18:00, not {text!r}.", text=text[:80]))


def require_assignable_scene(scenes: Mapping[str, Scene], scene_id: str) -> Scene:
    """Return the scene `scene_id`. Raise InputError if it is unknown, or is free talk."""
    scene = scenes.get(scene_id)
    if scene is None:
        raise InputError(
            gettext(
                "There is no scene {scene!r}. Choose from {choices}.", scene=scene_id[:80], choices=", ".join(scenes)
            )
        )
    if isinstance(scene, FreeTalk):
        raise InputError(gettext("Free talk is private, so it cannot be assigned."))
    return scene


def add_assignment(
    scope: ClassScope, scene: Scene, level: str, deadline: str | datetime, time_zone: str, now: float
) -> Assignment:
    """Insert an assignment and return it. Raise InputError beyond `MAX_ASSIGNMENT_COUNT`."""
    if len(list_assignments(scope)) >= MAX_ASSIGNMENT_COUNT:
        raise InputError(gettext("A class can have {limit} assignments. Remove one first.", limit=MAX_ASSIGNMENT_COUNT))
    statement = class_assignments.insert().values(
        id=(assignment_id := generate_id()),
        class_id=scope.class_id,
        scene=scene.id,
        heading={"title": scene.title.model_dump(), "emoji": scene.emoji},
        level=parse_level(level),
        deadline=parse_deadline(deadline, time_zone, now),
        time_zone=time_zone.strip(),
        created=now,
    )
    scope.connection.execute(statement)
    return require_assignment(scope, assignment_id)


def change_deadline(scope: ClassScope, assignment_id: str, deadline: str | datetime, now: float) -> None:
    """Set the deadline of `assignment_id`, in that assignment's time zone."""
    timestamp = parse_deadline(deadline, require_assignment(scope, assignment_id).time_zone, now)
    statement = class_assignments.update().where(class_assignments.c.id == assignment_id)
    scope.connection.execute(statement.values(deadline=timestamp))


def remove_assignment(scope: ClassScope, assignment_id: str) -> None:
    """Delete `assignment_id`, and with it the links to its attempts."""
    require_assignment(scope, assignment_id)
    scope.connection.execute(class_assignments.delete().where(class_assignments.c.id == assignment_id))


def record_attempt(scope: ClassScope, assignment_id: str, conversation_id: str) -> None:
    """Share the calling student's new conversation `conversation_id` as an attempt at `assignment_id`."""
    require_assignment(scope, assignment_id)
    scope.connection.execute(
        class_attempts.insert().values(student=scope.student_id, conversation=conversation_id, assignment=assignment_id)
    )


def find_class_id(connection: sa.Connection, assignment_id: str) -> str:
    """Return the id of the class that has `assignment_id`, or "" if there is none."""
    query = sa.select(class_assignments.c.class_id).where(class_assignments.c.id == assignment_id)
    return connection.scalar(query) or ""


def list_assignments(scope: ClassScope, *where: sa.ColumnElement[bool]) -> list[Assignment]:
    """Return the assignments of the class that match `where`, newest first."""
    query = sa.select(class_assignments).where(class_assignments.c.class_id == scope.class_id, *where)
    return [
        Assignment(
            row.id,
            row.scene,
            Text(**row.heading["title"]),
            row.heading["emoji"],
            row.level,
            row.deadline,
            row.time_zone,
        )
        for row in scope.connection.execute(query.order_by(class_assignments.c.created.desc(), class_assignments.c.id))
    ]


def require_assignment(scope: ClassScope, assignment_id: str) -> Assignment:
    """Return `assignment_id`. Raise InputError if it is not in the class."""
    if assignments := list_assignments(scope, class_assignments.c.id == assignment_id):
        return assignments[0]
    raise InputError(gettext("That assignment is not in this class."))
