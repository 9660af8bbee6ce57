"""English to Chinese by a Marian model, such as Helsinki-NLP/opus-mt-en-zh."""

import torch
from transformers import AutoModelForSeq2SeqLM

from tutor.errors import ModelError
from tutor.models.runtime.hardware import Hardware
from tutor.models.runtime.hub import load_cache_first, load_tokenizer
from tutor.models.scheduler import Priority, Scheduler

MAX_TOKENS = 128
TARGET_LANGUAGE_TOKEN = ">>cmn_Hans<<"
"""A multilingual model selects its target language by the first input token."""


class MarianTranslator:
    """A Translator for a Marian checkpoint, by Hub id or directory."""

    def __init__(self, name: str, hardware: Hardware, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        self._tokenizer = load_tokenizer(name)
        self._prefix = f"{TARGET_LANGUAGE_TOKEN} " if TARGET_LANGUAGE_TOKEN in self._tokenizer.get_vocab() else ""
        self._model = load_cache_first(AutoModelForSeq2SeqLM.from_pretrained, name, dtype=hardware.dtype)
        self._model.to(hardware.device).get_decoder().register_forward_pre_hook(lambda *_: self._scheduler.yield_slot())

    def translate(self, sentence: str) -> str:
        with self._scheduler.acquire_slot(Priority.FOLLOW_UP), torch.inference_mode():
            source = self._tokenizer(self._prefix + sentence, return_tensors="pt").to(self._model.device)
            if source["input_ids"].shape[1] > MAX_TOKENS:
                raise ModelError("That sentence is too long to translate.")
            tokens = self._model.generate(**source, max_length=MAX_TOKENS)[0]
        if len(tokens) >= MAX_TOKENS:
            raise ModelError("The translation model did not finish its sentence.")
        return self._tokenizer.decode(tokens, skip_special_tokens=True)
