"""One version of a scene, serialized with everything that it needs and identified by its content hash."""

import hashlib
import json
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from tutor.errors import SceneError
from tutor.paths import ASSETS_DIRECTORY
from tutor.scene import exam, free_talk
from tutor.scene.loader import expand_uses, find_reference_errors, read_scene
from tutor.scene.schema import Scene
from tutor.scene.uploads import parse_upload_yaml
from tutor.scene.yaml_file import YamlFile

MAX_SNAPSHOT_LENGTH = 4_000_000


@dataclass(frozen=True)
class Snapshot:
    """A scene version and its serialized source."""

    source: str
    """JSON: `scene` is the file with `use` expanded. Free talk adds `subjects`, and an IELTS topic adds `paper`."""
    scene: Scene

    @cached_property
    def digest(self) -> str:
        """The content hash of `source`."""
        return hash_source(self.source)


def hash_source(source: str) -> str:
    """Return the hexadecimal SHA-256 of `source`."""
    return hashlib.sha256(source.encode(errors="replace")).hexdigest()


def snapshot_file(file: YamlFile, scene_id: str) -> Snapshot:
    """Return the snapshot of `file` with the id `scene_id`. Raises SceneError if it is invalid."""
    return Snapshot(_serialize_scene(file, scene_id), read_scene(file, scene_id))


def snapshot_upload(source: str | bytes, scene_id: str) -> Snapshot:
    """Return the snapshot of the uploaded `source` with the id `scene_id`. Raises SceneError if it is invalid."""
    return snapshot_file(parse_upload_yaml(source), scene_id)


@cache
def snapshot_free_talk() -> Snapshot:
    """Return the snapshot of the bundled free talk scene."""
    file = YamlFile(ASSETS_DIRECTORY / "free_talk.yaml")
    subjects = YamlFile(ASSETS_DIRECTORY / "talk_topics.yaml").data | file.data.pop("subjects")
    return Snapshot(
        _serialize_scene(file, free_talk.ID, subjects=subjects),
        free_talk.build_free_talk(
            read_scene(file, free_talk.ID), file.validate_data(dict[str, free_talk.Subject], subjects)
        ),
    )


def snapshot_exam(topic: str) -> Snapshot:
    """Return the snapshot of the IELTS `topic`. Raises KeyError if it is unknown."""
    paper, file, scene_id = exam.load_papers()[topic], YamlFile(ASSETS_DIRECTORY / "examiner.yaml"), exam.PREFIX + topic
    return Snapshot(
        _serialize_scene(file, scene_id, paper=exam.read_paper_file().data[topic]),
        exam.build_exam(read_scene(file, scene_id), paper),
    )


def parse_snapshot(source: str) -> Snapshot:
    """Rebuild a scene from `Snapshot.source`, which may come from an import. Raises SceneError if it is invalid."""
    try:
        data = json.loads(source.encode())
        scene = Scene.model_validate(data["scene"])
        if any(find_reference_errors(scene)):
            raise ValueError("undefined reference")
        if "subjects" in data:
            subjects = {key: free_talk.Subject.model_validate(value) for key, value in data["subjects"].items()}
            scene = free_talk.build_free_talk(scene, subjects)
        elif "paper" in data:
            scene = exam.build_exam(scene, exam.Paper.model_validate(data["paper"]))
    except (ValueError, LookupError, TypeError, AttributeError, AssertionError, RecursionError) as error:
        raise SceneError(f"Scene snapshot {hash_source(source)[:12]} is invalid ({type(error).__name__}).") from error
    return Snapshot(source, scene)


def _serialize_scene(file: YamlFile, scene_id: str, **extra: Any) -> str:
    # Keys are not sorted: the order of stages and goals is significant.
    data = {"scene": expand_uses(file) | {"id": scene_id}} | extra
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))
