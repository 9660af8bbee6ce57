"""Loads a scene file: expands `use`, validates the schema, and checks references."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from tutor.errors import SceneError
from tutor.scene.common import load_common_content, load_library
from tutor.scene.schema import Ending, Event, Goal, Scene, Stage, Topic
from tutor.scene.slots import CountSlot
from tutor.scene.wording import Wording
from tutor.scene.yaml_file import Location, YamlFile

BUILT_IN_PLACEHOLDERS = {"total", "due", "me", "item", "duration", "figure"}


def load_scene(path: Path) -> Scene:
    """Return the scene in the file at `path`, whose stem is its id. Raises SceneError if it is invalid."""
    return read_scene(YamlFile(path), path.stem)


def read_scene(file: YamlFile, scene_id: str) -> Scene:
    """Return the scene in `file`, with the id `scene_id`. Raises SceneError if it is invalid."""
    scene = file.validate_data(Scene, expand_uses(file) | {"id": scene_id})
    if errors := [str(file.build_error(location, cause)) for location, cause in find_reference_errors(scene)]:
        raise SceneError("\n".join(errors))
    return scene


def expand_uses(file: YamlFile) -> dict[str, Any]:
    """The file's data, with each `use` replaced by the library parts that it names."""
    return _expand_node(file, file.data, ())


def _expand_node(file: YamlFile, node: Any, location: Location) -> Any:
    """Merge the library parts named in `use` under the node's own fields. Phrases and examples are concatenated."""
    if not isinstance(node, dict):
        return node
    fields = {key: _expand_node(file, child, (*location, key)) for key, child in node.items() if key != "use"}
    names = _ensure_list(node.get("use", []))
    for name in names:
        if not isinstance(name, str) or name not in load_library():
            raise file.build_error((*location, "use"), f"{name!r} is not one of {', '.join(load_library())}")
    merged: dict[str, Any] = {}
    for part in [*(_expand_node(file, load_library()[name], location) for name in dict.fromkeys(names)), fields]:
        for key, value in part.items():
            is_concatenated = key in ("phrases", "examples") and key in merged
            merged[key] = _ensure_list(merged[key]) + _ensure_list(value) if is_concatenated else value
    return merged


def _ensure_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _walk_models(node: Any, location: Location = ()) -> Iterator[tuple[Location, Any]]:
    if isinstance(node, BaseModel):
        yield location, node
        node = {name: getattr(node, name) for name in type(node).model_fields}
    if isinstance(node, dict):
        for key, child in node.items():
            yield from _walk_models(child, (*location, key))


def find_reference_errors(scene: Scene) -> Iterator[tuple[Location, str]]:
    """Yield (location, cause) for each undefined or duplicate name, unmeetable goal and missing ending in `scene`."""

    def find_undefined(location: Location, names: Any, known: Any, kind: str) -> Iterator[tuple[Location, str]]:
        return ((location, f"there is no {kind} called {name!r}") for name in names if name and name not in known)

    stage_goals = [name for stage in scene.stages.values() for name in stage.goals]
    counts = [name for name, slot in scene.slots.items() if isinstance(slot, CountSlot)]
    testable = {*scene.slots, *scene.goals, "due"}
    seen: set[str | int] = set()
    for location, part in _walk_models(scene):
        if isinstance(part, Wording):
            stock = load_common_content().wording.get(str(location[-1])) if location[0] == "wording" else None
            allowed = {*scene.slots, *BUILT_IN_PLACEHOLDERS, *(stock.find_placeholders() if stock else ())}
            yield from find_undefined(location, part.find_placeholders(), allowed, "slot")
        if isinstance(part, Goal | Stage | Ending | Topic):
            yield from find_undefined((*location, "when"), part.when, testable, "slot or goal")
        if isinstance(part, Goal | Topic):
            yield from find_undefined((*location, "unless"), part.unless, testable, "slot or goal")
        if isinstance(part, Event):
            yield from find_undefined((*location, "after"), [part.after], stage_goals, "goal")
            yield from find_undefined((*location, "changes"), part.changes, scene.slots, "slot")
        if isinstance(part, Goal):
            yield from find_undefined(location, [part.slot, *part.while_giving, *part.repeats_on], scene.slots, "slot")
            if location[-1] in seen:
                yield location, "another goal or event has this name"
            seen.add(location[-1])
            if not (
                part.slot
                or part.answers
                or part.any_answer
                or part.description
                or part.examples
                or part.phrases.patterns
            ):
                yield location, "nothing can meet it: give it a description, a slot, answers, phrases or examples"
            exits = scene.stages[str(location[1])].next if location[0] == "stages" else scene.stages
            yield from find_undefined(
                location, [move.goto for move in (part, *part.answers.values())], exits, "next stage"
            )
        if isinstance(part, Stage):
            yield from find_undefined((*location, "next"), part.next, scene.stages, "stage")
            if bool(part.next) == bool(part.ending):
                yield location, "needs either `next` or `ending`"
            if part.outcome and not part.ending:
                yield (*location, "outcome"), "only a stage with an `ending` can have an `outcome`"
    for name, slot in scene.slots.items():
        yield from find_undefined(("slots", name, "per"), [slot.per], counts, "count slot")
    for index, expression in enumerate(scene.expressions):
        yield from find_undefined(("expressions", index, "slot"), [expression.slot], scene.slots, "slot")
    for name in scene.wording:
        yield from find_undefined(("wording", name), [name], load_common_content().wording, "stock line")
    if not any(stage.ending for stage in scene.stages.values()):
        yield ("stages",), "no stage has an `ending`"
