"""The statements about a learner's line that a scene asks the parser to verify, each under a label.

| Label | Statement |
|---|---|
| `goal`, `goal.answer` | The line meets that goal, or gives that answer to it |
| `?fact` | The line asks about that fact |
| `slot=value` | The line chooses that value |
| `+act` | The line performs that dialogue act |
"""

import re
from enum import StrEnum

from tutor.dialogue.parse_result import format_fact_label
from tutor.scene.schema import Goal, Move, Scene, Topic
from tutor.scene.slots import ChoiceSlot, OrderSlot, YesNoSlot
from tutor.text.sentences import split_sentences

CONTEXT_SENTENCES = 2


class DialogueAct(StrEnum):
    """A scene-independent act. Each value is its statement label."""

    ACCEPT = "+yes"
    REFUSE = "+no"
    CONDITION = "+if"
    UNSURE = "+unsure"
    REPAIR = "+repair"
    ALREADY_TOLD = "+told"
    CLARIFY = "+clarify"
    GOOD_NEWS = "+good"
    BAD_NEWS = "+bad"
    OFF_TOPIC = "+offtopic"
    QUESTION = "+question"


ACT_STATEMENTS: dict[str, str] = {
    DialogueAct.ACCEPT: "They say yes.",
    DialogueAct.REFUSE: "They say no.",
    DialogueAct.CONDITION: "They set a condition.",
    DialogueAct.UNSURE: "They are unsure.",
    DialogueAct.REPAIR: "They were misunderstood.",
    DialogueAct.ALREADY_TOLD: "They already said it.",
    DialogueAct.CLARIFY: "They do not understand.",
    DialogueAct.GOOD_NEWS: "They share good news.",
    DialogueAct.BAD_NEWS: "They share bad news.",
    DialogueAct.OFF_TOPIC: "They go off topic.",
    DialogueAct.QUESTION: "They ask something.",
}


def format_answer_label(goal: str, answer: str) -> str:
    """Return "goal.answer", or "goal" if `answer` is empty."""
    return f"{goal}.{answer}" if answer else goal


def format_choice_label(slot: str, value: str | bool) -> str:
    """Return "slot=value", with a boolean `value` as "yes" or "no"."""
    return f"{slot}={('yes' if value else 'no') if isinstance(value, bool) else value}"


def extract_context(character_line: str) -> str:
    """The end of the character's line, which the parser reads before the learner's."""
    return " ".join(split_sentences(character_line)[-CONTEXT_SENTENCES:])


def build_statements(scene: Scene, *, use_descriptions: bool = True, example_index: int = 0) -> dict[str, str]:
    """Every statement of `scene` by label.

    A part without a description, or any part if `use_descriptions` is false, is described by its label or by the
    example at `example_index`. A goal with neither a question nor a description is about wording, and has none.
    """

    def describe_part(part: Move | Topic, verb: str) -> str:
        if part.description and use_descriptions:
            return part.description
        examples = sorted(part.examples, key=len, reverse=True)
        return f'They {verb} "{examples[example_index % len(examples)]}"' if examples else ""

    statements = dict(ACT_STATEMENTS)
    for name, goal in scene.goals.items():
        if goal.slot or not (goal.ask or goal.description):
            continue
        is_described = goal.description and use_descriptions
        statements[name] = goal.description if is_described else _describe_goal(goal) or describe_part(goal, "say")
        statements |= {
            format_answer_label(name, answer): describe_part(move, "say") for answer, move in goal.answers.items()
        }
    statements |= {format_fact_label(name): describe_part(fact, "ask") for name, fact in scene.facts.items()}
    return {label: text for label, text in (statements | _describe_choices(scene)).items() if text}


def _describe_goal(goal: Goal) -> str:
    """A checklist label is an instruction: "Give your reason" becomes "They give their reason."."""
    if goal.label is None:
        return ""
    pronouns = {"your": "their", "you": "they", "yourself": "themselves"}
    text = re.sub(r"\b(?:yourself|your|you)\b", lambda word: pronouns[word[0]], goal.label.en)
    return f"They {text[0].lower()}{text[1:]}."


def _describe_choices(scene: Scene) -> dict[str, str]:
    statements: dict[str, str] = {}
    for name, slot in scene.slots.items():
        if isinstance(slot, ChoiceSlot):
            statements |= {
                format_choice_label(name, choice): f"They choose {slot.describe_value(choice)}."
                for choice in slot.choices
            }
        elif isinstance(slot, OrderSlot):
            statements |= {format_choice_label(name, item): f"They order {item}." for item in slot.items}
        elif isinstance(slot, YesNoSlot):
            statements[format_choice_label(name, True)] = f"They want {slot.noun}."
            statements[format_choice_label(name, False)] = f"They decline {slot.noun}."
    return statements
