"""A DeBERTa-v3 cross-encoder that scores many hypotheses against one premise in a single pass.

The premise is encoded once and attends only to itself. Each hypothesis attends to the premise and to itself, at the
positions that it would have alone, so its score does not depend on the other hypotheses.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn

MAX_DISTANCE = 128
"""DeBERTa's relative positions are exact up to this many tokens. Longer distances are clamped."""
LENGTH_STEP = 16
"""Lengths are padded to a multiple of this, because the integer kernels are compiled for each new shape."""
_PREMISE, _PADDING = 0, -1

TokenIds = Sequence[int]
PositionProjections = list[tuple[Tensor, Tensor]]


@dataclass(frozen=True)
class PackedBatch:
    """Tensors of shape (batch, token). `segments` is 0 in the premise, n in hypothesis n and -1 in padding."""

    token_ids: Tensor
    positions: Tensor
    segments: Tensor


def pack_batch(
    rows: Sequence[tuple[TokenIds, Sequence[TokenIds]]], cls_id: int, sep_id: int, device: torch.device
) -> PackedBatch:
    """Pack each (premise, hypotheses) row as `[CLS] premise [SEP]`, then `[CLS] hypothesis [SEP]` for each."""
    packed = []
    for premise, hypotheses in rows:
        tokens = [(token, position, _PREMISE) for position, token in enumerate([cls_id, *premise, sep_id])]
        for segment, hypothesis in enumerate(hypotheses, 1):
            tokens.append((cls_id, 0, segment))
            tokens += [(token, index, segment) for index, token in enumerate([*hypothesis, sep_id], len(premise) + 2)]
        packed.append(tokens)
    length = -(-max(map(len, packed)) // LENGTH_STEP) * LENGTH_STEP
    padded = [tokens + [(0, 0, _PADDING)] * (length - len(tokens)) for tokens in packed]
    return PackedBatch(*torch.tensor(padded, device=device).unbind(-1))


def project_positions(model: Any) -> PositionProjections:
    """For each layer, the queries and keys of the relative positions, of shape (head, width, distance)."""
    table, head_count = model.deberta.encoder.get_rel_embedding(), model.config.num_attention_heads
    table = table[len(table) // 2 - MAX_DISTANCE : len(table) // 2 + MAX_DISTANCE + 1]

    def project_table(linear: nn.Module) -> Tensor:
        return linear(table).unflatten(1, (head_count, -1)).permute(1, 2, 0)

    attentions = [layer.attention.self for layer in model.deberta.encoder.layer]
    return [(project_table(attention.query_proj), project_table(attention.key_proj)) for attention in attentions]


def compute_logits(model: Any, batch: PackedBatch, projections: PositionProjections) -> Tensor:
    """The log-odds of entailment for every hypothesis of `batch`, row by row, from a sequence classification model."""
    segments, positions = batch.segments, batch.positions
    is_premise_text = (segments == _PREMISE) & (positions > 0)
    is_visible = (segments[:, :, None] == segments[:, None]) | is_premise_text[:, None]
    span = min(MAX_DISTANCE, int(positions.max()))
    distances = (positions[:, :, None] - positions[:, None]).clamp(-span, span) + span
    window = slice(MAX_DISTANCE - span, MAX_DISTANCE + span + 1)
    states = model.deberta.embeddings(batch.token_ids).flatten(0, 1)
    layers = model.deberta.encoder.layer
    for layer, (position_queries, position_keys) in zip(layers, projections, strict=True):
        attended = _compute_attention(
            layer.attention.self,
            states,
            position_queries[..., window],
            position_keys[..., window],
            distances,
            is_visible,
        )
        if layer is layers[-1]:
            is_hypothesis_start = ((segments > _PREMISE) & (positions == 0)).flatten()
            attended, states = attended[is_hypothesis_start], states[is_hypothesis_start]
        states = layer.attention.output(attended, states)
        states = layer.output(layer.intermediate(states), states)
    logits = model.classifier(model.pooler(states[:, None])).float()
    entailment = model.config.label2id["entailment"]
    return logits[:, entailment] - logits[:, torch.arange(logits.shape[1]) != entailment].logsumexp(1)


def _compute_attention(
    attention: Any,
    states: Tensor,
    position_queries: Tensor,
    position_keys: Tensor,
    distances: Tensor,
    is_visible: Tensor,
) -> Tensor:
    """Disentangled attention: content-to-content scores, biased by content-to-position and position-to-content."""
    row_count, length, _ = distances.shape
    head_count, width, _ = position_keys.shape
    queries, keys, values = (
        linear(states).view(row_count, length, head_count, width).transpose(1, 2)
        for linear in (attention.query_proj, attention.key_proj, attention.value_proj)
    )
    scale, index = (3 * width) ** -0.5, distances[:, None].expand(-1, head_count, -1, -1)
    bias = (queries @ (scale * position_keys)).gather(-1, index)
    bias = bias + (keys @ (scale * position_queries)).mT.gather(-2, index)
    bias = bias.masked_fill_(~is_visible[:, None], -torch.inf)
    attended = nn.functional.scaled_dot_product_attention(queries, keys, values, bias, scale=scale)
    return attended.transpose(1, 2).reshape(row_count * length, -1)
