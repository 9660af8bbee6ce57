"""Uncalibrated goodness-of-pronunciation scores from any phoneme CTC model on the Hub."""

import json
import threading
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

import numpy as np
import torch
from torch import nn
from transformers import AutoFeatureExtractor, AutoModelForCTC
from transformers.utils import cached_file

from tutor.audio.decoding import RATE
from tutor.coach.pronunciation.alignment import BLANK, Alignment
from tutor.coach.pronunciation.alternatives import compute_substitution_gains
from tutor.coach.pronunciation.features import LABELS, Acoustics
from tutor.coach.pronunciation.judge import Verdict
from tutor.coach.pronunciation.recording import compute_loudness
from tutor.coach.pronunciation.substitutions import select_confident_labels
from tutor.lexicon.phonemes import convert_to_arpabet
from tutor.models.encoders.speech_encoders import HOP_SAMPLES, split_windows
from tutor.models.protocols import Samples
from tutor.models.runtime.hardware import Hardware
from tutor.models.runtime.hub import load_cache_first
from tutor.models.scheduler import Priority, Scheduler

# A vocabulary of letters covers fewer phones, because English spells several with digraphs.
_MIN_PHONE_COUNT = 32


class PlainJudge:
    """Scores a phone by its posterior probability among all substitutions and its deletion."""

    calibrated = False
    # Each frame is split in two, so that a token such as "ɑːɹ" can represent both of its phones.
    stretch = 2

    def __init__(self, name: str, hardware: Hardware, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        self._device, self._thread_state = hardware.device, threading.local()
        self._extractor = load_cache_first(AutoFeatureExtractor.from_pretrained, name)
        self._model = load_cache_first(AutoModelForCTC.from_pretrained, name).eval().to(hardware.device)
        vocabulary = json.loads(Path(load_cache_first(cached_file, name, "vocab.json")).read_text(encoding="utf-8"))
        self._half_frame_labels = np.full((2, self._model.config.vocab_size), BLANK)
        for token, index in vocabulary.items():
            if phones := _convert_token_to_phones(token):
                self._half_frame_labels[:, index] = LABELS[phones[0]], LABELS[phones[-1]]
        if len(np.unique(self._half_frame_labels)) <= _MIN_PHONE_COUNT:
            raise ValueError("its vocabulary is not English phonemes in IPA or ARPAbet")
        for layers in self._model.modules():
            for layer in layers if isinstance(layers, nn.ModuleList) else ():
                layer.register_forward_pre_hook(lambda *_: self._yield_slot())

    @torch.inference_mode()
    def listen(self, samples: Samples, priority: Priority) -> Acoustics:
        parts = []
        for window in split_windows(samples):
            inputs = self._extractor(window, sampling_rate=RATE, return_tensors="pt").to(self._device)
            with ExitStack() as self._thread_state.slot:
                self._thread_state.priority = priority
                self._yield_slot()
                probs = self._model(**inputs).logits[0].float().softmax(1).cpu().numpy()
            # Resample the model's frames to 20 ms.
            parts.append(probs[np.linspace(0, len(probs) - 1, len(window) // HOP_SAMPLES).round().astype(int)])
        merged = np.concatenate(parts) @ np.eye(len(LABELS) + 1, dtype=np.float32)[self._half_frame_labels]
        log_probs = np.log(merged.transpose(1, 0, 2).reshape(1, -1, len(LABELS) + 1) + 1e-12)
        return Acoustics(log_probs, torch.zeros(0), np.zeros(0, np.float32), compute_loudness(samples))

    def judge(self, acoustics: Acoustics, words: Sequence[str], alignment: Alignment, priority: Priority) -> Verdict:
        gains = compute_substitution_gains(acoustics.log_probs, alignment) / np.float32(self.stretch)
        phones = np.exp(-np.logaddexp.reduce(gains, axis=1))
        heard_labels = select_confident_labels(gains, alignment)
        word_scores = np.bincount(alignment.words, phones) / np.bincount(alignment.words)
        return Verdict(
            phones, heard_labels, heard_labels != alignment.labels, word_scores, word_scores.mean(), word_scores.mean()
        )

    def _yield_slot(self) -> None:
        """Release and reacquire the scheduler slot, so that higher-priority work can run between layers."""
        self._thread_state.slot.close()
        self._thread_state.slot.enter_context(self._scheduler.acquire_slot(self._thread_state.priority))


def _convert_token_to_phones(token: str) -> tuple[str, ...]:
    if token.startswith(("<", "[")):
        return ()
    symbol = token.upper().rstrip("012")
    return (symbol,) if symbol in LABELS and token.isascii() else convert_to_arpabet(token)
