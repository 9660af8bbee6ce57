"""`tutor train hearing`: an adapter for Whisper's encoder. The decoder is frozen, so it learns no sentence."""

import logging
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import save_file
from torch import Tensor
from transformers import WhisperForConditionalGeneration

from tutor.audio.voice_activity import extract_speech_segments, normalize_amplitude
from tutor.evaluation.data.speechocean import Row
from tutor.models.asr.whisper_checkpoint import SpectrogramConfig, build_mel_filters
from tutor.models.asr.whisper_network import WhisperNetwork, compute_spectrogram
from tutor.models.runtime.checkpoint import find_config
from tutor.models.runtime.hardware import Hardware
from tutor.models.runtime.hub import load_cache_first, load_tokenizer
from tutor.models.scheduler import Scheduler
from tutor.training.asr.adapter import export_adapter, inject_adapter, join_trainable_layers
from tutor.training.asr.dataset import ExampleFactory, TargetWord, build_example_factories
from tutor.training.loop import fit_network

log = logging.getLogger(__name__)

_DECODER_PREFIX = "<|startoftranscript|><|en|><|transcribe|><|notimestamps|>"


def train_whisper_adapter(
    rows: Sequence[Row], model_name: str, hardware: Hardware, output_path: Path, epoch_count: int = 1
) -> None:
    """Fit an adapter for the Whisper model `model_name` to the corpus `rows`, and save it to `output_path`."""
    model = load_cache_first(WhisperForConditionalGeneration.from_pretrained, model_name, dtype=hardware.dtype)
    parameters = inject_adapter(model.to(hardware.device), seed=0)
    compute_loss = _TranscriptLoss(model_name, WhisperNetwork(model, hardware, Scheduler(), join_trainable_layers))
    fit_network(parameters, build_example_factories(rows), compute_loss, epoch_count, batch_size=6, learning_rate=6e-4)
    save_file(export_adapter(model), output_path)


class _TranscriptLoss:
    """Cross-entropy on words only. The corpus has no case or punctuation, so the loss does not constrain them."""

    def __init__(self, model_name: str, network: WhisperNetwork) -> None:
        self._network, self._tokenizer = network, load_tokenizer(model_name)
        self._extractor = SpectrogramConfig(build_mel_filters(find_config(model_name).num_mel_bins))
        self._prefix_tokens = self._encode_text(_DECODER_PREFIX)
        self._punctuation_tokens = [self._encode_text(punctuation)[0] for punctuation in (",", ".", "?", "!", "...")]
        self._rng, self._loss_history = np.random.default_rng(0), list[float]()

    def __call__(self, batch: list[ExampleFactory]) -> Tensor:
        losses = torch.stack([loss for sample_example in batch for loss in self._compute_token_losses(sample_example)])
        self._loss_history.append(losses.mean().item())
        if len(self._loss_history) % 25 == 0:
            log.info("Step %d: loss %.3f", len(self._loss_history), np.mean(self._loss_history[-25:]))
        return losses.mean()

    def _compute_token_losses(self, sample_example: ExampleFactory) -> Iterator[Tensor]:
        words, samples = sample_example(self._rng)
        samples = normalize_amplitude(samples)
        tokens, targets = self._build_targets(words)
        memory = self._network.encode_features(
            compute_spectrogram(self._extractor, [*extract_speech_segments(samples), samples][0]), len(tokens)
        )
        *word_logits, final_logits = self._network.compute_logits(
            self._network.prefill_tokens(memory, tokens)[len(self._prefix_tokens) - 1 :]
        )
        for logits, accepted_tokens in zip(word_logits, targets, strict=True):
            if accepted_tokens:
                masked_logits = logits.index_fill(
                    0, torch.tensor(self._punctuation_tokens, device=logits.device), -torch.inf
                )
                yield masked_logits.logsumexp(0) - logits[accepted_tokens].logsumexp(0)
        yield final_logits.logsumexp(0) - final_logits[
            [*self._punctuation_tokens, self._tokenizer.eos_token_id]
        ].logsumexp(0)

    def _build_targets(self, words: Sequence[TargetWord]) -> tuple[list[int], list[list[int]]]:
        """Return the decoder's input, and the accepted tokens at each position after the prefix: empty if masked."""
        tokens, targets = list(self._prefix_tokens), list[list[int]]()
        for word in words:
            word_tokens = self._encode_text(f" {word.text}")
            first_tokens = {self._encode_text(f" {text}")[0] for text in (word.text.lower(), word.text.capitalize())}
            tokens += word_tokens
            targets += (
                [[*first_tokens], *([token] for token in word_tokens[1:])]
                if word.is_supervised
                else [[]] * len(word_tokens)
            )
        return tokens, targets

    def _encode_text(self, text: str) -> list[int]:
        return self._tokenizer.encode(text, add_special_tokens=False)
