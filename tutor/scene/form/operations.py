"""Applies the form's edited fields, and its buttons, to a scene document."""

import json
from collections.abc import Collection, Iterator, Mapping
from itertools import count
from typing import Any

from tutor.errors import InputError
from tutor.i18n import gettext
from tutor.scene.form.document import KeyPath, SceneDocument, list_strings
from tutor.scene.form.parts import Field, derive_hint, list_fields, list_parts, walk_parts
from tutor.scene.form.structure import find_goal_swap

_STALE_FORM_MESSAGE = gettext("The form no longer matches the scene. Reload the page.")


def apply_edits(document: SceneDocument, values: Mapping[str, str]) -> None:
    """Write `values`, by field name, to `document`. Raise InputError for an unknown name or option."""
    fields = list_fields(list_parts(document))
    if values.keys() - {field.name for field in fields}:
        raise InputError(_STALE_FORM_MESSAGE)
    old_goals = {path: document.get_value(path) for path in document.list_goal_paths()}
    for field in fields:
        if values.get(field.name, field.value) != field.value:
            _write_field(document, field, values[field.name])
    for path, old_goal in old_goals.items():
        _update_derived_hint(document, path, old_goal)


def apply_operation(document: SceneDocument, operation: str, part_name: str) -> KeyPath:
    """Apply `operation` to the part called `part_name`. Return the path of the part that was added, moved or removed.

    Raise InputError if that part does not offer `operation`, or is removed while an ending or a stage depends on it.
    """
    parts = walk_parts(list_parts(document))
    part = next((part for part in parts if part.name == part_name and operation in part.operations), None)
    if part is None:
        raise InputError(_STALE_FORM_MESSAGE)
    match operation:
        case "add_goal":
            used_names = {path[-1] for path in document.list_goal_paths()}
            used_names |= {*document.get_value(("events",), {}), *document.get_value(("slots",), {})}
            return _add_part(document, part.path, "goal", used_names)
        case "add_answer":
            return _add_part(document, (*part.path, "answers"), "answer")
        case "add_fact":
            return _add_part(document, part.path, "fact")
        case "add_ending":
            return _add_part(document, (*part.path, "other_endings"), "ending")
        case "move_up" | "move_down":
            return _move_goal(document, part.path, -1 if operation == "move_up" else 1)
    if part.kind == "goal":
        _detach_goal(document, part.path)
    elif part.kind == "answer":
        _remove_conditions(document, part.path[3], part.path[-1])
    elif part.kind == "ending":
        _detach_stage(document, part.path[1])
    _delete_and_prune(document, part.path)
    return part.path


def _write_field(document: SceneDocument, field: Field, text: str) -> None:
    if field.options and text not in field.options:
        raise InputError(_STALE_FORM_MESSAGE)
    value: Any = " ".join(text.split())
    parent = field.path[:-1]
    if field.kind in ("examples", "wording"):
        value = [" ".join(line.split()) for line in text.splitlines() if line.strip()]
        value = value[0] if field.kind == "wording" and len(value) == 1 else value
    elif field.kind == "condition":
        value = text and json.loads(text)
    elif field.kind == "flag":
        value = "true" if text else "false"
    elif field.kind == "translation":
        value = value or document.get_value((*parent, "en"))
    is_untranslated = field.kind == "english" and document.get_value((*parent, "zh"), field.value) == field.value
    for path in [field.path, *([(*parent, "zh")] if is_untranslated else [])]:
        if value:
            document.set_value(path, value)
        elif field.level or field.kind in ("english", "translation", "choice"):
            _delete_and_prune(document, path)
        else:
            document.delete_value(path)
    # The chat model may replace a generic fact, ending or offer, but never one that the author has edited.
    if field.path[0] == "facts" or (field.path[0] == "stages" and field.path[2:3] == ("ending",)):
        document.delete_value((*field.path[:2], "generic"))
    elif field.path[0] == "stages" and field.path[4:5] in [("ask",), ("ask_briefly",)]:
        document.delete_value((*field.path[:4], "generic"))


