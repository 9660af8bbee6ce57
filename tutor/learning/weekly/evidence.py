"""Loads the stored lines and scores of this week and of the baseline before it."""

import json
import logging
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

import sqlalchemy as sa
from pydantic import TypeAdapter

from tutor.coach.assessment import Assessment
from tutor.coach.scoring import Scores
from tutor.learning.local_time import SECONDS_PER_DAY
from tutor.storage import history_repository
from tutor.storage.scope import Scope

log = logging.getLogger(__name__)

MAX_PERIOD_CONVERSATIONS = 40
BASELINE_SECONDS = 28 * SECONDS_PER_DAY
_ASSESSMENT_ADAPTER = TypeAdapter(Assessment)


@dataclass(frozen=True)
class StoredLine:
    """An assessed line. `assessment` has no dismissed edits."""

    root_id: str
    at: float
    assessment: Assessment
    has_dismissal: bool

    @property
    def is_error_free(self) -> bool:
        """Whether the coach found no error in the line, not even a dismissed one, and found it acceptable."""
        return bool(self.assessment.is_acceptable) and not (self.assessment.correction.edits or self.has_dismissal)


@dataclass(frozen=True)
class ScoredConversation:
    """The stored scores of a conversation that lies wholly in one period."""

    scores: Scores
    line_count: int
    is_done: bool
    has_dismissal: bool


@dataclass(frozen=True)
class Period:
    """The evidence of one period. `lines` are in time order."""

    lines: list[StoredLine] = field(default_factory=list)
    conversations: list[ScoredConversation] = field(default_factory=list)


def select_original_turns(rows: Iterable[sa.Row]) -> dict[str, sa.Row]:
    """Return the earliest copy of each turn in `rows` by turn id, in time order."""
    originals: dict[str, sa.Row] = {}
    for row in sorted(rows, key=lambda row: (row.at, row.revision)):
        originals.setdefault(row.turn_id, row)
    return originals


def load_periods(scope: Scope, week_start: float) -> tuple[Period, Period]:
    """Return the baseline and the week that starts at the timestamp `week_start`.

    The baseline is the `BASELINE_SECONDS` that end with the last turn before the week, however long ago that was.
    """
    rows = history_repository.list_conversations_around(scope, week_start, MAX_PERIOD_CONVERSATIONS)
    dismissals = {row.id: marks for row in rows if (marks := _parse_dismissals(row)) is not None}
    conversations = {row.id: row for row in rows if row.id in dismissals}
    turns = history_repository.list_turn_assessments(scope, list(conversations))
    originals = select_original_turns(turns)
    last_earlier_time = max((turn.at for turn in originals.values() if turn.at < week_start), default=week_start)
    baseline, week = Period(), Period()

    def find_period(start: float, end: float) -> Period | None:
        if start >= week_start:
            return week
        return baseline if last_earlier_time - BASELINE_SECONDS <= start and end < week_start else None

    # A correction that was dismissed in any copy of a turn is dismissed in all of them.
    dismissed_offsets: dict[str, set[int]] = defaultdict(set)
    turn_ids: dict[str, list[str]] = defaultdict(list)
    for turn in turns:
        offsets = (offset for revision, offset in dismissals[turn.conversation] if revision == turn.revision)
        dismissed_offsets[turn.turn_id].update(offsets)
        turn_ids[turn.conversation].append(turn.turn_id)

    for turn in originals.values():
        if (period := find_period(turn.at, turn.at)) and (assessment := _parse_assessment(turn)):
            root_id = conversations[turn.conversation].root_id
            period.lines.append(_build_line(root_id, turn.at, assessment, dismissed_offsets[turn.turn_id]))

    # Forks share turns, so only the one with the most lines stands for its root.
    longest = {row.root_id: row for row in sorted(conversations.values(), key=lambda row: (row.lines, row.id))}
    for row in longest.values():
        times = [originals[turn_id].at for turn_id in turn_ids[row.id]]
        if times and (period := find_period(min(times), max(times))):
            has_dismissal = any(dismissed_offsets[turn_id] for turn_id in turn_ids[row.id])
            period.conversations.append(ScoredConversation(Scores(**row.scores), row.lines, row.done, has_dismissal))
    return baseline, week


def _build_line(root_id: str, at: float, assessment: Assessment, dismissed_offsets: set[int]) -> StoredLine:
    edits = tuple(edit for edit in assessment.correction.edits if edit.start not in dismissed_offsets)
    has_dismissal = len(edits) < len(assessment.correction.edits)
    correction = replace(assessment.correction, edits=edits)
    return StoredLine(root_id, at, replace(assessment, correction=correction), has_dismissal)


def _parse_dismissals(row: sa.Row) -> list[tuple[int, int]] | None:
    """Return `State.dismissed` of the conversation `row`, or None if its header is damaged."""
    try:
        return [(revision, offset) for revision, offset in json.loads(row.header).get("dismissed", ())]
    except (ValueError, TypeError, AttributeError):
        log.warning("Skipping conversation %s, whose header is damaged.", row.id)
        return None


def _parse_assessment(turn: sa.Row) -> Assessment | None:
    try:
        return _ASSESSMENT_ADAPTER.validate_json(turn.assessment) if turn.assessment else None
    except ValueError:
        log.warning(
            "Skipping turn %d of conversation %s, whose assessment is damaged.", turn.revision, turn.conversation
        )
        return None
