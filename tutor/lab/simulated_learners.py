"""Simulated learners, whose lines were written independently of the scenes' examples."""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from tutor.conversation import Conversation
from tutor.dialogue.agenda import Agenda
from tutor.dialogue.state import Intent, Progress, TurnRecord
from tutor.scene.wording import LEVELS, FrozenModel, Strings
from tutor.scene.yaml_file import YamlFile

BUNDLED_LEARNERS_DIRECTORY = Path(__file__).parent / "learners"
COOPERATIVE_LEARNERS = ("fluent", "broken", "terse", "rambling")
OFF_TOPIC_LEARNER, HINT_LEARNER = "off-topic", "hints"
MAX_TURNS = 60
_OFF_TOPIC_PROBABILITY = 0.4


class LearnerLines(FrozenModel):
    """The simulated learners' lines for one scene."""

    goals: dict[str, dict[str, Strings]] = {}
    """Lines by goal and then by learner type. A line may start with its expected answer, as in "accept: Fine"."""
    irrelevant: Strings = ()


@dataclass(frozen=True)
class Attempt:
    """One simulated turn, with its expected answer and the progress before it."""

    kind: str
    """One of "first" (the first attempt at a question), "irrelevant" and "later"."""
    expected_answer: str
    previous_progress: Progress
    turn: TurnRecord


def lines_for(scene: str, learners_directory: Path | None) -> LearnerLines:
    """Return the lines for `scene` from `learners_directory`, or else the bundled lines, or else empty lines."""
    paths = (directory / f"{scene}.yaml" for directory in (learners_directory, BUNDLED_LEARNERS_DIRECTORY) if directory)
    file = next((YamlFile(path) for path in paths if path.is_file()), None)
    return file.validate_data(LearnerLines, file.data) if file else LearnerLines()


def play(conversation: Conversation, lines: LearnerLines, learner: str, seed: int) -> Iterator[Attempt]:
    """Play `conversation` as the learner type `learner`, and yield each attempt.

    The first two attempts at a goal use `lines`, and later attempts use the example in the character's hint.
    """
    attempt_indices: dict[tuple[object, ...], int] = {}
    while not conversation.done and len(conversation.state.turns) < MAX_TURNS:
        progress = conversation.state.progress
        goal = progress.goal or ""
        attempt_index = attempt_indices[goal, progress.option] = attempt_indices.get((goal, progress.option), -1) + 1
        rng = random.Random(f"{conversation.scene.id}/{conversation.level}/{learner}/{seed}/{goal}/{attempt_index}")
        goal_lines = lines.goals.get(goal, {}).get("fluent" if learner == OFF_TOPIC_LEARNER else learner, ())
        if (
            learner == OFF_TOPIC_LEARNER
            and attempt_index == 0
            and lines.irrelevant
            and rng.random() < _OFF_TOPIC_PROBABILITY
        ):
            kind, line = "irrelevant", rng.choice(lines.irrelevant)
        elif goal_lines and attempt_index < 2 and not progress.option:
            kind, line = (
                "first" if attempt_index == 0 and learner in COOPERATIVE_LEARNERS else "later",
                rng.choice(goal_lines),
            )
        else:
            hint = Agenda(conversation.scene, conversation.state).get_hint(progress)
            kind, line = "later", hint.example if hint else "Yes."
        answer_prefix = re.match(r"([\w-]+): ", line)
        conversation.say(line[answer_prefix.end() :] if answer_prefix else line)
        yield Attempt(kind, answer_prefix[1] if answer_prefix else "", progress, conversation.state.turns[-1])


def taken_as(conversation: Conversation, attempt: Attempt) -> str | None:
    """Return the parsed answer of `attempt`, "" if its goal has no answers, or None if it was not understood."""
    goal_name, progress = attempt.previous_progress.goal or "", attempt.turn.progress
    goal = conversation.scene.goals[goal_name]
    if attempt.turn.intent is not Intent.ACT:
        return None
    if progress.met.get(goal_name) is not None and goal_name not in attempt.previous_progress.met:
        return progress.met[goal_name]
    if progress.slots != attempt.previous_progress.slots and (
        goal.pressure == "light" or progress.last_slot == goal.slot or goal.slot in progress.slots
    ):
        return ""
    for answer, move in goal.answers.items():
        objection_lines = (
            [line for level in LEVELS for line in move.say.list_lines(level)] if move.say and move.keep_open else []
        )
        if any(line[-25:].lower() in attempt.turn.reply.lower() for line in objection_lines):
            return answer
    # A question is a valid response to a light-pressure goal such as "Any questions?".
    return "" if goal.pressure == "light" and progress.goal == goal_name and progress.misses == 0 else None
