"""Compares the mean of each measure between the baseline and this week."""

from dataclasses import dataclass
from statistics import fmean

from tutor.i18n import Message, gettext
from tutor.learning.weekly.evidence import Period, ScoredConversation
from tutor.learning.weekly.significance import Direction, compute_significance_threshold, compute_t_test_p_value

MIN_CONVERSATION_COUNT = 3
MIN_LINE_COUNT = 3
MIN_SCORE_CHANGE = 5
_MEASURE_NAMES = {
    "grammar": gettext("Grammar"),
    "vocabulary": gettext("Vocabulary"),
    "fluency": gettext("Fluency"),
    "pronunciation": gettext("Pronunciation"),
    "task": gettext("Task"),
}


@dataclass(frozen=True)
class ScoreChange:
    """The comparison of the `Scores` field `measure`. `earlier` and `this_week` are rounded means."""

    measure: str
    direction: Direction
    earlier: int
    this_week: int
    earlier_count: int
    this_week_count: int

    @property
    def name(self) -> Message:
        """The display name of the measure."""
        return _MEASURE_NAMES[self.measure]

    @property
    def evidence(self) -> Message:
        """The means behind `direction`, as a sentence."""
        return gettext(
            "Average {earlier} in {earlier_count} conversations before, and {score} in {count} this week.",
            earlier=self.earlier,
            earlier_count=self.earlier_count,
            score=self.this_week,
            count=self.this_week_count,
        )


def compare_scores(baseline: Period, week: Period) -> list[ScoreChange]:
    """Return a comparison for each measure that has `MIN_CONVERSATION_COUNT` scores in both periods."""
    samples = {name: (_list_scores(baseline, name), _list_scores(week, name)) for name in _MEASURE_NAMES}
    p_values = {
        name: compute_t_test_p_value(*pair)
        for name, pair in samples.items()
        if min(map(len, pair)) >= MIN_CONVERSATION_COUNT
    }
    threshold, changes = compute_significance_threshold(list(p_values.values())), []
    for measure, p_value in p_values.items():
        earlier, this_week = (round(fmean(sample)) for sample in samples[measure])
        direction: Direction = "unchanged"
        if p_value <= threshold and abs(this_week - earlier) >= MIN_SCORE_CHANGE:
            direction = "better" if this_week > earlier else "worse"
        changes.append(ScoreChange(measure, direction, earlier, this_week, *map(len, samples[measure])))
    return changes


def _list_scores(period: Period, measure: str) -> list[int]:
    scores = (getattr(entry.scores, measure) for entry in period.conversations if _is_evidence(entry, measure))
    return [score for score in scores if score is not None]


def _is_evidence(conversation: ScoredConversation, measure: str) -> bool:
    # A dismissal raises the grammar score, and the vocabulary and task scores rise until a conversation ends.
    if measure == "grammar" and conversation.has_dismissal:
        return False
    return conversation.line_count >= MIN_LINE_COUNT and (conversation.is_done or measure not in ("vocabulary", "task"))
