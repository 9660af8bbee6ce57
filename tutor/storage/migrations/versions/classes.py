"""Classes, with their students, assignments, attempts and rosters."""

import sqlalchemy as sa
from alembic import op

revision = "7"
down_revision = "6"


def _create_reference(name: str, target: str, *, primary_key: bool = False) -> sa.Column[str]:
    return sa.Column(name, sa.Text, sa.ForeignKey(target, ondelete="CASCADE"), primary_key=primary_key, nullable=False)


def upgrade() -> None:
    op.create_table(
        "classes",
        sa.Column("id", sa.Text, primary_key=True),
        _create_reference("learner", "learners.id"),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("teacher_name", sa.Text, nullable=False),
        sa.Column("join_code", sa.Text, nullable=False),
        sa.Column("created", sa.Double, nullable=False),
    )
    op.create_index("classes_by_learner", "classes", ["learner"])
    op.create_index("classes_by_join_code", "classes", ["join_code"], unique=True)
    op.create_table(
        "class_students",
        sa.Column("id", sa.Text, primary_key=True),
        _create_reference("class_id", "classes.id"),
        _create_reference("learner", "learners.id"),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("joined", sa.Double, nullable=False),
    )
    op.create_index("class_students_by_class", "class_students", ["class_id", "learner"], unique=True)
    op.create_index("class_students_by_learner", "class_students", ["learner"])
    op.create_table(
        "class_assignments",
        sa.Column("id", sa.Text, primary_key=True),
        _create_reference("class_id", "classes.id"),
        sa.Column("scene", sa.Text, nullable=False),
        sa.Column("heading", sa.JSON, nullable=False),
        sa.Column("level", sa.Text, nullable=False),
        sa.Column("deadline", sa.Double, nullable=False),
        sa.Column("time_zone", sa.Text, nullable=False),
        sa.Column("created", sa.Double, nullable=False),
    )
    op.create_index("class_assignments_by_class", "class_assignments", ["class_id"])
    op.create_table(
        "class_attempts",
        _create_reference("student", "class_students.id", primary_key=True),
        sa.Column("conversation", sa.Text, primary_key=True),
        _create_reference("assignment", "class_assignments.id"),
    )
    op.create_index("class_attempts_by_assignment", "class_attempts", ["assignment", "student"])
    op.create_table(
        "class_roster_entries",
        _create_reference("class_id", "classes.id", primary_key=True),
        sa.Column("position", sa.Integer, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("student_number", sa.Text, nullable=False),
    )
