"""Coqui TTS voices, from the gpu extra."""

import logging
import os
import re
import threading
from pathlib import Path
from typing import Any

import numpy as np

from tutor.audio.pitch_shift import shift_pitch
from tutor.errors import ModelError
from tutor.models.protocols import Sound, VoiceStyle

# The speaker ids of Coqui's VCTK VITS are shuffled. For these ids, the gender that users report matches the corpus.
# The full names are XTTS's speakers.
_SPEAKER_PATTERNS = {
    "female": re.compile(r"(VCTK_)?p(244|248|249|250|261|268|276|277)|female-en.*|Ana Florence|Daisy Studious"),
    "male": re.compile(r"(VCTK_)?p(226|232|241|251|254|256|258|279)|male-en.*|Andrew Chipper|Damien Black"),
}
_NONCOMMERCIAL = re.compile(r"\bNC\b|CPML|non-?commercial", re.IGNORECASE)
_PEAK_AMPLITUDE = 0.85


class Coqui:
    """A Voice. `source` is a Coqui model name, or a directory or checkpoint with a config.json."""

    def __init__(
        self, source: str, device: str, *, reference: Path | None = None, accept_noncommercial: bool = False
    ) -> None:
        try:
            from TTS.api import TTS
        # A torchaudio built for another torch raises OSError or RuntimeError.
        except Exception as error:
            raise ModelError(f'Coqui TTS is missing or broken ({error}). In the clone: pip install ".[gpu]"') from error
        # Coqui logs the text, even as a warning. Its exceptions still reach us.
        logging.getLogger("TTS").setLevel(logging.CRITICAL)
        self._reference = reference.expanduser() if reference else None
        if self._reference and not self._reference.is_file():
            raise ModelError(f"The reference clip {reference} does not exist.")
        try:
            arguments, restricted_licence = _resolve_source(source)
            if restricted_licence:
                if not accept_noncommercial:
                    raise ValueError(
                        f"its licence ({restricted_licence}) is non-commercial. Set accept_noncommercial to agree"
                    )
                os.environ["COQUI_TOS_AGREED"] = "1"  # Or Coqui would wait for an answer on stdin.
            self._tts = TTS(**arguments).to(device)
        # Coqui's errors share no narrower base class.
        except Exception as error:
            raise ModelError(f"Could not load the voice {source!r}: {error}") from error
        self._model = self._tts.synthesizer.tts_model
        self._length_scale = getattr(self._model, "length_scale", None)
        self._speakers = [] if reference else sorted(self._tts.speakers or ())
        supports_cloning = self._model.config.supports_cloning
        if reference and not supports_cloning:
            raise ModelError(f"The voice {source!r} cannot clone a speaker. Leave out the reference clip.")
        if supports_cloning and not reference and not self._speakers:
            raise ModelError(f"The voice {source!r} has no speakers of its own. Give it a reference clip.")
        languages = self._tts.languages or ()
        self._language = next((name for name in languages if re.match(r"eng?([-_]|$)", name)), None)
        if languages and not self._language:
            raise ModelError(f"The voice {source!r} does not speak English, only {', '.join(languages)}.")
        self._synthesis_lock = threading.Lock()

    def synthesise(self, text: str, style: VoiceStyle) -> Sound:
        rate = self._tts.synthesizer.output_sample_rate
        if not any(character.isalnum() for character in text):
            return rate, np.zeros(0, np.float32)
        # Raising the pitch by resampling shortens the audio, so compensate with a lower speed.
        speed = style.pace / style.pitch
        options = {"speed": speed} if self._model.config.model == "xtts" else {}
        # The length scale is a setting of the shared model, not of the call.
        with self._synthesis_lock:
            if self._length_scale is not None:
                self._model.length_scale = self._length_scale / speed
            try:
                waveform = self._tts.tts(
                    text, self._select_speaker(style), self._language, self._reference, split_sentences=False, **options
                )
            # Its message may quote the text.
            except Exception as error:
                raise ModelError(f"The Coqui voice could not speak ({type(error).__name__}).") from error
        samples = shift_pitch(np.asarray(waveform, np.float32), rate, style.pitch)
        return rate, samples * (_PEAK_AMPLITUDE / max(float(np.abs(samples).max()), 0.01))

    def _select_speaker(self, style: VoiceStyle) -> str | None:
        candidates = [name for name in self._speakers if _SPEAKER_PATTERNS[style.gender].fullmatch(name)]
        # If speaker genders are unknown, assign alternate speakers to each gender.
        candidates = candidates or self._speakers[style.gender == "male" :: 2] or self._speakers
        return candidates[style.variant % len(candidates)] if candidates else None


def _resolve_source(source: str) -> tuple[dict[str, Any], str | None]:
    """Return the `TTS` arguments for `source`, and its licence if that needs acceptance. Downloads nothing."""
    from TTS.config import load_config
    from TTS.utils.manage import ModelManager

    path = Path(source).expanduser()
    if path.exists():
        config = (path if path.is_dir() else path.parent) / "config.json"
        model_type = load_config(config).model
        # These architectures load from a directory, and the rest from one checkpoint file.
        if path.is_dir() and model_type not in ("xtts", "bark", "tortoise"):
            checkpoints = (file for file in sorted(path.glob("*model*.pth*")) if not file.name.startswith("model_se."))
            path = next(checkpoints, None) or ModelManager._find_files(path)[0]
        return {"model_path": str(path), "config_path": str(config)}, "CPML" if model_type == "xtts" else None
    manager = ModelManager()
    if source not in manager.list_tts_models() and not re.fullmatch(r"tts_models/[\w-]+/fairseq/vits", source):
        raise ValueError("it is neither a path nor a speech model that `tts --list_models` shows")
    entry = manager._set_model_item(source)[0]
    licence = entry.get("license") or "Coqui's terms"
    return {"model_name": source}, licence if entry.get("tos_required") or _NONCOMMERCIAL.search(licence) else None
