"""Chooses the parser and the generator for a turn, from the settings, the loaded models and the load."""

import threading
from collections.abc import Callable
from typing import Any

from cachetools import LRUCache, cached

from tutor import metrics
from tutor.dialogue.state import State
from tutor.generation.generator import ResponseGenerator, TemplateGenerator
from tutor.generation.grounded_generator import GroundedGenerator
from tutor.generation.schema_generator import RewordingGenerator, SmallModelGenerator
from tutor.models.protocols import StreamingChatModel
from tutor.nlu.chat_scorer import ChatScorer
from tutor.nlu.scene_parser import SceneParser
from tutor.pipeline.registry import ModelRegistry
from tutor.scene.schema import Scene
from tutor.settings import Settings

MAX_CACHED_PARSERS = 128


class DialogueBackends:
    """`get_parser(state)` returns the cached parser for the scene version of `state`."""

    def __init__(self, settings: Settings, models: ModelRegistry, get_scene: Callable[[State], Scene]) -> None:
        self._settings, self._models = settings, models
        # When a class opens a scene together, one thread builds its reader and the rest wait.
        memoize = cached(
            LRUCache[Any, SceneParser](MAX_CACHED_PARSERS),
            key=lambda state: state.scene_digest,
            condition=threading.Condition(),
        )
        self.get_parser: Callable[[State], SceneParser] = memoize(lambda state: self.build_parser(get_scene(state)))

    @property
    def has_local_parser(self) -> bool:
        """Whether lines are parsed by the cross-encoder, and not by a capable chat model, which may be metered."""
        return not self._models.chat_selector.is_chat_capable(self._settings.trust)

    def build_parser(self, scene: Scene) -> SceneParser:
        """Return a new parser for `scene`, which scores with the chat model if that is capable."""
        models = self._models
        if self.has_local_parser:
            return SceneParser(scene, models.embedder, lambda: models.parser)
        scorer = ChatScorer(models.chat, self._settings.chat_timeout, lambda: models.parser)
        return SceneParser(scene, models.embedder, lambda: scorer, is_capable=True)

    def select_generator(self, *, needs_model: bool = True) -> ResponseGenerator:
        """The generator for the next reply. Without `needs_model`, only a capable model is loaded for it."""
        models = self._models
        if models.chat_selector.is_chat_capable(self._settings.trust):
            return RewordingGenerator(models.chat, models.embedder, GroundedGenerator(models.chat))
        if not needs_model:
            return TemplateGenerator()
        is_overloaded = models.chat_selector.is_chat_quantized and models.scheduler.is_overloaded
        if is_overloaded:
            metrics.FALLBACK_COUNT.labels("load_shedding").inc()
        chat = models.chat_selector.find_small_chat() if is_overloaded else models.chat_selector.find_ready_chat()
        if chat is None:
            return TemplateGenerator()
        return (
            GroundedGenerator(chat)
            if isinstance(chat, StreamingChatModel)
            else SmallModelGenerator(chat, models.embedder)
        )
