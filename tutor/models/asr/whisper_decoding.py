"""Greedy decoding that verifies a draft, its hypothesis, and checks for decoding failures."""

import math
import re
from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass, field
from statistics import fmean

from torch import Tensor

from tutor.models.asr.whisper_network import DecoderCache
from tutor.models.protocols import HeardWord
from tutor.text.tokenizer import CHINESE_CHARACTER_RANGE

type TokenDecoder = Callable[[list[int]], str]
type DecodingSteps[T] = Generator[tuple[DecoderCache, list[int]], Tensor, T]
"""A coroutine that yields a cache and the decoder's next input tokens, and is sent a row of logits for each."""

# A step over this many tokens costs about three single steps, which bounds the cost of a wrong draft.
_MAX_PROPOSED_TOKENS = 20
# How far from its own index a token is looked for in the draft.
_MAX_DRAFT_OFFSET = 4
_CHINESE_CHARACTER = re.compile(rf"[{CHINESE_CHARACTER_RANGE}]")
_LATIN_WORD = re.compile(r"[A-Za-z']+")
# Short repeats are legitimate ("no, no, no"), so a loop needs at least this many repeats and tokens.
_MIN_LOOP_REPEATS, _MIN_LOOP_TOKENS = 3, 16
_MIN_ECHOED_TERMS = 4
_MIN_CONTINUATION_PROBABILITY = 0.001


@dataclass
class Hypothesis:
    """The tokens of one decoding pass, and the log-probability of each."""

    tokens: list[int] = field(default_factory=list)
    log_probabilities: list[float] = field(default_factory=list)
    is_truncated: bool = False
    """Decoding was stopped by a repetition loop or by the token limit."""
    continuation_tokens: list[int] = field(default_factory=list)
    """The alternatives to the end token that have at least `_MIN_CONTINUATION_PROBABILITY`."""

    @property
    def confidence(self) -> float:
        """The geometric mean of the token probabilities, or 0 if there are no tokens."""
        return math.exp(fmean(self.log_probabilities)) if self.tokens else 0.0

    def has_stopped_early(self, seconds: float) -> bool:
        """Whether a clip of 2 s or more gave under one token per second, too few even for slow trimmed speech."""
        return seconds >= 2 and len(self.tokens) < seconds

    def trim_repetition(self) -> bool:
        """If the tokens end in a loop, keep one period of it and return True."""
        for period in range(1, len(self.tokens) // _MIN_LOOP_REPEATS + 1):
            repeats = max(_MIN_LOOP_REPEATS, math.ceil(_MIN_LOOP_TOKENS / period))
            if self.tokens[-period * repeats :] == self.tokens[-period:] * repeats:
                del self.tokens[-period * (repeats - 1) :], self.log_probabilities[-period * (repeats - 1) :]
                return True
        return False

    def build_words(self, decode: TokenDecoder) -> tuple[HeardWord, ...]:
        """Return each word with the minimum probability of its non-punctuation tokens."""
        groups: list[list[int]] = []
        for index, token in enumerate(self.tokens):
            if not groups or decode([token]).startswith(" "):
                groups.append([])
            groups[-1].append(index)
        words = []
        for group in groups:
            word_indices = [index for index in group if re.search(r"[\w\ufffd]", decode([self.tokens[index]]))]
            if text := decode([self.tokens[index] for index in group]).replace("\ufffd", "").strip():
                words.append(
                    HeardWord(text, math.exp(min(self.log_probabilities[index] for index in word_indices or group)))
                )
        return tuple(words)


def decode_greedily(
    cache: DecoderCache,
    logits: Tensor,
    max_tokens: int,
    suppression_mask: Tensor,
    end_token: int,
    draft_tokens: Sequence[int] = (),
) -> DecodingSteps[Hypothesis]:
    """Decode from `logits`, those of the last token in `cache`.

    Each step also evaluates the next `draft_tokens`, and keeps those that greedy decoding selects.
    """
    hypothesis, proposed_tokens, rows = Hypothesis(), list[int](), logits[None]
    while True:
        for index, row in enumerate(rows):
            log_probabilities = (row + suppression_mask).log_softmax(-1)
            token = int(log_probabilities.argmax())
            if token == end_token:
                log_probabilities[end_token] = -math.inf
                is_plausible = log_probabilities >= math.log(_MIN_CONTINUATION_PROBABILITY)
                hypothesis.continuation_tokens = is_plausible.nonzero()[:, 0].tolist()
                return hypothesis
            hypothesis.tokens.append(token)
            hypothesis.log_probabilities.append(float(log_probabilities[token]))
            if hypothesis.trim_repetition() or len(hypothesis.tokens) >= max_tokens:
                hypothesis.is_truncated = True
                return hypothesis
            if proposed_tokens[index : index + 1] != [token]:
                cache.length -= len(proposed_tokens) - index
                break
        proposed_tokens = propose_tokens(hypothesis.tokens, draft_tokens)[: max_tokens - len(hypothesis.tokens)]
        rows = yield cache, [hypothesis.tokens[-1], *proposed_tokens]


def propose_tokens(tokens: Sequence[int], draft_tokens: Sequence[int]) -> list[int]:
    """Return what follows the last of `tokens` in `draft_tokens`, at its nearest occurrence. Empty if it has none."""
    last_index = len(tokens) - 1
    for offset in sorted(range(-_MAX_DRAFT_OFFSET, _MAX_DRAFT_OFFSET + 1), key=abs):
        if 0 <= (index := last_index + offset) < len(draft_tokens) and draft_tokens[index] == tokens[-1]:
            return list(draft_tokens[index + 1 : index + 1 + _MAX_PROPOSED_TOKENS])
    return []


def compute_chinese_ratio(text: str) -> float:
    """Return the fraction of the words of `text` that are Chinese, counting two characters as a word."""
    chinese_count = len(_CHINESE_CHARACTER.findall(text)) / 2
    return chinese_count and chinese_count / (chinese_count + len(_LATIN_WORD.findall(text)))


def is_prompt_echo(text: str, vocabulary: Sequence[str]) -> bool:
    """Whether `text` contains `_MIN_ECHOED_TERMS` consecutive terms of `vocabulary`, in order."""

    def normalize_words(words: str) -> str:
        return " ".join(["", *re.findall(r"\w+", words.lower()), ""])

    normalized_text = normalize_words(text)
    starts = range(len(vocabulary) - _MIN_ECHOED_TERMS + 1)
    return any(
        normalize_words(" ".join(vocabulary[start : start + _MIN_ECHOED_TERMS])) in normalized_text for start in starts
    )
