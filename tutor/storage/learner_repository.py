"""Queries on a learner's own row."""

from tutor.scene.wording import Level
from tutor.storage.class_tables import class_students, classes
from tutor.storage.course_repository import course_events
from tutor.storage.scope import Scope
from tutor.storage.tables import cards, conversations, learners, own_scenes


def get_level(scope: Scope) -> Level | None:
    """Return the level that the learner chose, or None."""
    row = scope.select_first(learners)
    return row.level if row else None


def set_level(scope: Scope, level: Level | None) -> None:
    """Store `level` as the learner's choice. None clears it."""
    scope.update_rows(learners, {"level": level})


def has_data(scope: Scope) -> bool:
    """Return whether the learner has a chosen level, conversation, card, uploaded scene, course or class."""
    return get_level(scope) is not None or any(
        scope.select_first(table)
        for table in (conversations, cards, own_scenes, course_events, classes, class_students)
    )
