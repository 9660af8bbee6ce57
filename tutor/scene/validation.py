"""Static checks on a loaded scene: its stage graph, and the length of its replies."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from tutor.scene.schema import Goal, Scene
from tutor.scene.wording import LEVELS, Wording
from tutor.text.sentences import split_sentences

if TYPE_CHECKING:
    import networkx as nx


@dataclass(frozen=True)
class Finding:
    """A problem in a scene file, with the key path to it."""

    location: tuple[str, ...]
    cause: str
    line: str = ""
    """The example that the finding is about, if any."""


def get_goal_location(scene: Scene, goal: str) -> tuple[str, ...]:
    """Return the key path of the goal or event `goal` in the scene file."""
    stage = next((name for name, stage in scene.stages.items() if goal in stage.goals), None)
    return ("events", goal) if stage is None else ("stages", stage, "goals", goal)


def find_path_errors(scene: Scene) -> Iterator[Finding]:
    """Yield findings for unreachable, dead-end and cyclic stages, and for goals whose answers cannot close them."""
    import networkx as nx

    graph, first = _build_stage_graph(scene), next(iter(scene.stages))
    reached = {first, *nx.descendants(graph, first)}
    endings = [name for name, stage in scene.stages.items() if stage.ending]
    can_end = {name for layer in nx.bfs_layers(graph.reverse(copy=False), endings) for name in layer}
    in_cycle = {name for group in nx.strongly_connected_components(graph) if len(group) > 1 for name in group}
    for name in scene.stages:
        if name not in reached:
            yield Finding(("stages", name), "is unreachable: no `goto`, `when` or place in a `next` leads to it")
        elif name not in can_end:
            yield Finding(("stages", name), "is a dead end: no `ending` can be reached from it")
        elif name in in_cycle or graph.has_edge(name, name):
            yield Finding(("stages", name, "next"), "leads back to this stage, and stages only go forward")
    for name, goal in scene.goals.items():
        if goal.ask and goal.answers and not _can_close(goal):
            yield Finding(get_goal_location(scene, name), "is a dead end: every answer is `keep_open`")
        if goal.answers and not goal.ask:
            yield Finding(get_goal_location(scene, name), "has `answers` but no `ask`, so they are never tried")


def find_length_errors(scene: Scene) -> Iterator[Finding]:
    """Yield a finding for each two-sentence acknowledgement.

    A reply has three sentences, and the next question may need two.
    """
    for name, goal in scene.goals.items():
        closing = {("answers", key, "say"): move.say for key, move in goal.answers.items() if not move.keep_open}
        for location, wording in (closing | {("say",): goal.say, ("skip",): goal.skip}).items():
            if wording and _is_always_long(wording):
                cause = "has two sentences, which can leave no room for the next question"
                yield Finding((*get_goal_location(scene, name), *location), cause)


def _is_always_long(wording: Wording) -> bool:
    return any(all(len(split_sentences(line)) > 1 for line in wording.list_lines(level)) for level in LEVELS)


def _can_close(goal: Goal) -> bool:
    by_itself = (
        goal.slot
        or goal.any_answer
        or goal.examples
        or goal.phrases.patterns
        or (goal.description and not goal.answers)
    )
    return bool(by_itself or not all(move.keep_open for move in goal.answers.values()))


def _build_stage_graph(scene: Scene) -> "nx.DiGraph":
    """An edge for each transition that can be taken."""
    import networkx as nx

    named = {move.goto for goal in scene.goals.values() for move in (goal, *goal.answers.values())}
    graph = nx.DiGraph()
    graph.add_nodes_from(scene.stages)
    for source, stage in scene.stages.items():
        # A stage with no condition is always taken, so those after it are not.
        first_unconditional = next(
            (index for index, name in enumerate(stage.next) if not scene.stages[name].when), len(stage.next)
        )
        graph.add_edges_from(
            (source, name) for index, name in enumerate(stage.next) if index <= first_unconditional or name in named
        )
    return graph
