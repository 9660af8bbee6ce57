"""Chooses the one thing to practise after a conversation."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from tutor.coach.assessed_lines import AssessedLine
from tutor.coach.outcome import Outcome, Result
from tutor.coach.register import Register
from tutor.coach.report.ielts_criteria import Criteria
from tutor.coach.report.practice_steps import list_error_steps, list_sound_steps
from tutor.i18n import Message, gettext
from tutor.scene.schema import Scene
from tutor.scene.wording import Text

MIN_REPEAT_COUNT = 2
MIN_MEAN_WORD_COUNT = 4


def choose_next_step(
    scene: Scene, outcome: Outcome, lines: Sequence[AssessedLine], criteria: Criteria | None
) -> Text | None:
    """Return the most useful advice that `lines` give evidence for, or None if none of them is part of the scene."""
    if criteria:
        return min(criteria.measured, key=lambda criterion: criterion.score).next_step
    if not any(line.is_in_scene for line in lines):
        return None
    return Text.from_message(next(_list_steps(scene, outcome, lines)))


def _list_steps(scene: Scene, outcome: Outcome, lines: Sequence[AssessedLine]) -> Iterator[Message]:
    """Yield every applicable step, the most important first."""
    scene_lines = [line for line in lines if line.is_in_scene]
    yield from list_error_steps(lines, MIN_REPEAT_COUNT)
    if outcome.is_setback and outcome.deciding_turn:
        goal = scene.goals.get(outcome.deciding_turn.goal)
        yield gettext("Replay the turn that decided it. {hint}", hint=goal.hint.idea if goal and goal.hint else "")
    if any(line.register is Register.RUDE for line in scene_lines):
        yield gettext("Turn commands into requests, with “Could you…?” or “I'd like…”.")
    yield from list_sound_steps(lines, MIN_REPEAT_COUNT)
    yield from list_error_steps(lines, 1)
    if fmean(len(line.words) for line in scene_lines) < MIN_MEAN_WORD_COUNT:
        yield gettext("Answer in full sentences, and add a reason or a detail.")
    if outcome.result is Result.UNFINISHED:
        yield gettext("Play this conversation to its end.")
    for expression in scene.expressions:
        if not any(expression in line.expressions for line in scene_lines):
            yield gettext("Play it again, and use “{expression}”", expression=expression.en)
    yield gettext("Try a harder level or a new scene.")
