"""Scenes that people upload. An id cannot be guessed, and is the link by which the author shares the scene."""

import hashlib
import re

from tutor.errors import SceneError
from tutor.scene.loader import read_scene
from tutor.scene.schema import Scene
from tutor.scene.validation import find_path_errors
from tutor.scene.yaml_file import YamlFile

PREFIX = "own/"
ID = re.compile(rf"{PREFIX}[0-9a-f]{{32}}")
PREVIEW_ID = f"{PREFIX}preview"
"""The id of a scene that is not stored. It does not match `ID`."""
MAX_UPLOAD_BYTES = 150_000


def compute_scene_id(source: bytes, salt: str) -> str:
    """Return an id hashed from `salt` and `source`, so that no other scene can be imported under it."""
    return PREFIX + hashlib.sha256(salt.encode() + source).hexdigest()[:32]


def parse_upload_yaml(source: str | bytes) -> YamlFile:
    """Return `source` parsed as YAML. Raises SceneError if it is invalid or exceeds `MAX_UPLOAD_BYTES`."""
    return YamlFile(
        "scene.yaml", source.encode(errors="replace") if isinstance(source, str) else source, MAX_UPLOAD_BYTES
    )


def read_playable_upload(source: str | bytes) -> Scene:
    """Return the scene in `source`. Raises SceneError if it does not load, or has a path that cannot end."""
    return read_playable_file(parse_upload_yaml(source))


def read_playable_file(file: YamlFile) -> Scene:
    """Like `read_playable_upload`, for a `file` that is already parsed."""
    scene = read_scene(file, PREVIEW_ID)
    if errors := [str(file.build_error(finding.location, finding.cause)) for finding in find_path_errors(scene)]:
        raise SceneError("\n".join(errors))
    return scene


def read_upload(source: bytes, scene_id: str) -> Scene:
    """Return the uploaded scene in `source`, with the id `scene_id`. Raises SceneError if it is invalid."""
    return read_scene(parse_upload_yaml(source), scene_id)
