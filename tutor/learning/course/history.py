"""Loads what a day's plan is chosen from."""

from collections import Counter
from dataclasses import dataclass

from tutor.coach.assessed_lines import AssessedLine
from tutor.learning.progress import LearnerProfile, load_profile
from tutor.learning.service import LearningService
from tutor.learning.weak_points import EXPIRY_SECONDS
from tutor.scene.schema import Scene
from tutor.storage import card_repository, conversation_repository, course_repository
from tutor.storage.course_records import StepEvent, StoredPlan
from tutor.storage.records import Card, SavedConversation
from tutor.storage.scope import open_scope

MAX_CONVERSATIONS = 12
MAX_DUE_CARDS = 20


@dataclass(frozen=True)
class PastConversation:
    """A stored conversation with its scene and assessed lines."""

    saved: SavedConversation
    scene: Scene
    lines: list[AssessedLine]
    is_replayable: bool
    """False if it is read-only, is itself a replay, or has been replayed."""


@dataclass(frozen=True)
class History:
    """A learner's evidence at the timestamp `now`. The lists cover `EXPIRY_SECONDS`."""

    now: float
    profile: LearnerProfile
    conversations: list[PastConversation]
    """Newest first."""
    due_cards: list[Card]
    due_card_count: int
    plans: list[StoredPlan]
    step_events: list[StepEvent]


def load_history(learning: LearningService, key: str) -> History:
    """Return the history of the learner with the identity `key`, after updating their lessons."""
    learning.extractor.process_pending(key)
    store = learning.store
    now = store.clock()
    since = now - EXPIRY_SECONDS
    with open_scope(store.database, key) as scope:
        profile = load_profile(scope, now)
        fork_counts = Counter(row.root_id for row in conversation_repository.list_rows_updated_since(scope, since))
        # A lesson that is still pending could not be extracted, and its conversation is skipped.
        pending_ids = conversation_repository.list_pending_ids(scope)
        saved_conversations = [
            conversation_repository.load_if_readable(scope, summary.id)
            for summary in profile.recent[:MAX_CONVERSATIONS]
            if summary.at >= since and summary.id not in pending_ids
        ]
        due_cards = card_repository.list_due_cards(scope, now, MAX_DUE_CARDS)
        due_card_count = card_repository.count_due_cards(scope, now)
        plans = course_repository.list_events(scope, StoredPlan, since)
        step_events = course_repository.list_events(scope, StepEvent, since)
    conversations = [
        PastConversation(
            saved,
            *learning.extractor.assess_conversation(saved),
            is_replayable=saved.state.origin is None
            and fork_counts[saved.state.root_id] == 1
            and store.scenes.is_playable(store.scenes.bind_snapshot(saved.state)),
        )
        for saved in filter(None, saved_conversations)
    ]
    return History(now, profile, conversations, due_cards, due_card_count, plans, step_events)
