"""Checks a conversation against a scene, and substitutes a read-only scene when none is compatible."""

from typing import Any

from tutor.dialogue.state import Progress, State
from tutor.i18n import gettext
from tutor.scene.schema import Goal, Scene, Stage
from tutor.scene.slots import NameSlot, OrderSlot, Slot

REMOVED_SCENE_TITLE = gettext("Removed scene")


def is_compatible(scene: Scene, state: State) -> bool:
    """Whether `scene` defines every stage, goal, slot and slot value that `state` refers to."""
    checked_slots = None
    for progress in _list_progress(state):
        if not (
            {*progress.path} <= scene.stages.keys()
            and _get_goal_names(progress) <= scene.goals.keys()
            and progress.slots.keys() <= scene.slots.keys()
            and _has_pending_options(scene, progress)
        ):
            return False
        if progress.slots != checked_slots:
            if not all(_accepts_value(scene.slots[name], value) for name, value in progress.slots.items()):
                return False
            checked_slots = progress.slots
    return True


def build_read_only_scene(current: Scene | None, state: State) -> Scene:
    """A scene that can display and score `state`: `current`, if any, extended with the ids that it lacks."""
    history = _list_progress(state)
    scene = current or Scene.model_validate(
        {
            "id": state.scene,
            "title": REMOVED_SCENE_TITLE.to_dict(),
            "brief": {"en": "", "zh": ""},
            "character": {"name": "Partner", "title": {"en": "", "zh": ""}, "role": "", "manner": ""},
            "greeting": "Hello.",
            "stages": {state.opening.stage: {}},
        }
    )
    stages = scene.stages | {
        name: Stage() for progress in history for name in progress.path if name not in scene.stages
    }
    missing_goals = {
        name: Goal() for progress in history for name in _get_goal_names(progress) if name not in scene.goals
    }
    first_stage = stages[state.opening.stage]
    stages[state.opening.stage] = first_stage.model_copy(update={"goals": first_stage.goals | missing_goals})
    # A name slot accepts any value and has no price.
    slots = {name: NameSlot(type="name") for progress in history for name in progress.slots}
    fields = {name: getattr(scene, name) for name in type(scene).model_fields}
    return type(scene).model_construct(None, **fields | {"stages": stages, "slots": scene.slots | slots})


def _list_progress(state: State) -> list[Progress]:
    return [state.opening, *(turn.progress for turn in state.turns)]


def _get_goal_names(progress: Progress) -> set[str]:
    return {*progress.met, *progress.events_fired, *filter(None, [progress.goal])}


def _has_pending_options(scene: Scene, progress: Progress) -> bool:
    if not (progress.option or progress.loose):
        return True
    options = {
        name: option
        for slot in scene.slots.values()
        if isinstance(slot, OrderSlot)
        for name, option in slot.options.items()
    }
    return (progress.option is None or progress.option[1] in options) and all(
        name in options and (not isinstance(value, str) or value in options[name].choices)
        for name, value in progress.loose.items()
    )


def _accepts_value(slot: Slot, value: Any) -> bool:
    try:
        slot.describe_value(value)
        slot.compute_price(value)
    except (LookupError, TypeError, ValueError, ArithmeticError):
        return False
    return True
