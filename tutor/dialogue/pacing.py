"""How fast the character speaks, as a multiple of the voice's own pace."""

from tutor.dialogue.difficulty import Difficulty, compute_difficulty
from tutor.dialogue.state import Intent, State

SLOW_PACE, A2_PACE, MIN_PACE = 0.85, 0.92, 0.5
SLOWDOWN_FACTOR = 0.75
"""Applied to the last reply's pace for each request to speak more slowly."""


def get_default_pace(state: State) -> float:
    """Return the pace for the learner's level and current difficulty."""
    return SLOW_PACE if compute_difficulty(state) is Difficulty.EASY else A2_PACE if state.level == "A2" else 1.0


def choose_reply_pace(state: State, intent: Intent, is_slowed: bool) -> float:
    """Return the pace of the reply to `intent`. `is_slowed` says that the learner has asked for slower speech."""
    default_pace = get_default_pace(state)
    last_pace = state.turns[-1].pace if state.turns else default_pace
    if intent is Intent.SLOWER:
        return max(MIN_PACE, SLOWDOWN_FACTOR * last_pace)
    return last_pace if intent is Intent.REPEAT else min(SLOW_PACE, default_pace) if is_slowed else default_pace
