"""Frozen speech encoders that compute features for each 20 ms frame, in short scheduler slots."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from tutor.audio.decoding import RATE
from tutor.models.asr.whisper_checkpoint import build_mel_filters
from tutor.models.protocols import Samples
from tutor.models.runtime.checkpoint import Checkpoint, load_tensors
from tutor.models.runtime.hardware import Hardware
from tutor.models.runtime.hub import clone_parameters
from tutor.models.runtime.projection import (
    WeightFormat,
    build_projection,
    select_activation_dtype,
    select_weight_format,
)
from tutor.models.scheduler import Priority, Scheduler

WAV2VEC2_MODEL = "facebook/wav2vec2-base-960h"
WHISPER_MODEL = "openai/whisper-small"
HOP_SAMPLES = 320
FRAME_SECONDS = HOP_SAMPLES / RATE
HIDDEN_SIZE = 768
_WAV2VEC2_LAYERS, _WHISPER_LAYERS = (4, 7, 10), (7, 10)
LAYER_COUNT = len(_WAV2VEC2_LAYERS) + len(_WHISPER_LAYERS)
# wav2vec2's CTC labels from index 1. Index 0 is the blank; "|" ends a word.
LETTERS = "###|etaonihsrdlumwcfgypbvk'xjqz"

_HEAD_COUNT = 12
_OVERLAP_SAMPLES = 80
_CONVOLUTION_CHUNK_SAMPLES = 50 * HOP_SAMPLES
_MAX_WINDOW_FRAMES = 500


@dataclass(frozen=True)
class FrameFeatures:
    """The encoders' outputs for one window."""

    hidden: Tensor
    """Shape: (frame, layer, feature)."""
    letters: Tensor
    """Log-probabilities of the blank and `LETTERS`, from wav2vec2's CTC head, which was trained on native speech."""


