"""A Hugging Face chat model that answers in schema-constrained JSON."""

import copy
import time
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import takewhile
from pathlib import Path
from typing import TYPE_CHECKING, Any

import torch
from llguidance import LLTokenizer
from safetensors.torch import load_file

from tutor import metrics
from tutor.errors import ModelError
from tutor.models.chat.chat_template import ChatTemplate
from tutor.models.chat.constrained_decoding import MAX_NEW_TOKENS, JsonConstrainedDecoder
from tutor.models.chat.likelihood import compute_log_likelihoods
from tutor.models.chat.llama_network import LayerCache, find_llama_network
from tutor.models.protocols import Message
from tutor.models.runtime.fast_tokenizer import load_fast_tokenizer
from tutor.models.runtime.hardware import Hardware
from tutor.models.runtime.hub import load_transformers_model
from tutor.models.runtime.packed_linear import list_float16_projections, pack_linear_layers
from tutor.models.runtime.projection import can_use_float16_weights
from tutor.models.scheduler import Priority, Scheduler

if TYPE_CHECKING:
    from transformers import Cache

type AnyCache = "Cache | list[LayerCache]"

MIN_CAPABLE_PARAMETER_COUNT = 1.4e9
LIKELIHOOD_PREFIX = "\nCustomer:"
"""Prepended to a scored line, so that it is evaluated as dialogue rather than prose."""
PREFIX_CACHE_SIZE = 8
PREFILL_CHUNK_TOKENS = 256
"""A long prompt is prefilled in chunks of this size, with a deadline check between them."""


