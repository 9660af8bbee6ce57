"""One factory for each back end. Each imports its library when it is called, because torch takes seconds to import.

`name` is a Hub id or a directory. The model runs on `hardware`, and does its work in slots of `scheduler`.
"""

from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path
from shutil import which
from typing import TYPE_CHECKING

from tutor.models.protocols import ChatModel, Embedder, Recogniser, StatementScorer, Tagger, Translator, Voice
from tutor.models.runtime.hub import get_gguf_path
from tutor.models.scheduler import Scheduler
from tutor.paths import PARSER_ADAPTER_PATH, WHISPER_ADAPTER_PATH
from tutor.settings import CPU_PROFILE

if TYPE_CHECKING:
    from tutor.coach.grammar.rewriting import Rewriter
    from tutor.coach.pronunciation.judge import Judge
    from tutor.models.runtime.hardware import Hardware

COQUI_NAME_PREFIXES = ("tts_models/", "coqui:")


def create_recognizer(name: str, hardware: "Hardware", scheduler: Scheduler, adapter: str) -> Recogniser:
    """Return Whisper with `adapter`: a file, "none", or "auto" for the bundled one if it was trained on `name`."""
    from tutor.models.asr.whisper import Whisper

    bundled_path = WHISPER_ADAPTER_PATH if name == CPU_PROFILE["asr"] else None
    return Whisper(name, hardware, scheduler, {"auto": bundled_path, "none": None}.get(adapter, Path(adapter)))


def create_served_chat(url: str, name: str | None, api_key: str) -> ChatModel:
    """Return a client of the OpenAI-compatible server at `url`. Without `name` it uses the server's first model."""
    from tutor.models.chat.served_chat import ServedChat

    return ServedChat(url, name, api_key)


def create_transformers_chat(
    name: str, hardware: "Hardware", scheduler: Scheduler, prefix_paths: Mapping[str, Path] = {}
) -> ChatModel:
    """Return a transformers chat model, with the tuned prefixes in the files of `prefix_paths`."""
    from tutor.models.chat.transformers_chat import TransformersChat

    return TransformersChat(name, hardware, scheduler, prefix_paths)


def create_quantized_chat(name: str, scheduler: Scheduler) -> ChatModel:
    """Return a llama.cpp chat model. It is downloaded and converted to GGUF if that file does not exist."""
    from tutor.models.chat.llama_chat import LlamaChat

    if not (path := get_gguf_path(name)).exists():
        from tutor.models.chat.gguf_conversion import convert_to_gguf

        convert_to_gguf(name, path)
    return LlamaChat(name, path, scheduler)


def create_parser(name: str, hardware: "Hardware", scheduler: Scheduler) -> StatementScorer:
    """Return the cross-encoder with the bundled adapter merged in."""
    from tutor.models.encoders.cross_encoder import CrossEncoder

    return CrossEncoder(name, hardware, scheduler, PARSER_ADAPTER_PATH)


def create_embedder(name: str, hardware: "Hardware", scheduler: Scheduler) -> Embedder:
    """Return a mean-pooling sentence embedder."""
    from tutor.models.encoders.embeddings import SentenceEmbedder

    return SentenceEmbedder(name, hardware, scheduler)


def create_piper_voice(name: str) -> Voice:
    """Return a Piper voice, which always runs on the CPU."""
    from tutor.models.tts.piper import Piper

    return Piper(name)


def create_coqui_voice(name: str, hardware: "Hardware", reference: Path | None, *, accept_noncommercial: bool) -> Voice:
    """Return a Coqui voice. `reference` is the clip to clone, for a model that clones."""
    from tutor.models.tts.coqui import Coqui

    return Coqui(
        name.removeprefix("coqui:"), hardware.device, reference=reference, accept_noncommercial=accept_noncommercial
    )


def get_coqui_install_hint() -> str:
    """Return how to install the first missing dependency of Coqui, or "" if none is missing."""
    if not find_spec("TTS"):
        return 'In the clone, run: pip install ".[gpu]"'
    return "" if which("espeak-ng") else "Install the espeak-ng program, from your system's packages."


def create_translator(name: str, hardware: "Hardware", scheduler: Scheduler) -> Translator:
    """Return a Marian translator from English to Chinese."""
    from tutor.models.seq2seq.translator import MarianTranslator

    return MarianTranslator(name, hardware, scheduler)


def create_judge(name: str, hardware: "Hardware", scheduler: Scheduler) -> "Judge":
    """Return the trained judge if `name` is the default encoder, else a plain judge on the CTC model `name`."""
    from tutor.models.encoders.speech_encoders import WAV2VEC2_MODEL

    if name == WAV2VEC2_MODEL:
        from tutor.coach.pronunciation.trained_judge import TrainedJudge

        return TrainedJudge(hardware, scheduler)
    from tutor.coach.pronunciation.plain_judge import PlainJudge

    return PlainJudge(name, hardware, scheduler)


def create_tagger(name: str, hardware: "Hardware", scheduler: Scheduler) -> Tagger:
    """Return the bundled error tagger on the encoder `name`."""
    from tutor.coach.grammar.labels import WEIGHTS_PATH
    from tutor.models.encoders.error_tagger import ErrorTagger

    return ErrorTagger(name, hardware, scheduler, WEIGHTS_PATH)


def create_rewriter(name: str, hardware: "Hardware", scheduler: Scheduler, prefix: str) -> "Rewriter":
    """Return a sequence-to-sequence correction model, which is given `prefix` before each sentence."""
    from tutor.models.seq2seq.rewriter import Seq2SeqRewriter

    return Seq2SeqRewriter(name, hardware, scheduler, prefix)
