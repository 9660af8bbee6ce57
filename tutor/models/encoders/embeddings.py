"""Sentence embeddings from any transformers encoder, mean-pooled."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch.nn.utils.rnn import pad_sequence

from tutor.models.encoders.bert_network import load_encoder
from tutor.models.runtime.checkpoint import WEIGHTS_FILE
from tutor.models.runtime.fast_tokenizer import load_fast_tokenizer
from tutor.models.runtime.hardware import Hardware
from tutor.models.runtime.hub import find_model_file
from tutor.models.scheduler import Priority, Scheduler

BATCH_SIZE = 32
MAX_TOKENS = 96


class SentenceEmbedder:
    """An Embedder for a transformers encoder, by Hub id or directory."""

    def __init__(self, name: str, hardware: Hardware, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        self._tokenizer = load_fast_tokenizer(name)
        self._model = load_encoder(name, hardware.dtype).to(hardware.device).eval()
        self.fingerprint = _compute_fingerprint(name, hardware)

    @torch.inference_mode()
    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        vectors = np.empty((len(texts), self._model.config.hidden_size), dtype=np.float32)
        indices_by_length = sorted(range(len(texts)), key=lambda index: len(texts[index]))
        for start in range(0, len(texts), BATCH_SIZE):
            rows = indices_by_length[start : start + BATCH_SIZE]
            with self._scheduler.acquire_slot(Priority.FOLLOW_UP if start else Priority.REPLY):
                encoded = self._tokenizer([texts[row] for row in rows], truncation=True, max_length=MAX_TOKENS)
                token_rows = [torch.tensor(ids, device=self._model.device) for ids in encoded["input_ids"]]
                tokens = pad_sequence(token_rows, True, self._tokenizer.pad_token_id or 0)
                mask = pad_sequence([torch.ones_like(row) for row in token_rows], True)
                states = self._model(input_ids=tokens, attention_mask=mask).last_hidden_state.float() * mask[..., None]
                vectors[rows] = torch.nn.functional.normalize(states.sum(1)).cpu().numpy()
        return vectors


def _compute_fingerprint(name: str, hardware: Hardware) -> bytes | None:
    """Identify this code and the model. A file in the Hub's cache is immutable, but one in a directory is not."""
    weights_path = None if Path(name).is_dir() else find_model_file(name, WEIGHTS_FILE, can_download=False)
    return f"{weights_path} {hardware}".encode() + Path(__file__).read_bytes() if weights_path else None
