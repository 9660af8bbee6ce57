"""The public interface to the classes that one learner teaches or attends."""

import logging
import math
from contextlib import AbstractContextManager
from datetime import datetime
from pathlib import Path
from typing import Literal, Protocol

from tutor.conversation import Conversation
from tutor.dialogue.state import State
from tutor.errors import DamagedConversationError, InputError
from tutor.i18n import gettext
from tutor.learning.classes import assignments, grading, membership, roster
from tutor.learning.classes.access import ClassScope, open_class
from tutor.learning.classes.gradebook_csv import format_gradebook
from tutor.learning.classes.records import (
    Assignment,
    ClassOverview,
    ClassSummary,
    Grade,
    Gradebook,
    Invitation,
    Role,
    StudentOverview,
    Work,
)
from tutor.learning.classes.roster_csv import RosterFile, parse_roster
from tutor.learning.service import LearningService
from tutor.storage.class_repository import find_identity_key
from tutor.storage.class_tables import class_attempts, class_students
from tutor.storage.scope import open_scope

log = logging.getLogger(__name__)

ASSIGNMENTS_PER_PAGE = 10


class ConversationFactory(Protocol):
    """The methods of `Tutor` that `Classroom` calls."""

    def start(self, scene: str, *, level: str | None = None, seed: int | None = 0) -> Conversation:
        """Return a new conversation that belongs to no learner."""

    def resume(self, state: State, /) -> Conversation:
        """Return the conversation at `state`."""


