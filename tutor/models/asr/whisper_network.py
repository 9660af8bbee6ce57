"""Whisper's forward pass on a transformers checkpoint, for short clips.

The transformers encoder requires 30 s of audio, and its decoder's Python overhead exceeds its compute time.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import conv1d, gelu, layer_norm, scaled_dot_product_attention

from tutor.models.asr.utterance_cache import UtteranceCache
from tutor.models.asr.whisper_checkpoint import FFT_SAMPLES, MEL_HOP_SAMPLES, SpectrogramConfig
from tutor.models.protocols import Samples
from tutor.models.runtime.hardware import Hardware
from tutor.models.runtime.projection import Projection, build_projection, select_activation_dtype, select_weight_format
from tutor.models.scheduler import Scheduler

type KeysAndValues = tuple[Tensor, Tensor]
type ProjectionFactory = Callable[[Sequence[nn.Module]], Projection]

_SAMPLES_PER_POSITION = 320
# Windows grow in steps, because the int8 kernels are compiled for each new length.
_WINDOW_STEP_POSITIONS = 8
PADDING_POSITIONS = 48
"""The number of trailing encoder positions that approximate the padding to Whisper's 30 s window."""
RIGHT_CONTEXT_POSITIONS = 48
"""A position's encoding is reused only if it was computed with at least this many positions of later audio."""
# Reusing fewer saves too little time to justify the approximation.
_MIN_REUSED_POSITIONS = 64
# The mean absolute difference of a log-mel frame, equal to 4 dB. Normalization changes the gain between passes.
_MAX_FRAME_DIFFERENCE = 0.1