def _delete_and_prune(document: SceneDocument, path: KeyPath) -> None:
    """Delete the value at `path`, and its parent if that becomes empty."""
    document.delete_value(path)
    if document.get_value(path[:-1]) == {}:
        document.delete_value(path[:-1])


def _update_derived_hint(document: SceneDocument, path: KeyPath, old_goal: dict[str, Any]) -> None:
    """Derive the hint of the goal at `path` again, unless its author wrote one."""
    old_hint, new_hint = derive_hint(old_goal), derive_hint(document.get_value(path))
    if new_hint != old_hint and old_goal.get("hint") in (None, old_hint):
        if new_hint:
            document.set_value((*path, "hint"), new_hint)
        else:
            document.delete_value((*path, "hint"))


def _add_part(document: SceneDocument, path: KeyPath, prefix: str, used_names: Collection[str] = ()) -> KeyPath:
    siblings = document.get_mutable_mapping(path)
    name = next(name for number in count(1) if (name := f"{prefix}_{number}") not in {*siblings, *used_names})
    siblings[name] = {}
    return (*path, name)


def _move_goal(document: SceneDocument, path: KeyPath, offset: int) -> KeyPath:
    moved, passed = find_goal_swap(document, path, offset) or (path, path)
    source, target = document.get_mutable_mapping(moved[:-1]), document.get_mutable_mapping(passed[:-1])
    entry = moved[-1], source.pop(moved[-1])
    entries, is_after = list(target.items()), (offset > 0) == (moved == path)
    entries.insert(list(target).index(passed[-1]) + is_after, entry)
    target.clear()
    target.update(entries)
    return (*passed[:-1], path[-1]) if moved == path else path


def _detach_goal(document: SceneDocument, path: KeyPath) -> None:
    """Remove the conditions on the goal at `path`, and make the events that follow it follow its neighbour."""
    if path[-1] not in document.get_value(("slots",), {}):
        _remove_conditions(document, path[-1])
    names = [goal_path[-1] for goal_path in document.list_goal_paths()]
    if len(names) == 1:
        raise InputError(gettext("A scene needs at least one goal."))
    neighbour = names[abs(names.index(path[-1]) - 1)]
    for name, event in document.get_value(("events",), {}).items():
        if event.get("after") == path[-1]:
            document.set_value(("events", name, "after"), neighbour)


def _detach_stage(document: SceneDocument, name: str) -> None:
    """Remove the stage `name` from every `next` and `goto`."""
    for path, value in list(_walk_values(document.get_value(()))):
        if path[-1] == "goto" and value == name:
            document.delete_value(path)
        elif len(path) == 3 and path[::2] == ("stages", "next") and name in list_strings(value):
            document.set_value(path, [other for other in list_strings(value) if other != name])


def _remove_conditions(document: SceneDocument, goal: str, answer: str | None = None) -> None:
    """Remove `goal`, or with `answer` only that answer of it, from every condition.

    Raise InputError if that would leave an ending or a stage without its test of `goal`.
    """
    for path, value in list(_walk_values(document.get_value(()))):
        if path[-2:] not in (("when", goal), ("unless", goal)) or answer not in (None, *list_strings(value)):
            continue
        is_stage = path[0] == "stages" and len(path) == 4
        if answer and (others := [name for name in list_strings(value) if name != answer]):
            document.set_value(path, others)
        elif is_stage and document.get_value((*path[:2], "next")):
            location = ".".join(path[:-1])
            raise InputError(
                gettext("{location} depends on this. Change that in the advanced view.", location=location)
            )
        elif is_stage or path[:3:2] == ("stages", "other_endings"):
            raise InputError(gettext("An ending depends on this. Change or remove that ending first."))
        elif path[-2] == "when":
            _delete_and_prune(document, path)
        else:
            # An `unless` needs all of its tests to hold, which is no longer possible.
            document.delete_value(path[:-1])


def _walk_values(node: dict[str, Any], path: KeyPath = ()) -> Iterator[tuple[KeyPath, Any]]:
    for key, child in node.items():
        if isinstance(child, dict):
            yield from _walk_values(child, (*path, key))
        else:
            yield (*path, key), child
