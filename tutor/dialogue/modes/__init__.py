"""Conversation modes: role play, free talk and IELTS."""

from collections.abc import Mapping
from typing import Any

from tutor.dialogue.modes.base import Mode
from tutor.dialogue.modes.free_talk import FreeTalkMode
from tutor.dialogue.modes.ielts import IeltsMode
from tutor.dialogue.modes.role_play import RolePlayMode
from tutor.scene.exam import Exam
from tutor.scene.free_talk import FreeTalk
from tutor.scene.schema import Scene

MODES: Mapping[type[Scene], type[Mode[Any]]] = {Scene: RolePlayMode, FreeTalk: FreeTalkMode, Exam: IeltsMode}
"""The mode that plays each type of scene."""


def create_mode(scene: Scene) -> Mode[Any]:
    """Return the mode that plays `scene`, bound to it."""
    return MODES[type(scene)](scene)


def get_mode_class(scene_id: str) -> type[Mode[Any]]:
    """Return the mode that `scene_id` selects in `Tutor.start`."""
    return next((mode for mode in MODES.values() if mode.scene_id == scene_id), RolePlayMode)
