"""Constrained decoding of JSON that matches a schema."""

import json
from collections.abc import Mapping
from typing import Any

import torch
from llguidance import LLMatcher, LLTokenizer

from tutor.errors import ModelError

MAX_NEW_TOKENS = 256
TEMPERATURE = 0.3
MIN_PROBABILITY = 0.1
"""The min-p threshold: tokens below this fraction of the top probability are never sampled."""
FREE_TEXT_VOCABULARY_RATIO = 0.1
"""A position is free text if more than this fraction of the vocabulary is allowed, and otherwise a choice."""
_CLOSING_CHARACTERS = '".]},0'


class JsonConstrainedDecoder:
    """Decodes one JSON object. The grammar supplies forced tokens, and the model's logits select the rest."""

    def __init__(self, tokenizer: LLTokenizer, schema: Mapping[str, Any], seed: int) -> None:
        grammar = LLMatcher.grammar_from_json_schema(
            json.dumps(schema), overrides={"whitespace_flexible": False, "item_separator": ", ", "key_separator": ": "}
        )
        self._matcher = LLMatcher(tokenizer, grammar, log_level=0)
        self._tokenizer = tokenizer
        self._generator = torch.Generator().manual_seed(seed % 2**63)
        self.tokens: list[int] = []
        self._check_matcher()

    @property
    def is_complete(self) -> bool:
        """Whether `tokens` form a complete object."""
        return self._matcher.is_accepting()

    def append_forced_tokens(self) -> list[int]:
        """Append and return the tokens that the schema forces next."""
        return self._append_tokens(self._matcher.compute_ff_tokens())

    def sample_token(self, logits: torch.Tensor) -> list[int]:
        """Append and return one allowed token: sampled in free text, and the argmax in an enum, key or number."""
        allowed = self._compute_allowed_tokens()
        scores = logits.float().cpu().nan_to_num()[allowed]
        if len(allowed) <= FREE_TEXT_VOCABULARY_RATIO * len(logits):
            return self._append_tokens([int(allowed[scores.argmax()])])
        weights = ((scores - scores.max()) / TEMPERATURE).exp()
        candidates = (weights >= MIN_PROBABILITY).nonzero()[:, 0]
        return self._append_tokens(
            [int(allowed[candidates[torch.multinomial(weights[candidates], 1, generator=self._generator)]])]
        )

    def append_closing_token(self) -> None:
        """Append one token that moves towards the end of the object, without the model."""
        for character in _CLOSING_CHARACTERS:
            token = self._tokenizer.greedy_tokenize(character)
            if self._matcher.validate_tokens(token):
                self._append_tokens(token)
                return
        self.sample_token(torch.zeros(self._tokenizer.vocab_size))

    def parse_output(self) -> dict[str, Any]:
        """Return `tokens` parsed as JSON."""
        return json.loads(self._tokenizer.decode_str(self.tokens), strict=False)

    def _compute_allowed_tokens(self) -> torch.Tensor:
        mask = torch.frombuffer(bytearray(self._matcher.compute_logit_bias()), dtype=torch.uint8)
        self._check_matcher()
        return mask.nonzero()[:, 0]

    def _append_tokens(self, tokens: list[int]) -> list[int]:
        self._matcher.consume_tokens(tokens)
        self._check_matcher()
        self.tokens += tokens
        return tokens

    def _check_matcher(self) -> None:
        if self._matcher.is_error():
            # Later lines of the error quote the output so far, which may contain learner text.
            raise ModelError(f"The JSON schema cannot be followed: {self._matcher.get_error().splitlines()[0]}")
