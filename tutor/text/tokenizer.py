"""The tokenizer, and the views that merge, split or normalize its tokens.

For `I'd pay £3.20, twenty-one?`:

    tokenize_text        I'd | pay | £3.20 | , | twenty-one | ?     with spans, for grammar correction
    split_words          I'd | pay | £3.20, | twenty-one?           for confidences and pronunciation scores
    list_terms           I'd | pay | £3.20 | twenty-one             for dictionary lookup
    list_lowercase_words i'd | pay | £3.20 | twenty | one           for comparing wording
    normalize_text       i would pay 3.20 twenty one                for phrase matching
"""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

CHINESE_CHARACTER_RANGE = "\u3400-\u9fff"
"""For use inside a regular expression's character class."""

# The error tagger was trained on these tokens, so a change to this pattern requires retraining it.
_TOKEN_PATTERN = r"""
      [A-Za-z]++(?=[ ,?!])                  # the commonest case, first for speed
    | https?://\S+
    | \w+(?:\.\w+)*@\w+(?:\.\w+)+           # email address
    | (?:[A-Za-z]\.){2,}                    # a.m.
    | \b(?:Mrs?|Ms|Dr|St)\.
    | [$£€¥]?\d+(?:[.,:/]\d+)*\w*(?:-\w+)*  # price, time, date or code
    | \w+(?:[-'’´`]\w+)*
    | [.!?]+ | --+ | \S
"""
# The lookahead avoids trying every alternative at each space.
_TOKEN = re.compile(rf"(?=\S)(?:{_TOKEN_PATTERN})", re.VERBOSE)
# A token merged with the tokens that complete a quantity: "50%", "20°C", "9 a.m", "at7:30", "8o'clock".
_QUANTITY_SUFFIX = r"(?i:(?<=\d)(?:[.,:]\d\w*|%|°[^\W\d_]+|\ [ap]\.?m\b)|(?<=[ap])(?<![^\W\d][ap])\.m\b|(?<=\w)'\w+)"
_MERGED_TOKEN = re.compile(rf"{_TOKEN.pattern}{_QUANTITY_SUFFIX}*", re.VERBOSE)
_DIGIT_OR_LETTER_RUN = re.compile(r"\d+(?:[.:]\d+)?%?|[^\W\d_]+(?:'[^\W\d_]+)?")
_TERM_SEPARATOR = re.compile(
    rf"""[{CHINESE_CHARACTER_RANGE}_] | [^\w$£€¥%°'\ .,:-]
    | (?<=\d)['-] | ['-](?=\d)
    | (?!(?<=\d).\d | (?<=[ap])\.m\b)[.,:]  # except in "3.20" and "a.m"
    | (?<=[a-z]{{4}})(?=\d)                 # "room101", but not the code "B12"
    """,
    re.VERBOSE | re.IGNORECASE,
)

_APOSTROPHES = str.maketrans("’‘`´ʼ", "'''''")
_CLITIC_EXPANSIONS = {"m": "am", "re": "are", "ve": "have", "ll": "will", "d": "would"}
# After any other word, "'s" is treated as a possessive and removed.
_IS_CONTRACTION_STEMS = {
    "it", "that", "what", "here", "there", "where", "how", "he", "she", "who", "when", "name", "everything",
}  # fmt: skip
_WORD_EXPANSIONS = {
    "can't": "can not", "cant": "can not", "cannot": "can not", "won't": "will not", "wont": "will not",
    "dont": "do not", "doesnt": "does not", "didnt": "did not", "isnt": "is not", "im": "i am", "ive": "i have",
    "thats": "that is", "whats": "what is", "wheres": "where is", "heres": "here is", "let's": "let us",
    "wanna": "want to", "gonna": "going to", "gimme": "give me", "lemme": "let me", "pls": "please", "plz": "please",
    "its": "it is", "thx": "thanks", "ok": "okay", "u": "you",
}  # fmt: skip


class Token(NamedTuple):
    """A substring and its character offsets in the source text."""

    text: str
    start: int
    end: int


