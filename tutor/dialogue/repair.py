"""Reverts the last move when the learner says that it was misunderstood."""

from dataclasses import dataclass

from tutor.dialogue.parse_result import ParseResult
from tutor.dialogue.state import Intent, Progress, State


@dataclass(frozen=True)
class LastMove:
    """The learner's last in-scene turn: the progress before it, and the goals that it met."""

    before: Progress
    goals: dict[str, str]
    """The goals that the move met, each with its answer."""


def find_last_move(state: State) -> LastMove | None:
    """Return the learner's last in-scene turn, or None if it met no goal."""
    index = max((index for index, turn in enumerate(state.turns) if turn.intent is Intent.ACT), default=None)
    if index is None:
        return None
    before = state.turns[index - 1].progress if index else state.opening
    goals = {name: answer for name, answer in state.turns[index].progress.met.items() if name not in before.met}
    return LastMove(before, goals) if goals else None


def revert_misread_move(state: State, parse: ParseResult) -> Progress | None:
    """The progress without the goals that `parse` disputes, or None if it disputes none.

    A goal is disputed if the line gives it another answer. If none is, the goal that had been asked is, unless the
    line repeats its answer. Slots keep their values, and the stage, events and payments return to what they were.
    """
    move = find_last_move(state) if parse.is_repair else None
    if move is None:
        return None
    disputed = {name for name, answer in move.goals.items() if parse.goals.get(name, answer) != answer}
    asked = {move.before.question or ""} & move.goals.keys() or move.goals.keys()
    if not disputed and not (disputed := asked - parse.goals.keys()):
        return None
    met = {name: answer for name, answer in state.progress.met.items() if name not in disputed}
    return move.before.copy_with(slots=state.progress.slots, met=met, misses=0, checking=None)
