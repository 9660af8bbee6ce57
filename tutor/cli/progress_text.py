"""Formats a learner's progress as lines of text."""

from collections.abc import Iterator

from tutor.learning.progress import ProgressOverview
from tutor.learning.weekly.activity import Activity, format_amount
from tutor.learning.weekly.summary import DIRECTION_LABELS, WeeklySummary


def format_progress_lines(progress: ProgressOverview) -> Iterator[str]:
    """Yield the totals, level, weak points and recommendation of `progress` as lines of text."""
    yield (
        f"Conversations: {progress.conversations}. Minutes spoken: {progress.minutes_spoken:.0f}. "
        f"Days in a row: {progress.streak}. Cards due: {progress.cards_due}."
    )
    if progress.estimated_level:
        yield f"Estimated level: {progress.estimated_level}"
    for point in progress.weak_points:
        yield f"  {point.name.en} ({point.status}): {' → '.join(point.examples[0])}"
    yield f"Next: {progress.recommendation.scene} ({progress.recommendation.reason.en})"


def format_weekly_lines(summary: WeeklySummary) -> Iterator[str]:
    """Yield the verdict, activity and comparisons of `summary` as lines of text."""
    yield f"Your week, since {summary.get_date(summary.start)}: {summary.headline.en}"
    yield f"  This week: {_format_activity(summary.this_week)}"
    yield f"  The week before: {_format_activity(summary.last_week)}"
    for point in summary.points:
        yield f"  {DIRECTION_LABELS[point.direction].en}: {point.name.en}. {point.evidence.en}"
        for label, quote in (("Then", point.then), ("Now", point.now), ("Latest slip", point.latest_error)):
            if quote:
                detail = f" ({quote.word} /{quote.heard_ipa}/)" if quote.word else ""
                detail += f" → {quote.correction}" if quote.correction else ""
                yield f"    {label}, {summary.get_date(quote.at)}: {quote.text}{detail}"
    for score in summary.scores:
        yield f"  {DIRECTION_LABELS[score.direction].en}: {score.measure} score. {score.evidence.en}"


def _format_activity(activity: Activity) -> str:
    return (
        f"minutes {format_amount(activity.minutes)}, days {activity.day_count}, "
        f"conversations {activity.conversation_count}"
    )
