"""Compares the error rate of each grammar point and sound between the baseline and this week."""

from dataclasses import dataclass
from itertools import product
from typing import Literal, NamedTuple

from tutor.coach.pronunciation.tips import load_sounds
from tutor.i18n import Message, gettext
from tutor.learning.skills import get_point_name, is_point, load_grammar_points
from tutor.learning.weak_points import MIN_SOUND_ERROR_RATE
from tutor.learning.weekly.evidence import Period
from tutor.learning.weekly.point_uses import PointUse, Quote, collect_uses, count_errors_by_point
from tutor.learning.weekly.significance import Direction, compute_fisher_p_value, compute_significance_threshold
from tutor.scene.wording import Text

type PointKind = Literal["grammar", "sound"]

MIN_USE_COUNTS = {"grammar": 3, "sound": 5}
MIN_CONVERSATION_COUNT = 2
MIN_ERROR_COUNT = 3
MIN_RATE_CHANGE = 0.15
_MAX_EXAMPLE_CANDIDATES = 20


class ErrorRate(NamedTuple):
    """The number of errors among the uses of a point in one period."""

    error_count: int
    use_count: int

    @property
    def value(self) -> float:
        """The fraction of uses that were errors."""
        return self.error_count / self.use_count


@dataclass(frozen=True)
class PointChange:
    """The comparison of one grammar point or sound."""

    kind: PointKind
    id: str
    direction: Direction
    earlier: ErrorRate
    this_week: ErrorRate
    then: Quote | None = None
    now: Quote | None = None
    """Only if `direction` is "better": an earlier error, and an error-free use of this week."""
    latest_error: Quote | None = None
    """Only if `direction` is not "better": the last error of this week, if there was one."""

    @property
    def name(self) -> Text:
        """The display name of the point."""
        return get_point_name(self.id)

    @property
    def evidence(self) -> Message:
        """The counts behind `direction`, as a sentence."""
        return gettext(
            "Wrong in {earlier_errors} of {earlier_uses} uses before, and in {errors} of {uses} this week.",
            earlier_errors=self.earlier.error_count,
            earlier_uses=self.earlier.use_count,
            errors=self.this_week.error_count,
            uses=self.this_week.use_count,
        )


def compare_points(baseline: Period, week: Period) -> list[PointChange]:
    """Return a comparison for each point that has enough evidence in both periods, the most significant first."""
    error_counts = count_errors_by_point(baseline.lines) | count_errors_by_point(week.lines)
    point_ids = {name for name, count in error_counts.items() if count >= MIN_ERROR_COUNT and is_point(name)}
    if not (point_ids and baseline.lines and week.lines):
        return []
    earlier_uses, week_uses = collect_uses(baseline.lines, point_ids), collect_uses(week.lines, point_ids)
    p_values = {
        point_id: compute_fisher_p_value(_count_errors(earlier_uses[point_id]), _count_errors(week_uses[point_id]))
        for point_id in sorted(earlier_uses.keys() & week_uses.keys())
        if _is_comparable(_get_kind(point_id), earlier_uses[point_id], week_uses[point_id])
    }
    threshold = compute_significance_threshold(list(p_values.values()))
    changes = (
        _build_change(point_id, earlier_uses[point_id], week_uses[point_id], p_values[point_id] <= threshold)
        for point_id in sorted(p_values, key=p_values.__getitem__)
    )
    return [change for change in changes if change]


def _get_kind(point_id: str) -> PointKind:
    return "sound" if point_id in load_sounds() else "grammar"


def _count_errors(uses: list[PointUse]) -> ErrorRate:
    return ErrorRate(sum(use.is_error for use in uses), len(uses))


def _count_conversations(uses: list[PointUse]) -> int:
    return len({use.root_id for use in uses})


def _is_comparable(kind: PointKind, *periods: list[PointUse]) -> bool:
    """Return whether the point was used enough in all `periods`, and was a recurring error in at least one."""

    def has_recurring_error(uses: list[PointUse]) -> bool:
        errors = [use for use in uses if use.is_error]
        min_error_count = max(MIN_ERROR_COUNT, MIN_SOUND_ERROR_RATE * len(uses) if kind == "sound" else 0)
        return len(errors) >= min_error_count and _count_conversations(errors) >= MIN_CONVERSATION_COUNT

    return any(map(has_recurring_error, periods)) and all(
        len(uses) >= MIN_USE_COUNTS[kind] and _count_conversations(uses) >= MIN_CONVERSATION_COUNT for uses in periods
    )


def _build_change(
    point_id: str, earlier_uses: list[PointUse], week_uses: list[PointUse], is_significant: bool
) -> PointChange | None:
    """Return None for an improvement that no error-free sentence demonstrates."""
    kind, earlier, this_week = _get_kind(point_id), _count_errors(earlier_uses), _count_errors(week_uses)
    has_changed = is_significant and abs(this_week.value - earlier.value) >= MIN_RATE_CHANGE
    if has_changed and this_week.value < earlier.value:
        quotes = _select_quotes(point_id, earlier_uses, week_uses)
        return PointChange(kind, point_id, "better", earlier, this_week, *quotes) if quotes else None
    latest_error = next((use.quote for use in reversed(week_uses) if use.is_error), None)
    direction: Direction = "worse" if has_changed else "unchanged"
    return PointChange(kind, point_id, direction, earlier, this_week, latest_error=latest_error)


def _select_quotes(
    point_id: str, earlier_uses: list[PointUse], week_uses: list[PointUse]
) -> tuple[Quote, Quote] | None:
    """Return an earlier error and a correct use of this week, or None if no correct use may be shown.

    The preferred use contains the error's fix, then does what the point's personal goal asks, and then is the latest.
    """
    errors = [(use, use.quote) for use in earlier_uses if use.is_error and use.quote]
    examples = [(use, use.quote) for use in week_uses if not use.is_error and use.quote]
    grammar_point = load_grammar_points().get(point_id)
    goal_sentences = {
        quote.text
        for _, quote in examples[-_MAX_EXAMPLE_CANDIDATES:]
        if grammar_point and grammar_point.is_goal_met_by(quote.text)
    }
    candidates = (
        (
            (bool(error.keywords) and error.keywords <= use.keywords, now.text in goal_sentences, now.at, then.at),
            then,
            now,
        )
        for (error, then), (use, now) in product(errors[-_MAX_EXAMPLE_CANDIDATES:], examples)
    )
    best = max(candidates, key=lambda candidate: candidate[0], default=None)
    return best[1:] if best else None
