"""Selects the grammatical completion of a sentence frame, using a language model and the grammar corrector."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Protocol

from tutor.lexicon.levels import get_cefr_level, is_english_word
from tutor.lexicon.pronouns import tag_tokens
from tutor.models.scheduler import Priority

MAX_EXPECTED_ERRORS = 0.45
"""The `max_expected_errors` of a sentence in which the corrector proposes no edit."""
WORD_BONUS = 2.0
"""Added to a candidate's log-probability for each word, since a language model favours omitting words."""
MAX_VERIFIED_CANDIDATES = 2
MAX_INSERTED_ARTICLES = 2


class CorrectedText(Protocol):
    """The member of `Correction` that verification uses."""

    @property
    def corrected(self) -> str: ...


class GrammarChecker(Protocol):
    """The members of `Corrector` that verification uses."""

    def correct_text(self, text: str) -> CorrectedText: ...

    def is_acceptable(self, text: str, *, max_expected_errors: float) -> bool: ...


@dataclass(frozen=True)
class PhraseVerifier:
    """`likelihood` returns a log-probability for each line, or zeros if there is no language model."""

    checker: GrammarChecker
    likelihood: Callable[[Sequence[str], Priority], list[float]]

    def select_phrase(self, prefix: str, candidates: Sequence[str]) -> str:
        """Return the likeliest of `candidates`, corrected, that completes `prefix` as a correct sentence, or "".

        `prefix` may be empty. Missing articles are inserted. Ties go to the earlier candidate.
        """
        variants = list(dict.fromkeys(variant for phrase in candidates for variant in _insert_articles(prefix, phrase)))
        if len(variants) > 1:
            scores = self.likelihood([_build_sentence(prefix, phrase) for phrase in variants], Priority.FOLLOW_UP)
            if any(scores):
                by_phrase = dict(zip(variants, scores, strict=True))
                variants.sort(key=lambda phrase: -by_phrase[phrase] - WORD_BONUS * len(phrase.split()))
        for phrase in variants[:MAX_VERIFIED_CANDIDATES]:
            if corrected := self._correct_phrase(prefix, phrase):
                return corrected
            masked = _mask_rare_nouns(phrase)
            if masked != phrase and self._correct_phrase(prefix, masked).lower() == masked.lower():
                return phrase
        return ""

    def _correct_phrase(self, prefix: str, phrase: str) -> str:
        sentence = self.checker.correct_text(_build_sentence(prefix, phrase)).corrected
        is_correct = sentence.startswith(prefix) and self.checker.is_acceptable(
            sentence, max_expected_errors=MAX_EXPECTED_ERRORS
        )
        return sentence.removeprefix(prefix).strip().removesuffix(".") if is_correct else ""


def _build_sentence(prefix: str, phrase: str) -> str:
    return f"{prefix} {phrase}." if prefix else f"{phrase[0].upper()}{phrase[1:]}."


def _mask_rare_nouns(phrase: str) -> str:
    """Replace each rare but listed noun, which the corrector may reject as misspelled, with a common one.

    The replacement has the same number and takes the same indefinite article.
    """
    return " ".join(
        ("office" if token.word[0] in "aeiou" else "shop") + "s" * (token.tag == "NN2") + token.text[len(token.word) :]
        if token.tag.startswith("NN") and is_english_word(token.word) and get_cefr_level(token.word) in ("C2", None)
        else token.text
        for token in tag_tokens(phrase)
    )


def _insert_articles(prefix: str, phrase: str) -> Iterator[str]:
    """Yield `phrase`, then its variants with an article before each singular noun phrase that has no determiner."""
    words, offset = phrase.split(), len(prefix.split())
    tokens = tag_tokens(f"{prefix} {phrase}")
    starts = []
    for start in range(offset, len(tokens)):
        end = start
        while end < len(tokens) and (
            tokens[end].tag[:2] in ("AJ", "NN")
            or (end == start and tokens[end].tag == "VVG" and tokens[end - 1].tag.startswith(("PR", "VV")))
        ):
            end += 1
        has_singular_head = end > start and tokens[end - 1].tag in ("NN1", "NN0")
        if has_singular_head and (start == offset or tokens[start - 1].tag.startswith(("V", "PR", "TO", "CJS", "AVP"))):
            starts.append(start - offset)
    starts = starts[:MAX_INSERTED_ARTICLES]
    options = [("", "the ", "an " if words[start][0] in "aeiou" else "a ") for start in starts]
    for articles in product(*options):
        by_index = dict(zip(starts, articles, strict=True))
        yield " ".join(by_index.get(index, "") + word for index, word in enumerate(words))
