"""The state of a test conversation in a scene that has not been saved."""

import secrets

from tutor.dialogue.modes import create_mode
from tutor.dialogue.scene_compatibility import is_compatible
from tutor.dialogue.scene_resolver import SceneResolver
from tutor.dialogue.state import Progress, State
from tutor.errors import InputError
from tutor.i18n import gettext
from tutor.scene.snapshot import snapshot_upload
from tutor.scene.uploads import PREVIEW_ID, read_playable_upload
from tutor.scene.wording import Level


def build_preview_state(resolver: SceneResolver, source: str | bytes, level: Level, state: State | None) -> State:
    """Return `state` moved to the scene in `source`, or else a new state at `level`. Neither has a learner.

    Raise SceneError if `source` is invalid, and InputError if it lacks something that `state` has used.
    """
    scene = read_playable_upload(source)
    snapshot = snapshot_upload(source, PREVIEW_ID)
    resolver.cache_snapshot(snapshot)
    fields = {"scene": PREVIEW_ID, "scene_digest": snapshot.digest, "learner": None}
    if state is None:
        opening = Progress(path=(next(iter(scene.stages)),))
        state = State.model_validate(
            fields | {"id": secrets.token_urlsafe(16), "level": level, "seed": 0, "events": False, "opening": opening}
        )
        return state.model_copy(update={"opening": create_mode(scene).build_opening(state)})
    if not is_compatible(scene, state):
        raise InputError(gettext("The scene has changed too much for this test to go on. Start it again."))
    return state.model_copy(update=fields)
