"""Links a device to a learner, with an expiring single-use code or a permanent recovery key."""

import hashlib
from collections import defaultdict
from collections.abc import Callable
from itertools import batched

import sqlalchemy as sa

from tutor.errors import InputError
from tutor.i18n import gettext
from tutor.storage import card_repository, course_repository, deletion, export, merging, snapshots, uploaded_scenes
from tutor.storage.class_repository import transfer_classes
from tutor.storage.codes import generate_code, normalize_code
from tutor.storage.database import Database
from tutor.storage.importing import CARD_EVENTS_PER_TRANSACTION
from tutor.storage.offers.repository import move_offers
from tutor.storage.offers.votes import merge_votes
from tutor.storage.scope import RECOVERY_PREFIX, Scope, lock_learner, open_bulk_scope, open_scope
from tutor.storage.tables import conversations, identities, learners, link_codes
from tutor.storage.tombstones import copy_tombstones

LINK_CODE_TTL_SECONDS = 600
LINK_CODE_LENGTH = 10
RECOVERY_KEY_LENGTH = 25


def create_link_code(scope: Scope, now: float) -> str:
    """Return a code that expires `LINK_CODE_TTL_SECONDS` after `now`. It replaces the learner's previous code."""
    code = generate_code(LINK_CODE_LENGTH)
    scope.delete_rows(link_codes)
    scope.insert_rows(link_codes, {"digest": _hash_code(code), "expires": now + LINK_CODE_TTL_SECONDS})
    return code


def create_recovery_key(scope: Scope) -> str:
    """Return a new recovery key. Only its hash is stored."""
    recovery_key = generate_code(RECOVERY_KEY_LENGTH)
    scope.insert_rows(identities, {"key": RECOVERY_PREFIX + _hash_code(recovery_key)})
    return recovery_key


def has_recovery_key(scope: Scope) -> bool:
    """Return whether the learner has created a recovery key."""
    return scope.select_first(identities, identities.c.key.startswith(RECOVERY_PREFIX)) is not None


def find_recovery_key_owner(connection: sa.Connection, recovery_key: str) -> str | None:
    """Return the id of the learner who created `recovery_key`, or None."""
    key = RECOVERY_PREFIX + _hash_code(recovery_key)
    return connection.scalar(sa.select(identities.c.learner).where(identities.c.key == key))


def claim_link_code(scope: Scope, code: str, now: float) -> str:
    """Delete `code` and return its owner's id. InputError rolls the transaction back, so the code stays valid."""
    statement = link_codes.delete().where(link_codes.c.digest == _hash_code(code), link_codes.c.expires > now)
    owner_id = scope.connection.scalar(statement.returning(link_codes.c.learner))
    if owner_id is None:
        raise InputError(gettext("That code is wrong, used or expired. Make a new one."))
    if owner_id == scope.learner_id:
        raise InputError(
            gettext("That code was made on this device, or on one already linked to it. Enter it on the other device."),
        )
    return owner_id


def join_learner(database: Database, key: str, get_owner_id: Callable[[Scope], str]) -> None:
    """Merge the learner with identity `key` into the one whose id `get_owner_id` returns.

    The data is copied in short transactions. The last copies what changed meanwhile, and moves the identities.
    """
    with open_scope(database, key, create=True) as source:
        owner_id = get_owner_id(source)
        if owner_id == source.learner_id:
            return
        _merge_tombstones_and_scenes(source, lock_learner(source.connection, owner_id))
        source_id, change_counts = source.learner_id, _load_change_counts(source)
        events = card_repository.load_standalone_events(source)

    written_by_root: dict[str, list[str]] = defaultdict(list)

    def copy_conversation(target: Scope, conversation_id: str) -> None:
        if saved := export.export_conversation(Scope(target.connection, source_id), conversation_id):
            sibling_ids = written_by_root[saved.state.root_id]
            if written_id := merging.merge_conversation(target, saved, sibling_ids):
                sibling_ids.append(written_id)

    for conversation_id in change_counts:
        with open_bulk_scope(database, owner_id) as target:
            copy_conversation(target, conversation_id)
    for batch in batched(events, CARD_EVENTS_PER_TRANSACTION):
        with open_bulk_scope(database, owner_id) as target:
            merging.merge_card_events(target, batch)

    written_by_root.clear()
    with open_scope(database, key, create=True) as source:
        if owner_id == source.learner_id:
            return
        source_id, target = source.learner_id, lock_learner(source.connection, owner_id)
        _merge_tombstones_and_scenes(source, target)
        for conversation_id, _ in _load_change_counts(source).items() - change_counts.items():
            copy_conversation(target, conversation_id)
        merging.merge_card_events(target, set(card_repository.load_standalone_events(source)) - set(events))
        snapshots.copy_snapshots(source, target)
        move_offers(source, target)
        merge_votes(source, target)
        course_repository.insert_events(target, course_repository.list_all_events(source))
        transfer_classes(source, target)
        deletion.apply_tombstones(target)
        target.update_rows(learners, {"level": source.select_rows(learners)[0].level}, learners.c.level.is_(None))
        source.update_rows(identities, {"learner": owner_id})
        source.delete_rows(learners)


def _merge_tombstones_and_scenes(source: Scope, target: Scope) -> None:
    copy_tombstones(source, target)
    uploaded_scenes.copy_scenes(source, target)


def _load_change_counts(scope: Scope) -> dict[str, int]:
    columns = [conversations.c.id, conversations.c.version]
    return {
        row.id: row.version for row in scope.select_rows(conversations, columns=columns, order=conversations.c.started)
    }


def _hash_code(code: str) -> str:
    return hashlib.sha256(normalize_code(code).encode()).hexdigest()
