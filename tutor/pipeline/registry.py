"""The models of one tutor: each is loaded on first use, cached, and shared with tutors that are derived from it."""

import logging
import threading
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, cast

from tutor.errors import ModelError, TutorError
from tutor.models.protocols import ChatModel, Embedder, Recogniser, StatementScorer, Tagger, Translator, Voice
from tutor.models.runtime.hub import set_models_directory
from tutor.models.runtime.load_progress import LoadProgress
from tutor.models.scheduler import Priority, Scheduler, get_process_scheduler
from tutor.pipeline import model_factories as factories
from tutor.pipeline.chat_selection import ChatSelector
from tutor.pipeline.load_errors import OUT_OF_MEMORY_ADVICE, is_out_of_memory, try_load_model
from tutor.settings import GPU_PROFILES, Settings, select_profile_models

if TYPE_CHECKING:
    from tutor.coach.grammar.corrector import Corrector
    from tutor.coach.grammar.rewriting import Rewriter
    from tutor.coach.pronunciation.scorer import Scorer
    from tutor.models.runtime.hardware import Hardware

log = logging.getLogger(__name__)

MODEL_KINDS = ("asr", "chat", "embeddings", "parser", "voice", "translator", "tagger", "phonemes", "corrector")
"""The settings that take a model's name, or an object in its place."""
_KINDS_BY_SETTING = {kind: kind for kind in MODEL_KINDS} | {
    "asr_adapter": "asr",
    "chat_url": "chat",
    "chat_key": "chat",
    "voice_reference": "voice",
    "accept_noncommercial": "",
    "corrector_prefix": "corrector",
}
"""Each setting that configures a model, and the kind that is reloaded when it changes, if any."""


