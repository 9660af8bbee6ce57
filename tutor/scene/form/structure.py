"""Decides which changes to the order of goals and to the stages keep a scene's paths intact."""

from collections import Counter

from tutor.scene.form.document import KeyPath, SceneDocument, list_strings


def list_stage_chains(document: SceneDocument) -> list[list[str]]:
    """Partition the stages into sequences that are always played together, the opening one first."""
    exits = _get_exits(document)
    entry_counts = Counter(name for names in exits.values() for name in names)
    chains: list[list[str]] = []
    remaining = dict.fromkeys(exits)
    while remaining:
        chain = [next(iter(remaining))]
        del remaining[chain[0]]
        while len(names := exits[chain[-1]]) == 1 and entry_counts[names[0]] == 1 and names[0] in remaining:
            chain.append(names[0])
            del remaining[names[0]]
        chains.append(chain)
    return chains


def find_goal_swap(document: SceneDocument, path: KeyPath, offset: int) -> tuple[KeyPath, KeyPath] | None:
    """Return (moved goal, goal that it passes) to move the goal at `path` by `offset`, 1 or -1, or None.

    A goal stays within its chain of stages, and one with a `goto` stays within its stage.
    """
    chain, goal_paths = next(c for c in list_stage_chains(document) if path[1] in c), document.list_goal_paths()
    paths = [goal_path for stage in chain for goal_path in goal_paths if goal_path[1] == stage]
    index = paths.index(path) + offset
    if not 0 <= index < len(paths):
        return None
    for moved, passed in ((path, paths[index]), (paths[index], path)):
        if moved[1] == passed[1] or not list_goto_targets(document, moved):
            return moved, passed
    return None


def list_goto_targets(document: SceneDocument, path: KeyPath) -> list[str]:
    """Return the stages that the goal at `path` or its answers name in `goto`."""
    goal = document.get_value(path)
    return [move["goto"] for move in (goal, *goal.get("answers", {}).values()) if move.get("goto")]


def is_removable_stage(document: SceneDocument, name: str) -> bool:
    """Return whether the stage `name` is only a conditional ending, for which each predecessor has an alternative."""
    stage = document.get_value(("stages", name))
    entries = [names for names in _get_exits(document).values() if name in names]
    return bool(stage.get("when") and not stage.get("goals") and entries and all(len(names) > 1 for names in entries))


def _get_exits(document: SceneDocument) -> dict[str, list[str]]:
    return {name: list_strings(stage.get("next")) for name, stage in document.get_value(("stages",)).items()}
