"""Caches of deterministic work that many tests repeat. The page's server process uses them too."""

import threading

from cachetools import cached

from tutor.generation.schema_generator import SmallModelGenerator
from tutor.paths import SCENES_DIRECTORY
from tutor.scene.catalog import SceneCatalog


def memoize_method(owner, name, key):
    setattr(owner, name, cached({}, key, threading.Lock())(getattr(owner, name)))


def memoize_models(models):
    """Load the text models and the voice of the registry `models`, and cache their results."""
    memoize_method(models.embedder, "embed", tuple)
    memoize_method(models.parser, "score_statements", lambda question, line, statements: (question, line, *statements))
    memoize_method(models.tagger, "logits", lambda words, priority: tuple(words))
    memoize_method(models.tagger, "guesses", lambda words, indices, priority: (tuple(words), tuple(indices)))
    memoize_method(models.chat, "likelihood", lambda lines, priority: tuple(lines))
    memoize_method(models.voice, "synthesise_with_phones", lambda text, spans, style: (text, tuple(spans), style))


def memoize_scene_preparation():
    """Prefill the chat prompts once for each scene. The server does it for each conversation, and so for each test."""
    memoize_method(SmallModelGenerator, "prepare_scene", lambda generator, scene, state: scene.id)


def memoize_bundled_scenes():
    """Share each bundled scene among all catalogs. Otherwise every new tutor parses and validates the files again."""
    load_snapshot, snapshots = SceneCatalog._load_snapshot, {}

    def load_shared_snapshot(catalog, scene_id):
        if [path.parent for path in catalog._paths.get(scene_id, [])] != [SCENES_DIRECTORY]:
            return load_snapshot(catalog, scene_id)
        if snapshots.get(scene_id) is None:
            snapshots[scene_id] = load_snapshot(catalog, scene_id)
        return snapshots[scene_id]

    SceneCatalog._load_snapshot = load_shared_snapshot
