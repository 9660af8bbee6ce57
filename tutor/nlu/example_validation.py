"""Checks that a scene's examples and hints parse as the goals that they belong to."""

from collections.abc import Iterator

from tutor.dialogue.parse_result import ParseResult
from tutor.dialogue.state import Intent, Progress, State
from tutor.nlu.scene_parser import SceneParser
from tutor.scene.schema import Scene
from tutor.scene.validation import Finding, get_goal_location
from tutor.scene.wording import PLACEHOLDER


def find_unmet_examples(parser: SceneParser) -> Iterator[Finding]:
    """Yield a finding for each example or hint in the scene of `parser` that does not meet its goal or answer."""
    for name, goal in parser.scene.goals.items():
        state, location = build_asking_state(parser.scene, name), get_goal_location(parser.scene, name)
        # A `while_giving` goal needs a slot value, which its library examples do not contain.
        examples = [] if goal.while_giving else [("", line) for line in goal.examples]
        examples += [(answer, line) for answer, move in goal.answers.items() for line in move.examples]
        for answer, line in examples:
            parse = parser.parse_text(state, line)
            if parse.goals.get(name) != answer and not (name in parse.goals and not answer):
                answer_location = (*location, "answers", answer) if answer else location
                yield Finding((*answer_location, "examples"), f"{line!r} {_describe_mismatch(parse, name)}", line)
    yield from find_unmet_hints(parser)


def find_unmet_hints(parser: SceneParser) -> Iterator[Finding]:
    """Yield a finding for each hint in the scene of `parser` whose example does not meet its goal."""
    for name, goal in parser.scene.goals.items():
        if goal.hint and goal.ask:
            parse = parser.parse_text(build_asking_state(parser.scene, name), goal.hint.example)
            if not (
                name in parse.goals
                or goal.slot in parse.slots
                or (goal.pressure == "light" and parse.has_scene_content)
            ):
                yield Finding(
                    (*get_goal_location(parser.scene, name), "hint"),
                    f"{goal.hint.example!r} {_describe_mismatch(parse, name)}",
                    goal.hint.example,
                )


def build_asking_state(scene: Scene, name: str) -> State:
    """A conversation in which the character has just asked for the goal `name`, and nothing is met."""
    ask = scene.goals[name].ask
    line = PLACEHOLDER.sub("that", ask.list_lines("B1")[0]) if ask else ""
    events_fired = (name,) * (name in scene.events)
    progress = Progress(path=tuple(scene.stages)[:1], goal=name, asked=1, events_fired=events_fired, line=line)
    return State(id="check", scene=scene.id, learner=None, level="B2+", seed=0, events=False, opening=progress)


def _describe_mismatch(parse: ParseResult, goal: str) -> str:
    if parse.intent is not Intent.ACT:
        return f"is taken as `{parse.intent}`, outside the scene"
    if goal in parse.goals:
        return f"is taken as the answer `{parse.goals[goal]}`"
    return "does not meet this goal"
