"""Builds the weekly summary, and states its verdict."""

from dataclasses import dataclass
from datetime import UTC, date, datetime
from typing import Literal

from tutor.i18n import Message, gettext
from tutor.learning.local_time import SECONDS_PER_DAY
from tutor.learning.weekly.activity import SECONDS_PER_WEEK, Activity, load_activity
from tutor.learning.weekly.evidence import load_periods
from tutor.learning.weekly.point_changes import PointChange, compare_points
from tutor.learning.weekly.score_changes import ScoreChange, compare_scores
from tutor.storage.scope import Scope

type Verdict = Literal["no_practice", "no_baseline", "too_little_evidence", "unchanged", "better", "worse", "mixed"]

DIRECTION_LABELS = {
    "better": gettext("Improved"),
    "worse": gettext("Got worse"),
    "unchanged": gettext("No clear change"),
}
_HEADLINES: dict[Verdict, Message] = {
    "no_practice": gettext("You have had no conversation in the last seven days, so there is nothing to compare."),
    "no_baseline": gettext("There is no earlier week to compare with yet. This one is your starting point."),
    "too_little_evidence": gettext("There is too little to compare yet. A few more conversations may show a change."),
    "unchanged": gettext("Nothing has clearly changed this week."),
    "better": gettext("You improved this week."),
    "worse": gettext("Something went less well this week than before."),
    "mixed": gettext("Some things improved this week, and some went less well."),
}


@dataclass(frozen=True)
class WeeklySummary:
    """The seven days from the timestamp `start`, compared with earlier ones."""

    start: float
    utc_offset: float
    this_week: Activity
    last_week: Activity
    baseline: tuple[float, float] | None
    """The timestamps of the first and last earlier line that `points` and `scores` compare with."""
    points: list[PointChange]
    scores: list[ScoreChange]

    @property
    def verdict(self) -> Verdict:
        """The overall result, or the reason that there is none."""
        directions = {change.direction for change in self.points} | {change.direction for change in self.scores}
        if not self.this_week.turn_count:
            return "no_practice"
        if not directions:
            return "too_little_evidence" if self.baseline else "no_baseline"
        if "better" in directions:
            return "mixed" if "worse" in directions else "better"
        return "worse" if "worse" in directions else "unchanged"

    @property
    def headline(self) -> Message:
        """`verdict` as a sentence."""
        return _HEADLINES[self.verdict]

    def get_date(self, timestamp: float) -> date:
        """Return the date of `timestamp` at `utc_offset`."""
        return datetime.fromtimestamp(timestamp + self.utc_offset, UTC).date()


def build_weekly_summary(scope: Scope, now: float, utc_offset: float) -> WeeklySummary:
    """Return the summary of the day of the timestamp `now` and the six before it. `utc_offset` is in seconds."""
    start = ((now + utc_offset) // SECONDS_PER_DAY + 1) * SECONDS_PER_DAY - utc_offset - SECONDS_PER_WEEK
    last_week, this_week = load_activity(scope, start)
    baseline, week = load_periods(scope, start)
    return WeeklySummary(
        start,
        utc_offset,
        this_week,
        last_week,
        (baseline.lines[0].at, baseline.lines[-1].at) if baseline.lines else None,
        compare_points(baseline, week),
        compare_scores(baseline, week),
    )
