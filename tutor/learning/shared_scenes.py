"""The public interface to shared scenes, which checks the caller's role in every method."""

import yaml

from tutor.errors import InputError
from tutor.i18n import gettext
from tutor.scene.offers import extract_content
from tutor.storage.offers import listing, repository, votes
from tutor.storage.offers.records import Offer, OfferStatus
from tutor.storage.scope import open_scope
from tutor.storage.store import ConversationStore

MAX_BYLINE_LENGTH = 60
PAGE_SIZE = 20
_MAX_ROW_INDEX = 2**31 - 1


class SharedScenes:
    """Acts as the learner with the identity `key`, which is empty for the host. A refusal raises InputError."""

    def __init__(self, store: ConversationStore, key: str, *, is_administrator: bool) -> None:
        self._database, self._clock, self._key = store.database, store.clock, key
        self.is_administrator = is_administrator

    def offer(self, scene_id: str, byline: str = "") -> str:
        """Publish the current version of their upload `scene_id`, credited to `byline`. Return the offer's id."""
        byline = " ".join(byline.split())
        if len(byline) > MAX_BYLINE_LENGTH or not byline.isprintable():
            raise InputError(
                gettext("The name to show has at most {limit} printable characters.", limit=MAX_BYLINE_LENGTH)
            )
        with open_scope(self._database, self._key, write=True) as scope:
            return repository.insert_offer(scope, scene_id, byline, self._clock())

    def withdraw(self, offer_id: str) -> None:
        """Delete their offer `offer_id` and its votes. The upload and players' conversations are kept."""
        with open_scope(self._database, self._key, write=True) as scope:
            repository.delete_offer(scope, offer_id)

    def vote(self, offer_id: str, liked: bool | None) -> None:
        """Set their vote on `offer_id`, which they must have finished. A `liked` of None retracts it."""
        if not isinstance(liked, bool | None):
            raise InputError(f"liked must be True, False or None, not {type(liked).__name__}.")
        with open_scope(self._database, self._key, write=True) as scope:
            votes.write_vote(scope, offer_id, liked, self._clock())

    def list_offers(self, status: str = "offered", limit: int | None = PAGE_SIZE, offset: int = 0) -> list[Offer]:
        """Return up to `limit` offers with `status`, newest first. An administrator gets the best liked first."""
        parsed_status = self._parse_status(status)
        if not all(0 <= value <= _MAX_ROW_INDEX for value in (limit or 0, offset)):
            raise InputError(f"limit and offset must be from 0 to {_MAX_ROW_INDEX}.")
        with open_scope(self._database, self._key) as scope:
            return listing.list_offers(scope, parsed_status, limit, offset, with_counts=self.is_administrator)

    def count_offers(self, status: str = "offered") -> int:
        """Return the number of offers with `status`."""
        parsed_status = self._parse_status(status)
        with self._database.begin_transaction() as connection:
            return listing.count_offers(connection, parsed_status)

    def find_offer(self, offer_id: str) -> Offer | None:
        """Return the offer `offer_id`, or None. Only an administrator finds a removed one."""
        with open_scope(self._database, self._key) as scope:
            offer = listing.find_offer(scope, offer_id, with_counts=self.is_administrator)
        return offer if offer and (self.is_administrator or offer.status is not OfferStatus.REMOVED) else None

    def list_own_offers(self) -> list[Offer]:
        """Return their offers of any status, newest first."""
        with open_scope(self._database, self._key) as scope:
            return listing.list_own_offers(scope)

    def list_gallery(self) -> list[Offer]:
        """Return every admitted offer, without votes."""
        with self._database.begin_transaction() as connection:
            return listing.list_gallery(connection)

    def read_source(self, offer_id: str) -> str:
        """Return all the text of `offer_id` as YAML, for an administrator to review."""
        self._require_administrator()
        with self._database.begin_transaction() as connection:
            source = repository.load_source(connection, offer_id, include_removed=True)
        if source is None:
            raise InputError(repository.MISSING_OFFER_MESSAGE)
        return yaml.safe_dump(extract_content(source), allow_unicode=True, sort_keys=False)

    def admit(self, offer_id: str) -> None:
        """As an administrator, put `offer_id` in the gallery, in place of any other version of its scene."""
        self._set_status(offer_id, OfferStatus.ADMITTED)

    def remove(self, offer_id: str) -> None:
        """As an administrator, hide `offer_id` and block new offers of its scene and of its content."""
        self._set_status(offer_id, OfferStatus.REMOVED)

    def restore(self, offer_id: str) -> None:
        """As an administrator, undo `remove` or `admit`: `offer_id` is unreviewed again, and keeps its votes."""
        self._set_status(offer_id, OfferStatus.OFFERED)

    def _set_status(self, offer_id: str, status: OfferStatus) -> None:
        self._require_administrator()
        with self._database.begin_transaction(write=True) as connection:
            repository.set_status(connection, offer_id, status)

    def _parse_status(self, status: str) -> OfferStatus:
        if status not in OfferStatus:
            raise InputError(f"status must be one of {', '.join(OfferStatus)}.")
        if status == OfferStatus.REMOVED:
            self._require_administrator()
        return OfferStatus(status)

    def _require_administrator(self) -> None:
        if not self.is_administrator:
            raise InputError(gettext("Only an administrator can do that."))
