"""Review cards, scheduled by FSRS. A card is active while it has a creation event."""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime

import fsrs
import sqlalchemy as sa

from tutor.storage.records import CREATION_RATING, Card, CardEvent
from tutor.storage.scope import Scope
from tutor.storage.tables import card_events, cards

NO_CONVERSATION = ""
"""The conversation id of a standalone event."""
INACTIVE_DUE_TIME = float(2**36)
"""The due time of a card that has reviews but no creation event."""
# Without learning steps of minutes, a correctly answered card is next due on a later day.
_SCHEDULER = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


def list_due_cards(scope: Scope, now: float, limit: int) -> list[Card]:
    """Return up to `limit` cards that are due at the timestamp `now`, earliest first."""
    return [_build_card(row) for row in scope.select_rows(cards, cards.c.due <= now, order=cards.c.due, limit=limit)]


def count_due_cards(scope: Scope, now: float) -> int:
    """Return the number of cards that are due at the timestamp `now`."""
    return scope.select_rows(cards, cards.c.due <= now, columns=[sa.func.count()])[0][0]


def list_cards(scope: Scope) -> list[Card]:
    """Return every active card, in order of due time."""
    return [_build_card(row) for row in scope.select_rows(cards, cards.c.due < INACTIVE_DUE_TIME, order=cards.c.due)]


def find_card(scope: Scope, card_id: str) -> Card | None:
    """Return the active card `card_id`, or None."""
    row = scope.select_first(cards, cards.c.due < INACTIVE_DUE_TIME, id=card_id)
    return _build_card(row) if row else None


def list_ratings(scope: Scope, card_id: str, since: float) -> list[fsrs.Rating]:
    """Return the rating of each review of the card `card_id` from the timestamp `since` on, oldest first."""
    conditions = (card_events.c.at >= since, card_events.c.rating != CREATION_RATING)
    rows = scope.select_rows(card_events, *conditions, order=card_events.c.at, card=card_id)
    return [fsrs.Rating(row.rating) for row in rows]


def load_events_by_conversation(scope: Scope, *where: object) -> dict[str, list[CardEvent]]:
    """Return the events that match `where`, oldest first, grouped by conversation id."""
    columns = [cards, card_events.c.conversation, card_events.c.at, card_events.c.rating]
    join_conditions = (cards.c.learner == card_events.c.learner, cards.c.id == card_events.c.card)
    events: dict[str, list[CardEvent]] = {}
    for row in scope.select_rows(card_events, *join_conditions, *where, columns=columns, order=card_events.c.at):
        events.setdefault(row.conversation, []).append(CardEvent(card=_build_card(row), at=row.at, rating=row.rating))
    return events


def load_standalone_events(scope: Scope) -> list[CardEvent]:
    """Return the look-ups and reviews that belong to no conversation, oldest first."""
    return load_events_by_conversation(scope, card_events.c.conversation == NO_CONVERSATION).get(NO_CONVERSATION, [])


def add_events(
    scope: Scope, conversation_id: str, events: Sequence[CardEvent], affected_card_ids: Iterable[str] = ()
) -> None:
    """Insert `events` into a conversation, then reschedule their cards and `affected_card_ids`."""
    scope.insert_rows(
        cards, *(event.card.model_dump() | {"id": event.card.id, "due": INACTIVE_DUE_TIME} for event in events)
    )
    scope.insert_rows(
        card_events,
        *(
            {"card": event.card.id, "conversation": conversation_id, "at": event.at, "rating": event.rating}
            for event in events
        ),
    )
    for card_id in {event.card.id for event in events} | {*affected_card_ids}:
        _reschedule_card(scope, card_id)


def replace_events(scope: Scope, conversation_id: str, events: Sequence[CardEvent]) -> None:
    """Replace a conversation's events with `events`, and reschedule the cards of both."""
    previous_card_ids = [row.card for row in scope.select_rows(card_events, conversation=conversation_id)]
    scope.delete_rows(card_events, conversation=conversation_id)
    add_events(scope, conversation_id, events, affected_card_ids=previous_card_ids)


def _reschedule_card(scope: Scope, card_id: str) -> None:
    creations = scope.select_rows(card_events, order=card_events.c.at, limit=1, card=card_id, rating=CREATION_RATING)
    reviews = scope.select_rows(
        card_events, card_events.c.rating != CREATION_RATING, order=card_events.c.at, card=card_id
    )
    if not creations and not reviews:
        scope.delete_rows(cards, id=card_id)
        return
    schedule = fsrs.Card(card_id=1, due=_to_datetime(creations[0].at if creations else 0))
    for review in reviews:
        schedule, _ = _SCHEDULER.review_card(schedule, fsrs.Rating(review.rating), _to_datetime(review.at))
    # A card whose creation was undone is hidden but keeps its reviews, in case it is created again.
    scope.update_rows(cards, {"due": schedule.due.timestamp() if creations else INACTIVE_DUE_TIME}, id=card_id)


def _build_card(row: sa.Row) -> Card:
    return Card(kind=row.kind, prompt=row.prompt, answer=row.answer)


def _to_datetime(timestamp: float) -> datetime:
    return datetime.fromtimestamp(timestamp, UTC)


def list_reviewed_cards(scope: Scope, conversation_id: str) -> list[Card]:
    """Return the cards that have a review event in the conversation."""
    conditions = (card_events.c.conversation == conversation_id, card_events.c.rating != CREATION_RATING)
    return [event.card for event in load_events_by_conversation(scope, *conditions).get(conversation_id, [])]
