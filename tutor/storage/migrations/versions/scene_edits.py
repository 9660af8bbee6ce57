"""Edits of uploaded scenes, and which holder of an id is its author."""

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.add_column("own_scenes", sa.Column("original", sa.LargeBinary))
    op.add_column("own_scenes", sa.Column("edited", sa.Double))
    op.add_column("own_scenes", sa.Column("is_author", sa.Boolean, nullable=False, server_default=sa.false()))
    op.create_index("tombstones_by_id", "tombstones", ["id"])
    # Where several learners imported one export, nothing records which of them wrote the scene.
    op.execute(
        "UPDATE own_scenes SET is_author = true WHERE id IN (SELECT id FROM own_scenes GROUP BY id HAVING count(*) = 1)"
    )
    op.execute(
        "INSERT INTO tombstones (learner, kind, id, at, active) "
        "SELECT learner, 'scene_authorship', id, at, true FROM tombstones WHERE kind = 'scene' AND active"
    )
