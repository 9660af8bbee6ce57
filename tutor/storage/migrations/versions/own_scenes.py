"""Scenes that learners and teachers upload."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.create_table(
        "own_scenes",
        sa.Column("learner", sa.Text, sa.ForeignKey("learners.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("salt", sa.Text, nullable=False),
        sa.Column("source", sa.LargeBinary, nullable=False),
    )
    op.create_index("own_scenes_by_id", "own_scenes", ["id"])
