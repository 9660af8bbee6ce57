"""`tutor eval parser`: the parser's decisions against the labelled turns of scenes that it was not trained on."""

from collections import Counter
from collections.abc import Callable, Iterable

from tutor.dialogue.parse_result import format_fact_label
from tutor.evaluation.data.labelled_turns import read_labelled_turns
from tutor.nlu.example_validation import build_asking_state
from tutor.nlu.scene_parser import SceneParser
from tutor.nlu.statements import format_answer_label
from tutor.scene.schema import Scene

DECISION_KINDS = ("asked goals", "volunteered goals", "answers", "facts")


def evaluate_parser(
    parsers: Iterable[SceneParser], show_failure: Callable[[str], None] | None = None
) -> dict[str, float]:
    """Return the precision and recall of `parsers` for each of `DECISION_KINDS`.

    `show_failure` is called for each line with a wrong decision.
    """
    counts = Counter[tuple[str, str]]()
    for parser in parsers:
        scene = parser.scene
        for turn in read_labelled_turns(scene.id):
            parse = parser.parse_text(build_asking_state(scene, turn.goal), turn.line)
            actual = {*parse.goals, *(format_answer_label(name, answer) for name, answer in parse.goals.items())}
            actual |= {format_fact_label(name) for name, fact in scene.facts.items() if fact in parse.topics}
            errors = []
            for label in sorted((actual | turn.labels) - turn.arguable_labels):
                if kind := _classify_label(scene, turn.goal, label, actual):
                    outcome = "missed" if label not in actual else "right" if label in turn.labels else "false"
                    counts[kind, outcome] += 1
                    errors += [f"{outcome} {label} ({parse.scores.get(label, 0):.2f})"] * (outcome != "right")
            if errors and show_failure:
                show_failure(f"{scene.id}/{turn.goal}: {turn.line!r}: {', '.join(errors)}")
    return {
        f"{kind} {measure}": counts[kind, "right"] / max(1, counts[kind, "right"] + counts[kind, error])
        for kind in DECISION_KINDS
        for measure, error in (("precision", "false"), ("recall", "missed"))
    }


def _classify_label(scene: Scene, asked_goal: str, label: str, actual: set[str]) -> str | None:
    """Return the decision kind of `label`, or None if the parser does not make that decision for this line."""
    if label.startswith("?"):
        fact = scene.facts.get(label[1:])
        return "facts" if fact and not fact.when else None
    name, _, answer = label.partition(".")
    goal = scene.goals.get(name)
    if goal is None or not goal.description or (name != asked_goal and (goal.only_when_asked or name in scene.events)):
        return None
    if answer:
        return "answers" if name in actual else None
    return "asked goals" if name == asked_goal else "volunteered goals"
