"""The schema of classes. Every row is deleted with its class's teacher, and a student's rows with that student."""

from sqlalchemy import JSON, Column, Double, Index, Integer, Table, Text

from tutor.storage.tables import create_reference, metadata

# `learner` is the teacher.
classes = Table(
    "classes",
    metadata,
    Column("id", Text, primary_key=True),
    create_reference("learner", "learners.id"),
    Column("name", Text, nullable=False),
    Column("teacher_name", Text, nullable=False),
    Column("join_code", Text, nullable=False),
    Column("created", Double, nullable=False),
    Index("classes_by_learner", "learner"),
    Index("classes_by_join_code", "join_code", unique=True),
)

# A student who rejoins gets a new `id`, and so has no attempts.
class_students = Table(
    "class_students",
    metadata,
    Column("id", Text, primary_key=True),
    create_reference("class_id", "classes.id"),
    create_reference("learner", "learners.id"),
    Column("name", Text, nullable=False),
    Column("joined", Double, nullable=False),
    Index("class_students_by_class", "class_id", "learner", unique=True),
    Index("class_students_by_learner", "learner"),
)

class_assignments = Table(
    "class_assignments",
    metadata,
    Column("id", Text, primary_key=True),
    create_reference("class_id", "classes.id"),
    Column("scene", Text, nullable=False),
    # The scene's title and emoji when it was assigned.
    Column("heading", JSON, nullable=False),
    Column("level", Text, nullable=False),
    Column("deadline", Double, nullable=False),
    Column("time_zone", Text, nullable=False),
    Column("created", Double, nullable=False),
    Index("class_assignments_by_class", "class_id"),
)

# The only conversations that a teacher can read. A conversation has no row of its own until its first change.
class_attempts = Table(
    "class_attempts",
    metadata,
    create_reference("student", "class_students.id", primary_key=True),
    Column("conversation", Text, primary_key=True),
    create_reference("assignment", "class_assignments.id"),
    Index("class_attempts_by_assignment", "assignment", "student"),
)

class_roster_entries = Table(
    "class_roster_entries",
    metadata,
    create_reference("class_id", "classes.id", primary_key=True),
    Column("position", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("student_number", Text, nullable=False),
)
