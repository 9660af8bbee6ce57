"""Lists offers from their headings, without reading their sources."""

from typing import Any

import sqlalchemy as sa

from tutor.scene import offers
from tutor.storage.offers.records import Offer, OfferStatus, parse_heading
from tutor.storage.offers.tables import scene_offers, scene_votes
from tutor.storage.offers.votes import find_finished_ids
from tutor.storage.scope import Scope
from tutor.storage.tables import own_scenes
from tutor.storage.tombstones import hash_key
from tutor.storage.uploaded_scenes import list_scene_ids

_COLUMNS = [column for column in scene_offers.c if column.name != "source"]
_NEWEST_FIRST = (scene_offers.c.at.desc(), scene_offers.c.id)


def count_offers(connection: sa.Connection, status: OfferStatus) -> int:
    """Return the number of offers with `status`."""
    return connection.scalar(sa.select(sa.func.count()).where(scene_offers.c.status == status.value)) or 0


def list_offers(scope: Scope, status: OfferStatus, limit: int | None, offset: int, *, with_counts: bool) -> list[Offer]:
    """Return a page of the offers with `status`: newest first, or `with_counts`, by likes minus dislikes."""
    query = _build_query(with_counts).where(scene_offers.c.status == status.value)
    return _load_for_viewer(scope, query.limit(limit).offset(offset))


def find_offer(scope: Scope, offer_id: str, *, with_counts: bool) -> Offer | None:
    """Return `offer_id` as the learner sees it, or None."""
    query = _build_query(with_counts).where(scene_offers.c.id == offer_id)
    return next(iter(_load_for_viewer(scope, query)), None) if offers.ID.fullmatch(offer_id) else None


def list_gallery(connection: sa.Connection) -> list[Offer]:
    """Return every admitted offer, newest first, with no fields that depend on a viewer."""
    query = _build_query(with_counts=False).where(scene_offers.c.status == OfferStatus.ADMITTED.value)
    return [_parse_row(row) for row in connection.execute(query)]


def list_own_offers(scope: Scope) -> list[Offer]:
    """Return the learner's offers of any status, newest first."""
    query = sa.select(*_COLUMNS, own_scenes.c.source).join_from(scene_offers, own_scenes)
    rows = scope.connection.execute(query.where(scene_offers.c.learner == scope.learner_id).order_by(*_NEWEST_FIRST))
    return [
        _parse_row(row, is_own=True, scene_id=row.scene, is_outdated=hash_key(row.source.decode()) != row.upload_hash)
        for row in rows
    ]


def _build_query(with_counts: bool) -> sa.Select[Any]:
    query = sa.select(*_COLUMNS)
    if with_counts:
        likes, dislikes = (
            sa.select(sa.func.count())
            .where(scene_votes.c.offer == scene_offers.c.id, scene_votes.c.liked == liked)
            .scalar_subquery()
            for liked in (True, False)
        )
        query = query.add_columns(likes.label("like_count"), dislikes.label("dislike_count"))
        query = query.order_by((likes - dislikes).desc())
    return query.order_by(*_NEWEST_FIRST)


def _load_for_viewer(scope: Scope, query: sa.Select[Any]) -> list[Offer]:
    rows = scope.connection.execute(query).all()
    votes = {row.offer: row.liked for row in scope.select_rows(scene_votes)}
    own_ids, votable_ids = set(list_scene_ids(scope)), find_finished_ids(scope, rows) | votes.keys()
    return [
        _parse_row(
            row,
            is_own=row.scene in own_ids,
            can_vote=row.id in votable_ids and row.scene not in own_ids and row.status != OfferStatus.REMOVED,
            vote=votes.get(row.id),
            like_count=getattr(row, "like_count", None),
            dislike_count=getattr(row, "dislike_count", None),
        )
        for row in rows
    ]


def _parse_row(row: sa.Row, **viewer_fields: Any) -> Offer:
    return Offer(row.id, OfferStatus(row.status), row.byline, **parse_heading(row.heading), **viewer_fields)
