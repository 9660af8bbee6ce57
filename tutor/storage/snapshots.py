"""Scene snapshots in the database: one compressed copy for each learner and content hash."""

import zlib

import sqlalchemy as sa

from tutor.scene.snapshot import Snapshot
from tutor.storage.scope import Scope
from tutor.storage.tables import conversations, scene_snapshots


def insert_snapshot(scope: Scope, snapshot: Snapshot) -> None:
    """Store `snapshot` for the learner, unless they already have its digest."""
    if not scope.select_rows(scene_snapshots, columns=[scene_snapshots.c.digest], digest=snapshot.digest):
        heading = {"title": snapshot.scene.title.model_dump(), "emoji": snapshot.scene.emoji}
        source = zlib.compress(snapshot.source.encode())
        scope.insert_rows(scene_snapshots, {"digest": snapshot.digest, "heading": heading, "source": source})


def load_source(connection: sa.Connection, digest: str) -> str | None:
    """Return any learner's copy of the snapshot `digest`, or None. The digest is known only from the content."""
    query = sa.select(scene_snapshots.c.source).where(scene_snapshots.c.digest == digest)
    return next(filter(None, map(_decompress_source, connection.scalars(query))), None)


def list_sources(scope: Scope) -> tuple[str, ...]:
    """Return the sources of the learner's readable snapshots, in digest order."""
    rows = scope.select_rows(scene_snapshots, order=scene_snapshots.c.digest)
    return tuple(source for row in rows if (source := _decompress_source(row.source)))


def copy_snapshots(source: Scope, target: Scope) -> None:
    """Copy every snapshot of the learner `source` to the learner `target`."""
    target.insert_rows(scene_snapshots, *(row._asdict() for row in source.select_rows(scene_snapshots)))


def delete_unused_snapshots(scope: Scope) -> None:
    """Delete the learner's snapshots that no conversation refers to."""
    used_digests = {
        row.scene_digest for row in scope.select_rows(conversations, columns=[conversations.c.scene_digest])
    }
    scope.delete_rows(scene_snapshots, scene_snapshots.c.digest.not_in(used_digests - {None}))


def _decompress_source(data: bytes) -> str | None:
    try:
        return zlib.decompress(data).decode()
    except (zlib.error, UnicodeError):
        return None