def split_windows(samples: Samples) -> Iterator[Samples]:
    """Yield windows of at most 10 s, split at energy minima. Their frames concatenate to those of `samples`."""
    frame_count = max(1, len(samples) // HOP_SAMPLES)
    padded = np.pad(samples, (0, HOP_SAMPLES + _OVERLAP_SAMPLES))
    energy = np.convolve(
        np.square(padded[: frame_count * HOP_SAMPLES]).reshape(frame_count, HOP_SAMPLES).sum(1), np.ones(9), "same"
    )
    start = 0
    while start < frame_count:
        end = frame_count
        if frame_count - start > _MAX_WINDOW_FRAMES:
            search_start = start + _MAX_WINDOW_FRAMES // 2
            end = search_start + int(energy[search_start : min(start + _MAX_WINDOW_FRAMES, frame_count - 100)].argmin())
        yield padded[start * HOP_SAMPLES : end * HOP_SAMPLES + _OVERLAP_SAMPLES]
        start = end


class SpeechEncoders:
    """Maps a window to `FrameFeatures`. wav2vec2 resolves phones; Whisper is robust to children, accents and noise."""

    def __init__(self, hardware: Hardware, scheduler: Scheduler) -> None:
        self._wav2vec2, self._whisper = _Wav2Vec2(hardware, scheduler), _WhisperEncoder(hardware, scheduler)

    @torch.inference_mode()
    def __call__(self, window: Samples, priority: Priority) -> FrameFeatures:
        hidden, letters = self._wav2vec2(window, priority)
        hidden += [layer[: len(letters)] for layer in self._whisper(window, priority)]
        return FrameFeatures(F.layer_norm(torch.stack(hidden, 1).float(), (HIDDEN_SIZE,)).cpu(), letters.cpu())


class _Block:
    """The attention and feed-forward sublayers. The encoders differ only in where they normalise."""

    def __init__(
        self, attention: Any, up: nn.Module, down: nn.Module, norms: list[nn.Module], weight_format: WeightFormat
    ) -> None:
        self._qkv = build_projection([attention.q_proj, attention.k_proj, attention.v_proj], weight_format)
        self._out, self._up, self._down = (
            build_projection([layer], weight_format) for layer in (attention.out_proj, up, down)
        )
        self.first_norm, self.second_norm = map(clone_parameters, norms)

    def apply_attention(self, x: Tensor) -> Tensor:
        q, k, v = self._qkv(x).view(1, len(x), 3, _HEAD_COUNT, -1).permute(2, 0, 3, 1, 4)
        return self._out(F.scaled_dot_product_attention(q, k, v)[0].transpose(0, 1).reshape(x.shape))

    def feed_forward(self, x: Tensor) -> Tensor:
        return self._down(F.gelu(self._up(x)))


class _Wav2Vec2:
    def __init__(self, hardware: Hardware, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        weight_format = select_weight_format(hardware, many_rows=True)
        self._hardware, self._dtype = hardware, select_activation_dtype(hardware)
        model = Checkpoint(None, load_tensors(WAV2VEC2_MODEL)).to(hardware.device)
        first_layer, *other_layers = model.wav2vec2.feature_extractor.conv_layers
        self._filters, self._filter_norm = (
            first_layer.conv.weight.data[:, 0].clone(),
            clone_parameters(first_layer.layer_norm),
        )
        self._convolutions = [
            layer.conv.weight.data.transpose(1, 2).flatten(1).to(hardware.dtype) for layer in other_layers
        ]
        encoder = model.to(self._dtype).wav2vec2.encoder
        projection = model.wav2vec2.feature_projection
        self._project = clone_parameters(nn.Sequential(projection.layer_norm, projection.projection))
        self._norm, self._ctc_head = clone_parameters(encoder.layer_norm), clone_parameters(model.lm_head)
        position = encoder.pos_conv_embed.conv
        position_weight = torch._weight_norm(position.weight_v, position.weight_g, 2)
        self._position = position_weight.to(hardware.dtype), position.bias.data.to(hardware.dtype, copy=True)
        self._blocks = [
            _Block(
                layer.attention,
                layer.feed_forward.intermediate_dense,
                layer.feed_forward.output_dense,
                [layer.layer_norm, layer.final_layer_norm],
                weight_format,
            )
            for layer in encoder.layers
        ]

    def __call__(self, window: Samples, priority: Priority) -> tuple[list[Tensor], Tensor]:
        waveform = torch.from_numpy((window - window.mean()) / (window.std() + 1e-7)).to(self._hardware.device)
        chunks = []
        with self._scheduler.acquire_slot(priority):
            filters = self._normalize_filters(waveform)
        for start in range(0, len(waveform) - _OVERLAP_SAMPLES, _CONVOLUTION_CHUNK_SAMPLES):
            with self._scheduler.acquire_slot(priority):
                chunks.append(
                    self._apply_convolutions(
                        waveform[start : start + _CONVOLUTION_CHUNK_SAMPLES + _OVERLAP_SAMPLES], *filters
                    )
                )
        with self._scheduler.acquire_slot(priority):
            x = self._project(torch.cat(chunks).to(self._dtype))
            position = F.conv1d(x.T[None].to(self._hardware.dtype), *self._position, padding=64, groups=16)
            x = self._norm(x + F.gelu(position[0, :, :-1].T))
        hidden = []
        for layer_number, block in enumerate(self._blocks, 1):
            with self._scheduler.acquire_slot(priority):
                x = block.first_norm(x + block.apply_attention(x))
                x = block.second_norm(x + block.feed_forward(x))
            if layer_number in _WAV2VEC2_LAYERS:
                hidden.append(x)
        return hidden, self._ctc_head(x).float().log_softmax(1)

    def _normalize_filters(self, waveform: Tensor) -> tuple[Tensor, Tensor]:
        """Fold the first layer's normalisation over all time into its weights, so that chunks are independent."""
        patches = waveform.unfold(0, 10, 5)
        variance = ((self._filters @ patches.T.cov(correction=0)) * self._filters).sum(1)
        weight = self._filters * (self._filter_norm.weight / (variance + self._filter_norm.eps).sqrt())[:, None]
        return weight, self._filter_norm.bias - weight @ patches.mean(0)

    def _apply_convolutions(self, waveform: Tensor, weight: Tensor, bias: Tensor) -> Tensor:
        x = F.gelu(F.linear(waveform.unfold(0, 10, 5), weight, bias).to(self._hardware.dtype))
        for kernel in self._convolutions:
            x = F.gelu(F.linear(x.flatten().unfold(0, kernel.shape[1], 2 * x.shape[1]).contiguous(), kernel))
        return x


class _WhisperEncoder:
    """The lower layers of Whisper's encoder, without the padding to 30 s, which only the decoder needs."""

    def __init__(self, hardware: Hardware, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        weight_format = select_weight_format(hardware, many_rows=True)
        self._device, self._dtype = hardware.device, select_activation_dtype(hardware)
        encoder = Checkpoint(None, load_tensors(WHISPER_MODEL)).model.encoder.to(self._device, self._dtype)
        self._mel = torch.from_numpy(build_mel_filters(encoder.conv1.weight.shape[1])).float().T
        self._convolutions = [clone_parameters(encoder.conv1), clone_parameters(encoder.conv2)]
        self._positions = encoder.embed_positions.weight.data.clone()
        self._blocks = [
            _Block(
                layer.self_attn,
                layer.fc1,
                layer.fc2,
                [layer.self_attn_layer_norm, layer.final_layer_norm],
                weight_format,
            )
            for layer in encoder.layers[: max(_WHISPER_LAYERS)]
        ]

    def __call__(self, window: Samples, priority: Priority) -> list[Tensor]:
        with self._scheduler.acquire_slot(priority):
            spectrum = torch.stft(
                torch.from_numpy(window), 400, 160, window=torch.hann_window(400), return_complex=True
            )
            mel = (self._mel @ spectrum.abs().square()).clamp_min(1e-10).log10()
            x = (mel.clamp_min(mel.max() - 8) / 4 + 1).to(self._device, self._dtype)
            for stride, convolution in enumerate(self._convolutions, 1):
                x = F.gelu(F.conv1d(x, convolution.weight, convolution.bias, stride, padding=1))
            x = (x.T + self._positions[: x.shape[1]]).contiguous()
        hidden = []
        for layer_number, block in enumerate(self._blocks, 1):
            with self._scheduler.acquire_slot(priority):
                x = x + block.apply_attention(block.first_norm(x))
                x = x + block.feed_forward(block.second_norm(x))
            if layer_number in _WHISPER_LAYERS:
                hidden.append(x)
        return hidden