class Classroom:
    """A method that takes a `class_id` or an `assignment_id` raises InputError unless the learner has its role."""

    def __init__(self, tutor: ConversationFactory, learning: LearningService, key: str) -> None:
        self._tutor, self._learning, self._store, self._key = tutor, learning, learning.store, key

    def list_classes(self) -> list[ClassSummary]:
        """Return the classes that they teach, and then those that they attend."""
        with open_scope(self._store.database, self._key) as scope:
            return membership.list_classes(scope)

    def create_class(self, name: str, teacher_name: str) -> ClassSummary:
        """Create a class that they teach. Students see `name` and `teacher_name` before they join."""
        with open_scope(self._store.database, self._key, create=True) as scope:
            return membership.create_class(scope, name, teacher_name, self._store.clock())

    def preview_class(self, code: str) -> Invitation:
        """Return the class with the join code `code` and what joining would share. Nothing is stored."""
        with open_scope(self._store.database, self._key) as scope:
            row = membership.require_joinable_class(scope, code)
        return Invitation(row.name, row.teacher_name)

    def join_class(self, code: str, name: str) -> ClassSummary:
        """Join the class with the join code `code`, under the display name `name`."""
        with open_scope(self._store.database, self._key, create=True) as scope:
            return membership.join_class(scope, code, name, self._store.clock())

    def load_assignments(self, class_id: str) -> StudentOverview:
        """Student: return every assignment with their own grade."""
        self._score_pending_attempts(class_id, Role.STUDENT)
        with self._open_class(class_id, Role.STUDENT) as scope:
            [student] = roster.list_students(scope, class_students.c.id == scope.student_id)
            items = assignments.list_assignments(scope)
            grades = grading.load_grades(scope, items)
        return StudentOverview(
            scope.summary, student, [(item, grades.get((student.id, item.id), Grade())) for item in items]
        )

    def start_assignment(self, assignment_id: str) -> Conversation:
        """Student: return a new attempt, which the teacher can read. It uses none of the student's history."""
        with self._store.database.begin_transaction() as connection:
            class_id = assignments.find_class_id(connection, assignment_id)
        with self._open_class(class_id, Role.STUDENT) as scope:
            assignment = assignments.require_assignment(scope, assignment_id)
        state = self._tutor.start(assignment.scene, level=assignment.level, seed=None).state
        with self._open_class(class_id, Role.STUDENT, write=True) as scope:
            assignments.record_attempt(scope, assignment_id, state.id)
        return self._tutor.resume(state.model_copy(update={"learner": self._key}))

    def leave_class(self, class_id: str) -> None:
        """Student: leave, which permanently ends the sharing of their attempts. They keep their conversations."""
        with self._open_class(class_id, Role.STUDENT, write=True) as scope:
            membership.remove_student(scope, scope.student_id or "")

    def load_overview(self, class_id: str, page_index: int = 0) -> ClassOverview:
        """Teacher: return the students, and the grades and common errors in one page of assignments."""
        self._score_pending_attempts(class_id, Role.TEACHER)
        with self._open_class(class_id, Role.TEACHER) as scope:
            items, entries = assignments.list_assignments(scope), roster.load_roster(scope)
            page_count = max(1, math.ceil(len(items) / ASSIGNMENTS_PER_PAGE))
            page_index = min(max(0, page_index), page_count - 1)
            items = items[page_index * ASSIGNMENTS_PER_PAGE :][:ASSIGNMENTS_PER_PAGE]
            students, missing = roster.match_roster(roster.list_students(scope), entries)
            grades = grading.load_grades(scope, items)
            errors, sounds = grading.find_common_errors(scope, grades)
        return ClassOverview(
            students, missing, items, grades, scope.summary, page_index, page_count, bool(entries), errors, sounds
        )

    def load_work(self, class_id: str, assignment_id: str, student_id: str, conversation_id: str | None = None) -> Work:
        """Teacher: return the transcript and report of the attempt `conversation_id`, by default the counted one."""
        self._score_pending_attempts(class_id, Role.TEACHER)
        with self._open_class(class_id, Role.TEACHER) as scope:
            assignment = assignments.require_assignment(scope, assignment_id)
            students = roster.list_students(scope, class_students.c.id == student_id)
            if not students:
                raise InputError(membership.NO_STUDENT_MESSAGE)
            grades = grading.load_grades(scope, [assignment], class_attempts.c.student == student_id)
            student_key = find_identity_key(scope.connection, student_id)
        grade = grades.get((student_id, assignment_id), Grade())
        attempts_by_id = {attempt.conversation: attempt for attempt in grade.attempts}
        attempt = attempts_by_id.get(conversation_id) if conversation_id else grade.counted
        saved = self._learning.load_conversation(student_key, attempt.conversation) if attempt else None
        if attempt is None or saved is None:
            raise InputError(gettext("That student has no such attempt at this assignment."))
        state = saved.state
        report = self._tutor.resume(state.model_copy(update={"learner": None})).finish()
        self._learning.update_scores(state, report.scores)
        revisions = {turn.revision for turn in state.turns}
        transcript = [("", state.opening.line), *((turn.heard, turn.reply) for turn in state.turns)]
        dismissed_count = sum(revision in revisions for revision, _ in state.dismissed)
        return Work(students[0], assignment, grade, attempt, transcript, dismissed_count, report)

    def export_gradebook(self, class_id: str, language: Literal["en", "zh"] = "en") -> str:
        """Teacher: return every grade as CSV in `language`. Write it to a file as UTF-8."""
        self._score_pending_attempts(class_id, Role.TEACHER)
        with self._open_class(class_id, Role.TEACHER) as scope:
            items = assignments.list_assignments(scope)
            students, missing = roster.match_roster(roster.list_students(scope), roster.load_roster(scope))
            gradebook = Gradebook(students, missing, items, grading.load_grades(scope, items))
        return format_gradebook(gradebook, language)

    def add_assignment(
        self, class_id: str, scene: str, level: str, deadline: str | datetime, time_zone: str
    ) -> Assignment:
        """Teacher: assign `scene` at `level`. `deadline` is ISO 8601 or a datetime, in the IANA zone `time_zone`."""
        # The catalog opens its own transaction for an uploaded scene, so it is read outside the write transaction.
        with self._open_class(class_id, Role.TEACHER):
            assigned_scene = assignments.require_assignable_scene(self._store.scenes.catalog, scene)
        with self._open_class(class_id, Role.TEACHER, write=True) as scope:
            return assignments.add_assignment(scope, assigned_scene, level, deadline, time_zone, self._store.clock())

    def change_deadline(self, class_id: str, assignment_id: str, deadline: str | datetime) -> None:
        """Teacher: move a deadline, in the assignment's time zone. Which attempts are late follows it."""
        with self._open_class(class_id, Role.TEACHER, write=True) as scope:
            assignments.change_deadline(scope, assignment_id, deadline, self._store.clock())

    def remove_assignment(self, class_id: str, assignment_id: str) -> None:
        """Teacher: delete an assignment, which ends the sharing of its attempts."""
        with self._open_class(class_id, Role.TEACHER, write=True) as scope:
            assignments.remove_assignment(scope, assignment_id)

    def import_roster(self, class_id: str, source: bytes | Path) -> RosterFile:
        """Teacher: replace the roster with the CSV in `source`, and return what was read."""
        with self._open_class(class_id, Role.TEACHER):
            file = parse_roster(source)
        with self._open_class(class_id, Role.TEACHER, write=True) as scope:
            roster.replace_roster(scope, file.entries)
        return file

    def clear_roster(self, class_id: str) -> None:
        """Teacher: delete the roster. No student is removed."""
        with self._open_class(class_id, Role.TEACHER, write=True) as scope:
            roster.replace_roster(scope, [])

    def replace_join_code(self, class_id: str) -> str:
        """Teacher: return a new join code. The previous one stops working, and no student is removed."""
        with self._open_class(class_id, Role.TEACHER, write=True) as scope:
            return membership.replace_join_code(scope)

    def rename_student(self, class_id: str, student_id: str, name: str) -> None:
        """Teacher: change a display name, for example to match the roster."""
        with self._open_class(class_id, Role.TEACHER, write=True) as scope:
            membership.rename_student(scope, student_id, name)

    def remove_student(self, class_id: str, student_id: str) -> None:
        """Teacher: remove a student, with the same effect as their leaving."""
        with self._open_class(class_id, Role.TEACHER, write=True) as scope:
            membership.remove_student(scope, student_id)

    def delete_class(self, class_id: str) -> None:
        """Teacher: delete the class. Students keep their conversations."""
        with self._open_class(class_id, Role.TEACHER, write=True) as scope:
            membership.delete_class(scope)

    def _open_class(self, class_id: str, role: Role, *, write: bool = False) -> AbstractContextManager[ClassScope]:
        return open_class(self._store.database, self._key, class_id, role, write=write)

    def _score_pending_attempts(self, class_id: str, role: Role) -> None:
        """Bring the stored scores of the finished attempts up to date, so that they equal the reports'."""
        with self._open_class(class_id, role) as scope:
            pending = grading.list_unscored_attempts(scope)
        for student_key, conversation_id in pending:
            try:
                self._learning.extractor.process_conversation(student_key, conversation_id)
            except DamagedConversationError as error:
                log.warning("%s It is not scored.", error)
