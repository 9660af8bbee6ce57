"""Time practised, computed from the timestamps of turns."""

from collections import defaultdict
from dataclasses import dataclass

from tutor.learning.local_time import SECONDS_PER_DAY
from tutor.learning.weekly.evidence import select_original_turns
from tutor.storage import history_repository
from tutor.storage.scope import Scope

SECONDS_PER_WEEK = 7 * SECONDS_PER_DAY
MAX_TURN_SECONDS = 120
"""A longer interval between two turns is a break, and counts as this much."""


@dataclass(frozen=True)
class Activity:
    """The practice in conversations during seven days."""

    minutes: float
    day_count: int
    conversation_count: int
    turn_count: int


def format_amount(amount: float) -> str:
    """Return a field of `Activity` as text, with one decimal if `amount` is a fraction below 10."""
    return f"{round(amount, 1 if amount < 10 else 0):g}"


def load_activity(scope: Scope, week_start: float) -> tuple[Activity, Activity]:
    """Return the activity of the seven days before the local midnight `week_start`, and of those from it."""
    previous_start = week_start - SECONDS_PER_WEEK
    previous_times: dict[str, float] = {}
    intervals: dict[bool, list[tuple[str, int, float]]] = defaultdict(list)
    for turn in select_original_turns(history_repository.list_turn_times(scope, previous_start)).values():
        seconds = min(MAX_TURN_SECONDS, max(0, turn.at - previous_times.get(turn.conversation, turn.started)))
        previous_times[turn.conversation] = turn.at
        if turn.at >= previous_start:
            day = int((turn.at - previous_start) // SECONDS_PER_DAY)
            intervals[turn.at >= week_start].append((turn.conversation, day, seconds))
    return _sum_intervals(intervals[False]), _sum_intervals(intervals[True])


def _sum_intervals(intervals: list[tuple[str, int, float]]) -> Activity:
    return Activity(
        minutes=sum(seconds for _, _, seconds in intervals) / 60,
        day_count=len({day for _, day, _ in intervals}),
        conversation_count=len({conversation for conversation, _, _ in intervals}),
        turn_count=len(intervals),
    )
