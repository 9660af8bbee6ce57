"""Every scene that a tutor can play, by id."""

import logging
import threading
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

from cachetools import TTLCache, cached

from tutor.errors import SceneError
from tutor.scene import exam, free_talk, offers, uploads
from tutor.scene.schema import Scene
from tutor.scene.snapshot import (
    Snapshot,
    parse_snapshot,
    snapshot_exam,
    snapshot_file,
    snapshot_free_talk,
    snapshot_upload,
)
from tutor.scene.yaml_file import YamlFile

log = logging.getLogger(__name__)

_UPLOAD_CACHE_SIZE, _UPLOAD_CACHE_TTL_SECONDS = 64, 60


class SceneCatalog(Mapping[str, Scene]):
    """Lists the valid scene files, whose names are their ids. Each is read when first asked for.

    Free talk, IELTS topics, uploads and shared scenes are found by id too, but are not listed.
    A file in a later directory overrides one in an earlier directory, unless it is invalid.
    """

    def __init__(
        self,
        *directories: Path,
        load_upload: Callable[[str], bytes | None] = lambda _: None,
        load_offer: Callable[[str], str | None] = lambda _: None,
    ) -> None:
        self._paths: dict[str, list[Path]] = {}
        for path in (path for directory in directories for path in sorted(directory.glob("[!.]*")) if _is_yaml(path)):
            self._paths.setdefault(path.stem, []).append(path)
        self._loaded: dict[str, Snapshot] = {}
        self._errors: dict[Path, str] = {}
        self._load_upload, self._load_offer = load_upload, load_offer
        # Only parsing is cached. The source is read at each lookup, because another replica may have changed it.
        memoize = cached(TTLCache[Any, Snapshot](_UPLOAD_CACHE_SIZE, _UPLOAD_CACHE_TTL_SECONDS), lock=threading.Lock())
        self._parse_upload, self._parse_offer = memoize(snapshot_upload), memoize(parse_snapshot)

    def __getitem__(self, scene_id: str) -> Scene:
        if snapshot := self.find_current(scene_id):
            return snapshot.scene
        raise KeyError(scene_id)

    def __iter__(self) -> Iterator[str]:
        return (scene_id for scene_id in self._paths if scene_id in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    @property
    def files(self) -> list[Path]:
        """The highest-precedence file of each scene id, including invalid files."""
        return [paths[-1] for paths in self._paths.values()]

    def raise_file_errors(self, scene_id: str | None = None) -> None:
        """Raise SceneError if a file of `scene_id`, or by default of any scene, is invalid."""
        errors = []
        for checked_id in self._paths if scene_id is None else [scene_id]:
            self.find_current(checked_id)
            errors += [self._errors[path] for path in self._paths.get(checked_id, []) if path in self._errors]
        if errors:
            raise SceneError("\n".join(errors))

    def find_current(self, scene_id: str) -> Snapshot | None:
        """Return the snapshot of `scene_id` that a new conversation uses, or None if there is none."""
        if scene_id.startswith(uploads.PREFIX):
            return self._find_upload(scene_id)
        if scene_id.startswith(offers.PREFIX):
            source = self._load_offer(scene_id)
            return None if source is None else self._parse_offer(source)
        if scene_id not in self._loaded and (snapshot := self._load_snapshot(scene_id)):
            self._loaded.setdefault(scene_id, snapshot)
        return self._loaded.get(scene_id)

    def _load_snapshot(self, scene_id: str) -> Snapshot | None:
        for path in reversed(self._paths.get(scene_id, [])):
            if path not in self._errors:
                try:
                    return snapshot_file(YamlFile(path), scene_id)
                except SceneError as error:
                    log.warning("Skipping the invalid scene file %s:\n%s", path, error)
                    self._errors[path] = str(error)
        if scene_id == free_talk.ID:
            return snapshot_free_talk()
        if scene_id.startswith(exam.PREFIX) and (topic := scene_id.removeprefix(exam.PREFIX)) in exam.load_papers():
            return snapshot_exam(topic)
        return None

    def _find_upload(self, scene_id: str) -> Snapshot | None:
        source = self._load_upload(scene_id) if uploads.ID.fullmatch(scene_id) else None
        return None if source is None else self._parse_upload(source, scene_id)


def _is_yaml(path: Path) -> bool:
    return path.suffix.lower() in (".yaml", ".yml")
