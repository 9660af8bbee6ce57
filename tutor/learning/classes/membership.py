"""Creates and deletes classes, and adds and removes their students."""

import secrets

import sqlalchemy as sa

from tutor.errors import InputError
from tutor.i18n import gettext
from tutor.learning.classes.access import ClassScope, build_summary
from tutor.learning.classes.names import validate_name
from tutor.learning.classes.records import ClassSummary, Role
from tutor.storage.class_tables import class_students, classes
from tutor.storage.codes import format_code, generate_code
from tutor.storage.scope import Scope

JOIN_CODE_LENGTH = 10
MAX_CLASS_COUNT = 100
MAX_STUDENT_COUNT = 1000
NO_STUDENT_MESSAGE = gettext("That student is not in this class.")


def generate_id() -> str:
    """Return a random id for a class, a student or an assignment. An id grants no access."""
    return secrets.token_hex(6)


def create_class(scope: Scope, name: str, teacher_name: str, now: float) -> ClassSummary:
    """Insert a class that the learner teaches. Raise InputError beyond `MAX_CLASS_COUNT`."""
    if len(scope.select_rows(classes, columns=[classes.c.id])) >= MAX_CLASS_COUNT:
        raise InputError(gettext("You can teach {limit} classes. Delete one first.", limit=MAX_CLASS_COUNT))
    class_id, code = generate_id(), generate_code(JOIN_CODE_LENGTH)
    name, teacher_name = validate_name(name), validate_name(teacher_name)
    scope.insert_rows(
        classes, {"id": class_id, "name": name, "teacher_name": teacher_name, "join_code": code, "created": now}
    )
    return ClassSummary(class_id, name, teacher_name, Role.TEACHER, code)


def list_classes(scope: Scope) -> list[ClassSummary]:
    """Return the classes that the learner teaches and then those that they attend, newest first."""
    taught = scope.select_rows(classes, order=classes.c.created.desc())
    attended = scope.select_rows(
        class_students, classes.c.id == class_students.c.class_id, columns=[classes], order=classes.c.created.desc()
    )
    return [build_summary(row, Role.TEACHER) for row in taught] + [build_summary(row, Role.STUDENT) for row in attended]


def require_joinable_class(scope: Scope, code: str, *, lock: bool = False) -> sa.Row:
    """Return the row of the class with the join code `code`. Raise InputError if there is none, or it is their own."""
    query = sa.select(classes).where(classes.c.join_code == format_code(code[:200]))
    row = scope.connection.execute(query.with_for_update() if lock else query).first()
    if row is None:
        raise InputError(gettext("No class has that code. Check it, or ask your teacher for the current one."))
    if row.learner == scope.learner_id:
        raise InputError(gettext("You teach this class, so you cannot join it."))
    return row


def join_class(scope: Scope, code: str, name: str, now: float) -> ClassSummary:
    """Add the learner to the class with `code`, as `name`. A current student is only renamed."""
    row, name = require_joinable_class(scope, code, lock=True), validate_name(name)
    if not scope.update_rows(class_students, {"name": name}, class_id=row.id):
        count_query = sa.select(sa.func.count()).where(class_students.c.class_id == row.id)
        if scope.connection.execute(count_query).scalar_one() >= MAX_STUDENT_COUNT:
            raise InputError(gettext("That class is full: it has {limit} students.", limit=MAX_STUDENT_COUNT))
        scope.insert_rows(class_students, {"id": generate_id(), "class_id": row.id, "name": name, "joined": now})
    return build_summary(row, Role.STUDENT)


def replace_join_code(scope: ClassScope) -> str:
    """Store and return a new join code."""
    code = generate_code(JOIN_CODE_LENGTH)
    scope.connection.execute(classes.update().where(classes.c.id == scope.class_id).values(join_code=code))
    return code


def rename_student(scope: ClassScope, student_id: str, name: str) -> None:
    """Set the display name of `student_id`."""
    _change_student(scope, student_id, class_students.update().values(name=validate_name(name)))


def remove_student(scope: ClassScope, student_id: str) -> None:
    """Delete the membership `student_id`, and with it the links to that student's conversations."""
    _change_student(scope, student_id, class_students.delete())


def delete_class(scope: ClassScope) -> None:
    """Delete the class with its memberships, assignments and roster. No conversation is deleted."""
    scope.connection.execute(classes.delete().where(classes.c.id == scope.class_id))


def _change_student(scope: ClassScope, student_id: str, statement: sa.Update | sa.Delete) -> None:
    statement = statement.where(class_students.c.class_id == scope.class_id, class_students.c.id == student_id)
    if not scope.connection.execute(statement).rowcount:
        raise InputError(NO_STUDENT_MESSAGE)
