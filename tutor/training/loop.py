"""The training loop that every small network shares."""

from collections.abc import Callable, Sequence

import torch
from torch import Tensor, nn


def fit_network[T](
    network: nn.Module,
    examples: Sequence[T],
    compute_loss: Callable[[list[T]], Tensor],
    epoch_count: int,
    batch_size: int,
    learning_rate: float,
) -> None:
    """Train `network` in place on shuffled batches of `examples`, with AdamW and a one-cycle schedule."""
    steps_per_epoch = -(-len(examples) // batch_size)
    optimizer = torch.optim.AdamW(network.parameters(), learning_rate, weight_decay=0.1, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimizer, learning_rate, total_steps=epoch_count * steps_per_epoch + 1, pct_start=0.15
    )
    network.train()
    for _ in range(epoch_count):
        for indices in torch.randperm(len(examples)).tensor_split(steps_per_epoch):
            loss = compute_loss([examples[index] for index in indices.tolist()])
            optimizer.zero_grad()
            loss.backward()
            nn.utils.clip_grad_norm_(network.parameters(), 1.0)
            optimizer.step()
            schedule.step()
    network.eval()
