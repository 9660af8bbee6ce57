"""Learners, their conversations, memories and cards."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def _owner(*, primary_key: bool = True) -> sa.Column[str]:
    return sa.Column(
        "learner", sa.Text, sa.ForeignKey("learners.id", ondelete="CASCADE"), primary_key=primary_key, nullable=False
    )


def _required(**kinds: type[sa.types.TypeEngine]) -> list[sa.Column]:
    return [sa.Column(name, kind, nullable=False) for name, kind in kinds.items()]


def _key(name: str, kind: type[sa.types.TypeEngine] = sa.Text) -> sa.Column:
    return sa.Column(name, kind, primary_key=True)


def upgrade() -> None:
    op.create_table("learners", _key("id"), sa.Column("level", sa.Text))
    op.create_table("identities", _key("key"), _owner(primary_key=False))
    op.create_table("link_codes", _key("digest"), _owner(primary_key=False), *_required(expires=sa.Double))
    op.create_table(
        "conversations",
        _owner(),
        _key("id"),
        *_required(scene=sa.Text, level=sa.Text, started=sa.Double, updated=sa.Double, version=sa.Integer),
        *_required(header=sa.Text, done=sa.Boolean, taught=sa.Boolean, forgotten=sa.JSON),
        *_required(lines=sa.Integer, seconds=sa.Double, scores=sa.JSON, observations=sa.JSON),
    )
    op.create_index("conversations_by_time", "conversations", ["learner", "updated", "seconds", "lines"])
    op.create_index("conversations_to_teach", "conversations", ["learner", "taught"])
    op.create_table(
        "turns",
        _owner(),
        _key("conversation"),
        _key("revision", sa.Integer),
        *_required(at=sa.Double, record=sa.Text),
        sa.Column("assessment", sa.Text),
    )
    op.create_table(
        "memories",
        _owner(),
        _key("conversation"),
        _key("revision", sa.Integer),
        *_required(at=sa.Double, text=sa.Text, embedder=sa.Text, vector=sa.LargeBinary),
    )
    op.create_index("memories_by_time", "memories", ["learner", "at"])
    op.create_table(
        "cards", _owner(), _key("id"), *_required(kind=sa.Text, prompt=sa.Text, answer=sa.Text, due=sa.Double)
    )
    op.create_index("cards_by_due", "cards", ["learner", "due"])
    op.create_table(
        "card_events", _owner(), _key("card"), _key("conversation"), _key("at", sa.Double), _key("rating", sa.Integer)
    )
    op.create_index("card_events_by_conversation", "card_events", ["learner", "conversation"])
