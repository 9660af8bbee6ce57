"""Word-aligned tokenization for a masked language model, and its predictions for masked words."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn

from tutor.models.runtime.fast_tokenizer import load_fast_tokenizer

MAX_TOKENS_PER_WORD = 6
CONTEXT_WORD_COUNT = 7
CANDIDATE_COUNT = 12


class WordTokenizer:
    """The tokenizer of model `name`, applied word by word. Each word includes its leading space, if any."""

    def __init__(self, name: str) -> None:
        self._tokenizer = load_fast_tokenizer(name)
        self.mask_id: int = self._tokenizer.mask_token_id

    def tokenize_words(self, sentences: Sequence[Sequence[str]]) -> list[list[list[int]]]:
        """Return the token ids of each word of each of `sentences`."""
        all_words = [word for words in sentences for word in words]
        token_ids = iter(self._tokenizer(all_words, add_special_tokens=False)["input_ids"])
        return [[next(token_ids)[:MAX_TOKENS_PER_WORD] for _ in words] for words in sentences]

    def build_batch(self, sentences: Sequence[Sequence[Sequence[int]]], device: torch.device) -> tuple[Tensor, Tensor]:
        """Return the padded token ids of `sentences` with special tokens, and the attention mask."""
        cls_id, sep_id = self._tokenizer.cls_token_id, self._tokenizer.sep_token_id
        rows = [torch.tensor([cls_id, *(token for word in words for token in word), sep_id]) for words in sentences]
        tokens = nn.utils.rnn.pad_sequence(rows, True, self._tokenizer.pad_token_id).to(device)
        return tokens, tokens != self._tokenizer.pad_token_id

    def decode_token(self, token_id: int) -> str:
        """Return the text of `token_id`."""
        return self._tokenizer.decode(token_id)


def predict_masked_words(
    model: Any, tokenizer: WordTokenizer, words: Sequence[str], indices: Sequence[int]
) -> list[dict[str, float]]:
    """Mask each of `indices` in `words`, and return the likelier words with their log-odds over the original word."""
    (word_tokens,) = tokenizer.tokenize_words([words])
    contexts = [
        (word_tokens[max(0, index - CONTEXT_WORD_COUNT) : index], word_tokens[index + 1 :][:CONTEXT_WORD_COUNT])
        for index in indices
    ]
    batch = tokenizer.build_batch([[*before, [tokenizer.mask_id], *after] for before, after in contexts], model.device)
    states = model.base_model(*batch).last_hidden_state
    mask_positions = [1 + sum(map(len, before)) for before, _ in contexts]
    logits = model.lm_head(states[range(len(indices)), mask_positions]).float()
    # A multi-token word is scored by its first token, an upper bound that favours the original word.
    original_logits = logits[range(len(indices)), [word_tokens[index][0] for index in indices], None]
    log_odds, tokens = (logits - original_logits).topk(CANDIDATE_COUNT)
    return [
        {tokenizer.decode_token(token): margin for token, margin in zip(row, margins, strict=True) if margin > 0}
        for row, margins in zip(tokens.tolist(), log_odds.tolist(), strict=True)
    ]
