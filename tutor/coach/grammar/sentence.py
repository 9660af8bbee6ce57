"""Splits a line into normalized words with character offsets, so that case and punctuation never count as errors."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from tutor.coach.grammar.morphology import get_tags, is_common_word, load_word_lists
from tutor.text.sentences import split_sentences
from tutor.text.tokenizer import is_word, tokenize_text

MAX_SEGMENT_WORD_COUNT = 36
"""A run-on sentence is split into segments of at most this many words, which keeps run time linear in length."""
CLITICS = ("'m", "'re", "'s", "'ve", "'ll", "'d")

_APOSTROPHES = str.maketrans("’´`", "'''")
_CONTRACTED = re.compile(r"(.+)('(?:m|re|s|ve|ll|d))|(i)(m|ve)|(that|what|there|where|he|she)(s)|(you|they)(re|ve)")
_BARE_NEGATIVE = re.compile(r"(do|does|did|is|are|was|were|ca|could|would|should|have|has|had|wo)nt")
_QUESTION_OPENER = re.compile(
    r"wh(?:at|ere|en|o|y|ich|ose)|how|(?:do|does|did|is|are|was|were|can|could|would|will|should|shall|may|has|have)"
    r" (?:i|you|he|she|it|we|they|there|this|that|your)"
)
_QUOTED = re.compile(r'["“][^"“”]{1,80}["”]|(?<!\w)[\'‘][^\'‘’]{1,80}[\'’](?!\w)')


@dataclass(frozen=True)
class Word:
    """A normalized token and its character offsets in the line."""

    text: str
    """Lowercase, except for "I" and names, with any missing apostrophe restored."""
    start: int
    end: int
    is_frozen: bool = False
    """True for a name, a number, a quotation or an already corrected word, which no edit may change."""

    @property
    def is_punctuation(self) -> bool:
        """Whether the token is not a word."""
        return not is_word(self.text)


def parse_sentences(line: str) -> Iterator[list[Word]]:
    """Yield the words of each sentence of `line`, ending in "." or "?", which may have zero width in the line."""
    # Tokenizers reject lone surrogates.
    line = re.sub(r"[\ud800-\udfff]", " ", line)
    quotations = [match.span() for match in _QUOTED.finditer(line)]
    position = 0
    for sentence in split_sentences(line):
        start = line.index(sentence, position)
        position = start + len(sentence)
        words = list(_tokenize_words(line, start, position))
        words = [
            replace(word, is_frozen=True)
            if any(quote_start <= word.start < quote_end for quote_start, quote_end in quotations)
            else word
            for word in words
        ]
        for segment in _split_long_sentence(words):
            if not all(word.is_punctuation for word in segment):
                yield _add_final_punctuation(segment)


def is_attached(text: str) -> bool:
    """Return whether the token `text` is written without a preceding space."""
    return text in CLITICS or text[0] in ",.!?;:)%"


def add_spacing(texts: Sequence[str]) -> list[str]:
    """Return the tokens `texts` as written: with any preceding space, and capitalized at the start of a sentence."""
    written = [
        capitalize_first(text) if previous in (".", "?") else text
        for previous, text in zip([".", *texts], texts, strict=False)
    ]
    return [written[0], *(text if is_attached(text) else f" {text}" for text in written[1:])]


def capitalize_first(text: str) -> str:
    """Return `text` with its first character in upper case and the rest unchanged."""
    return text[:1].upper() + text[1:]


def _tokenize_words(line: str, start: int, end: int) -> Iterator[Word]:
    tokens = tokenize_text(line, start, end)
    # In "I WANT TEA" and "I Want Some Green Tea", capitals do not indicate names.
    alphabetic_texts = [token.text for token in tokens if token.text[0].isalpha()]
    capitals_mean_names = len(alphabetic_texts) < 3 or not all(text[0].isupper() for text in alphabetic_texts)
    for index, token in enumerate(tokens):
        text = token.text.translate(_APOSTROPHES)
        lowercase = text.lower()
        parts = _split_contraction(lowercase, tokens[index + 1].text.lower() if index + 1 < len(tokens) else ".")
        stem = f"{lowercase[:-1]}'t" if _BARE_NEGATIVE.fullmatch(lowercase) else parts[0]
        is_common = is_common_word(stem)
        is_all_caps = text.isupper() and len(text) > 2
        is_name = (
            text[0].isupper()
            and stem != "i"
            and (not is_common or (index > 0 and capitals_mean_names and not is_all_caps))
        )
        normalized = text[: len(parts[0])] if is_name else "I" if stem == "i" else stem
        split_offset = token.start + len(parts[0]) if len(parts) > 1 else token.end
        yield Word(normalized, token.start, split_offset, is_name or not (stem.isascii() and stem[0].isalpha()))
        if len(parts) > 1:
            yield Word(f"'{parts[1].lstrip(chr(39))}", split_offset, token.end)


def _split_contraction(word: str, following: str) -> list[str]:
    """Return `[word]`, or the two halves of a contraction written with or without its apostrophe."""
    word_lists, next_tags = load_word_lists(), get_tags(following)
    starts_no_noun = (
        following in word_lists["function"] | word_lists["be"] | word_lists["degree"] or "NN" not in next_tags
    )
    if word == "its" and starts_no_noun and following not in ("own", "most") and "NNS" not in next_tags:
        return ["it", "s"]
    if word in ("lets", "ill", "id") and "VB" in next_tags and following not in ("card", "number", "is"):
        return ["let", "s"] if word == "lets" else ["i", word[1:]]
    match = _CONTRACTED.fullmatch(word)
    return [part for part in match.groups() if part] if match else [word]


def _split_long_sentence(words: list[Word]) -> Iterator[list[Word]]:
    start = 0
    while len(words) - start > MAX_SEGMENT_WORD_COUNT:
        candidate_indices = range(start + MAX_SEGMENT_WORD_COUNT, start + MAX_SEGMENT_WORD_COUNT // 3, -1)
        comma_indices = [index for index in candidate_indices if words[index - 1].text in (",", ";")]
        conjunction_indices = [
            index for index in candidate_indices if words[index].text in ("and", "but", "so", "because")
        ]
        split_index = (comma_indices or conjunction_indices or candidate_indices)[0]
        segment = words[start:split_index]
        if not comma_indices and not conjunction_indices:
            # Freeze the words next to an arbitrary split, because they have lost their context.
            segment[-4:] = [replace(word, is_frozen=True) for word in segment[-4:]]
            words[split_index : split_index + 4] = [
                replace(word, is_frozen=True) for word in words[split_index : split_index + 4]
            ]
        yield segment
        start = split_index
    yield words[start:]


def _add_final_punctuation(words: list[Word]) -> list[Word]:
    last_index = max(index for index, word in enumerate(words) if not word.is_punctuation)
    closing = "".join(word.text for word in words[last_index + 1 :])
    opening = [word.text.lower() for word in words[:2]]
    is_question = _QUESTION_OPENER.fullmatch(opening[0]) or _QUESTION_OPENER.fullmatch(" ".join(opening))
    mark = "?" if "?" in closing or "？" in closing or (is_question and not {*closing} & {*".!"}) else "."
    return [*words[: last_index + 1], Word(mark, words[last_index].end, words[last_index].end, is_frozen=True)]
