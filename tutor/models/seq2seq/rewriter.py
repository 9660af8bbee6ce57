"""A sequence-to-sequence correction model from the Hub, such as a T5 that was tuned on learners' errors."""

from typing import Any

import torch
from transformers import AutoModelForSeq2SeqLM

from tutor.models.runtime.hardware import Hardware
from tutor.models.runtime.hub import load_cache_first, load_tokenizer
from tutor.models.scheduler import Priority, Scheduler

MAX_EXTRA_TOKENS = 12


class Seq2SeqRewriter:
    """A callable that returns the corrected form of a sentence. `prefix` is prepended to the model's input."""

    def __init__(self, name: str, hardware: Hardware, scheduler: Scheduler, prefix: str) -> None:
        self._scheduler = scheduler
        self._prefix = prefix
        self._tokenizer: Any = load_tokenizer(name)
        self._model: Any = load_cache_first(AutoModelForSeq2SeqLM.from_pretrained, name, dtype=hardware.dtype)
        self._model.to(hardware.device).register_forward_pre_hook(lambda *_: self._scheduler.yield_slot())

    def __call__(self, sentence: str, priority: Priority) -> str:
        with self._scheduler.acquire_slot(priority), torch.inference_mode():
            tokens = self._tokenizer(f"{self._prefix} {sentence}".strip(), return_tensors="pt")["input_ids"]
            output_ids = self._model.generate(
                tokens.to(self._model.device), max_new_tokens=tokens.shape[1] + MAX_EXTRA_TOKENS, do_sample=False
            )
            return self._tokenizer.decode(output_ids[0], skip_special_tokens=True)
