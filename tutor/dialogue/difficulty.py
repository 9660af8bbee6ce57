"""Adapts a scene's difficulty to a stored learner's recent scores."""

from enum import IntEnum
from statistics import fmean

from tutor.dialogue.state import State
from tutor.scene.wording import LEVELS, Level

LOW_SCORE_THRESHOLD = 40
HIGH_SCORE_THRESHOLD = 80
RECENT_LINE_COUNT = 5
MIN_LINE_COUNT = 3


class Difficulty(IntEnum):
    """The offset from the learner's level."""

    EASY = -1
    """Simpler wording, slower speech, hints offered, and no complications."""
    NORMAL = 0
    HARD = 1
    """Harder wording, and one more event."""


def compute_difficulty(state: State) -> Difficulty:
    """Return the difficulty for the mean of the last `RECENT_LINE_COUNT` scores. NORMAL for an anonymous learner."""
    if state.learner is None:
        return Difficulty.NORMAL
    recent = [*state.earlier_scores, *(turn.score for turn in state.turns if turn.score is not None)][
        -RECENT_LINE_COUNT:
    ]
    if len(recent) < MIN_LINE_COUNT:
        return Difficulty.NORMAL
    return Difficulty((fmean(recent) > HIGH_SCORE_THRESHOLD) - (fmean(recent) < LOW_SCORE_THRESHOLD))


def get_wording_level(state: State) -> Level:
    """Return `state.level` shifted by the current difficulty, clamped to `LEVELS`."""
    return LEVELS[min(len(LEVELS) - 1, max(0, LEVELS.index(state.level) + compute_difficulty(state)))]
