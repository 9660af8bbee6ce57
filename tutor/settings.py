"""Profiles and overrides. Precedence: keyword or flag, then environment variable, then profile."""

import re
from pathlib import Path
from typing import Any, Literal

import platformdirs
from pydantic import Field, PositiveFloat, PositiveInt, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from tutor.errors import TutorError
from tutor.i18n import UnknownLanguageError, get_catalog

PIPER_VOICE, COQUI_VOICE = "rhasspy/piper-voices", "tts_models/en/vctk/vits"
SMALL_CHAT_MODEL, QUANTIZED_CHAT_MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct", "HuggingFaceTB/SmolLM3-3B"
"""On a CPU the quantized model runs on llama.cpp. The small one is the fallback while it loads, and under load."""
CPU_PROFILE = {"asr": "openai/whisper-small", "chat": QUANTIZED_CHAT_MODEL, "voice": PIPER_VOICE}
_WHISPER_TURBO = "openai/whisper-large-v3-turbo"
GPU_PROFILES = {
    14: {"asr": _WHISPER_TURBO, "chat": "Qwen/Qwen3-4B-Instruct-2507"},
    9: {"asr": _WHISPER_TURBO, "chat": "Qwen/Qwen3-1.7B"},
    5: {"asr": _WHISPER_TURBO, "chat": SMALL_CHAT_MODEL},
    0: {"chat": SMALL_CHAT_MODEL},
}
"""Keyed by minimum free GPU memory in gigabytes: 16-bit weights, the coach's models and activations."""
_HOME_RELATIVE_PATH = re.compile(r"(?P<prefix>|coqui:|sqlite:///)(?P<path>~.*)")


class Settings(BaseSettings):
    """Each field is also read from the environment variable of its name, in capitals, after `TUTOR_`."""

    model_config = SettingsConfigDict(frozen=True, extra="forbid", env_prefix="TUTOR_", env_ignore_empty=True)

    profile: Literal["auto", "cpu", "gpu"] = "auto"
    asr: str | None = None
    asr_adapter: str = "auto"
    """A file from `tutor train hearing`, or "none". By default the bundled one, which is for whisper-small."""
    chat: str | None = None
    chat_url: str | None = Field(default=None, repr=False)
    """An OpenAI-compatible server, such as http://localhost:8000/v1. `chat` is then the model's name there."""
    chat_key: str = Field(default="", repr=False)
    embeddings: str = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
    parser: str = "cross-encoder/nli-deberta-v3-xsmall"
    """The encoder under the bundled parser adapter: this model, or a directory that holds it."""
    phonemes: str = "facebook/wav2vec2-base-960h"
    """Any other value is loaded as a phoneme CTC model, and gives uncalibrated pronunciation scores."""
    voice: str | None = None
    """Piper's, or Coqui's when it starts with "tts_models/" or "coqui:"."""
    voice_reference: Path | None = None
    """Reference audio for a Coqui voice-cloning model."""
    accept_noncommercial: bool = False
    translator: str | None = None
    """A Marian model for showing a line in Chinese, such as Helsinki-NLP/opus-mt-en-zh."""
    tagger: str = "FacebookAI/roberta-base"
    """The encoder under the bundled error tagger: this model, or a directory that holds it."""
    corrector: str | None = None
    """A sequence-to-sequence correction model, as one more proposer of edits."""
    corrector_prefix: str = ""
    """What that model expects before a sentence, such as "grammar:"."""
    trust: Literal["auto", "small", "capable"] = "auto"
    device: str = "auto"
    precision: Literal["auto", "float32", "bfloat16", "float16"] = "auto"
    chat_timeout: PositiveFloat = 6.0
    data_dir: Path = Field(default_factory=lambda: platformdirs.user_data_path("rehearsal", appauthor=False))
    """Holds the learner database. Scene files in its `scenes` subdirectory are offered beside the bundled ones."""
    database: str | None = Field(default=None, repr=False)
    """A PostgreSQL or SQLite URL, instead of the file in the data directory."""
    models_dir: Path | None = None
    """A directory populated by `tutor download`, which is searched before the Hub."""
    seats: PositiveInt | None = None
    """The maximum number of concurrent learners. By default 8 per core, or 64 on a GPU."""
    logins: Path | None = None
    """A file of name:password lines, one of which the page then asks for."""
    administrators: str = ""
    """Comma-separated logins that may admit and remove shared scenes on the page."""
    no_login: bool = False
    """Allow serving on a non-loopback address without logins."""
    allowed_hosts: str = ""
    """Comma-separated names that the `Host` header may hold, besides loopback."""
    rate_limit: str | None = None
    """Requests for each login or address, such as "240/minute", which is the default on a Space."""
    mcp: bool = False
    log_format: Literal["text", "json"] = "text"

    @field_validator(
        *(
            "asr",
            "asr_adapter",
            "chat",
            "embeddings",
            "parser",
            "phonemes",
            "voice",
            "translator",
            "tagger",
            "corrector",
        ),
        *("voice_reference", "data_dir", "models_dir", "logins", "database"),
        mode="before",
    )
    @classmethod
    def expand_home_directory(cls, value: object) -> object:
        """Expand a leading `~` in a path, including a path after `coqui:` or `sqlite:///`."""
        if not isinstance(value, str | Path) or not (match := _HOME_RELATIVE_PATH.fullmatch(str(value))):
            return value
        try:
            return f"{match['prefix']}{Path(match['path']).expanduser()}"
        except RuntimeError:
            raise ValueError(f"there is no home directory for {match['path']!r}") from None

    def list_administrators(self) -> list[str]:
        """Return the logins in `administrators`."""
        return [login for part in self.administrators.split(",") if (login := part.strip())]

    @classmethod
    def from_overrides(cls, **overrides: Any) -> "Settings":
        """Return the settings, with `overrides` other than None taking precedence. Raises TutorError if invalid."""
        values = {name: str(value) for name, value in overrides.items() if value is not None}
        try:
            get_catalog()  # Report an invalid TUTOR_NATIVE_LANGUAGE at start-up.
            return cls.model_validate(values)
        except UnknownLanguageError as error:
            raise TutorError(f"Bad setting. {error}") from None
        except ValidationError as error:
            details = "; ".join(f"{detail['loc'][0]}: {detail['msg']}" for detail in error.errors())
            raise TutorError(f"Bad setting. {details}") from None


def select_profile_models(free_gigabytes: float | None, *, has_coqui: bool = False) -> dict[str, str]:
    """Return model names by setting for a GPU with `free_gigabytes` of memory, or for the CPU if it is None."""
    if free_gigabytes is None:
        return CPU_PROFILE
    gpu_profile = next(models for min_gigabytes, models in GPU_PROFILES.items() if free_gigabytes >= min_gigabytes)
    return CPU_PROFILE | gpu_profile | ({"voice": COQUI_VOICE} if has_coqui else {})
