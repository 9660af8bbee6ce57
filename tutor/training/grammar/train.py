"""Trains the error tagger on correct sentences with injected errors, then on the learner corpus."""

import gzip
import logging
import random
import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import batched
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor
from transformers import AutoModelForMaskedLM

from tutor.coach.grammar.labels import CHANGES, INSERTIONS
from tutor.coach.grammar.sentence import add_spacing
from tutor.models.encoders.error_tagger import TaggerHead, TaggerNetwork
from tutor.models.encoders.masked_words import WordTokenizer
from tutor.models.runtime.hardware import Hardware
from tutor.models.runtime.hub import load_cache_first
from tutor.models.runtime.projection import select_weight_format
from tutor.training.grammar.alignment import align_words
from tutor.training.grammar.corpus import CORPUS_PATH, generate_pairs, read_marked_lines
from tutor.training.grammar.error_injection import LabelledWord, generate_example
from tutor.training.grammar.fine_tuning import compute_loss, encode_labels, fine_tune_network

log = logging.getLogger(__name__)

SHARD_COUNT = 12
SENTENCES_PER_SHARD = 8000
WORDS_PER_BATCH = 768
LINES_PER_ENCODER_BATCH = 24
EPOCH_COUNT = 3
FINE_TUNING_EPOCH_COUNT = 2
HELD_OUT_MODULUS = 20

type Batch = tuple[Tensor, Tensor]


def read_sentences(files: Sequence[Path], held_out: bool = False) -> list[str]:
    """Return the training lines of the gzipped text `files`, or if `held_out` those for measuring false positives."""
    lines = {line.strip() for file in files for line in gzip.decompress(file.read_bytes()).decode().splitlines()}
    return sorted(
        line for line in lines if line[:1].isalpha() and (zlib.crc32(line.encode()) % HELD_OUT_MODULUS == 0) == held_out
    )


def train_error_tagger(
    files: Sequence[Path], cache_directory: Path, output_path: Path, encoder_name: str, hardware: Hardware
) -> None:
    """Train the head on `files`, then the head and an adapter on the learner corpus, and save both to `output_path`.

    Encoded shards are cached in `cache_directory`, so an interrupted run resumes.
    """
    sentences, network = read_sentences(files), create_network(encoder_name, hardware)
    cache_directory.mkdir(parents=True, exist_ok=True)
    paths = [cache_directory / f"{shard_index}.safetensors" for shard_index in range(SHARD_COUNT)]
    for shard_index, path in enumerate(paths):
        if not path.exists():
            log.info("Encoding shard %d of %d", shard_index + 1, SHARD_COUNT)
            save_file(encode_shard(sentences, shard_index, network), path)
    network.head = fit_tagger_head(paths, hardware)
    epochs = [label_corpus(read_marked_lines(CORPUS_PATH), epoch) for epoch in range(FINE_TUNING_EPOCH_COUNT)]
    save_file(fine_tune_network(network, epochs, select_weight_format(hardware, many_rows=True)), output_path)


def create_network(encoder_name: str, hardware: Hardware) -> TaggerNetwork:
    """Return an untrained float32 tagger on the encoder `encoder_name`."""
    base_model = load_cache_first(AutoModelForMaskedLM.from_pretrained, encoder_name, dtype=torch.float32).base_model
    return TaggerNetwork(base_model, WordTokenizer(encoder_name), len(CHANGES) + len(INSERTIONS)).to(hardware.device)


def label_corpus(marked_lines: Sequence[str], epoch: int) -> list[list[LabelledWord]]:
    """Return the labelled words of `marked_lines`, and of their variants for `epoch`."""
    return [align_words(*pair) for line in marked_lines for pair in generate_pairs(line, epoch)]


@torch.no_grad()
def encode_shard(sentences: Sequence[str], shard_index: int, network: TaggerNetwork) -> dict[str, Tensor]:
    """Return the word vectors and labels of shard `shard_index` of `sentences`, grouped by sentence length."""
    order = random.Random(0).sample(range(len(sentences)), len(sentences))
    rng = random.Random(shard_index)
    examples_by_length: dict[int, list[list[LabelledWord]]] = defaultdict(list)
    for position in range(shard_index * SENTENCES_PER_SHARD, (shard_index + 1) * SENTENCES_PER_SHARD):
        words = generate_example(sentences, order[position % len(order)], rng)
        examples_by_length[len(words)].append(words)
    tensors = {}
    for length, group in examples_by_length.items():
        lines = [add_spacing([word.text for word in words]) for words in group]
        batches = [network.encode_sentences(batch) for batch in batched(lines, LINES_PER_ENCODER_BATCH)]
        tensors[f"words.{length}"] = torch.cat(batches).bfloat16().cpu()
        tensors[f"labels.{length}"] = torch.stack([encode_labels(words) for words in group])
    return tensors


def fit_tagger_head(shard_paths: Sequence[Path], hardware: Hardware) -> TaggerHead:
    """Return a `TaggerHead` fitted to the encoded shards at `shard_paths`."""
    torch.manual_seed(0)
    batches = [batch for path in shard_paths for batch in _split_batches(load_file(path))]
    head = TaggerHead(batches[0][0].shape[-1], len(CHANGES) + len(INSERTIONS)).to(hardware.device)
    sample = torch.cat([words.flatten(0, 1) for words, _ in batches[:100]]).float()
    head.mean.copy_(sample.mean(0))
    head.scale.copy_(1 / sample.std(0))
    optimizer = torch.optim.AdamW(head.parameters(), weight_decay=0.1, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimizer, 1.5e-3, total_steps=EPOCH_COUNT * len(batches), pct_start=0.1
    )
    for epoch in range(EPOCH_COUNT):
        total_loss = 0.0
        for index in torch.randperm(len(batches)).tolist():
            words, labels = (tensor.to(hardware.device) for tensor in batches[index])
            with torch.autocast(words.device.type, torch.bfloat16, enabled=hardware.dtype == torch.bfloat16):
                logits = head(words if hardware.dtype == torch.bfloat16 else words.float())
            loss = compute_loss(logits, labels) / WORDS_PER_BATCH
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
            schedule.step()
            total_loss += loss.item()
        log.info("Epoch %d: loss %.4f", epoch + 1, total_loss / len(batches))
    return head


def _split_batches(shard: dict[str, Tensor]) -> Iterator[Batch]:
    for name, words in shard.items():
        if name.startswith("words.") and len(words) >= 8:
            batch_count = -(-words.shape[0] * words.shape[1] // WORDS_PER_BATCH)
            labels = shard[name.replace("words", "labels")]
            yield from (
                (words[batch_index::batch_count], labels[batch_index::batch_count])
                for batch_index in range(batch_count)
            )
