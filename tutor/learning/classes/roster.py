"""Stores a class's roster, and matches it to the students by name. A match grants no access."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import sqlalchemy as sa

from tutor.learning.classes.access import ClassScope
from tutor.learning.classes.names import build_match_key
from tutor.learning.classes.records import RosterEntry, Student
from tutor.storage.class_tables import class_roster_entries, class_students


def replace_roster(scope: ClassScope, entries: Sequence[RosterEntry]) -> None:
    """Replace the roster with `entries`."""
    scope.connection.execute(class_roster_entries.delete().where(class_roster_entries.c.class_id == scope.class_id))
    if entries:
        rows = [vars(entry) | {"class_id": scope.class_id, "position": index} for index, entry in enumerate(entries)]
        scope.connection.execute(class_roster_entries.insert(), rows)


def load_roster(scope: ClassScope) -> list[RosterEntry]:
    """Return the roster in the order of its file."""
    query = sa.select(class_roster_entries).where(class_roster_entries.c.class_id == scope.class_id)
    rows = scope.connection.execute(query.order_by(class_roster_entries.c.position))
    return [RosterEntry(row.name, row.student_number) for row in rows]


def list_students(scope: ClassScope, *where: sa.ColumnElement[bool]) -> list[Student]:
    """Return the students who match `where`, by name."""
    query = sa.select(class_students).where(class_students.c.class_id == scope.class_id, *where)
    rows = scope.connection.execute(query.order_by(class_students.c.joined))
    return sorted((Student(row.id, row.name) for row in rows), key=lambda student: student.name.casefold())


def match_roster(students: Sequence[Student], roster: Sequence[RosterEntry]) -> tuple[list[Student], list[RosterEntry]]:
    """Return `students` with their student numbers, and the entries of `roster` that have not joined.

    A student matches by name, by student number, or by both in one display name. If a name has several entries and
    fewer students, it is unknown who joined, so the unmatched count is returned without student numbers.
    """
    indices_by_key = defaultdict(list)
    for index, entry in enumerate(roster):
        name, number = entry.name, entry.student_number
        for key in set(map(build_match_key, (name, number, f"{name} {number}", f"{number} {name}"))) - {""}:
            indices_by_key[key].append(index)
    matches = [tuple(indices_by_key.get(build_match_key(student.name), ())) for student in students]
    match_counts = Counter(matches)
    missing = dict(enumerate(roster))
    for indices in sorted(filter(None, matches), key=len):
        if candidates := [index for index in indices if index in missing]:
            del missing[candidates[0]]
            missing |= {index: RosterEntry(roster[index].name) for index in candidates[1:]}
    numbered_students = [
        Student(student.id, student.name, roster[indices[0]].student_number)
        if len(indices) == match_counts[indices] == 1
        else student
        for student, indices in zip(students, matches, strict=True)
    ]
    return numbered_students, list(missing.values())
