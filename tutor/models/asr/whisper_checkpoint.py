"""Loads a Whisper checkpoint and the parameters of its log-mel spectrogram."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from tutor.audio.decoding import RATE
from tutor.models.runtime.checkpoint import Checkpoint, find_checkpoint_config, find_config, load_tensors
from tutor.models.runtime.hub import load_cache_first, load_transformers_model

FFT_SAMPLES, MEL_HOP_SAMPLES = 400, 160
# The Slaney mel scale is linear below this frequency, and logarithmic above it.
_BREAK_HERTZ, _BREAK_MEL, _LOG_STEP = 1000.0, 15.0, np.log(6.4) / 27


@dataclass(frozen=True)
class SpectrogramConfig:
    """The attributes of transformers' `WhisperFeatureExtractor` that define a spectrogram."""

    mel_filters: NDArray[np.float64]
    """Shape: (frequency, mel band)."""
    sampling_rate: int = RATE
    n_samples: int = 30 * RATE


def build_mel_filters(band_count: int) -> NDArray[np.float64]:
    """Return `band_count` triangular filters of equal area on the Slaney mel scale, up to the Nyquist frequency."""
    mels = np.linspace(0, _BREAK_MEL + np.log(RATE / 2 / _BREAK_HERTZ) / _LOG_STEP, band_count + 2)
    edges = _BREAK_HERTZ * np.where(mels < _BREAK_MEL, mels / _BREAK_MEL, np.exp(_LOG_STEP * (mels - _BREAK_MEL)))
    offsets = edges - np.linspace(0, RATE / 2, FFT_SAMPLES // 2 + 1)[:, None]
    triangles = np.minimum(-offsets[:, :-2] / np.diff(edges)[:-1], offsets[:, 2:] / np.diff(edges)[1:])
    return triangles.clip(min=0) * 2 / (edges[2:] - edges[:-2])


def load_whisper(name: str, dtype: torch.dtype) -> Any:
    """Return the modules, `config` and `generation_config` of the Whisper model `name`.

    transformers loads it unless it is a single safetensors file. Raises OSError or ValueError if that fails.
    """
    if config := find_checkpoint_config(name, "whisper"):
        tensors = load_tensors(name)
        model: Any = Checkpoint(config, {"proj_out.weight": tensors["model.decoder.embed_tokens.weight"]} | tensors)
        model.generation_config = find_config(name, "generation_config.json") or config
        return model.to(dtype)
    from transformers import AutoConfig

    if (model_type := load_cache_first(AutoConfig.from_pretrained, name).model_type) != "whisper":
        raise ValueError(f"it is a {model_type} model, not Whisper")
    return load_transformers_model("WhisperForConditionalGeneration", name, dtype=dtype)
