"""The current database schema. Times are Unix timestamps, and every row belongs to one learner."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    and_,
    false,
)

metadata = MetaData()


def create_reference(name: str, target: str, *, primary_key: bool = False) -> Column[str]:
    """Return a foreign key column `name`, whose row is deleted with the `target` row."""
    return Column(name, Text, ForeignKey(target, ondelete="CASCADE"), primary_key=primary_key, nullable=False)


def _create_learner_column(*, primary_key: bool = True) -> Column[str]:
    return create_reference("learner", "learners.id", primary_key=primary_key)


learners = Table("learners", metadata, Column("id", Text, primary_key=True), Column("level", Text))

# A name, or the digest of a login, a browser's secret or a recovery key. Linked devices share a learner.
identities = Table(
    "identities", metadata, Column("key", Text, primary_key=True), _create_learner_column(primary_key=False)
)

link_codes = Table(
    "link_codes",
    metadata,
    Column("digest", Text, primary_key=True),
    _create_learner_column(primary_key=False),
    Column("expires", Double, nullable=False),
)

conversations = Table(
    "conversations",
    metadata,
    _create_learner_column(),
    Column("id", Text, primary_key=True),
    Column("root_id", Text, nullable=False, server_default=""),
    Column("scene", Text, nullable=False),
    # Null for a conversation of format 1 or 2 whose snapshot has not been backfilled.
    Column("scene_digest", Text),
    Column("level", Text, nullable=False),
    Column("started", Double, nullable=False),
    Column("updated", Double, nullable=False),
    Column("version", Integer, nullable=False),
    Column("header", Text, nullable=False),
    Column("done", Boolean, nullable=False),
    # False while the lesson (the columns below, the memories and the card events) is older than the turns.
    Column("taught", Boolean, nullable=False),
    Column("lines", Integer, nullable=False),
    Column("seconds", Double, nullable=False),
    Column("scores", JSON, nullable=False),
    Column("observations", JSON, nullable=False),
    Index("conversations_by_time", "learner", "updated", "seconds", "lines"),
    Index("conversations_to_teach", "learner", "taught"),
    Index("conversations_by_root", "learner", "root_id"),
    Index("conversations_by_scene_digest", "learner", "scene_digest"),
)

turns = Table(
    "turns",
    metadata,
    _create_learner_column(),
    Column("conversation", Text, primary_key=True),
    Column("revision", Integer, primary_key=True),
    Column("at", Double, nullable=False),
    Column("turn_id", Text, nullable=False, server_default=""),
    Column("record", Text, nullable=False),
    Column("assessment", Text),
)

memories = Table(
    "memories",
    metadata,
    _create_learner_column(),
    Column("conversation", Text, primary_key=True),
    Column("revision", Integer, primary_key=True),
    Column("at", Double, nullable=False),
    Column("text", Text, nullable=False),
    Column("embedder", Text, nullable=False),
    Column("vector", LargeBinary, nullable=False),
    Index("memories_by_time", "learner", "at"),
)

memory_turn_join = and_(*(turns.c[name] == memories.c[name] for name in ("learner", "conversation", "revision")))

cards = Table(
    "cards",
    metadata,
    _create_learner_column(),
    Column("id", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("prompt", Text, nullable=False),
    Column("answer", Text, nullable=False),
    Column("due", Double, nullable=False),
    Index("cards_by_due", "learner", "due"),
)

# A card's schedule is recomputed from its events, so those of one conversation can be removed.
card_events = Table(
    "card_events",
    metadata,
    _create_learner_column(),
    Column("card", Text, primary_key=True),
    Column("conversation", Text, primary_key=True),
    Column("at", Double, primary_key=True),
    Column("rating", Integer, primary_key=True),
    Index("card_events_by_conversation", "learner", "conversation"),
)

own_scenes = Table(
    "own_scenes",
    metadata,
    _create_learner_column(),
    Column("id", Text, primary_key=True),
    Column("at", Double, nullable=False),
    Column("salt", Text, nullable=False),
    Column("source", LargeBinary, nullable=False),
    # The source that `id` was hashed from, and the time of the last edit. Both are null until the first edit.
    Column("original", LargeBinary),
    Column("edited", Double),
    # False for a copy from another learner's export, which is never edited.
    Column("is_author", Boolean, nullable=False, server_default=false()),
    Index("own_scenes_by_id", "id"),
)

scene_snapshots = Table(
    "scene_snapshots",
    metadata,
    _create_learner_column(),
    Column("digest", Text, primary_key=True),
    # The title and emoji, for listing conversations without parsing the source.
    Column("heading", JSON, nullable=False),
    Column("source", LargeBinary, nullable=False),
    Index("scene_snapshots_by_digest", "digest"),
)

tombstones = Table(
    "tombstones",
    metadata,
    _create_learner_column(),
    Column("kind", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("at", Double, nullable=False),
    Column("active", Boolean, nullable=False),
    Index("tombstones_by_id", "id"),
)
