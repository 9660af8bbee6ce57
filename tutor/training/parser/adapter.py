"""Fits a low-rank adapter of the shared-premise cross-encoder."""

import logging
import random
from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn

from tutor.models.encoders.shared_premise import TokenIds, compute_logits, pack_batch, project_positions
from tutor.models.runtime.projection import WeightFormat
from tutor.training.lora import add_adapter, export_adapter

log = logging.getLogger(__name__)

RANK = 24
BATCH_SIZE = 8
LEARNING_RATE = 1e-3
FROZEN_SHARE = 0.25
"""The share of the encoder's layers, from the bottom, that is not adapted and so needs no backward pass."""


class TokenizedExample(NamedTuple):
    """A tokenized premise, with its hypotheses and the label of each."""

    premise: TokenIds
    hypotheses: Sequence[TokenIds]
    labels: Sequence[bool]


def fit_adapter(
    model: Any, examples: Sequence[TokenizedExample], cls_id: int, sep_id: int, weight_format: WeightFormat
) -> dict[str, Tensor]:
    """Train `model` in place for one pass over `examples`, and return the trained tensors in float16.

    An adapted layer has `NAME.lora_A` and `NAME.lora_B`, whose product B @ A is added to its weight. Every other
    tensor replaces the parameter of its name. The frozen weights are multiplied in `weight_format`, as at inference.
    """
    torch.manual_seed(0)
    layer_count = model.config.num_hidden_layers
    indices = "|".join(map(str, range(int(FROZEN_SHARE * layer_count), layer_count)))
    adapted_pattern = rf"deberta\.encoder\.layer\.(?:{indices})\..*"
    trainable_parameters = add_adapter(
        model,
        RANK,
        rf"{adapted_pattern}(?:_proj|dense)|pooler\.dense",
        f"{adapted_pattern}LayerNorm|classifier",
        weight_format,
    )
    batches = _batch_by_length(examples)
    optimizer = torch.optim.AdamW(trainable_parameters.values(), LEARNING_RATE, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimizer, LEARNING_RATE, total_steps=len(batches) + 1, pct_start=0.05, anneal_strategy="linear"
    )
    # Dropout stays off: it is slow on a CPU, and so few passes do not overfit.
    model.eval()
    for step, batch in enumerate(batches):
        packed = pack_batch([(example.premise, example.hypotheses) for example in batch], cls_id, sep_id, model.device)
        labels = torch.tensor([label for example in batch for label in example.labels], device=model.device)
        with torch.autocast("cuda", torch.bfloat16, enabled=model.device.type == "cuda"):
            logits = compute_logits(model, packed, project_positions(model))
        loss = nn.functional.binary_cross_entropy_with_logits(logits, labels.float())
        optimizer.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(trainable_parameters.values(), 1.0)
        optimizer.step()
        schedule.step()
        if step % 50 == 0:
            log.info("Step %d of %d: loss %.4f", step, len(batches), loss.item())
    return export_adapter(trainable_parameters)


def _batch_by_length(examples: Sequence[TokenizedExample]) -> list[list[TokenizedExample]]:
    """Return batches of similar length, to reduce padding. Examples stay near their index, so epochs do not mix."""
    batches, rng = [], random.Random(0)
    for start in range(0, len(examples), 8 * BATCH_SIZE):
        pool = sorted(examples[start : start + 8 * BATCH_SIZE], key=lambda example: sum(map(len, example.hypotheses)))
        pool_batches = [pool[index : index + BATCH_SIZE] for index in range(0, len(pool), BATCH_SIZE)]
        batches += rng.sample(pool_batches, len(pool_batches))
    return batches