def compute_spectrogram(extractor: SpectrogramConfig, samples: Samples) -> Tensor:
    """Return the padded log-mel spectrogram of `samples`, for `WhisperNetwork.encode_features`."""
    positions = (
        _WINDOW_STEP_POSITIONS * (len(samples) // (_SAMPLES_PER_POSITION * _WINDOW_STEP_POSITIONS) + 1)
        + PADDING_POSITIONS
    )
    length = min(extractor.n_samples, positions * _SAMPLES_PER_POSITION)
    waveform = nn.functional.pad(torch.tensor(samples, dtype=torch.float32), (0, length - len(samples)))
    spectrum = torch.stft(
        waveform, FFT_SAMPLES, MEL_HOP_SAMPLES, window=torch.hann_window(FFT_SAMPLES), return_complex=True
    )
    power = spectrum[:, :-1].abs().square().contiguous()
    mel = (torch.from_numpy(extractor.mel_filters).float().T @ power).clamp_min(1e-10).log10()
    return (mel.clamp_min(mel.max() - 8) + 4) / 4


@dataclass(frozen=True)
class EncoderState:
    """The attention keys and values of an encoding. Each has the shape (2, 1, head, position, head width)."""

    features: Tensor
    bypass_adapter: bool
    self_attention: list[Tensor]
    cross_attention: list[Tensor]

    def count_reusable_positions(self, features: Tensor) -> int:
        """Return the length of the prefix that `features` shares with this encoding, less its right context."""
        frame_count = min(features.shape[1], self.features.shape[1]) - 2 * PADDING_POSITIONS
        differences = (features[:, :frame_count] - self.features[:, :frame_count]).abs().mean(0)
        shared_count = int((differences < _MAX_FRAME_DIFFERENCE).cumprod(0).sum()) // 2
        position_count = shared_count - RIGHT_CONTEXT_POSITIONS
        return (
            position_count - position_count % _WINDOW_STEP_POSITIONS if position_count >= _MIN_REUSED_POSITIONS else 0
        )


def _prepend_positions(cached: Tensor, position_count: int, computed: Tensor) -> Tensor:
    return torch.cat([cached[..., :position_count, :], computed], -2)


@dataclass
class DecoderCache:
    """Each decoder layer's cross-attention and self-attention keys and values, for one clip."""

    cross_attention: list[KeysAndValues]
    attention_bias: Tensor
    self_attention: Tensor
    """Shape: (layer, keys or values, 1, head, position, head width)."""
    length: int = 0

    def reset_to_prompt(self, prompt: Tensor | None = None) -> None:
        """Clear the self-attention cache, and initialize it from the prefilled cache `prompt`, if given."""
        self.length = 0
        if prompt is not None:
            self.length = prompt.shape[-2]
            self.self_attention[..., : self.length, :] = prompt

    def append_and_attend(self, layer_index: int, projected: Tensor, mask: Tensor | None) -> Tensor:
        """Cache the keys and values in `projected`, and return its queries' attention over all cached tokens."""
        cached = self.self_attention[layer_index, ..., : self.length + projected.shape[-2], :]
        cached[..., self.length :, :] = projected[1:].detach()
        # Training prefills a whole sequence at once, and needs the gradient that the cached copy lacks.
        keys, values = cached if self.length else projected[1:]
        return _compute_attention(projected[0], keys, values, mask)


def _concatenate_tensors(parts: list[Tensor]) -> Tensor:
    return torch.cat(parts) if len(parts) > 1 else parts[0]


def _build_causal_mask(row_count: int, cached_length: int, device: torch.device) -> Tensor:
    return torch.ones(row_count, cached_length + row_count, dtype=torch.bool, device=device).tril(cached_length)


def _copy_weights(module: nn.Module, dtype: torch.dtype) -> tuple[Tensor, Tensor]:
    weight, bias = (module.get_parameter(name).data.to(dtype, copy=True) for name in ("weight", "bias"))
    return weight, bias


class _LayerNorm:
    def __init__(self, norm: nn.Module, dtype: torch.dtype) -> None:
        self._weight, self._bias = _copy_weights(norm, dtype)

    def __call__(self, x: Tensor) -> Tensor:
        return layer_norm(x, self._weight.shape, self._weight, self._bias)


class _Layer:
    def __init__(
        self, layer: nn.Module, head_count: int, dtype: torch.dtype, projection_factory: ProjectionFactory
    ) -> None:
        def fuse_layers(*names: str) -> Projection:
            return projection_factory([layer.get_submodule(name) for name in names])

        self.head_count = head_count
        self.self_norm = _LayerNorm(layer.get_submodule("self_attn_layer_norm"), dtype)
        self.self_qkv = fuse_layers("self_attn.q_proj", "self_attn.k_proj", "self_attn.v_proj")
        self.self_out = fuse_layers("self_attn.out_proj")
        self.final_norm = _LayerNorm(layer.get_submodule("final_layer_norm"), dtype)
        self.up_projection, self.down_projection = fuse_layers("fc1"), fuse_layers("fc2")
        if hasattr(layer, "encoder_attn"):
            self.cross_norm = _LayerNorm(layer.get_submodule("encoder_attn_layer_norm"), dtype)
            self.cross_query = fuse_layers("encoder_attn.q_proj")
            self.cross_kv = fuse_layers("encoder_attn.k_proj", "encoder_attn.v_proj")
            self.cross_out = fuse_layers("encoder_attn.out_proj")

    def split_heads(self, x: Tensor, part_count: int) -> Tensor:
        """(position, parts * heads * width) to (parts, 1, heads, position, width)."""
        return x.view(1, len(x), part_count, self.head_count, -1).permute(2, 0, 3, 1, 4)

    def feed_forward(self, x: Tensor) -> Tensor:
        return self.down_projection(gelu(self.up_projection(self.final_norm(x))))


def _compute_attention(query: Tensor, keys: Tensor, values: Tensor, mask: Tensor | None = None) -> Tensor:
    return scaled_dot_product_attention(query, keys, values, mask).transpose(1, 2).reshape(query.shape[2], -1)


class WhisperNetwork:
    """Whisper's encoder and decoder, with fused and packed linear layers."""

    def __init__(
        self,
        model: Any,
        hardware: Hardware,
        scheduler: Scheduler,
        projection_factory: ProjectionFactory | None = None,
    ) -> None:
        """`model` is from `load_whisper` or transformers.

        `projection_factory` replaces the packed linear layers, which are not trainable.
        """
        self._scheduler = scheduler
        config, encoder, decoder = model.config, model.model.encoder, model.model.decoder
        dtype = hardware.dtype if projection_factory else select_activation_dtype(hardware)
        encoder_factory = projection_factory or partial(
            build_projection, weight_format=select_weight_format(hardware, many_rows=True)
        )
        projection_factory = projection_factory or partial(
            build_projection, weight_format=select_weight_format(hardware)
        )
        self._build_encoder_layer = partial(
            _Layer, head_count=config.encoder_attention_heads, dtype=dtype, projection_factory=encoder_factory
        )
        self._convolutions = _copy_weights(encoder.conv1, dtype), _copy_weights(encoder.conv2, dtype)
        self._encoder_positions = encoder.embed_positions.weight.data.to(dtype, copy=True)
        self._encoder = self._base_encoder = list(map(self._build_encoder_layer, encoder.layers))
        self._encoder_norm = _LayerNorm(encoder.layer_norm, dtype)
        self._embeddings = decoder.embed_tokens.weight.data.clone()
        self._decoder_positions = decoder.embed_positions.weight.data.to(dtype, copy=True)
        self._decoder = [
            _Layer(layer, config.decoder_attention_heads, dtype, projection_factory) for layer in decoder.layers
        ]
        self._decoder_norm = _LayerNorm(decoder.layer_norm, dtype)
        self._output_projection = projection_factory([model.proj_out])

    def set_adapted_layers(self, layers: Mapping[int, nn.Module]) -> None:
        """Replace encoder layers by index. The originals are kept for `bypass_adapter`."""
        self._encoder = [
            self._build_encoder_layer(layers[index]) if index in layers else layer
            for index, layer in enumerate(self._encoder)
        ]

    def encode_features(
        self,
        features: Tensor,
        max_tokens: int,
        *,
        bypass_adapter: bool = False,
        utterance: UtteranceCache | None = None,
    ) -> DecoderCache:
        """Encode `features` from `compute_spectrogram`, and return a decoder cache with capacity `max_tokens`.

        Only the positions after the reusable prefix in `utterance` are computed. They attend to the prefix, but it
        does not attend to them, so the result approximates a full encoding. It replaces the one in `utterance`.
        """
        previous = utterance.encoder_state if utterance else None
        start = (
            previous.count_reusable_positions(features) if previous and previous.bypass_adapter == bypass_adapter else 0
        )
        # The convolutions need one position of left context.
        first_position = max(0, start - 1)
        x = features[:, 2 * first_position :].to(self._encoder_positions.device, self._encoder_positions.dtype)
        for stride, weights in enumerate(self._convolutions, 1):
            x = gelu(conv1d(x, *weights, stride=stride, padding=1))
        positions, attention_bias = self._build_position_window(first_position + x.shape[1])
        x = x.T[start - first_position :].contiguous() + positions[start:]
        encoder_attention, cross_attention = [], []
        for index, layer in enumerate(self._base_encoder if bypass_adapter else self._encoder):
            self._scheduler.yield_slot()
            projected = layer.split_heads(layer.self_qkv(layer.self_norm(x)), 3)
            keys_and_values = projected[1:]
            if previous and start:
                keys_and_values = _prepend_positions(previous.self_attention[index], start, keys_and_values)
            if utterance:
                encoder_attention.append(keys_and_values.contiguous())
            keys, values = keys_and_values
            x = x + layer.self_out(_compute_attention(projected[0], keys, values, attention_bias))
            x = x + layer.feed_forward(x)
        x = self._encoder_norm(x)
        for index, layer in enumerate(self._decoder):
            keys_and_values = layer.split_heads(layer.cross_kv(x), 2)
            if previous and start:
                keys_and_values = _prepend_positions(previous.cross_attention[index], start, keys_and_values)
            cross_attention.append(keys_and_values.contiguous())
        if utterance:
            if previous and start:
                # Comparing with the features that were encoded keeps small differences from accumulating.
                features = torch.cat([previous.features[:, : 2 * start], features[:, 2 * start :]], 1)
            utterance.encoder_state = EncoderState(features, bypass_adapter, encoder_attention, cross_attention)
        head_count = self._decoder[0].head_count
        self_attention = x.new_empty(len(self._decoder), 2, 1, head_count, max_tokens, x.shape[1] // head_count)
        return DecoderCache([(keys, values) for keys, values in cross_attention], attention_bias, self_attention)

    def _build_position_window(self, length: int) -> tuple[Tensor, Tensor]:
        """Return position embeddings, and an attention bias: the log of how many positions each one represents.

        Whisper was trained on audio padded to 30 s, and loops or stops early without the padding. A few silent
        positions at increasing intervals, weighted in attention by the interval length, approximate it.
        """
        table, speech_length = self._encoder_positions, length - PADDING_POSITIONS
        steps = torch.arange(PADDING_POSITIONS + 1.0)
        edges = speech_length + torch.maximum(steps, (len(table) - speech_length) * (steps / PADDING_POSITIONS) ** 2)
        attention_bias = table.new_zeros(1, length)
        attention_bias[0, speech_length:] = edges.diff().log()
        return torch.cat([table[:speech_length], table[((edges[1:] + edges[:-1]) / 2).long()]]), attention_bias

    def prefill_tokens(self, cache: DecoderCache, tokens: list[int], *, probe: int | None = None) -> Tensor:
        """Append `tokens` to `cache`, and return the decoder's hidden state for each.

        `probe` is decoded in the same pass as if it were the only token. Its state comes last, and it is not cached.
        """
        start, end = cache.length, cache.length + len(tokens)
        x = self._embeddings[tokens] + self._decoder_positions[start:end]
        if probe is not None:
            x = torch.cat([x, self._embeddings[probe] + self._decoder_positions[:1]])
        mask = _build_causal_mask(len(x), start, x.device)
        mask[len(tokens) :, :end] = False
        states = self._run_decoder(x, [cache], [len(x)], [mask])
        cache.length = end
        return states

    def decode_step(self, steps: Sequence[tuple[DecoderCache, list[int]]]) -> list[Tensor]:
        """Append each step's tokens to its cache, and return their logits. Batching amortizes reading the weights."""
        if not steps:
            return []
        caches, row_counts = [cache for cache, _ in steps], [len(tokens) for _, tokens in steps]
        x = self._embeddings[[token for _, tokens in steps for token in tokens]]
        x = x + self._decoder_positions[[cache.length + row for cache, tokens in steps for row in range(len(tokens))]]
        masks = [
            _build_causal_mask(len(tokens), cache.length, x.device) if len(tokens) > 1 else None
            for cache, tokens in steps
        ]
        states = self._run_decoder(x, caches, row_counts, masks)
        for cache, tokens in steps:
            cache.length += len(tokens)
        return list(self.compute_logits(states).split(row_counts))

    def _run_decoder(
        self, x: Tensor, caches: Sequence[DecoderCache], row_counts: list[int], masks: Sequence[Tensor | None]
    ) -> Tensor:
        """`row_counts` divides the rows of `x` among `caches`."""
        for layer_index, layer in enumerate(self._decoder):
            projections = layer.split_heads(layer.self_qkv(layer.self_norm(x)), 3).split_with_sizes(row_counts, -2)
            attended = [
                cache.append_and_attend(layer_index, projected, mask)
                for cache, projected, mask in zip(caches, projections, masks, strict=True)
            ]
            x = x + layer.self_out(_concatenate_tensors(attended))
            queries = layer.split_heads(layer.cross_query(layer.cross_norm(x)), 1)[0].split_with_sizes(row_counts, -2)
            attended = [
                _compute_attention(query, *clip.cross_attention[layer_index], clip.attention_bias)
                for clip, query in zip(caches, queries, strict=True)
            ]
            x = x + layer.cross_out(_concatenate_tensors(attended))
            x = x + layer.feed_forward(x)
        return self._decoder_norm(x)

    def compute_logits(self, states: Tensor) -> Tensor:
        """Return the float32 vocabulary logits for each of the decoder's `states`."""
        return self._output_projection(states).float()