def tokenize_text(text: str, start: int = 0, end: int | None = None) -> list[Token]:
    """Return the tokens of `text[start:end]`, with offsets into `text`. They cover every non-space character."""
    matches = _TOKEN.finditer(text, start, len(text) if end is None else end)
    return [Token(match[0], *match.span()) for match in matches]


def is_word(text: str) -> bool:
    """Return whether `text` contains a letter or a digit."""
    return text.isalnum() or any(map(str.isalnum, text))


def split_words(text: str) -> list[str]:
    """Return each run of adjacent tokens in `text` that is not only punctuation.

    Stored confidences and scores are aligned with this list by index.
    """
    # Tokens cover every non-space character, so merging adjacent ones is the same as splitting at whitespace.
    return list(filter(is_word, text.split()))


def find_words(text: str) -> list[Token]:
    """Return `split_words(text)` with offsets into `text`."""
    return _locate_substrings(text, split_words(text))


def list_terms(text: str) -> list[str]:
    """Return the words and quantities in `text` that a dictionary can list, without punctuation or Chinese."""
    return [term for token in _MERGED_TOKEN.findall(normalize_characters(text)) for term in _split_into_terms(token)]


def find_terms(text: str) -> list[Token]:
    """Return `list_terms(text)` with offsets into `normalize_characters(text)`."""
    return _locate_substrings(normalize_characters(text), list_terms(text))


@lru_cache(maxsize=256)
def list_lowercase_words(text: str) -> tuple[str, ...]:
    """Return the tokens of `text` in lower case, split at hyphens and without punctuation. Contractions are kept."""
    tokens = _TOKEN.findall(text.replace("-", " "))
    return tuple([token.lower().rstrip(".") for token in tokens if token.isalnum() or is_word(token)])


def list_normalized_words(text: str) -> list[tuple[str, str]]:
    """Return (normalized, original) for each word of `text`: "I'd" gives ("i", "I'd") and ("would", "")."""
    return [pair for token in _MERGED_TOKEN.findall(normalize_characters(text)) for pair in _normalize_token(token)]


def normalize_text(text: str) -> str:
    """Return `text` as space-separated lower-case words, with contractions expanded and no accents or punctuation."""
    return " ".join([word for word, _ in list_normalized_words(text)])


def normalize_characters(text: str) -> str:
    """Return `text` in Unicode NFKC form, with every kind of apostrophe replaced by the ASCII one."""
    if text.isascii():
        return text.replace("`", "'")
    return unicodedata.normalize("NFKC", text.translate(_APOSTROPHES))


def fold_text(text: str) -> str:
    """Return `text` in lower case and without diacritics."""
    decomposed = unicodedata.normalize("NFD", text.lower())
    return "".join(character for character in decomposed if not unicodedata.combining(character))


def _locate_substrings(text: str, substrings: list[str]) -> list[Token]:
    tokens, end = [], 0
    for substring in substrings:
        start = text.index(substring, end)
        end = start + len(substring)
        tokens.append(Token(substring, start, end))
    return tokens


@lru_cache(maxsize=20_000)
def _split_into_terms(token: str) -> tuple[str, ...]:
    return tuple(filter(is_word, _TERM_SEPARATOR.split(token)))


@lru_cache(maxsize=20_000)
def _normalize_token(token: str) -> tuple[tuple[str, str], ...]:
    return tuple(
        (word, "" if index else original)
        for original in _DIGIT_OR_LETTER_RUN.findall(token)
        for index, word in enumerate(_expand_contraction(fold_text(original)).split())
    )


def _expand_contraction(word: str) -> str:
    stem, _, clitic = word.partition("'")
    if word in _WORD_EXPANSIONS:
        return _WORD_EXPANSIONS[word]
    if word.endswith("n't"):
        return f"{word[:-3]} not"
    if clitic == "s":
        return f"{stem} is" if stem in _IS_CONTRACTION_STEMS else stem
    return f"{stem} {_CLITIC_EXPANSIONS[clitic]}" if clitic in _CLITIC_EXPANSIONS else stem + clitic
