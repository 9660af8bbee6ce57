"""An offer as one viewer sees it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from tutor.scene.schema import Scene
from tutor.scene.wording import Text

MAX_HEADING_FIELD_LENGTH = 300


class OfferStatus(StrEnum):
    OFFERED = "offered"
    ADMITTED = "admitted"
    REMOVED = "removed"


@dataclass(frozen=True)
class Offer:
    """One version of a scene. `id` plays it, and `byline` is all that it holds about the author."""

    id: str
    status: OfferStatus
    byline: str
    title: Text
    brief: Text
    emoji: str
    level: str
    category: str
    character_name: str
    character_title: Text
    is_own: bool = False
    can_vote: bool = False
    vote: bool | None = None
    """Whether the viewer liked it. None if they have not voted."""
    like_count: int | None = None
    """None unless the viewer is an administrator, as is `dislike_count`."""
    dislike_count: int | None = None
    scene_id: str | None = None
    """The upload's private id. It is set only in the author's own list, as is `is_outdated`."""
    is_outdated: bool = False
    """Whether the upload has been edited since this version."""


def build_heading(scene: Scene) -> dict[str, Any]:
    """Return the fields of `Offer` that come from `scene`, as JSON values cut to `MAX_HEADING_FIELD_LENGTH`."""
    limit, character = MAX_HEADING_FIELD_LENGTH, scene.character
    texts = {"title": scene.title, "brief": scene.brief, "character_title": character.title}
    return {name: {"en": text.en[:limit], "zh": text.zh[:limit]} for name, text in texts.items()} | {
        "emoji": scene.emoji[:limit],
        "level": scene.level,
        "category": scene.category,
        "character_name": character.name[:limit],
    }


def parse_heading(heading: dict[str, Any]) -> dict[str, Any]:
    """Return the result of `build_heading` as keyword arguments for `Offer`."""
    return {name: Text(**value) if isinstance(value, dict) else value for name, value in heading.items()}