class TransformersChat:
    """Any causal language model with a chat template, by Hub id or directory.

    Leading messages with a `shared` key are the same for every learner, and their keys and values are cached. Nothing
    after them outlives the call. If the first message's `tuned` value is a key of `tunings`, the keys and values in
    that file replace all the shared messages.
    """

    def __init__(self, name: str, hardware: Hardware, scheduler: Scheduler, tunings: Mapping[str, Path] = {}) -> None:
        self._scheduler = scheduler
        self._tokenizer = load_fast_tokenizer(name)
        if not self._tokenizer.chat_template:
            raise ModelError(f"{name} has no chat template. Choose an instruction-tuned model.")
        self._template = ChatTemplate(self._tokenizer)
        self._model: Any = find_llama_network(name) if hardware.device == "cpu" else None
        create_cache: Callable[[torch.Tensor], AnyCache] = _split_layer_caches
        if self._model:
            parameter_count, self._vocabulary_size = self._model.parameter_count, self._model.config.vocab_size
            # Float16 projections read the checkpoint's own dtype, so they need no converted copy.
            if not can_use_float16_weights(hardware):
                self._model.to(hardware.dtype)
            pack_linear_layers(self._model, hardware)
            self._model.to(hardware.dtype)
        else:
            # On CUDA transformers would otherwise fetch code from the Hub, and fail where that is blocked.
            self._model = load_transformers_model(
                "AutoModelForCausalLM", name, dtype=hardware.dtype, device_map=hardware.device_map, use_kernels=False
            )
            parameter_count, create_cache = self._model.num_parameters(), build_kv_cache
            self._vocabulary_size = self._model.config.get_text_config().vocab_size
            pack_linear_layers(self._model, hardware)
        self._unpacked_projections = list_float16_projections(self._model)
        self._device = self._model.device
        self.capable: bool = parameter_count >= MIN_CAPABLE_PARAMETER_COUNT
        self._prefix_cache = lru_cache(PREFIX_CACHE_SIZE)(self._prefill_prefix)
        self._tuned_caches = {
            key: create_cache(load_file(path)["keys_and_values"].to(self._device, hardware.dtype))
            for key, path in tunings.items()
        }
        for layers in (module for module in self._model.modules() if isinstance(module, torch.nn.ModuleList)):
            for layer in layers:
                layer.register_forward_pre_hook(lambda *_: self._scheduler.yield_slot())

    @metrics.count_model_call("chat")
    def complete(
        self,
        messages: Sequence[Message],
        schema: Mapping[str, Any],
        *,
        seed: int,
        timeout: float,
        priority: Priority = Priority.REPLY,
    ) -> dict[str, Any]:
        """Return a reply to `messages` that matches `schema`. Raises ModelError after `timeout` seconds."""
        # One-off work, such as compiling the chat template, does not count towards the timeout.
        self._pack_weights(priority)
        prompt = self._encode_messages(messages, add_generation_prompt=True)
        vocabulary, deadline = self._vocabulary, time.monotonic() + timeout
        decoder = JsonConstrainedDecoder(vocabulary, schema, seed)
        with self._scheduler.acquire_slot(priority), torch.inference_mode():
            _check_deadline(deadline, timeout)
            prefix = self._find_shared_prefix(messages, prompt)
            tuned_cache = self._tuned_caches.get(messages[0].get("tuned", ""))
            cache = copy.deepcopy(tuned_cache or self._prefix_cache(prefix)) if prefix else None
            pending_tokens = prompt[len(prefix) :] + decoder.append_forced_tokens()
            while not decoder.is_complete and len(decoder.tokens) < MAX_NEW_TOKENS:
                for start in range(0, len(pending_tokens), PREFILL_CHUNK_TOKENS):
                    _check_deadline(deadline, timeout)
                    logits, cache = self._run_forward(pending_tokens[start : start + PREFILL_CHUNK_TOKENS], cache)
                pending_tokens = decoder.sample_token(logits) + decoder.append_forced_tokens()
        while not decoder.is_complete:
            _check_deadline(deadline, timeout)
            decoder.append_closing_token()
        return decoder.parse_output()

    def likelihood(self, lines: Sequence[str], priority: Priority) -> list[float]:
        with self._scheduler.acquire_slot(priority), torch.inference_mode():
            texts = [self._template.escape_control_tokens(f"{LIKELIHOOD_PREFIX} {line}") for line in lines]
            return compute_log_likelihoods(self._model, self._tokenizer(texts, add_special_tokens=False)["input_ids"])

    def _pack_weights(self, priority: Priority) -> None:
        for projection in self._unpacked_projections:
            with self._scheduler.acquire_slot(priority):
                projection.pack_weights()
        self._unpacked_projections = []

    @cached_property
    def _vocabulary(self) -> LLTokenizer:
        """Built on first use, because it is slow and `likelihood` does not need it."""
        tokenizer = self._tokenizer
        return LLTokenizer(tokenizer.backend_json, n_vocab=self._vocabulary_size, eos_token=tokenizer.eos_token_id)

    def _encode_messages(self, messages: Sequence[Message], *, add_generation_prompt: bool) -> list[int]:
        text = self._template.render_prompt(messages, add_generation_prompt=add_generation_prompt)
        return self._tokenizer.encode(text, add_special_tokens=False)

    def _find_shared_prefix(self, messages: Sequence[Message], prompt: list[int]) -> tuple[int, ...]:
        shared = list(takewhile(lambda message: "shared" in message, messages))
        shared_tokens = self._encode_messages(shared, add_generation_prompt=False) if shared else []
        # Some templates end the last message differently, so keep only what the whole prompt also starts with.
        pairs = zip(shared_tokens, prompt[:-1], strict=False)
        return tuple(token for token, _ in takewhile(lambda pair: pair[0] == pair[1], pairs))

    def _prefill_prefix(self, prefix: tuple[int, ...]) -> AnyCache:
        return self._run_forward(prefix, None)[1]

    def _run_forward(self, tokens: Sequence[int], cache: AnyCache | None) -> tuple[torch.Tensor, AnyCache]:
        """Return the next-token logits, and `cache` extended with `tokens`."""
        output = self._model(torch.tensor([tokens], device=self._device), cache=cache, use_cache=True, logits_to_keep=1)
        return output.logits[0, -1], output.cache


def _split_layer_caches(keys_and_values: torch.Tensor) -> list[LayerCache]:
    return [(keys, values) for keys, values in keys_and_values]


def build_kv_cache(keys_and_values: torch.Tensor) -> "Cache":
    """Return a cache from a tensor of shape (layer, keys or values, 1, head, position, head width)."""
    from transformers import DynamicCache

    cache = DynamicCache()
    for layer_index, (keys, values) in enumerate(keys_and_values):
        cache.update(keys, values, layer_index)
    return cache


def _check_deadline(deadline: float, timeout: float) -> None:
    if time.monotonic() >= deadline:
        raise ModelError(f"Chat completion exceeded chat_timeout={timeout} s.")
