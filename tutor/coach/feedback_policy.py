"""Selects the corrections to show. The selection depends only on the lines so far and never affects the dialogue."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from tutor.coach.assessment import Assessment
from tutor.coach.grammar.result import Edit, Severity
from tutor.dialogue.state import FeedbackMode


class Manner(StrEnum):
    """How a correction is presented."""

    SHOW = "show"
    HINT = "hint"
    STEP_IN = "step_in"
    """Speak the correction slowly, have the learner repeat it, and check the repetition."""


@dataclass(frozen=True)
class Advice:
    """A correction selected for display, with the sentence `before` and `after` correction."""

    manner: Manner
    edit: Edit
    before: str
    after: str
    """The sentence with all detected errors corrected, or only the corrected phrase unless `is_model`."""
    times: int
    """The number of lines so far with this error type."""
    is_model: bool = True
    """Whether `after` is a whole acceptable sentence. Nothing else is spoken or repeated."""


def select_advice(assessments: Sequence[Assessment], mode: FeedbackMode, steps_in_after: int = 3) -> tuple[Advice, ...]:
    """Return the advice for the last of `assessments`, which has one entry per line of the conversation."""
    type_counts = Counter(
        error_type for assessment in assessments for error_type in {edit.type for edit in assessment.correction.edits}
    )
    last_correction = assessments[-1].correction

    def build_advice(manner: Manner, edit: Edit) -> Advice:
        before, after, is_model = assessments[-1].extract_example(edit)
        manner = Manner.SHOW if manner is Manner.STEP_IN and not is_model else manner
        return Advice(manner, edit, before, after, type_counts[edit.type], is_model)

    if mode != "guided":
        return tuple(build_advice(Manner.SHOW, edit) for edit in last_correction.edits if mode == "all")
    candidates = [
        build_advice(manner, edit)
        for edit in last_correction.edits
        if (manner := _select_manner(edit, type_counts[edit.type], steps_in_after))
    ]
    candidates.sort(
        key=lambda advice: (advice.manner is not Manner.STEP_IN, get_severity_rank(advice.edit), -advice.times)
    )
    return tuple(candidates[:1])


def get_severity_rank(edit: Edit) -> int:
    """Return a sort key for `edit`: 0 for the most severe."""
    return list(Severity).index(edit.severity)


def _select_manner(edit: Edit, occurrence_count: int, steps_in_after: int) -> Manner | None:
    if occurrence_count % steps_in_after == 0:
        return Manner.STEP_IN
    if occurrence_count > 1:
        return Manner.HINT
    return Manner.SHOW if edit.severity is Severity.BLOCKS else None
