"""The purpose, placements and daily plans of each learner."""

import sqlalchemy as sa
from alembic import op

revision = "6"
down_revision = "5"


def upgrade() -> None:
    op.create_table(
        "course_events",
        sa.Column("learner", sa.Text, sa.ForeignKey("learners.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("record", sa.Text, nullable=False),
    )
    op.create_index("course_events_by_kind", "course_events", ["learner", "kind", "at"])
