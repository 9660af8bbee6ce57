"""Offers of scenes to everybody, with their votes and removals."""

import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"


def upgrade() -> None:
    op.create_table(
        "scene_offers",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("learner", sa.Text, nullable=False),
        sa.Column("scene", sa.Text, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("byline", sa.Text, nullable=False),
        sa.Column("heading", sa.JSON, nullable=False),
        sa.Column("content_hash", sa.Text, nullable=False),
        sa.Column("digest", sa.Text, nullable=False),
        sa.Column("upload_digest", sa.Text, nullable=False),
        sa.Column("upload_hash", sa.Text, nullable=False),
        sa.Column("source", sa.LargeBinary, nullable=False),
        sa.ForeignKeyConstraint(["learner", "scene"], ["own_scenes.learner", "own_scenes.id"], ondelete="CASCADE"),
    )
    op.create_index("scene_offers_by_status", "scene_offers", ["status", "at"])
    op.create_index("scene_offers_by_scene", "scene_offers", ["learner", "scene"])
    op.create_index("scene_offers_by_content", "scene_offers", ["content_hash"], unique=True)
    op.create_table(
        "scene_votes",
        sa.Column("learner", sa.Text, sa.ForeignKey("learners.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("offer", sa.Text, sa.ForeignKey("scene_offers.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("liked", sa.Boolean, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
    )
    op.create_index("scene_votes_by_offer", "scene_votes", ["offer", "liked"])
    op.create_table(
        "scene_removals",
        sa.Column("fingerprint", sa.Text, primary_key=True),
        sa.Column("offer", sa.Text, primary_key=True),
    )
