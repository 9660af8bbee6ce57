"""A quantised chat model on llama.cpp, inside this process."""

import json
import random
import secrets
import time
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile
from pathlib import Path
from typing import Any

import torch
import xllamacpp

from tutor import metrics
from tutor.errors import ModelError
from tutor.models.chat.chat_template import ChatTemplate
from tutor.models.chat.constrained_decoding import MAX_NEW_TOKENS, MIN_PROBABILITY, TEMPERATURE
from tutor.models.protocols import Message
from tutor.models.runtime.fast_tokenizer import load_fast_tokenizer
from tutor.models.scheduler import Priority, Scheduler

CONTEXT_TOKENS = 2048
PROMPT_CACHE_MEBIBYTES = 512
TRACKED_PROMPT_COUNT = 8
PREFILL_STEP_TOKENS = 16
"""The scheduler's slot is released after each step and each decoded token, so other work waits about a second."""
MIN_LAST_STEP_TOKENS = 8
"""Every step reads all the weights, so a shorter end of a prompt is merged with the step before it."""
SPECULATIVE_STEP_TOKENS = 4
"""A step cannot be interrupted, and the end of the line is about to need the CPU."""
CONTINUATION_SIMILARITY = 0.995
"""A prompt that shares more than this with the last one, as in a decode step, continues it without a copy of the
cache. Any other has the last one saved first."""
_PREFIX_END = "\ue000"


