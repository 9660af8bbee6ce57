"""Text normalization for speech synthesis."""

import re
import unicodedata

from tutor.speech.abbreviations import expand_abbreviations, verbalize_addresses
from tutor.speech.letter_names import verbalize_letter_names
from tutor.speech.number_normalization import verbalize_numbers
from tutor.speech.roman_numerals import verbalize_roman_numerals

_ACTIONS = (
    "smil|laugh|chuckl|giggl|grin|nod|wink|sigh|paus|shrug|wav|cough|gasp|whisper|frown|lean|point|typ|clear"
    "|hand|check|look|glanc|tap|slid|pour|scan|beam|blush"
)
_ACTION = rf"(?:\w+ly )?(?:{_ACTIONS})(?:e?s|\w?ing)\b"
_STAGE_DIRECTIONS = re.compile(
    rf"""(?<![*\w])\*(?i:{_ACTION})[^*\n]*\*(?!\*)
    | \((?i:{_ACTION}|pause\b)[^)\n]*\)
    | \[[^\]\n]*\]
    # Starred words that stand outside any sentence are an action; inside one they are emphasis.
    | (?:^|(?<=[.!?]\ ))\*[^*\n]*[^*.!?\s]\*(?=\s*$|\s+[A-Z])""".replace("(?:\\w+ly )", "(?:\\w+ly\\ )"),
    re.VERBOSE | re.MULTILINE,
)
_LINK = re.compile(r"!?\[([^\]\n]*)\]\([^)\n]*\)")
_LINE_MARKER = re.compile(r"^[ \t]*(?:(?:[-*+•·–>]|#{1,6}|\d{1,2}[.)])[ \t]+)+", re.MULTILINE)
_PUNCTUATION = str.maketrans({"’": "'", "‘": "'", "ʼ": "'", "。": ". ", "、": ", ", "•": ", "})


def speakable(text: str) -> str:
    """Return `text` in spoken form: '**Mr. Li**, that’s £3.20' becomes "Mister Li, that's three pounds twenty"."""
    # NFKC would turn "1½" into "11⁄2".
    text = unicodedata.normalize("NFKC", re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", text)).translate(_PUNCTUATION)
    text = verbalize_roman_numerals(verbalize_letter_names(_strip_markup(text)))
    text = verbalize_numbers(expand_abbreviations(text)).replace("+", " plus ")
    return _normalize_punctuation("".join(map(_normalize_character, text)))


def _strip_markup(text: str) -> str:
    text = re.sub(r"</?[a-z][^<>\n]*>|\d\ufe0f?\u20e3|(?<!\S)[:;]-?[()DP](?!\w)", " ", _LINK.sub(r"\1", text))
    text = _STAGE_DIRECTIONS.sub(" ", _LINE_MARKER.sub("", verbalize_addresses(text)))
    text = re.sub(r"[*`]|~(?! ?[£$€¥]?\d)", "", re.sub(r"_{3,}", "...", text)).replace("_", " ")
    *lines, last = [line.strip() for line in text.splitlines() if line.strip()] or [""]
    # A list item has no full stop, but is read with one.
    return " ".join([*(line if line[-1] in ".!?,:;" else f"{line}." for line in lines), last])


def _normalize_character(character: str) -> str:
    """Drop non-Latin characters: an English voice would read an emoji's Unicode name, or "Chinese letter"."""
    if character in "()—–":
        return ", "
    is_latin = character.isalpha() and unicodedata.name(character, "").startswith("LATIN")
    return character if is_latin or character in ".,!?;:'-" else " "


def _normalize_punctuation(text: str) -> str:
    text = re.sub(r"\s+", " ", text).replace(" - ", ", ")
    text = re.sub(r" (?=[.,!?;:])", "", text)
    text = re.sub(r"[,;:]+(?=[.,!?;:])|(?<=[.!?])[,;:]+|(?<=[!?])\.+", "", text)
    return text.lstrip(" .,!?;:-").rstrip(" ,") if re.search(r"\w", text) else ""
