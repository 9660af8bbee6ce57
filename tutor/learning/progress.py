"""Computes the data of the progress tab. Only the totals read more than the recent conversations."""

from collections.abc import Mapping
from dataclasses import dataclass

import sqlalchemy as sa

from tutor.coach.scoring import Scores
from tutor.learning.local_time import SECONDS_PER_DAY
from tutor.learning.recommendations import (
    LEVEL_ESTIMATE_WINDOW,
    ConversationSummary,
    Recommendation,
    estimate_level,
    list_scored_summaries,
    recommend_scene,
)
from tutor.learning.weak_points import Point, Status, build_points
from tutor.scene.schema import Scene
from tutor.scene.wording import Level, Text
from tutor.storage import card_repository, conversation_repository, course_repository, learner_repository
from tutor.storage.course_records import PlacementResult
from tutor.storage.records import Observation
from tutor.storage.scope import Scope

MAX_PROFILE_CONVERSATIONS = 100


@dataclass(frozen=True)
class LearnerProfile:
    """The history that a new conversation is adapted to."""

    recent: list[ConversationSummary]
    """Newest first."""
    points: list[Point]
    chosen_level: Level | None
    placement: PlacementResult | None

    @property
    def placed_level(self) -> Level | None:
        """The level from `placement`, until `LEVEL_ESTIMATE_WINDOW` scored conversations have followed it."""
        if self.placement is None:
            return None
        later_count = sum(summary.at > self.placement.at for summary in list_scored_summaries(self.recent))
        return self.placement.level if later_count < LEVEL_ESTIMATE_WINDOW else None

    @property
    def estimated_level(self) -> Level | None:
        return self.placed_level or estimate_level(self.recent)

    @property
    def level(self) -> Level:
        return self.chosen_level or self.estimated_level or "B1"


@dataclass(frozen=True)
class ProgressOverview(LearnerProfile):
    """A profile with the learner's totals and a recommendation."""

    conversations: int
    minutes_spoken: float
    streak: int
    cards_due: int
    recommendation: Recommendation

    @property
    def weak_points(self) -> list[Point]:
        return [point for point in self.points if point.error_count]

    @property
    def sounds(self) -> dict[str, Status | None]:
        """The status of each observed sound, by ARPAbet symbol."""
        return {point.id: point.status for point in self.points if point.kind == "sound"}


def load_profile(scope: Scope, now: float) -> LearnerProfile:
    """Return the learner's profile at the timestamp `now`."""
    rows = conversation_repository.list_recent_rows(scope, MAX_PROFILE_CONVERSATIONS)
    history = [(row.updated, Observation(**fields)) for row in reversed(rows) for fields in row.observations]
    return LearnerProfile(
        list(map(_build_summary, rows)),
        build_points(history, now),
        learner_repository.get_level(scope),
        course_repository.find_latest_event(scope, PlacementResult),
    )


def list_summaries(scope: Scope, limit: int, before: float | None = None) -> list[ConversationSummary]:
    """Return up to `limit` non-empty conversations updated before the timestamp `before`, newest first."""
    return list(map(_build_summary, conversation_repository.list_recent_rows(scope, limit, before)))


def _build_summary(row: sa.Row) -> ConversationSummary:
    title, emoji = (Text(**row.heading["title"]), row.heading["emoji"]) if row.heading else (None, "")
    return ConversationSummary(
        row.id, row.scene, row.level, row.updated, row.done, row.lines, Scores(**row.scores), title, emoji
    )


def build_overview(scope: Scope, scenes: Mapping[str, Scene], now: float, utc_offset: float) -> ProgressOverview:
    """Return the learner's progress at `now`, recommending one of `scenes`. `utc_offset` is in seconds."""
    profile = load_profile(scope, now)
    activity_rows = conversation_repository.list_activity_rows(scope)
    return ProgressOverview(
        **vars(profile),
        conversations=len(activity_rows),
        minutes_spoken=sum(row.seconds for row in activity_rows) / 60,
        streak=_count_streak_days(
            {int((row.updated + utc_offset) // SECONDS_PER_DAY) for row in activity_rows},
            int((now + utc_offset) // SECONDS_PER_DAY),
        ),
        cards_due=card_repository.count_due_cards(scope, now),
        recommendation=recommend_scene(scenes, profile.points, profile.recent, now),
    )


def _count_streak_days(days: set[int], today: int) -> int:
    """Return the number of consecutive `days` ending at `today`, or at the day before if `today` is absent."""
    last_day = day = today if today in days else today - 1
    while day in days:
        day -= 1
    return last_day - day
