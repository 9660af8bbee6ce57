"""The forward pass of a Llama model with default rotary embeddings, such as SmolLM2, for inference."""

from typing import Any, NamedTuple

import torch
from torch import Tensor
from torch.nn import functional as F

from tutor.models.runtime.checkpoint import Checkpoint, CheckpointModule, find_checkpoint_config, load_tensors

type LayerCache = tuple[Tensor, Tensor]
"""Keys and values of shape (1, head, position, head width)."""


class LlamaOutput(NamedTuple):
    """`logits` has the shape (1, position, vocabulary). `cache` has an entry for each layer."""

    logits: Tensor
    cache: list[LayerCache]


class _RmsNorm(CheckpointModule):
    def forward(self, x: Tensor) -> Tensor:
        return self.weight * F.rms_norm(x.float(), x.shape[-1:], eps=self.config.rms_norm_eps).to(x.dtype)


class _Layer(CheckpointModule):
    def forward(
        self, x: Tensor, rotation: tuple[Tensor, Tensor], mask: Tensor, cached: LayerCache | None
    ) -> tuple[Tensor, LayerCache]:
        attention, mlp, normalized = self.self_attn, self.mlp, self.input_layernorm(x)
        queries, keys, values = (
            linear(normalized).unflatten(-1, (-1, rotation[0].shape[-1])).transpose(1, 2)
            for linear in (attention.q_proj, attention.k_proj, attention.v_proj)
        )
        queries, keys = _rotate_pairs(queries, *rotation), _rotate_pairs(keys, *rotation)
        if cached:
            keys, values = torch.cat([cached[0], keys], 2), torch.cat([cached[1], values], 2)
        attended = F.scaled_dot_product_attention(queries, keys, values, mask, enable_gqa=True)
        x = x + attention.o_proj(attended.transpose(1, 2).flatten(2))
        normalized = self.post_attention_layernorm(x)
        return x + mlp.down_proj(F.silu(mlp.gate_proj(normalized)) * mlp.up_proj(normalized)), (keys, values)


def _rotate_pairs(x: Tensor, cosines: Tensor, sines: Tensor) -> Tensor:
    first_half, second_half = x.chunk(2, -1)
    return x * cosines + torch.cat([-second_half, first_half], -1) * sines


class LlamaNetwork(Checkpoint):
    """The equivalent of transformers' `LlamaForCausalLM` for one sequence, with the same call signature."""

    module_classes = {r"\w*norm": _RmsNorm, r"layers\.\d+": _Layer}  # noqa: RUF012

    def __init__(self, config: Any, tensors: dict[str, Tensor]) -> None:
        super().__init__(config, {"lm_head.weight": tensors["model.embed_tokens.weight"]} | tensors)
        self.parameter_count = sum(tensor.numel() for tensor in tensors.values())
        head_width = getattr(config, "head_dim", None) or config.hidden_size // config.num_attention_heads
        exponents = torch.arange(0, head_width, 2).float() / head_width
        self._frequencies = 1.0 / _get_rope_parameters(config)["rope_theta"] ** exponents

    def forward(
        self,
        input_ids: Tensor,
        *,
        position_ids: Tensor | None = None,
        attention_mask: Tensor | None = None,
        cache: list[LayerCache] | None = None,
        use_cache: bool = True,
        logits_to_keep: int = 0,
    ) -> LlamaOutput:
        """Continue `cache`, which is not modified. `attention_mask` is additive, and causal by default."""
        x = self.model.embed_tokens(input_ids)
        start, length = cache[0][0].shape[2] if cache else 0, input_ids.shape[1]
        positions = torch.arange(start, start + length) if position_ids is None else position_ids[0]
        angles = (positions[:, None] * self._frequencies).repeat(1, 2)
        rotation = angles.cos().to(x.dtype), angles.sin().to(x.dtype)
        if attention_mask is None:
            attention_mask = torch.ones(length, start + length, dtype=torch.bool).tril(start)
        extended_cache = []
        for index, layer in enumerate(self.model.layers):
            x, layer_cache = layer(x, rotation, attention_mask, cache[index] if cache else None)
            if use_cache:
                extended_cache.append(layer_cache)
        return LlamaOutput(self.lm_head(self.model.norm(x[:, -logits_to_keep:])), extended_cache)


def _get_rope_parameters(config: Any) -> dict[str, Any]:
    """transformers 5 moved `rope_theta` and `rope_scaling` into `rope_parameters`."""
    return getattr(config, "rope_parameters", None) or {"rope_theta": getattr(config, "rope_theta", 10_000.0)}


def find_llama_network(name: str) -> LlamaNetwork | None:
    """Return the model `name` on the CPU, in its checkpoint's dtype, or None if `LlamaNetwork` cannot run it."""
    config = find_checkpoint_config(name, "llama")
    is_supported = (
        getattr(config, "hidden_act", None) == "silu"
        and _get_rope_parameters(config).get("rope_type", "default") == "default"
        and not any(getattr(config, field, None) for field in ("rope_scaling", "quantization_config"))
    )
    return LlamaNetwork(config, load_tensors(name)) if is_supported else None
