"""Finds the version of its scene that a conversation uses."""

import threading
from collections.abc import Callable
from contextlib import suppress

from cachetools import LRUCache

from tutor.dialogue.modes import create_mode
from tutor.dialogue.scene_compatibility import build_read_only_scene, is_compatible
from tutor.dialogue.state import State
from tutor.errors import SceneError, StoreError
from tutor.scene import offers, uploads
from tutor.scene.catalog import SceneCatalog
from tutor.scene.schema import Scene
from tutor.scene.snapshot import Snapshot, parse_snapshot

_SNAPSHOT_CACHE_SIZE = 256


class SceneResolver:
    """Resolves `State.scene_digest` against `catalog`, and then against `load_snapshot_source(digest)`."""

    def __init__(self, catalog: SceneCatalog, load_snapshot_source: Callable[[str], str | None]) -> None:
        self.catalog, self._load_snapshot_source = catalog, load_snapshot_source
        self._snapshots: LRUCache[str, Snapshot] = LRUCache(_SNAPSHOT_CACHE_SIZE)
        self._lock = threading.Lock()

    def find_snapshot(self, state: State) -> Snapshot | None:
        """Return the version that `state.scene_digest` names, from the cache, the current scene or the database."""
        if state.scene_digest is None:
            return None
        with self._lock:
            snapshot = self._snapshots.get(state.scene_digest)
        if snapshot is None:
            with suppress(StoreError, SceneError):
                current = self.catalog.find_current(state.scene)
                if current and current.digest == state.scene_digest:
                    snapshot = current
                elif source := self._load_snapshot_source(state.scene_digest):
                    snapshot = parse_snapshot(source)
            if snapshot:
                with self._lock:
                    self._snapshots[state.scene_digest] = snapshot
        return snapshot if snapshot and snapshot.scene.id == state.scene else None

    def cache_snapshot(self, snapshot: Snapshot) -> None:
        """Make `snapshot`, which is in neither the catalog nor the database, resolvable until it is evicted."""
        with self._lock:
            self._snapshots[snapshot.digest] = snapshot

    def bind_snapshot(self, state: State) -> State:
        """Return `state` with its own `scene_digest` if usable, else the current scene's if compatible, else None."""
        snapshot = self.find_snapshot(state)
        if snapshot and is_compatible(snapshot.scene, state):
            return state
        current = self.catalog.find_current(state.scene)
        digest = current.digest if current and is_compatible(current.scene, state) else None
        return state.model_copy(update={"scene_digest": digest})

    def get_scene(self, state: State) -> Scene:
        """Return the scene of `state`. Without a snapshot, it is a substitute that cannot be played."""
        snapshot = self.find_snapshot(state)
        return snapshot.scene if snapshot else build_read_only_scene(self.catalog.get(state.scene), state)

    def is_playable(self, state: State) -> bool:
        """Whether the conversation at `state` can take further turns."""
        snapshot = self.find_snapshot(state)
        return snapshot is not None and create_mode(snapshot.scene).is_playable()

    def is_current_file(self, state: State) -> bool:
        """Whether another process can load the scene of `state` without the database."""
        is_stored = state.scene.startswith((uploads.PREFIX, offers.PREFIX))
        current = None if is_stored else self.catalog.find_current(state.scene)
        return current is not None and current.digest == state.scene_digest
