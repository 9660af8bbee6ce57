"""The public interface to one learner's stored data."""

import hashlib
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from tutor.audio.decoding import Recording
from tutor.classroom import Classroom, ConversationFactory
from tutor.coach.repetition import GradingModels
from tutor.coach.word_card import WordCard
from tutor.dialogue.state import State
from tutor.errors import InputError
from tutor.i18n import gettext
from tutor.learning import progress
from tutor.learning.card_review import Review, SpeechAssessor, grade_answer, rate_review
from tutor.learning.course.facade import Course
from tutor.learning.local_time import resolve_utc_offset
from tutor.learning.recommendations import ConversationSummary
from tutor.learning.service import LearningService
from tutor.learning.shared_scenes import SharedScenes
from tutor.learning.weekly.summary import WeeklySummary, build_weekly_summary
from tutor.scene.wording import parse_level
from tutor.settings import Settings
from tutor.storage import (
    card_repository,
    conversation_repository,
    deletion,
    export,
    importing,
    learner_repository,
    linking,
    memory_repository,
    uploaded_scenes,
)
from tutor.storage.records import CREATION_RATING, Card, CardEvent, Memory
from tutor.storage.scope import Scope, open_scope

if TYPE_CHECKING:
    from tutor.conversation import Conversation

MAX_NAME_LENGTH = 200
MIN_SECRET_LENGTH = 22


def build_name_key(name: str) -> str:
    """Return the identity key for `name`, ignoring case and spacing. Raise InputError if `name` is invalid."""
    normalized = " ".join(unicodedata.normalize("NFKC", name).casefold().split())
    if not 0 < len(normalized) <= MAX_NAME_LENGTH or not normalized.isprintable():
        raise InputError(f"A learner's name has from 1 to {MAX_NAME_LENGTH} printable characters.")
    return f"name:{normalized}"


def build_visitor_key(secret: str, login: str | None) -> str:
    """Return the identity key for `login`, or else the browser's `secret`. It is a digest, and never a name's key."""
    if not login and len(secret) < MIN_SECRET_LENGTH:
        raise InputError(gettext("This browser has no learner id. Reload the page."))
    return f"{'login' if login else 'browser'}:{hashlib.sha256((login or secret).encode(errors='replace')).hexdigest()}"


class TutorInterface(SpeechAssessor, ConversationFactory, Protocol):
    """The methods of `Tutor` that `Learner` calls."""

    settings: Settings

    @property
    def models(self) -> GradingModels:
        """The models that grade an answer in other words."""

    def resume(self, state: State, /) -> "Conversation":
        """Return the stored conversation with the id `conversation`, by default the latest unfinished one."""