class ModelRegistry:
    """Loads the models that `settings` names. Accessing one raises ModelError if it cannot be loaded.

    `injected` has objects to use in place of models, by kind. `scheduler` defaults to that of the process.
    """

    def __init__(
        self, settings: Settings, injected: Mapping[str, object] = {}, scheduler: Scheduler | None = None
    ) -> None:
        for kind, model in injected.items():
            _validate_injected_model(kind, model)
        self._settings, self._injected, self._loaded = settings, dict(injected), dict(injected)
        self._shared_lock = threading.RLock()
        self._own_locks: dict[str, threading.RLock] = {}
        self.scheduler = scheduler or get_process_scheduler()
        self.chat_selector = ChatSelector(settings, self)
        self.progress = LoadProgress()
        if settings.models_dir:
            set_models_directory(settings.models_dir)

    def derive_registry(self, settings: Settings, injected: Mapping[str, object]) -> "ModelRegistry":
        """Return a registry that shares these models, except those that `settings` or `injected` replaces.

        Only fields that were set explicitly in `settings` count. If nothing is replaced, this registry is returned.
        """
        values = {field: getattr(settings, field) for field in settings.model_fields_set & _KINDS_BY_SETTING.keys()}
        changes = {field: value for field, value in values.items() if value != getattr(self._settings, field)}
        if not (changes or injected):
            return self
        derived = ModelRegistry(self._settings.model_copy(update=changes), injected, self.scheduler)
        replaced_kinds = {_KINDS_BY_SETTING[field] for field in (*changes, *injected)}
        derived._injected |= {kind: model for kind, model in self._injected.items() if kind not in replaced_kinds}
        derived._loaded |= {kind: model for kind, model in self._loaded.items() if kind not in replaced_kinds}
        return derived

    def name(self, kind: str) -> str:
        """Return the name of the model for `kind`, one of `MODEL_KINDS`, without loading it."""
        if kind in self._injected:
            return getattr(self._injected[kind], "name", type(self._injected[kind]).__name__)
        return getattr(self._settings, kind) or self._profile_model_names[kind]

    def is_injected(self, kind: str) -> bool:
        """Return whether an object was passed in place of the model for `kind`."""
        return kind in self._injected

    def is_loaded(self, kind: str) -> bool:
        """Return whether the model for `kind` is in the cache."""
        return kind in self._loaded

    def load_model[T](
        self, kind: str, create: Callable[[str], T], name: str | None = None, *, has_own_lock: bool = False
    ) -> T:
        """Return the cached model for `kind`, or else cache `create(name)`. Raises ModelError if that fails.

        `name` defaults to the configured one. Models load one at a time, except those with `has_own_lock`.
        """
        if kind not in self._loaded:
            with self._own_locks.setdefault(kind, threading.RLock()) if has_own_lock else self._shared_lock:
                if kind not in self._loaded:
                    name = name or self.name(kind)
                    log.info("Loading %s", name)
                    try:
                        self._loaded[kind] = create(name)
                    except Exception as error:
                        advice = f"there is not enough memory. {OUT_OF_MEMORY_ADVICE}"
                        cause = advice if is_out_of_memory(error) else error
                        raise ModelError(f"Could not load the {kind} model {name!r}: {cause}") from error
        return cast(T, self._loaded[kind])

    def pack_weights(self) -> None:
        """Pack the float16 weights of all loaded models between replies, instead of on their repeated use."""
        from tutor.models.runtime.deferred_packing import list_unpacked_projections

        for projection in list_unpacked_projections():
            self.scheduler.wait_until_idle()
            projection.pack_weights()

    @cached_property
    def hardware(self) -> "Hardware":
        """The device and precision of the models. The first access imports torch."""
        from tutor.models.runtime.hardware import choose_hardware, limit_torch_threads

        limit_torch_threads()
        return choose_hardware(self._settings.device, self._settings.precision)

    @cached_property
    def profile(self) -> str:
        """The `profile` setting, with "auto" resolved to "cpu" or "gpu"."""
        if self._settings.profile != "auto":
            return self._settings.profile
        return "gpu" if self.hardware.device.startswith("cuda") else "cpu"

    @property
    def recogniser(self) -> Recogniser:
        adapter = self._settings.asr_adapter
        return self.load_model(
            "asr", lambda name: factories.create_recognizer(name, self.hardware, self.scheduler, adapter)
        )

    @property
    def chat(self) -> ChatModel:
        return self.chat_selector.load_chat()

    @property
    def parser(self) -> StatementScorer:
        return self._load_on_hardware("parser", factories.create_parser)

    @property
    def embedder(self) -> Embedder:
        return self._load_on_hardware("embeddings", factories.create_embedder)

    @property
    def voice(self) -> Voice:
        return self.load_model("voice", self._create_voice)

    @property
    def translator(self) -> Translator:
        return self._load_on_hardware("translator", factories.create_translator)

    @cached_property
    def has_translator(self) -> bool:
        """Whether a translator is configured and loads."""
        is_configured = bool(self._settings.translator) or self.is_injected("translator")
        return is_configured and try_load_model(lambda: self.translator, "Lines will be shown in Chinese without it.")

    @property
    def tagger(self) -> Tagger:
        return self._load_on_hardware("tagger", factories.create_tagger)

    @cached_property
    def scorer(self) -> "Scorer":
        """The pronunciation scorer, on the `phonemes` model."""
        from tutor.coach.pronunciation.scorer import Scorer

        judge = self._load_on_hardware("phonemes", factories.create_judge)
        return Scorer(judge, lambda: self.recogniser, self.scheduler)

    @cached_property
    def corrector(self) -> "Corrector":
        """The grammar corrector: the tagger, with the `corrector` model and a capable chat model if there are any."""
        from tutor.coach.grammar.corrector import Corrector
        from tutor.coach.grammar.rewriting import ChatRewriter

        settings = self._settings
        rewriters: list[Rewriter] = []
        if settings.corrector or self.is_injected("corrector"):
            rewriters.append(self.load_model("corrector", self._create_rewriter))
        if self.chat_selector.is_chat_capable(settings.trust):
            rewriters.append(ChatRewriter(self.chat, settings.chat_timeout))
        return Corrector(self.likelihood, self.tagger, rewriters)

    def likelihood(self, lines: Sequence[str], priority: Priority) -> list[float]:
        """Implement `LanguageModel`: return the log-probability of each of `lines`, or zeros without a model."""
        return self.chat_selector.compute_log_likelihoods(lines, priority)

    @cached_property
    def _profile_model_names(self) -> dict[str, str]:
        if self.profile == "cpu":
            return select_profile_models(None)
        has_coqui = not factories.get_coqui_install_hint()
        return select_profile_models(self.hardware.free_gpu_gigabytes or max(GPU_PROFILES), has_coqui=has_coqui)

    def _load_on_hardware[T](self, kind: str, create: Callable[[str, "Hardware", Scheduler], T]) -> T:
        return self.load_model(kind, lambda name: create(name, self.hardware, self.scheduler))

    def _create_voice(self, name: str) -> Voice:
        if not name.startswith(factories.COQUI_NAME_PREFIXES):
            return factories.create_piper_voice(name)
        settings = self._settings
        return factories.create_coqui_voice(
            name, self.hardware, settings.voice_reference, accept_noncommercial=settings.accept_noncommercial
        )

    def _create_rewriter(self, name: str) -> "Rewriter":
        return factories.create_rewriter(name, self.hardware, self.scheduler, self._settings.corrector_prefix)


def _validate_injected_model(kind: str, model: object) -> None:
    protocol = _get_protocol(kind)
    if not isinstance(model, protocol):
        raise TutorError(
            f"{kind} takes a model's name, or an object that is a {protocol.__module__}.{protocol.__name__}."
        )


def _get_protocol(kind: str) -> type:
    if kind == "phonemes":
        # This import loads torch.
        from tutor.coach.pronunciation.judge import Judge

        return Judge
    protocols: dict[str, type] = {
        "asr": Recogniser,
        "chat": ChatModel,
        "embeddings": Embedder,
        "parser": StatementScorer,
        "voice": Voice,
        "translator": Translator,
        "tagger": Tagger,
        "corrector": cast(type, Callable),
    }
    return protocols[kind]
