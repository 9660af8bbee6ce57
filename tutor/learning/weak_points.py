"""The status transitions of a grammar point or sound: observed, focus and mastered."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum

from tutor.learning.local_time import SECONDS_PER_DAY
from tutor.learning.skills import get_point_name, is_point
from tutor.scene.wording import Text
from tutor.storage.records import Observation

EXPIRY_SECONDS = 14 * SECONDS_PER_DAY
CONVERSATIONS_FOR_FOCUS = 3
CONVERSATIONS_FOR_MASTERY = 3
CORRECT_USES_FOR_MASTERY = {"grammar": 5, "sound": 10}
MIN_SOUND_ERROR_RATE = 0.2
"""A sound's error rate below this is treated as noise from the speaker or the scorer."""


class Status(StrEnum):
    FOCUS = "focus"
    OBSERVED = "observed"
    MASTERED = "mastered"


@dataclass
class Point:
    """A learner's status and error history for one grammar point or sound."""

    kind: str
    id: str
    status: Status | None = None
    """None for a point that has no errors and is not yet mastered."""
    error_count: int = 0
    weekly_error_count: int = 0
    last_error_time: float = 0
    examples: list[tuple[str, str]] = field(default_factory=list)
    """Pairs of original and corrected text, newest first."""

    @property
    def name(self) -> Text:
        return get_point_name(self.id)


def build_points(history: Iterable[tuple[float, Observation]], now: float) -> list[Point]:
    """Return the points at `now`, highest priority first, from (timestamp, observation) pairs in time order."""
    by_point: dict[str, list[tuple[float, Observation]]] = {}
    for timestamp, observation in history:
        if is_point(observation.name):
            by_point.setdefault(observation.name, []).append((timestamp, observation))
    points = [_replay_observations(observations, now) for observations in by_point.values()]
    status_order = [*Status, None]
    return sorted(
        points, key=lambda point: (status_order.index(point.status), -point.weekly_error_count, -point.last_error_time)
    )


def _replay_observations(observations: list[tuple[float, Observation]], now: float) -> Point:
    point = Point(observations[0][1].kind, observations[0][1].name)
    incorrect_conversations = correct_conversations = correct_uses = 0
    for timestamp, observation in observations:
        if counts_as_error(observation):
            incorrect_conversations = (
                incorrect_conversations + 1 if timestamp - point.last_error_time < EXPIRY_SECONDS else 1
            )
            correct_conversations = correct_uses = 0
            point.status = Status.FOCUS if incorrect_conversations >= CONVERSATIONS_FOR_FOCUS else Status.OBSERVED
            point.error_count += observation.wrong
            point.weekly_error_count += observation.wrong * (now - timestamp < 7 * SECONDS_PER_DAY)
            point.last_error_time = timestamp
            point.examples = [*dict.fromkeys([(observation.before, observation.after), *point.examples])][:3]
        elif observation.right:
            correct_conversations, correct_uses = correct_conversations + 1, correct_uses + observation.right
            if (
                correct_conversations >= CONVERSATIONS_FOR_MASTERY
                and correct_uses >= CORRECT_USES_FOR_MASTERY[point.kind]
            ):
                point.status, incorrect_conversations = Status.MASTERED, 0
    last_update_time = point.last_error_time if point.status is Status.FOCUS else observations[-1][0]
    if point.status and now - last_update_time >= EXPIRY_SECONDS:
        point.status = Status.OBSERVED if point.error_count else None
    return point


def counts_as_error(observation: Observation) -> bool:
    """Return whether `observation` has an error, which for a sound requires `MIN_SOUND_ERROR_RATE`."""
    min_error_rate = MIN_SOUND_ERROR_RATE if observation.kind == "sound" else 0
    return observation.wrong > 0 and observation.wrong >= min_error_rate * (observation.wrong + observation.right)
