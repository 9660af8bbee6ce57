"""`tutor doctor`: checks the hardware, the models, the database and the scenes."""

import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from importlib.util import find_spec
from shutil import which

import torch

from tutor import Tutor, TutorError
from tutor.models.protocols import VoiceStyle
from tutor.models.runtime.cpu import count_usable_cores
from tutor.models.runtime.projection import select_weight_format
from tutor.pipeline.model_factories import get_coqui_install_hint

_LOAD_ERROR_ADVICE = (
    "Check the name. If the Hub is blocked, set HF_ENDPOINT, or use a folder filled by `tutor download`."
)
_PING_SCHEMA = {
    "type": "object",
    "properties": {"ok": {"type": "boolean"}},
    "required": ["ok"],
    "additionalProperties": False,
}


@dataclass(frozen=True)
class Diagnostic:
    """The result of one check, with `advice` on how to fix it."""

    subject: str
    state: str
    advice: str = ""
    is_error: bool = False


def run_diagnostics(tutor: Tutor) -> Iterator[Diagnostic]:
    """Yield the result of each check on `tutor`. Every model is run, and so downloaded if it is missing."""
    models, settings = tutor.models, tutor.settings
    yield Diagnostic("python", f"{sys.version.split()[0]}, torch {torch.__version__}")
    yield from _describe_hardware(tutor)
    yield Diagnostic("profile", models.profile)
    if models.profile == "gpu" and (advice := get_coqui_install_hint()):
        yield Diagnostic("coqui", "cannot run, so the default voice is Piper", advice)
    hello = [{"role": "user", "content": "Are you there?"}]
    checks: dict[str, Callable[[], object]] = {
        "voice": lambda: models.voice.synthesise("Hello.", VoiceStyle()),
        "asr": lambda: tutor.transcribe(tutor.speak("Hello.")),
        "chat": lambda: models.chat.complete(hello, _PING_SCHEMA, seed=0, timeout=60),
        "embeddings": lambda: models.embedder.embed(["Hello."]),
        "parser": lambda: models.parser.score_statements("Tea?", "Yes.", ["They say yes."]),
        "phonemes": lambda: models.scorer,
        "tagger": lambda: models.tagger,
    }
    for kind, check in checks.items():
        if kind == "chat" and settings.chat_url:
            yield _run_check(
                kind, "served", check, "Start the server, and check TUTOR_CHAT_URL, TUTOR_CHAT and TUTOR_CHAT_KEY."
            )
        else:
            yield _run_check(kind, models.name(kind), check, _LOAD_ERROR_ADVICE)
    location = "TUTOR_DATABASE" if settings.database else str(settings.data_dir)
    yield _run_check("database", location, tutor.learner("doctor").memories, "Check TUTOR_DATABASE, or TUTOR_DATA_DIR.")
    yield _run_check("scenes", str(len(tutor.scenes)), tutor.scenes.raise_file_errors, "Run `tutor scenes check`.")
    if settings.mcp and not find_spec("mcp"):
        yield Diagnostic("mcp", "not installed", 'In the clone, run: pip install ".[mcp]"', is_error=True)


def _describe_hardware(tutor: Tutor) -> Iterator[Diagnostic]:
    hardware = tutor.models.hardware
    has_integers = select_weight_format(hardware, many_rows=True).startswith("int")
    precision = f"{str(hardware.dtype).removeprefix('torch.')}{' and int8' * has_integers}"
    if not hardware.device.startswith("cuda"):
        yield Diagnostic("hardware", f"{hardware.device}, {count_usable_cores()} cores, {precision}")
        if which("nvidia-smi") and not torch.cuda.is_available():
            yield Diagnostic(
                "gpu", "there is an NVIDIA driver, but torch cannot use it", "Install a CUDA build of torch."
            )
    else:
        gpu_name = torch.cuda.get_device_name(hardware.device)
        yield Diagnostic("hardware", f"{gpu_name}, {hardware.free_gpu_gigabytes:.0f} GB free, {precision}")


def _run_check(subject: str, state: str, check: Callable[[], object], advice: str) -> Diagnostic:
    try:
        check()
    except TutorError as error:
        return Diagnostic(subject, str(error), advice, is_error=True)
    return Diagnostic(subject, state)
