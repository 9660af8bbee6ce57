"""One vote for each learner and offer, from those who have finished that version."""

from collections.abc import Sequence

import sqlalchemy as sa

from tutor.errors import InputError
from tutor.i18n import gettext
from tutor.storage import conversation_repository
from tutor.storage.offers.repository import lock_offer
from tutor.storage.offers.tables import scene_offers, scene_votes
from tutor.storage.scope import Scope
from tutor.storage.tables import conversations, own_scenes


def write_vote(scope: Scope, offer_id: str, liked: bool | None, now: float) -> None:
    """Replace the learner's vote on `offer_id`, or delete it if `liked` is None. Raise InputError if not allowed."""
    offer = lock_offer(scope.connection, offer_id)
    if scope.select_first(own_scenes, id=offer.scene):
        raise InputError(gettext("You cannot vote on your own scene."))
    if not (scope.select_first(scene_votes, offer=offer.id) or find_finished_ids(scope, [offer])):
        raise InputError(gettext("Finish this scene before you vote on it."))
    if liked is None:
        scope.delete_rows(scene_votes, offer=offer.id)
    else:
        scope.upsert_rows(scene_votes, {"offer": offer.id, "liked": liked, "at": now})


def find_finished_ids(scope: Scope, offers: Sequence[sa.Row]) -> set[str]:
    """Return the ids of those `offers` whose version the learner has played to an ending, by either link."""
    id_by_digest = {digest: offer.id for offer in offers for digest in (offer.digest, offer.upload_digest)}
    finished_ids: set[str] = set()
    columns = [conversations.c.id, conversations.c.scene_digest]
    for row in scope.select_rows(conversations, conversations.c.done, columns=columns):
        offer_id = id_by_digest.get(row.scene_digest)
        if offer_id and offer_id not in finished_ids:
            # `done` is also set when the learner stops or says goodbye before an ending.
            saved = conversation_repository.load_if_readable(scope, row.id)
            if saved and saved.state.turns and saved.state.progress.completed:
                finished_ids.add(offer_id)
    return finished_ids


def merge_votes(source: Scope, target: Scope) -> None:
    """Copy the votes of `source` to `target`. The later of two is kept, and none on a scene that `target` holds."""
    time_by_offer = {row.offer: row.at for row in target.select_rows(scene_votes)}
    rows = source.select_rows(scene_votes)
    target.upsert_rows(scene_votes, *(row._asdict() for row in rows if row.at > time_by_offer.get(row.offer, -1)))
    own_offer_ids = (
        sa.select(scene_offers.c.id)
        .join(own_scenes, own_scenes.c.id == scene_offers.c.scene)
        .where(own_scenes.c.learner == target.learner_id)
    )
    target.delete_rows(scene_votes, scene_votes.c.offer.in_(own_offer_ids))
