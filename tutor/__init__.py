"""Rehearsal: practise speaking English in real-life scenes."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from tutor.errors import InputError, ModelError, SceneError, StoreError, TutorError

if TYPE_CHECKING:
    from tutor.api import Tutor
    from tutor.conversation import Conversation
    from tutor.dialogue.state import Intent
    from tutor.turn import Turn

__all__ = [
    "Conversation",
    "InputError",
    "Intent",
    "ModelError",
    "SceneError",
    "StoreError",
    "Turn",
    "Tutor",
    "TutorError",
]

# Imported on first use, so that `tutor --help` is instant.
_HOMES = {"Tutor": "api", "Conversation": "conversation", "Turn": "turn", "Intent": "dialogue.state"}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'tutor' has no attribute {name!r}")
    return getattr(import_module(f"tutor.{_HOMES[name]}"), name)
