"""The schema of offers, votes and removals."""

from sqlalchemy import JSON, Boolean, Column, Double, ForeignKeyConstraint, Index, LargeBinary, Table, Text

from tutor.storage.tables import create_reference, metadata

scene_offers = Table(
    "scene_offers",
    metadata,
    Column("id", Text, primary_key=True),
    Column("learner", Text, nullable=False),
    # The upload's id, which is its author's private link.
    Column("scene", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("at", Double, nullable=False),
    Column("byline", Text, nullable=False),
    # The fields that a list shows, so that listing parses no source.
    Column("heading", JSON, nullable=False),
    Column("content_hash", Text, nullable=False),
    # The snapshot digests of this version under `id` and under `scene`, and the hash of the uploaded file.
    Column("digest", Text, nullable=False),
    Column("upload_digest", Text, nullable=False),
    Column("upload_hash", Text, nullable=False),
    Column("source", LargeBinary, nullable=False),
    ForeignKeyConstraint(["learner", "scene"], ["own_scenes.learner", "own_scenes.id"], ondelete="CASCADE"),
    Index("scene_offers_by_status", "status", "at"),
    Index("scene_offers_by_scene", "learner", "scene"),
    Index("scene_offers_by_content", "content_hash", unique=True),
)

scene_votes = Table(
    "scene_votes",
    metadata,
    create_reference("learner", "learners.id", primary_key=True),
    create_reference("offer", "scene_offers.id", primary_key=True),
    Column("liked", Boolean, nullable=False),
    Column("at", Double, nullable=False),
    Index("scene_votes_by_offer", "offer", "liked"),
)

# The hashes of a removed offer's content and private id. They belong to no learner, and outlast the offer.
scene_removals = Table(
    "scene_removals",
    metadata,
    Column("fingerprint", Text, primary_key=True),
    Column("offer", Text, primary_key=True),
)