class LlamaChat:
    """A `StreamingChatModel` from a GGUF file, with the tokenizer and chat template of the Hub model `name`.

    llama.cpp keeps the keys and values of recent prompts in memory, and reads only what follows the longest match.
    """

    capable = False

    def __init__(self, name: str, path: Path, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        self._tokenizer = load_fast_tokenizer(name)
        self._template = ChatTemplate(self._tokenizer)
        parameters = xllamacpp.CommonParams()
        parameters.model.path = str(path)
        parameters.n_ctx, parameters.cache_ram_mib = CONTEXT_TOKENS, PROMPT_CACHE_MEBIBYTES
        parameters.slot_prompt_similarity = CONTINUATION_SIMILARITY
        parameters.n_ubatch = 4 * PREFILL_STEP_TOKENS
        parameters.cpuparams.n_threads = parameters.cpuparams_batch.n_threads = torch.get_num_threads()
        # The weights are repacked for the CPU, so a mapped file would count twice in resident memory.
        parameters.load_mode = xllamacpp.llama_load_mode.LLAMA_LOAD_MODE_NONE
        parameters.warmup, parameters.verbosity = False, 0
        # The library always listens on a loopback port. The port is unused, so lock it with a random key.
        parameters.api_keys, parameters.ui, parameters.endpoint_slots = [secrets.token_hex(32)], False, False
        parameters.n_threads_http = 1
        self._server = xllamacpp.Server(parameters)
        self._recent_prompts: deque[list[int]] = deque([[]], maxlen=TRACKED_PROMPT_COUNT)

    def prefill(self, messages: Sequence[Message], priority: Priority) -> None:
        """Load `messages` into the prompt cache, up to the end of the last message's content."""
        marked = [*messages[:-1], {**messages[-1], "content": messages[-1]["content"] + _PREFIX_END}]
        text = self._template.render_prompt(marked, add_generation_prompt=True).rpartition(_PREFIX_END)[0]
        tokens = self._encode_text(text)
        start = self._prefill_whole_steps(tokens, priority, float("inf"))
        if start < len(tokens) and not self._scheduler.is_speculating:
            self._request_completion(tokens, priority, {"n_predict": 1})

    def stream(self, messages: Sequence[Message], opening: str, *, seed: int, timeout: float) -> Iterator[str]:
        """Yield the answer that continues `opening`, one token at a time."""
        with metrics.count_model_call("chat"):
            yield from self._generate_tokens(messages, opening, seed, timeout)

    def _generate_tokens(self, messages: Sequence[Message], opening: str, seed: int, timeout: float) -> Iterator[str]:
        deadline = time.monotonic() + timeout
        prompt, generated = self._template.render_prompt(messages, add_generation_prompt=True) + opening, ""
        tokens, seeds = self._encode_text(prompt), random.Random(seed)
        self._prefill_whole_steps(tokens[:-MIN_LAST_STEP_TOKENS], Priority.FOLLOW_UP, deadline, timeout)
        for _ in range(MAX_NEW_TOKENS):
            _check_deadline(deadline, timeout)
            options = {"n_predict": 1, "seed": seeds.getrandbits(31)}
            choice = self._request_completion(self._encode_text(prompt + generated), Priority.FOLLOW_UP, options)
            generated += choice["text"]
            yield choice["text"]
            if choice["finish_reason"] != "length":
                return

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
        deadline, chunks = time.monotonic() + timeout, list[str]()
        tokens = self._encode_text(self._template.render_prompt(messages, add_generation_prompt=True))
        self._prefill_whole_steps(tokens[:-1], priority, deadline, timeout)

        def collect_chunk(chunk: Any) -> bool:
            chunks.extend(choice["text"] for choice in chunk.get("choices", ()))
            return time.monotonic() >= deadline

        options = {"n_predict": MAX_NEW_TOKENS, "seed": seed % 2**31, "json_schema": dict(schema), "stream": True}
        with self._scheduler.acquire_slot(priority):
            self._track_prompt(tokens)
            self._server.handle_completions(_build_request(tokens, options), collect_chunk)
        try:
            return json.loads("".join(chunks))
        except ValueError:
            _check_deadline(deadline, timeout)
            raise ModelError("The chat model's answer is not complete JSON.") from None

    def _encode_text(self, text: str) -> list[int]:
        return self._tokenizer.encode(text, add_special_tokens=False)

    def _prefill_whole_steps(self, tokens: list[int], priority: Priority, deadline: float, timeout: float = 0.0) -> int:
        """Prefill from the end of the longest match with a recent prompt, and return the cached token count."""
        end = max(_count_common_tokens(tokens, recent) for recent in tuple(self._recent_prompts))
        step = SPECULATIVE_STEP_TOKENS if self._scheduler.is_speculating else PREFILL_STEP_TOKENS
        while end + step <= len(tokens):
            _check_deadline(deadline, timeout)
            end += step
            self._request_completion(tokens[:end], priority, {"n_predict": 1})
        return end

    def _track_prompt(self, tokens: list[int]) -> None:
        """Mirror llama.cpp's cache, in which a prompt replaces those that it extends."""
        for recent in [prompt for prompt in self._recent_prompts if prompt and prompt == tokens[: len(prompt)]]:
            self._recent_prompts.remove(recent)
        self._recent_prompts.append(tokens)

    def _request_completion(self, tokens: list[int], priority: Priority, options: dict[str, Any]) -> dict[str, Any]:
        with self._scheduler.acquire_slot(priority):
            self._track_prompt(tokens)
            response = self._server.handle_completions(_build_request(tokens, options))
        if "choices" not in response:
            raise ModelError(f"llama.cpp refused a prompt of {len(tokens)} tokens, with n_ctx={CONTEXT_TOKENS}.")
        return response["choices"][0]


def _build_request(tokens: list[int], options: dict[str, Any]) -> dict[str, Any]:
    return {"prompt": tokens, "temperature": TEMPERATURE, "min_p": MIN_PROBABILITY, "cache_prompt": True} | options


def _count_common_tokens(first: list[int], second: list[int]) -> int:
    return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], zip(first, second, strict=False)))


def _check_deadline(deadline: float, timeout: float) -> None:
    if time.monotonic() >= deadline:
        raise ModelError(f"Chat completion exceeded chat_timeout={timeout} s.")
