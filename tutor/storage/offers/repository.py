"""Writes and moderates offers. A new offer replaces its scene's unreviewed version, not the admitted one."""

import zlib

import sqlalchemy as sa

from tutor.errors import InputError
from tutor.i18n import gettext
from tutor.scene import offers, uploads
from tutor.scene.snapshot import snapshot_upload
from tutor.storage.offers.records import OfferStatus, build_heading
from tutor.storage.offers.tables import scene_offers, scene_removals
from tutor.storage.scope import Scope
from tutor.storage.tables import own_scenes
from tutor.storage.tombstones import hash_key
from tutor.storage.uploaded_scenes import can_edit

MISSING_OFFER_MESSAGE = gettext("That shared scene is no longer available.")


def insert_offer(scope: Scope, scene_id: str, byline: str, now: float) -> str:
    """Offer the current version of the learner's upload `scene_id`, and return the offer's id.

    A version that is already offered keeps its id, byline and votes.
    """
    upload = scope.select_first(own_scenes, id=scene_id) if uploads.ID.fullmatch(scene_id) else None
    if upload is None or not can_edit(scope, scene_id):
        raise InputError(gettext("Only its author can offer a scene."))
    offer_id = offers.generate_offer_id()
    snapshot = snapshot_upload(upload.source, offer_id)
    content_hash = offers.hash_content(snapshot)
    removals = scene_removals.select().where(scene_removals.c.fingerprint.in_([content_hash, hash_key(scene_id)]))
    if scope.connection.execute(removals.limit(1)).first():
        raise InputError(gettext("An administrator removed this scene, so it cannot be offered again."))
    is_same_version = scene_offers.c.content_hash == content_hash
    scope.delete_rows(scene_offers, ~is_same_version, scene=scene_id, status=OfferStatus.OFFERED.value)
    upload_fields = {"upload_hash": hash_key(upload.source.decode())}
    # The unique index on `content_hash` makes this skip a duplicate, even one that another replica is inserting.
    scope.insert_rows(
        scene_offers,
        upload_fields
        | {
            "id": offer_id,
            "scene": scene_id,
            "status": OfferStatus.OFFERED.value,
            "at": now,
            "byline": byline,
            "heading": build_heading(snapshot.scene),
            "content_hash": content_hash,
            "digest": snapshot.digest,
            "upload_digest": snapshot_upload(upload.source, scene_id).digest,
            "source": zlib.compress(snapshot.source.encode()),
        },
    )
    if not scope.update_rows(scene_offers, upload_fields, is_same_version, scene=scene_id):
        raise InputError(gettext("An identical scene is already offered."))
    return scope.select_rows(scene_offers, is_same_version, columns=[scene_offers.c.id])[0].id


def delete_offer(scope: Scope, offer_id: str) -> None:
    """Delete the learner's offer `offer_id`, with its votes. Raise InputError if it is not theirs, or was removed."""
    row = lock_offer(scope.connection, offer_id)
    if not scope.delete_rows(scene_offers, id=row.id):
        raise InputError(gettext("Only its author can withdraw a scene."))


def lock_offer(connection: sa.Connection, offer_id: str, *, include_removed: bool = False) -> sa.Row:
    """Lock and return the row of `offer_id`. Raise InputError if there is none."""
    query = scene_offers.select().where(_match_offer(offer_id, include_removed)).with_for_update()
    if row := connection.execute(query).first():
        return row
    raise InputError(MISSING_OFFER_MESSAGE)


def load_source(connection: sa.Connection, offer_id: str, *, include_removed: bool = False) -> str | None:
    """Return the snapshot source of `offer_id`, or None."""
    data = connection.scalar(sa.select(scene_offers.c.source).where(_match_offer(offer_id, include_removed)))
    return None if data is None else zlib.decompress(data).decode()


def set_status(connection: sa.Connection, offer_id: str, status: OfferStatus) -> None:
    """Move `offer_id` to `status`. Admission replaces the scene's admitted version, and removal blocks new offers."""
    row = lock_offer(connection, offer_id, include_removed=status is not OfferStatus.ADMITTED)
    connection.execute(scene_removals.delete().where(scene_removals.c.offer == row.id))
    author = Scope(connection, row.learner)
    if status is OfferStatus.REMOVED:
        fingerprints = (row.content_hash, hash_key(row.scene))
        connection.execute(scene_removals.insert(), [{"fingerprint": value, "offer": row.id} for value in fingerprints])
    elif status is OfferStatus.ADMITTED:
        author.delete_rows(scene_offers, scene_offers.c.id != row.id, scene=row.scene, status=status.value)
    author.update_rows(scene_offers, {"status": status.value}, id=row.id)


def move_offers(source: Scope, target: Scope) -> None:
    """Give the learner `target` the offers of `source` whose uploads `target` holds."""
    target_scene_ids = sa.select(own_scenes.c.id).where(own_scenes.c.learner == target.learner_id)
    source.update_rows(scene_offers, {"learner": target.learner_id}, scene_offers.c.scene.in_(target_scene_ids))


def _match_offer(offer_id: str, include_removed: bool) -> sa.ColumnElement[bool]:
    # A malformed id never reaches the driver, which rejects NUL and surrogates.
    condition = scene_offers.c.id == offer_id if offers.ID.fullmatch(offer_id) else sa.false()
    return condition if include_removed else condition & (scene_offers.c.status != OfferStatus.REMOVED.value)
