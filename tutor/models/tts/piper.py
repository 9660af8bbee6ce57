"""Piper voices, each loaded when a character first speaks."""

import json
import re
import threading
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download, snapshot_download
from numpy.typing import NDArray
from piper_tts import PiperConfig, PiperVoice, SynthesisConfig

from tutor.audio.pitch_shift import shift_pitch
from tutor.errors import ModelError
from tutor.models.protocols import PronouncedSpan, Sound, VoiceStyle
from tutor.models.runtime.cpu import count_usable_cores
from tutor.models.runtime.hub import load_cache_first
from tutor.models.tts.piper_durations import add_duration_output
from tutor.models.tts.piper_phonemes import phonemize_clause

VOICE_REPOSITORY = "rhasspy/piper-voices"
_DEFAULT_VOICES = {"female": ("en_US-ljspeech-medium", "en_US-kristin-medium"), "male": ("en_US-john-medium",)}
_VOICE_NAME = re.compile(r"(?P<locale>(?P<family>[a-z]{2,3})_[A-Z]{2})-(?P<speaker>\w+)-(?P<quality>\w+)")
# Piper rounds each phoneme up to whole frames, so a length scale of 1.33 lengthens speech by only 20%.
_PACE_EXPONENT = 1.5
_PEAK_AMPLITUDE = 0.85
_EXCERPT_PACE, _EXCERPT_NOISE_SCALE = 0.88, 0.4
_FADE_SECONDS = 0.005


class Piper:
    """A Voice. `source` is Piper's Hub repository, a voice name, another repository, a directory or an .onnx file."""

    def __init__(self, source: str = VOICE_REPOSITORY) -> None:
        self._source = source
        self._load_lock = threading.Lock()
        self._voices_by_style: dict[tuple[str, int], PiperVoice] = {}
        self._voices_by_path: dict[Path, PiperVoice] = {}

    def synthesise(self, text: str, style: VoiceStyle) -> Sound:
        return self.synthesise_with_phones(text, (), style)

    def synthesise_with_phones(self, text: str, spans: Sequence[PronouncedSpan], style: VoiceStyle) -> Sound:
        voice = self._get_voice(style)
        rate = voice.config.sample_rate
        config = _build_config(voice, style)
        # Piper holds its own lock around espeak, which is not thread-safe.
        sentences = filter(None, phonemize_clause(voice, text, spans))
        chunks = [
            _normalize_peak(np.asarray(voice.phoneme_ids_to_audio(voice.phonemes_to_ids(phonemes), config)))
            for phonemes in sentences
        ]
        if not chunks:
            return rate, np.zeros(0, np.float32)
        return rate, shift_pitch(np.concatenate(chunks), rate, style.pitch)

    def phonemize_text(self, text: str, spans: Sequence[PronouncedSpan], style: VoiceStyle) -> str:
        """Return the IPA that `synthesise_with_phones` passes to the model."""
        return " ".join(map("".join, phonemize_clause(self._get_voice(style), text, spans)))

    def synthesise_excerpt(
        self, prefix: str, text: str, suffix: str, style: VoiceStyle, spans: Sequence[PronouncedSpan] = ()
    ) -> Sound | None:
        """Synthesize the three parts as one utterance and return the audio of `text`, which `spans` index.

        Returns None if the model does not output phoneme durations.
        """
        voice = self._get_voice(style)
        if len(voice.session.get_outputs()) < 2:
            return None
        before, excerpt, after = (
            list(chain.from_iterable(phonemize_clause(voice, *part)))
            for part in ((prefix, ()), (text, spans), (suffix, ()))
        )
        before = [*"".join(before).rstrip(), " "]
        config = _build_config(voice, replace(style, pace=style.pace * _EXCERPT_PACE))
        config.noise_scale = config.noise_w_scale = _EXCERPT_NOISE_SCALE
        phoneme_ids = voice.phonemes_to_ids(before + excerpt + ([" ", *after] if after else []))
        audio, sample_counts = voice.phoneme_ids_to_audio(phoneme_ids, config, include_alignments=True)
        assert sample_counts is not None
        # Every id sequence ends with a pad and an end marker. The pad before the excerpt holds its onset.
        start = sample_counts[: len(voice.phonemes_to_ids(before)) - 2].sum()
        end = sample_counts[: len(voice.phonemes_to_ids(before + excerpt)) - 1].sum() if after else len(audio)
        rate, samples = voice.config.sample_rate, audio[start:end]
        # Fade both edges, so that the cuts do not click.
        ramp = np.arange(len(samples)) / (_FADE_SECONDS * rate)
        samples = samples * np.minimum(1, np.minimum(ramp, ramp[::-1]))
        return rate, shift_pitch(_normalize_peak(samples), rate, style.pitch)

    def _get_voice(self, style: VoiceStyle) -> PiperVoice:
        key = style.gender, style.variant
        if key not in self._voices_by_style:
            with self._load_lock:
                try:
                    path = _resolve_model_path(self._source, style)
                    if path not in self._voices_by_path:
                        self._voices_by_path[path] = _load_voice(path)
                # onnxruntime's errors share no narrower base class.
                except Exception as error:
                    raise ModelError(f"Could not load the voice {self._source!r}: {error}") from error
                self._voices_by_style[key] = self._voices_by_path[path]
        return self._voices_by_style[key]


def _build_config(voice: PiperVoice, style: VoiceStyle) -> SynthesisConfig:
    return SynthesisConfig(
        speaker_id=(2 * style.variant + (style.gender == "male")) % voice.config.num_speakers,
        # Raising the pitch by resampling shortens the audio, so compensate with a larger length scale.
        length_scale=voice.config.length_scale * (style.pitch / style.pace) ** _PACE_EXPONENT,
    )


def _normalize_peak(samples: NDArray[np.floating]) -> NDArray[np.float32]:
    return np.asarray(samples * (_PEAK_AMPLITUDE / np.abs(samples).max(initial=1e-8)), np.float32)


def _resolve_model_path(source: str, style: VoiceStyle) -> Path:
    voice_names = _DEFAULT_VOICES[style.gender]
    preferred = voice_names[style.variant % len(voice_names)]
    path = Path(source).expanduser()
    if path.suffix == ".onnx":
        return path
    if not path.is_dir():
        if match := _VOICE_NAME.fullmatch(preferred if source == VOICE_REPOSITORY else source):
            file = "{family}/{locale}/{speaker}/{quality}/".format_map(match.groupdict()) + f"{match[0]}.onnx"
            load_cache_first(hf_hub_download, VOICE_REPOSITORY, f"{file}.json")
            return Path(load_cache_first(hf_hub_download, VOICE_REPOSITORY, file))
        path = Path(load_cache_first(snapshot_download, source, allow_patterns=["*.onnx", "*.onnx.json"]))
    files = sorted(path.rglob("*.onnx"))
    if not files:
        raise FileNotFoundError("it holds no .onnx file")
    fallback = files[(2 * style.variant + (style.gender == "male")) % len(files)]
    return next((file for file in files if file.stem == preferred), fallback)


def _load_voice(path: Path) -> PiperVoice:
    config = PiperConfig.from_dict(json.loads(Path(f"{path}.json").read_text(encoding="utf-8")))
    options = onnxruntime.SessionOptions()
    # The default is the host's core count, whatever the container's quota.
    options.intra_op_num_threads = count_usable_cores(physical=True)
    # Idle threads that spin after a clause would take CPU time from torch.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    return PiperVoice(
        onnxruntime.InferenceSession(
            add_duration_output(path.read_bytes()), options, providers=["CPUExecutionProvider"]
        ),
        config,
    )
