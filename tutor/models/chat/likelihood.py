"""Log-likelihoods of token sequences with shared prefixes, under a causal language model."""

from collections.abc import Iterator, Sequence
from typing import Any

import torch

MAX_TRIE_NODES = 192


def compute_log_likelihoods(model: Any, sequences: Sequence[Sequence[int]]) -> list[float]:
    """Return the log-probability of each sequence, given its first token. Shared prefixes are evaluated once."""
    totals: dict[tuple[int, ...], float] = {}
    for trie in _build_tries(sorted(set(map(tuple, sequences)))):
        totals |= _score_trie(model, trie)
    return [totals[tuple(sequence)] for sequence in sequences]


def _build_tries(sequences: list[tuple[int, ...]]) -> Iterator[dict[tuple[int, ...], int]]:
    """Yield tries of about `MAX_TRIE_NODES` nodes, each mapping a prefix to its node index."""
    trie: dict[tuple[int, ...], int] = {}
    for sequence in sequences:
        if len(trie) >= MAX_TRIE_NODES:
            yield trie
            trie = {}
        for end in range(1, len(sequence) + 1):
            trie.setdefault(sequence[:end], len(trie))
    if trie:
        yield trie


def _score_trie(model: Any, trie: dict[tuple[int, ...], int]) -> dict[tuple[int, ...], float]:
    # Leaf tokens predict nothing, so only internal nodes are passed to the model.
    parents = {path[:-1] for path in trie if len(path) > 1}
    rows = {path: row for row, path in enumerate(path for path in trie if path in parents)}
    totals: dict[tuple[int, ...], float] = {path: 0.0 for path in trie if len(path) == 1}
    if not rows:
        return totals
    mask = torch.full((len(rows), len(rows)), torch.finfo(model.dtype).min, dtype=model.dtype)
    for path, row in rows.items():
        if len(path) > 1:
            mask[row] = mask[rows[path[:-1]]]
        mask[row, row] = 0
    logits = model(
        torch.tensor([[path[-1] for path in rows]], device=model.device),
        position_ids=torch.tensor([[len(path) - 1 for path in rows]], device=model.device),
        attention_mask=mask[None, None].to(model.device),
        use_cache=False,
    ).logits[0]
    children = [path for path in trie if len(path) > 1]
    log_probabilities = logits.float().log_softmax(-1)[
        [rows[path[:-1]] for path in children], [path[-1] for path in children]
    ]
    for path, log_probability in zip(children, log_probabilities.tolist(), strict=True):
        totals[path] = totals[path[:-1]] + log_probability
    return totals
