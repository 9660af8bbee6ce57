"""Scene snapshots, turn ids, fork ancestry and tombstones."""

import hashlib
import json

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def _create_owner_column() -> sa.Column[str]:
    return sa.Column("learner", sa.Text, sa.ForeignKey("learners.id", ondelete="CASCADE"), primary_key=True)


def _derive_turn_id(conversation: str, turn_revision: int, record: str) -> str:
    """The value of `State.get_turn_id` for a turn of format 1 or 2."""
    try:
        heard = json.loads(record)["heard"]
    except (ValueError, KeyError, TypeError):
        heard = ""
    return hashlib.sha256(f"{conversation}/{turn_revision}/{heard}".encode(errors="replace")).hexdigest()[:32]


def upgrade() -> None:
    op.create_table(
        "scene_snapshots",
        _create_owner_column(),
        sa.Column("digest", sa.Text, primary_key=True),
        sa.Column("heading", sa.JSON, nullable=False),
        sa.Column("source", sa.LargeBinary, nullable=False),
    )
    op.create_index("scene_snapshots_by_digest", "scene_snapshots", ["digest"])
    tombstones = op.create_table(
        "tombstones",
        _create_owner_column(),
        sa.Column("kind", sa.Text, primary_key=True),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("active", sa.Boolean, nullable=False),
    )
    op.add_column("conversations", sa.Column("scene_digest", sa.Text))
    op.add_column("conversations", sa.Column("root_id", sa.Text, nullable=False, server_default=""))
    op.add_column("turns", sa.Column("turn_id", sa.Text, nullable=False, server_default=""))
    op.execute("UPDATE conversations SET root_id = id")

    connection = op.get_bind()
    query = sa.text("SELECT learner, id, updated, forgotten FROM conversations").columns(forgotten=sa.JSON)
    for row in connection.execute(query).all():
        key = {"learner": row.learner, "conversation": row.id}
        where = "WHERE learner = :learner AND conversation = :conversation"
        turn_ids = {
            turn.revision: _derive_turn_id(row.id, turn.revision, turn.record)
            for turn in connection.execute(sa.text(f"SELECT revision, record FROM turns {where}"), key)
        }
        if turn_ids:
            connection.execute(
                sa.text(f"UPDATE turns SET turn_id = :turn_id {where} AND revision = :revision"),
                [key | {"revision": number, "turn_id": turn_id} for number, turn_id in turn_ids.items()],
            )
        for number in turn_ids.keys() & row.forgotten:
            values = {"kind": "memory", "id": turn_ids[number], "at": row.updated, "active": True}
            connection.execute(tombstones.insert().values(learner=row.learner, **values))

    with op.batch_alter_table("conversations") as table:
        table.drop_column("forgotten")
    op.create_index("conversations_by_root", "conversations", ["learner", "root_id"])
    op.create_index("conversations_by_scene_digest", "conversations", ["learner", "scene_digest"])
