"""Grammatical error detection with RoBERTa: a tagging head on its adapted layers."""

import copy
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from safetensors.torch import load_file
from torch import Tensor, nn

from tutor.models.encoders.bert_network import load_masked_model
from tutor.models.encoders.masked_words import WordTokenizer, predict_masked_words
from tutor.models.runtime.hardware import Hardware
from tutor.models.runtime.lora import merge_adapter
from tutor.models.runtime.packed_linear import pack_linear_layers
from tutor.models.scheduler import Priority, Scheduler

FEATURE_LAYERS = (3, 7, 10)
"""Lower layers best encode word form, and layers past the middle best encode contextual fit."""
HIDDEN_SIZE = 384


class TaggerHead(nn.Module):
    """Predicts edit labels from word features and their neighbours."""

    def __init__(self, feature_count: int, label_count: int) -> None:
        super().__init__()
        # A few of RoBERTa's features are far larger than the rest, so each is standardised.
        self.mean = nn.Parameter(torch.zeros(feature_count), requires_grad=False)
        self.scale = nn.Parameter(torch.ones(feature_count), requires_grad=False)
        self.narrow = nn.Linear(feature_count, HIDDEN_SIZE)
        self.neighbours = nn.ModuleList(nn.Linear(3 * HIDDEN_SIZE, HIDDEN_SIZE) for _ in range(2))
        self.dropout = nn.Dropout(0.1)
        self.labels = nn.Linear(HIDDEN_SIZE, label_count)

    def forward(self, words: Tensor) -> Tensor:
        """Map `words` of shape (sentence, word, feature) to logits of shape (sentence, word, label)."""
        state = self.narrow((words - self.mean.to(words.dtype)) * self.scale.to(words.dtype))
        for layer in self.neighbours:
            padded = nn.functional.pad(self.dropout(nn.functional.layer_norm(state, (HIDDEN_SIZE,))), (0, 0, 1, 1))
            state = state + nn.functional.gelu(layer(torch.cat([padded[:, :-2], padded[:, 1:-1], padded[:, 2:]], -1)))
        return self.labels(self.dropout(nn.functional.layer_norm(state, (HIDDEN_SIZE,))))


class TaggerNetwork(nn.Module):
    """A copy of the lower layers of `base_model`, and a head that labels each word."""

    def __init__(self, base_model: Any, tokenizer: WordTokenizer, label_count: int) -> None:
        super().__init__()
        self._tokenizer = tokenizer
        # The embeddings are never adapted, so they are shared. Other weights share memory until they are replaced.
        shared = {id(weight): nn.Parameter(weight.data, weight.requires_grad) for weight in base_model.parameters()}
        self.encoder = copy.deepcopy(base_model, shared | {id(base_model.embeddings): base_model.embeddings})
        del self.encoder.encoder.layer[max(FEATURE_LAYERS) :]
        self.head = TaggerHead(len(FEATURE_LAYERS) * base_model.config.hidden_size, label_count)

    def encode_sentences(self, sentences: Sequence[Sequence[str]]) -> Tensor:
        """Return features of shape (sentence, word, feature). `sentences` must have equal word counts."""
        word_tokens = self._tokenizer.tokenize_words(sentences)
        tokens, mask = self._tokenizer.build_batch(word_tokens, self.encoder.device)
        hidden = self.encoder(tokens, mask, output_hidden_states=True).hidden_states
        pooling = torch.zeros(len(sentences), len(sentences[0]), tokens.shape[1])
        for matrix, words in zip(pooling, word_tokens, strict=True):
            lengths = torch.tensor([len(word) for word in words])
            matrix[:, 1 : 1 + int(lengths.sum())] = torch.eye(len(words)).div(lengths).repeat_interleave(lengths, 1)
        return pooling.to(tokens.device) @ torch.cat([hidden[layer] for layer in FEATURE_LAYERS], -1).float()


class ErrorTagger:
    """A Tagger made of the masked language model `name`, and the adapter and head stored in `weights`."""

    def __init__(self, name: str, hardware: Hardware, scheduler: Scheduler, weights: Path) -> None:
        self._scheduler, self._tokenizer = scheduler, WordTokenizer(name)
        self._masked_model = load_masked_model(name, hardware.dtype)
        state = load_file(weights)
        self._network = TaggerNetwork(self._masked_model.base_model, self._tokenizer, len(state["head.labels.bias"]))
        merge_adapter(self._network, state)
        self._network.to(hardware.device).eval()
        self._masked_model.to(hardware.device)
        for layer in [*self._masked_model.base_model.encoder.layer, *self._network.encoder.encoder.layer]:
            layer.register_forward_pre_hook(lambda *_: scheduler.yield_slot())
        pack_linear_layers(nn.ModuleList([self._masked_model, self._network.encoder]), hardware)

    def logits(self, words: Sequence[str], priority: Priority) -> NDArray[np.float32]:
        with self._scheduler.acquire_slot(priority), torch.inference_mode():
            return self._network.head(self._network.encode_sentences([words]))[0].cpu().numpy()

    def guesses(self, words: Sequence[str], places: Sequence[int], priority: Priority) -> list[dict[str, float]]:
        with self._scheduler.acquire_slot(priority), torch.inference_mode():
            return predict_masked_words(self._masked_model, self._tokenizer, words, places)
