"""Detects a line in another language, and looks up exact phrases and words."""

import re

from tutor.dialogue.parse_result import Lookup, ParseResult
from tutor.dialogue.state import Intent
from tutor.lexicon.levels import is_frequent_word
from tutor.nlu.dictionary import HAN, translate_words
from tutor.scene.common import load_common_content
from tutor.scene.schema import Scene
from tutor.text.tokenizer import normalize_characters, normalize_text

MAX_KEY_WORDS = 6
AMOUNT = re.compile(r"[块十百千万]|\d\d")
"""Matches in a line that may contain a sum of money."""
_HOW_TO_SAY = r"(?:用?英[语文])?(?:应该|该|要)?(?<!不知道)(?:怎么|如何)(?:用英[语文])?(?:说|讲|表达)呢?"
_INTO_ENGLISH = r"\b(?:in|into|to) english\b"
_REQUEST_PREFIX = re.compile(
    rf"^\W*(?:(?:请问|sorry|excuse me|please)\W*)?(?:{_HOW_TO_SAY}|(?:请|帮我|麻烦)*翻译(?:一下|成英[语文]|(?=\W))"
    r"|how (?:(?:do|can|would|should) (?:i|you|we)|to) say|what(?:'s| is) the english (?:word )?for"
    rf"|what(?:'s| is)(?=.*{_INTO_ENGLISH})|(?:(?:can|could) you )?translate(?![a-z]))",
    re.IGNORECASE,
)
_REQUEST_SUFFIX = re.compile(
    rf"(?:(?<=\w)\W*这(?:句话?|个词))?(?:{_HOW_TO_SAY}|(?:请|帮我)+翻译(?:一下)?|翻译成英[语文]|的?英[语文]是什么"
    r"|how (?:(?:do|can|would|should) (?:i|you|we)|to) say(?: (?:it|that|this))?(?: in english)?"
    # "My 驾照 is not in English" is a statement.
    rf"|(?<![a-z] ){_INTO_ENGLISH})[啊呀]?\W*$",
    re.IGNORECASE,
)


def is_mostly_foreign(text: str) -> bool:
    """Whether at least half of the words in `text` are Chinese or otherwise non-ASCII."""
    words = normalize_text(text).split()
    # A Chinese word averages a little under two characters.
    chinese = sum(len(run) for run in HAN.findall(text)) / 1.7
    other = sum(not word.isascii() and not HAN.search(word) for word in words)
    return chinese + other >= max(0.5, len(re.findall(r"[a-z]+", " ".join(words))))


def is_probably_foreign(text: str) -> bool:
    """Whether `text` has four or more words, of which fewer than half are frequent in English."""
    words = normalize_text(text).split()
    return len(words) >= 4 and sum(is_frequent_word(word) or word.isdecimal() for word in words) < len(words) / 2


def is_translation_request(text: str) -> bool:
    """Whether `text` contains Chinese and asks for its English."""
    text = normalize_characters(text)
    return bool(HAN.search(text) and (_REQUEST_PREFIX.search(text) or _REQUEST_SUFFIX.search(text)))


def extract_source_text(text: str) -> str:
    """Return the words of `text` that are to be translated, without any "how do I say" around them."""
    if not is_translation_request(text):
        return text
    text = _REQUEST_SUFFIX.sub("", _REQUEST_PREFIX.sub("", normalize_characters(text)))
    return text.removeprefix("请问").strip(" ,:?\"'“”「」")


def _normalize_text(text: str) -> str:
    """Remove spaces and punctuation, for exact comparison."""
    return re.sub(r"\W+", "", normalize_characters(text)).casefold()


class Phrasebook:
    """Exact Chinese-to-English lookup in a scene's expressions, the common phrasebook and the dictionary."""

    def __init__(self, scene: Scene | None) -> None:
        self._scene = scene
        # An expression with a gap ("…") is a template, not the translation of a complete line.
        self._english_by_chinese = {
            _normalize_text(entry.zh): entry.en
            for entry in (*load_common_content().phrasebook, *(scene.expressions if scene else ()))
            if HAN.search(entry.zh) and "…" not in entry.en + entry.zh
        }

    def parse_line(self, text: str) -> ParseResult:
        """Return the intent and the key words of the foreign line `text`. The translate stage adds its English."""
        intent = Intent.TRANSLATE if is_translation_request(text) else Intent.NOT_ENGLISH
        words = self.look_up_words(extract_source_text(text))
        key_words = tuple(word for word in words if len(word.zh) > 1 or len(words) == 1)[:MAX_KEY_WORDS]
        return ParseResult(text, intent, lookups=key_words)

    def find_phrase(self, text: str) -> str | None:
        """Return the English of `text` if it is exactly a listed phrase. A similar phrase is never substituted."""
        return self._english_by_chinese.get(_normalize_text(text))

    def find_word(self, text: str) -> str | None:
        """Return the English of `text` if it is exactly one dictionary word."""
        words = self.look_up_words(text)
        return words[0].word if len(words) == 1 and words[0].zh == _normalize_text(text) else None

    def look_up_words(self, text: str) -> tuple[Lookup, ...]:
        """Return the English of each known Chinese word in `text`."""
        return tuple(word for run in HAN.findall(text) for word in translate_words(self._scene, run))

    def replace_chinese_words(self, text: str) -> str:
        """Return `text` with each Chinese word replaced by its English."""
        return HAN.sub(
            lambda run: f" {' '.join(word.word for word in translate_words(self._scene, run.group()))} ", text
        )
