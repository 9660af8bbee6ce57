"""`tutor train parser`: fits the cross-encoder's adapter to the labelled turns of the training scenes."""

import random
from collections.abc import Iterable
from pathlib import Path

import torch
from safetensors.torch import save_file
from transformers import AutoModelForSequenceClassification

from tutor.models.encoders.cross_encoder import PairTokenizer
from tutor.models.protocols import Embedder
from tutor.models.runtime.hardware import Hardware
from tutor.models.runtime.hub import load_cache_first
from tutor.models.runtime.projection import select_weight_format
from tutor.scene.schema import Scene
from tutor.training.parser.adapter import TokenizedExample, fit_adapter
from tutor.training.parser.examples import ExampleSampler, ParserExample

EXAMPLE_COUNT = 14_000
"""About one and a half epochs."""


def sample_examples(scenes: Iterable[Scene], embedder: Embedder, example_count: int) -> list[ParserExample]:
    """Return `example_count` examples from successive shuffled epochs, with a fixed seed."""
    samplers, rng, examples = (
        [ExampleSampler(scene, embedder) for scene in scenes],
        random.Random(0),
        list[ParserExample](),
    )
    while len(examples) < example_count:
        epoch = [example for sampler in samplers for example in sampler.sample_epoch(rng)]
        examples += rng.sample(epoch, len(epoch))
    return examples[:example_count]


def tokenize_example(example: ParserExample, tokenizer: PairTokenizer) -> TokenizedExample:
    """Return the token ids and labels of `example`."""
    return TokenizedExample(
        tokenizer.encode_premise(example.question, example.line),
        tokenizer.encode_statements(list(example.statements)),
        list(example.statements.values()),
    )


def train_parser(examples: list[ParserExample], base_model: str, hardware: Hardware, output_path: Path) -> None:
    """Fit an adapter of `base_model` to `examples` on `hardware`, and write it to `output_path`."""
    tokenizer = PairTokenizer(base_model)
    model = load_cache_first(AutoModelForSequenceClassification.from_pretrained, base_model, dtype=torch.float32).to(
        hardware.device
    )
    tokenized = [tokenize_example(example, tokenizer) for example in examples]
    weight_format = select_weight_format(hardware, many_rows=True)
    save_file(fit_adapter(model, tokenized, tokenizer.cls_id, tokenizer.sep_id, weight_format), output_path)