class Learner:
    """Nothing is stored until the first write. Every method raises StoreError if the database fails."""

    def __init__(self, tutor: TutorInterface, learning: LearningService, key: str) -> None:
        self._tutor, self._learning, self._store, self.key = tutor, learning, learning.store, key

    @property
    def course(self) -> Course:
        """Their purpose, placement and daily plans."""
        return Course(self._tutor, self._learning, self.key)

    @property
    def classroom(self) -> Classroom:
        """The classes that they teach or attend."""
        return Classroom(self._tutor, self._learning, self.key)

    def has_data(self) -> bool:
        """Return whether anything is stored for this learner."""
        with open_scope(self._store.database, self.key) as scope:
            return learner_repository.has_data(scope)

    def progress(self, utc_offset: float | None = None) -> progress.ProgressOverview:
        """Return their progress. `utc_offset`, in seconds, sets the day boundary and defaults to this machine's."""
        offset = resolve_utc_offset(utc_offset)
        with self._open_current_scope() as scope:
            return progress.build_overview(scope, self._store.scenes.catalog, self._store.clock(), offset)

    def summarize_week(self, utc_offset: float | None = None) -> WeeklySummary:
        """Return the last seven days compared with earlier ones. `utc_offset` is as in `progress`."""
        offset = resolve_utc_offset(utc_offset)
        with self._open_current_scope() as scope:
            return build_weekly_summary(scope, self._store.clock(), offset)

    def conversations(self, limit: int = 20, before: float | None = None) -> list[ConversationSummary]:
        """Return up to `limit` summaries, newest first. For the next page, pass the last one's `at` as `before`."""
        with self._open_current_scope() as scope:
            return progress.list_summaries(scope, limit, before)

    def resume(self, conversation: str | None = None) -> "Conversation":
        """A stored conversation, to go on with or to report on. By default, the latest that is unfinished."""
        with open_scope(self._store.database, self.key) as scope:
            if conversation is None:
                conversation = conversation_repository.find_latest_id(scope, done=False) or ""
        self._store.backfiller.backfill_conversation(scope.learner_id, conversation)
        if saved := self._learning.load_conversation(self.key, conversation):
            return self._tutor.resume(saved.state)
        raise InputError(gettext("There is no such conversation to resume."))

    def choose_level(self, level: str | None) -> None:
        """Override the estimated level with `level`. None restores the estimate."""
        parsed_level = level and parse_level(level)
        with open_scope(self._store.database, self.key, create=True) as scope:
            learner_repository.set_level(scope, parsed_level or None)

    def memories(self, limit: int = 300) -> list[Memory]:
        """Return up to `limit` of their statements about themselves, newest first."""
        with self._open_current_scope() as scope:
            return memory_repository.list_memories(scope, limit)

    def forget(self, conversation: str, revision: int) -> None:
        """Permanently delete the memory of turn `revision` in `conversation`. The turn itself is kept."""
        with open_scope(self._store.database, self.key, write=True) as scope:
            deletion.forget_memory(scope, conversation, revision, self._store.clock())

    def keep_word(self, word: WordCard) -> None:
        """Create a review card from the look-up result `word`, if it has a Chinese meaning."""
        if word.zh:
            self._add_card_event(Card(kind="word", prompt=word.zh, answer=word.word), CREATION_RATING)

    def due_cards(self, limit: int = 20) -> list[Card]:
        """Return up to `limit` cards that are due, earliest first."""
        with self._open_current_scope() as scope:
            return card_repository.list_due_cards(scope, self._store.clock(), limit)

    def review(self, card_id: str, said: str | Recording | None) -> Review:
        """Grade the text or recording `said`, reschedule the card and return the result. None counts as incorrect."""
        with self._open_current_scope() as scope:
            card = card_repository.find_card(scope, card_id)
        if card is None:
            raise InputError(gettext("There is no such card."))
        review = grade_answer(card, said, self._tutor, self._tutor.models)
        self._add_card_event(card, rate_review(review).value)
        return review

    def add_scene(self, source: str | bytes) -> str:
        """Validate and store the scene file `source`. Return its id, which is required to play it."""
        scene = uploaded_scenes.validate_upload(source, self._store.clock())
        with open_scope(self._store.database, self.key, create=True) as scope:
            uploaded_scenes.merge_scenes(scope, scene)
        return scene.id

    def update_scene(self, scene_id: str, source: str | bytes) -> None:
        """Validate `source` and make it the scene that `scene_id` plays. Raise InputError unless they are its author.

        Conversations that have started keep their snapshots.
        """
        scene = uploaded_scenes.validate_upload(source, self._store.clock())
        self._backfill_uploaded_scenes()
        with open_scope(self._store.database, self.key, write=True) as scope:
            uploaded_scenes.update_scene(scope, scene_id, scene.source, scene.at)

    def scenes(self) -> dict[str, str]:
        """Return the source of each uploaded scene by id, newest first."""
        with open_scope(self._store.database, self.key) as scope:
            return {scene.id: scene.source for scene in reversed(uploaded_scenes.list_scenes(scope))}

    def remove_scene(self, scene_id: str) -> None:
        """Delete the uploaded scene `scene_id`. Conversations in it keep their snapshots."""
        self._backfill_uploaded_scenes()
        with open_scope(self._store.database, self.key, write=True) as scope:
            deletion.delete_scene(scope, scene_id, self._store.clock())

    @property
    def shared_scenes(self) -> SharedScenes:
        """The scenes that are offered to everybody. Only a login can be an administrator, and not by linking to one."""
        administrator_keys = {build_visitor_key("", login) for login in self._tutor.settings.list_administrators()}
        return SharedScenes(self._store, self.key, is_administrator=self.key in administrator_keys)

    def export(self) -> dict[str, Any]:
        """Return everything stored about them, in a form that `json.dump` accepts."""
        with self._open_current_scope() as scope:
            return export.build_export(scope).model_dump(mode="json")

    def anki_csv(self) -> str:
        """Return their cards as CSV that Anki can import."""
        with self._open_current_scope() as scope:
            return export.format_anki_csv(card_repository.list_cards(scope))

    def import_(self, source: Mapping[str, Any] | str | bytes | Path, *, restore_deleted: bool = True) -> int:
        """Add an export, its JSON or its file. Return the number of conversations added or advanced.

        An automatic sync passes `restore_deleted=False`, to skip what was deleted. Deleted memories stay deleted.
        """
        data, now = export.parse_export(source), self._store.clock()
        return importing.import_export(self._store.database, self.key, data, now, restore_deleted=restore_deleted)

    def link_code(self) -> str:
        """Return a single-use code for `link` on another device. It expires after ten minutes."""
        with open_scope(self._store.database, self.key, create=True) as scope:
            return linking.create_link_code(scope, self._store.clock())

    def link(self, code: str) -> None:
        """Merge this device's data into the learner who created `code`, and use that learner from now on."""
        self._join_learner(lambda scope: linking.claim_link_code(scope, code, self._store.clock()))

    def create_recovery_key(self) -> str:
        """Return a key for `recover` on any device. It is valid until `delete`, and only its hash is stored."""
        with open_scope(self._store.database, self.key, create=True) as scope:
            return linking.create_recovery_key(scope)

    def has_recovery_key(self) -> bool:
        """Return whether a recovery key has been created."""
        with open_scope(self._store.database, self.key) as scope:
            return linking.has_recovery_key(scope)

    def recover(self, recovery_key: str) -> None:
        """Link this device to the learner who created `recovery_key`."""

        def get_owner_id(scope: Scope) -> str:
            if owner_id := linking.find_recovery_key_owner(scope.connection, recovery_key):
                return owner_id
            raise InputError(
                gettext("That recovery key is wrong, or its data is no longer on this server."),
            )

        self._join_learner(get_owner_id)

    def recover_from_file(self, source: Mapping[str, Any] | str | bytes | Path) -> None:
        """Use the `recovery_key` in an export if this database knows it, and otherwise restore the export's data."""
        data = export.parse_export(source)
        with self._store.database.begin_transaction() as connection:
            is_known = linking.find_recovery_key_owner(connection, data.recovery_key or "") is not None
        if is_known:
            self.recover(data.recovery_key or "")
        else:
            importing.import_export(self._store.database, self.key, data, self._store.clock(), restore_deleted=True)

    def delete(self) -> None:
        """Delete everything, for every linked device. Only tombstones remain."""
        self._backfill_uploaded_scenes()
        with open_scope(self._store.database, self.key, write=True) as scope:
            deletion.delete_learner(scope, self._store.clock())
        self._store.database.truncate_wal()

    def _join_learner(self, get_owner_id: Callable[[Scope], str]) -> None:
        linking.join_learner(self._store.database, self.key, get_owner_id)

    def _backfill_uploaded_scenes(self) -> None:
        """Snapshot this learner's uploads in every conversation that uses them, before they are edited or removed."""
        with open_scope(self._store.database, self.key) as scope:
            scene_ids = uploaded_scenes.list_scene_ids(scope)
        self._store.backfiller.backfill_scenes(scene_ids)

    @contextmanager
    def _open_current_scope(self) -> Iterator[Scope]:
        """Yield a read transaction after bringing every lesson up to date."""
        self._learning.extractor.process_pending(self.key)
        with open_scope(self._store.database, self.key) as scope:
            yield scope

    def _add_card_event(self, card: Card, rating: int) -> None:
        with open_scope(self._store.database, self.key, create=True) as scope:
            card_repository.add_events(
                scope, card_repository.NO_CONVERSATION, [CardEvent(card=card, at=self._store.clock(), rating=rating)]
            )
