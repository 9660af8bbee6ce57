"""Selects the chat model: served, quantised, small or any other, and loads the quantised one in the background."""

import threading
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Protocol

from tutor.models.protocols import ChatModel, LanguageModel
from tutor.models.runtime.hub import get_gguf_path
from tutor.models.scheduler import Priority, Scheduler
from tutor.paths import PARTNER_TUNING_PATH
from tutor.pipeline.load_errors import try_load_model
from tutor.pipeline.model_factories import create_quantized_chat, create_served_chat, create_transformers_chat
from tutor.settings import QUANTIZED_CHAT_MODEL, SMALL_CHAT_MODEL, Settings

if TYPE_CHECKING:
    from tutor.models.runtime.hardware import Hardware

_FALLBACK_MESSAGE = "The characters will use their scenes' own wording."


class ModelCache(Protocol):
    """The members of `ModelRegistry` that chat selection uses."""

    scheduler: Scheduler

    @property
    def hardware(self) -> "Hardware": ...

    def name(self, kind: str) -> str: ...

    def is_injected(self, kind: str) -> bool: ...

    def is_loaded(self, kind: str) -> bool: ...

    def load_model[T](
        self, kind: str, create: Callable[[str], T], name: str | None = None, *, has_own_lock: bool = False
    ) -> T: ...


class ChatSelector:
    """Chooses between the configured chat model and the small one that is its fallback. `cache` holds both."""

    def __init__(self, settings: Settings, cache: ModelCache) -> None:
        self._settings, self._cache = settings, cache
        self._loader_thread: threading.Thread | None = None

    @cached_property
    def is_chat_quantized(self) -> bool:
        """Whether the chat model runs on llama.cpp. Its size makes it slow to download and to run."""
        cache, settings = self._cache, self._settings
        if cache.is_injected("chat") or settings.chat_url:
            return False
        return (
            cache.name("chat") == QUANTIZED_CHAT_MODEL
            and cache.hardware.device == "cpu"
            and settings.precision == "auto"
        )

    @cached_property
    def has_chat(self) -> bool:
        """Whether the chat model loads. The first access loads it, and a failure is logged once."""
        return try_load_model(self.load_chat, _FALLBACK_MESSAGE)

    def is_chat_capable(self, trust: str) -> bool:
        """Return whether the chat model parses every line and generates every reply, given the `trust` setting."""
        if trust == "small" or (trust == "auto" and self.is_chat_quantized):
            return False
        return self.has_chat and (trust == "capable" or self.load_chat().capable)

    def load_chat(self) -> ChatModel:
        """Return the configured chat model, loading it on the first call. Raises ModelError if that fails."""
        cache, settings = self._cache, self._settings
        if url := settings.chat_url:
            return cache.load_model(
                "chat", lambda _: create_served_chat(url, settings.chat, settings.chat_key), "a served chat model"
            )
        if self.is_chat_quantized:
            # No other model may wait for this download.
            return cache.load_model(
                "chat", lambda name: create_quantized_chat(name, cache.scheduler), has_own_lock=True
            )
        if not cache.is_injected("chat") and cache.name("chat") == SMALL_CHAT_MODEL:
            return self.load_small_chat()
        return cache.load_model("chat", lambda name: create_transformers_chat(name, cache.hardware, cache.scheduler))

    def load_small_chat(self) -> ChatModel:
        """Return the small chat model with its tuned prefix. Raises ModelError if it cannot be loaded."""
        cache, prefix_paths = self._cache, {"partner": PARTNER_TUNING_PATH}
        return cache.load_model(
            "language",
            lambda name: create_transformers_chat(name, cache.hardware, cache.scheduler, prefix_paths),
            SMALL_CHAT_MODEL,
        )

    def find_ready_chat(self) -> ChatModel | None:
        """Return the chat model, or the small one while the quantised one loads on another thread, or else None."""
        if not self.is_chat_quantized:
            return self.load_chat() if self.has_chat else None
        if not self._cache.is_loaded("chat"):
            if self._loader_thread is None and not get_gguf_path(QUANTIZED_CHAT_MODEL).exists():
                self.load_chat_in_background()
            if self._loader_thread is not None:
                return self.find_small_chat()
        return self.load_chat() if self.has_chat else self.find_small_chat()

    def find_large_chat(self, trust: str) -> ChatModel | None:
        """Return the chat model if it is capable, given `trust`, or is the quantised one and has loaded, else None."""
        is_ready = self.is_chat_capable(trust) or (
            self.is_chat_quantized and self.find_ready_chat() and self._cache.is_loaded("chat")
        )
        return self.load_chat() if is_ready else None

    def find_small_chat(self) -> ChatModel | None:
        """Return the small chat model, or None if it cannot be loaded."""
        return self.load_small_chat() if self._has_small_chat else None

    def wait_for_chat(self) -> None:
        """Download and load the chat model on this thread, unless a background thread was started for that."""
        if self._loader_thread is None:
            _ = self.has_chat

    def load_chat_in_background(self, load: Callable[[], object] | None = None) -> None:
        """Start `load`, by default the loading of the chat model, on a thread that no turn waits for."""
        self._loader_thread = threading.Thread(target=load or (lambda: self.has_chat), name="chat-loader", daemon=True)
        self._loader_thread.start()

    def compute_log_likelihoods(self, lines: Sequence[str], priority: Priority) -> list[float]:
        """Return the log-probability of each of `lines`, or zeros if no model can be loaded.

        The chat model is used if it is an unquantised `LanguageModel`, and otherwise the small one.
        """
        if not self.is_chat_quantized and not self.has_chat:
            return [0.0] * len(lines)
        model: object = None if self.is_chat_quantized else self.load_chat()
        if not isinstance(model, LanguageModel):
            model = self.find_small_chat()
        return model.likelihood(lines, priority) if isinstance(model, LanguageModel) else [0.0] * len(lines)

    @cached_property
    def _has_small_chat(self) -> bool:
        return try_load_model(self.load_small_chat, _FALLBACK_MESSAGE)
