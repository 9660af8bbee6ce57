"""The scenes that a learner or a teacher has uploaded.

Several learners can hold one id, by importing the same export. Only an author's row is ever edited: any other row has
the source that its id was hashed from.
"""

import math
import secrets

import sqlalchemy as sa

from tutor.errors import InputError
from tutor.i18n import gettext
from tutor.scene.uploads import ID, parse_upload_yaml, read_playable_file
from tutor.storage.records import UploadedScene
from tutor.storage.scope import Scope
from tutor.storage.tables import own_scenes
from tutor.storage.tombstones import TombstoneKind, exists_for_any_learner, find_active, hash_key

MAX_SCENE_COUNT = 100


def validate_upload(source: str | bytes, now: float) -> UploadedScene:
    """Return `source` as a record. Raise SceneError if it does not load, or has a path that cannot end."""
    file = parse_upload_yaml(source)
    read_playable_file(file)
    return UploadedScene(at=now, salt=secrets.token_hex(16), source=file.text)


def list_scenes(scope: Scope) -> tuple[UploadedScene, ...]:
    """Return the learner's uploaded scenes, oldest first."""
    return tuple(map(_parse_row, scope.select_rows(own_scenes, order=own_scenes.c.at)))


def merge_scenes(scope: Scope, *scenes: UploadedScene) -> None:
    """Merge validated `scenes` from an upload or an import. Raise InputError beyond `MAX_SCENE_COUNT`.

    An edited scene of another author is stored under the id of its current source, so their link does not change.
    """
    for scene in scenes:
        if find_active(scope, TombstoneKind.SCENE, [hash_key(scene.id)]):
            continue
        stored = scene
        if not (scene.original and can_edit(scope, scene.id)):
            stored = UploadedScene(at=scene.at, salt=scene.salt, source=scene.source)
        _merge_scene(scope, stored, is_author=can_edit(scope, stored.id))


def copy_scenes(source: Scope, target: Scope) -> None:
    """Merge the scenes of the learner `source`, with their authorship, into the learner `target`."""
    for row in source.select_rows(own_scenes, order=own_scenes.c.at):
        _merge_scene(target, _parse_row(row), is_author=row.is_author)


def update_scene(scope: Scope, scene_id: str, source: str, now: float) -> None:
    """Replace the source of `scene_id` with the validated `source`. Raise InputError unless the learner wrote it."""
    row = scope.select_first(own_scenes, id=scene_id) if ID.fullmatch(scene_id) else None
    if row is None or not can_edit(scope, scene_id):
        raise InputError(gettext("Only its author can change that scene. Save a copy instead."))
    stored = _parse_row(row)
    if source != stored.source:
        # The stored time may come from a machine whose clock was ahead.
        edited = max(now, math.nextafter(stored.edited or 0, math.inf))
        changes = {"source": source, "original": stored.original or stored.source, "edited": edited}
        _merge_scene(scope, stored.model_copy(update=changes), is_author=True)


def can_edit(scope: Scope, scene_id: str) -> bool:
    """Return whether the learner is or was the author of `scene_id`, or no other learner has a claim to that id."""
    kind, tombstone_id = TombstoneKind.SCENE_AUTHORSHIP, hash_key(scene_id)
    query = sa.select(own_scenes.c.learner, own_scenes.c.is_author).where(own_scenes.c.id == scene_id)
    is_author_by_holder = {row.learner: row.is_author for row in scope.connection.execute(query)}
    if is_author_by_holder.pop(scope.learner_id, False) or find_active(scope, kind, [tombstone_id]):
        return True
    return not (is_author_by_holder or exists_for_any_learner(scope, kind, tombstone_id))


def list_scene_ids(scope: Scope) -> list[str]:
    """Return the ids of the scenes that the learner has uploaded."""
    return [row.id for row in scope.select_rows(own_scenes, columns=[own_scenes.c.id])]


def load_scene_source(connection: sa.Connection, scene_id: str) -> bytes | None:
    """Return the latest source of any learner's scene, or None. Knowing `scene_id` is what grants access."""
    query = sa.select(own_scenes.c.source).where(own_scenes.c.id == scene_id)
    return connection.scalar(query.order_by(sa.func.coalesce(own_scenes.c.edited, -1).desc()).limit(1))


def _merge_scene(scope: Scope, scene: UploadedScene, *, is_author: bool) -> None:
    """Insert `scene` unless it has a tombstone, or replace a stored version that was edited earlier."""
    if find_active(scope, TombstoneKind.SCENE, [hash_key(scene.id)]):
        return
    version = {
        "source": scene.source.encode(),
        "original": scene.original.encode() if scene.original else None,
        "edited": scene.edited,
    }
    if row := scope.select_first(own_scenes, id=scene.id):
        changes = version if (scene.edited or 0) > (row.edited or 0) else {}
        scope.update_rows(own_scenes, changes | {"is_author": is_author or row.is_author}, id=scene.id)
    elif len(list_scene_ids(scope)) < MAX_SCENE_COUNT:
        scope.insert_rows(
            own_scenes, version | {"id": scene.id, "at": scene.at, "salt": scene.salt, "is_author": is_author}
        )
    else:
        raise InputError(gettext("You can keep {limit} scenes. Remove one first.", limit=MAX_SCENE_COUNT))


def _parse_row(row: sa.Row) -> UploadedScene:
    original = row.original.decode() if row.original else None
    return UploadedScene(at=row.at, salt=row.salt, source=row.source.decode(), original=original, edited=row.edited)
