"""Fine-tunes the error tagger's head, and a low-rank adapter of its encoder, on whole lines of the learner corpus."""

import logging
import random
from collections import defaultdict
from collections.abc import Sequence

import torch
from torch import Tensor, nn

from tutor.coach.grammar.labels import CHANGES, INSERTIONS
from tutor.coach.grammar.sentence import add_spacing
from tutor.models.encoders.error_tagger import TaggerNetwork
from tutor.models.runtime.projection import WeightFormat
from tutor.training.grammar.error_injection import LabelledWord
from tutor.training.lora import add_adapter, export_adapter

log = logging.getLogger(__name__)

RANK = 16
ADAPTED_LAYERS = r"encoder\.encoder\.layer\.[3-9]\..*"
WORDS_PER_BATCH = 384
ADAPTER_LEARNING_RATE = 1.2e-3
HEAD_LEARNING_RATE = 7e-4
FEATURE_DROPOUT = 0.1

type Line = Sequence[LabelledWord]


def encode_labels(words: Sequence[LabelledWord]) -> Tensor:
    """Return the (change, insertion) label indices of each of `words`."""
    return torch.tensor([(CHANGES.index(word.change), INSERTIONS.index(word.insertion)) for word in words])


def compute_loss(logits: Tensor, labels: Tensor) -> Tensor:
    """Return the summed cross-entropy of both label groups, for tensors of shape (sentence, word, ...)."""
    groups = logits.float().flatten(0, 1).split([len(CHANGES), len(INSERTIONS)], 1)
    losses = [
        nn.functional.cross_entropy(group, targets, reduction="sum")
        for group, targets in zip(groups, labels.flatten(0, 1).T, strict=True)
    ]
    return torch.stack(losses).sum()


def fine_tune_network(
    network: TaggerNetwork, epochs: Sequence[Sequence[Line]], weight_format: WeightFormat
) -> dict[str, Tensor]:
    """Train `network` in place on the lines of each of `epochs`, and return its adapter and head in float16."""
    torch.manual_seed(0)
    rng, head = random.Random(0), network.head
    parameters = add_adapter(
        network, RANK, f"{ADAPTED_LAYERS}(?:query|key|value|dense)", f"{ADAPTED_LAYERS}LayerNorm|head", weight_format
    )
    head.mean.requires_grad = head.scale.requires_grad = False
    groups = [[value for name, value in parameters.items() if name.startswith(part)] for part in ("encoder", "head")]
    batches = [batch for lines in epochs for batch in _shuffle_batches(lines, rng)]
    optimizer = torch.optim.AdamW([{"params": group} for group in groups], fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimizer,
        [ADAPTER_LEARNING_RATE, HEAD_LEARNING_RATE],
        total_steps=len(batches) + 1,
        pct_start=0.06,
        anneal_strategy="linear",
    )
    # The encoder's dropout stays off, because it is slow on a CPU.
    network.eval().head.train()
    for step, batch in enumerate(batches):
        vectors = network.encode_sentences([add_spacing([word.text for word in words]) for words in batch])
        labels = torch.stack([encode_labels(words) for words in batch]).to(vectors.device)
        # One mask per line is much cheaper to draw than one per word.
        mask = nn.functional.dropout(torch.ones_like(vectors[:, :1]), FEATURE_DROPOUT)
        loss = compute_loss(head(head.mean + (vectors - head.mean) * mask), labels) / WORDS_PER_BATCH
        optimizer.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(parameters.values(), 1.0)
        optimizer.step()
        schedule.step()
        if step % 20 == 0:
            log.info("Fine-tuning step %d of %d: loss %.4f", step, len(batches), loss.item())
    return export_adapter(parameters)


def _shuffle_batches(lines: Sequence[Line], rng: random.Random) -> list[list[Line]]:
    """Return one epoch of batches. The lines of a batch have equal word counts."""
    by_length = defaultdict(list)
    for line in rng.sample(lines, len(lines)):
        by_length[len(line)].append(line)
    batches = []
    for length, group in by_length.items():
        batch_count = -(-length * len(group) // WORDS_PER_BATCH)
        batches += [group[index::batch_count] for index in range(batch_count)]
    return rng.sample(batches, len(batches))
