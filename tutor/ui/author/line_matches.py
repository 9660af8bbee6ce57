"""Lists the goals and facts that a line of a test conversation met."""

from dataclasses import dataclass
from typing import Literal

from tutor.conversation import Conversation
from tutor.dialogue.state import Progress
from tutor.i18n import Bilingual
from tutor.scene.schema import Goal
from tutor.scene.wording import Text
from tutor.turn import Turn


@dataclass(frozen=True)
class LineMatch:
    """An "open" goal was recognized, but awaits confirmation or another answer."""

    kind: Literal["met", "open", "skipped", "fact"]
    title: Bilingual
    answer: str = ""


def list_line_matches(conversation: Conversation, before: Progress, turn: Turn) -> list[LineMatch]:
    """Return the matches of `turn`, the last of `conversation`, which was taken at the progress `before`."""
    scene, after, parse = conversation.scene, conversation.state.progress, turn.trace.parse
    matches = []
    for name, goal in scene.goals.items():
        title = goal.label or _build_text(goal.description or name)
        has_new_value = goal.slot in after.slots and after.slots[goal.slot] != before.slots.get(goal.slot)
        if has_new_value or after.met.get(name) not in (None, before.met.get(name)):
            matches.append(LineMatch("met", title, _describe_answer(goal, after.met.get(name, ""))))
        elif name in parse.get("goals", {}) and name not in after.met:
            matches.append(LineMatch("open", title, _describe_answer(goal, parse["goals"][name]["answer"])))
        elif name in after.skipped and name not in before.skipped:
            matches.append(LineMatch("skipped", title))
    facts = parse.get("facts", [])
    return matches + [LineMatch("fact", _build_text(scene.facts[name].description or name)) for name in facts]


def _describe_answer(goal: Goal, name: str) -> str:
    return (goal.answers[name].description or name) if name in goal.answers else ""


def _build_text(english: str) -> Text:
    return Text(en=english, zh=english)
