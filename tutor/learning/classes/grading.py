"""Computes grades and common errors from the stored lessons of assigned conversations."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import batched

import sqlalchemy as sa

from tutor.coach.scoring import Scores
from tutor.learning.classes.access import ClassScope
from tutor.learning.classes.records import Assignment, Attempt, CommonError, Grade, Status
from tutor.learning.skills import get_point_name, is_point
from tutor.learning.weak_points import counts_as_error
from tutor.scene.wording import LEVELS
from tutor.storage.class_repository import ATTEMPT_COLUMNS, find_identity_key, select_attempts
from tutor.storage.class_tables import class_attempts
from tutor.storage.records import Observation
from tutor.storage.tables import conversations

MAX_COMMON_ERROR_COUNT = 8
_IDS_PER_QUERY = 500
_STATUS_RANKS = {Status.IN_PROGRESS: 0, Status.LATE: 1, Status.DONE: 2}


def list_unscored_attempts(scope: ClassScope) -> list[tuple[str, str]]:
    """Return the identity key and conversation id of each finished attempt whose lesson is out of date."""
    rows = _select_visible_attempts(
        scope, [class_attempts.c.student, class_attempts.c.conversation], conversations.c.done, ~conversations.c.taught
    )
    return [(find_identity_key(scope.connection, row.student), row.conversation) for row in rows]


def load_grades(
    scope: ClassScope, assignments: Sequence[Assignment], *where: sa.ColumnElement[bool]
) -> dict[tuple[str, str], Grade]:
    """Return the grades in `assignments`, by student id and assignment id. A student gets only their own."""
    assignments_by_id = {assignment.id: assignment for assignment in assignments}
    rows = _select_visible_attempts(scope, ATTEMPT_COLUMNS, class_attempts.c.assignment.in_(assignments_by_id), *where)
    attempts = defaultdict(list)
    for student_id, assignment_id, conversation_id, level, is_finished, is_stopped, measures, last_turn_time in rows:
        if last_turn_time is None:
            continue
        status = Status.IN_PROGRESS
        if is_finished:
            status = Status.LATE if int(last_turn_time) > assignments_by_id[assignment_id].deadline else Status.DONE
        scores = Scores(**measures) if is_finished else Scores()
        attempts[student_id, assignment_id].append(
            Attempt(conversation_id, status, last_turn_time, level, scores, is_stopped)
        )
    return {key: _build_grade(assignments_by_id[key[1]], group) for key, group in attempts.items()}


def _build_grade(assignment: Assignment, attempts: list[Attempt]) -> Grade:
    """Rank by status, then a whole scene, then the assigned level, then the score, and then the later attempt."""
    attempts.sort(key=lambda attempt: (attempt.at, attempt.conversation))

    def get_rank(attempt: Attempt) -> tuple[float, ...]:
        is_at_level = LEVELS.index(attempt.level) >= LEVELS.index(assignment.level)
        score = attempt.scores.overall or 0
        return _STATUS_RANKS[attempt.status], not attempt.is_stopped_early, is_at_level, score, attempt.at

    return Grade(tuple(attempts), max(attempts, key=get_rank))


def find_common_errors(
    scope: ClassScope, grades: Mapping[tuple[str, str], Grade]
) -> tuple[list[CommonError], list[CommonError]]:
    """Return the grammar points and the sounds that the most students got wrong in the finished, counted attempts."""
    counted_keys = sorted(
        (student_id, grade.counted.conversation)
        for (student_id, _), grade in grades.items()
        if grade.counted and grade.counted.is_finished
    )
    student_ids: dict[str, set[str]] = defaultdict(set)
    error_counts: Counter[str] = Counter()
    examples: dict[str, Observation] = {}
    for batch in batched(counted_keys, _IDS_PER_QUERY):
        # The first condition selects the primary key's index, which SQLite does not use for a list of tuples.
        rows = _select_visible_attempts(
            scope,
            [class_attempts.c.student, conversations.c.observations],
            class_attempts.c.student.in_({student_id for student_id, _ in batch}),
            sa.tuple_(class_attempts.c.student, class_attempts.c.conversation).in_(batch),
        )
        for student_id, stored in rows:
            for observation in (Observation(**fields) for fields in stored if fields["wrong"]):
                if counts_as_error(observation) and is_point(observation.name):
                    student_ids[observation.name].add(student_id)
                    error_counts[observation.name] += observation.wrong
                    examples.setdefault(observation.name, observation)
    point_ids = sorted(examples, key=lambda name: (-len(student_ids[name]), -error_counts[name], name))

    def list_top(kind: str) -> list[CommonError]:
        return [
            CommonError(
                name,
                get_point_name(name),
                len(student_ids[name]),
                error_counts[name],
                (examples[name].before, examples[name].after),
            )
            for name in point_ids
            if examples[name].kind == kind
        ][:MAX_COMMON_ERROR_COUNT]

    return list_top("grammar"), list_top("sound")


def _select_visible_attempts(
    scope: ClassScope, columns: Sequence[object], *where: sa.ColumnElement[bool]
) -> Sequence[sa.Row]:
    own_only = [class_attempts.c.student == scope.student_id] if scope.student_id else []
    return select_attempts(scope.connection, scope.class_id, columns, *where, *own_only)
