"""The policy's decision for one turn, and the question that it usually ends on."""

from dataclasses import dataclass

from tutor.dialogue.cue import Cue, Source
from tutor.dialogue.reply_builder import Priority, ReplyBuilder
from tutor.dialogue.state import Intent, Note, Progress
from tutor.scene.schema import Scene
from tutor.scene.slots import OrderSlot
from tutor.scene.wording import Wording


@dataclass(frozen=True)
class Decision:
    """The policy's output for one turn: the new progress, the reply's cue and an optional note."""

    intent: Intent
    progress: Progress
    cue: Cue
    note: Note | None = None
    eased: bool = False
    """The learner accepted the offer of an easier level."""


def get_next_question(scene: Scene, progress: Progress) -> tuple[Wording, dict[str, str]]:
    """Return the wording that asks for the current goal, and its placeholder values."""
    goal = scene.goals[progress.goal or ""]
    slot = scene.slots.get(goal.slot or "")
    wording, values = (goal.again if progress.asked else None) or goal.ask, {}
    if progress.option and isinstance(slot, OrderSlot):
        item, option = progress.option
        line = next(line for line in progress.slots[goal.slot or ""] if line["item"] == item and option not in line)
        wording, values = slot.options[option].ask, {"item": slot.get_item_noun(line)}
    assert wording, f"current goal {progress.goal!r} has no `ask`"
    return wording, values


def add_question(builder: ReplyBuilder, scene: Scene, progress: Progress) -> None:
    """Add the question for the current goal of `progress` to `builder`."""
    wording, values = get_next_question(scene, progress)
    goal = scene.goals[progress.goal or ""]
    brief = [goal.ask_briefly] if goal.ask_briefly and not progress.option else []
    # A repeated question prefers the brief form, which has no introduction.
    wordings = [*brief, wording] if progress.asked and not goal.again else [wording, *brief]
    builder.add_segment(Priority.QUESTION, Source.WORDING, wordings, progress, values)
