"""Drafts a scene from each evaluation description, for `tutor eval dialogue` to play."""

from collections.abc import Iterator
from pathlib import Path

import yaml

from tutor.api import Tutor
from tutor.errors import InputError

DESCRIPTIONS_PATH = Path(__file__).parent / "data" / "draft_descriptions.yaml"


def write_drafts(tutor: Tutor, output_directory: Path) -> Iterator[tuple[str, str]]:
    """Draft each description that has no file in `output_directory`/scenes, and yield its id and path, or error."""
    scenes_directory = output_directory / "scenes"
    scenes_directory.mkdir(parents=True, exist_ok=True)
    for scene_id, description in yaml.safe_load(DESCRIPTIONS_PATH.read_bytes()).items():
        path = scenes_directory / f"{scene_id}.yaml"
        try:
            if not path.exists():
                path.write_text(tutor.draft_scene(*description), encoding="utf-8")
        except InputError as error:
            yield scene_id, str(error)
        else:
            yield scene_id, str(path)
