"""Finds the pinyin names of an English line, and approximates them with English sounds."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from lemminflect import getAllLemmas

from tutor.lexicon.levels import is_frequent_word
from tutor.lexicon.pronunciations import Phones, load_cmudict
from tutor.text.tokenizer import fold_text

_MAX_SYLLABLES = 3
_INITIALS = {
    "b": "B", "p": "P", "m": "M", "f": "F", "d": "D", "t": "T", "n": "N", "l": "L", "g": "G", "k": "K", "h": "HH",
    "j": "JH", "q": "CH", "x": "SH", "zh": "JH", "ch": "CH", "sh": "SH", "r": "R", "z": "D Z", "c": "T S", "s": "S",
    "y": "Y", "w": "W", "": "",
}  # fmt: skip
# "#" is the stress digit. An open syllable takes a vowel that can end an English word.
_FINALS = {
    "a": "AA#", "o": "OW#", "e": "AH#", "ai": "AY#", "ei": "EY#", "ao": "AW#", "ou": "OW#", "an": "AE# N",
    "en": "AH# N", "ang": "AA# NG", "eng": "AH# NG", "ong": "AO# NG", "er": "AA# R",
    "i": "IY#", "ia": "Y AA#", "ie": "Y EY#", "iao": "Y AW#", "iu": "Y OW#", "ian": "Y EH# N", "in": "IH# N",
    "iang": "Y AA# NG", "ing": "IH# NG", "iong": "Y AO# NG",
    "u": "UW#", "ua": "W AA#", "uo": "W OW#", "uai": "W AY#", "ui": "W EY#", "uan": "W AA# N", "un": "W AH# N",
    "uang": "W AA# NG", "ü": "Y UW#", "üe": "Y UW0 EY#",
}  # fmt: skip
# After j, q, x and y, "u" is written for "ü".
_PALATAL_FINALS = {"u": "UW#", "ue": "W EY#", "uan": "W EH# N", "un": "UW# N"}
_IRREGULAR_SYLLABLES = {
    "zhi": "JH ER#", "chi": "CH ER#", "shi": "SH ER#", "ri": "R ER#", "zi": "D Z AH#", "ci": "T S AH#", "si": "S AH#",
    "ye": "Y EY#", "yan": "Y EH# N", "yue": "Y UW0 EY#", "yuan": "Y UW0 EH# N", "yi": "IY#", "bo": "B W OW#",
    "po": "P W OW#", "mo": "M W OW#", "liu": "L IY0 OW#", "niu": "N IY0 OW#",
}  # fmt: skip
_OPEN_FINALS = "a ai ao ou an ang en eng"
_FINALS_BY_INITIALS = {
    "b p m": "a o ai ei ao ou an en ang eng i ie iao ian in ing u",
    "f": "a o ei ou an en ang eng u",
    "d t": f"{_OPEN_FINALS} e ong i ie iao iu ian ing u uo ui uan un",
    "n l": f"{_OPEN_FINALS} e ei ong i ie iao iu ian in iang ing u uo uan un ü üe",
    "g k h zh ch sh": f"{_OPEN_FINALS} e ei ong u ua uo uai ui uan un uang",
    "z c s": f"{_OPEN_FINALS} e ong u uo ui uan un",
    "r": "e ao ou an en ang eng ong u uo ui uan un",
    "j q x": "i ia ie iao iu ian in iang ing iong u ue uan un",
    "y": "a ao ou ang in ing ong u un",
    "w": "a o ai ei an en ang eng u",
    "": "a e ai ao ou an en ang er",
}
_SYLLABLES = {
    initial
    + final: f"{_INITIALS[initial]} {(_FINALS | _PALATAL_FINALS if initial in tuple('jqxy') else _FINALS)[final]}"
    for initials, finals in _FINALS_BY_INITIALS.items()
    for initial in initials.split(" ")
    for final in finals.split()
} | _IRREGULAR_SYLLABLES

_CAPITALIZED_WORD = re.compile(r"(?<![\w'-])[^\W\d_a-z][^\W\d_A-Z]+(?:(?:-|'(?=[aeo]))?[^\W\d_]+)?(?![\w-]|'(?!s\b))")
# Spellings that English names lack. CMUdict lists many such names, with a reading from their letters.
_PINYIN_SPELLING = re.compile(r"zh|^x|qi|qu(?!e)|[iu]ang|eng(?![aeiou])|iao")
# Western names and interjections whose pinyin reading differs. They are pinyin only after another pinyin name.
_WESTERN_WORDS = frozenset({"ben", "ken", "juan", "lou", "di", "bo", "mo", "che", "si", "er"})
_BEFORE_NAME = re.compile(r"\b(?:(?:Mister|Missus|Miz|Miss|Doctor|Professor|Mrs?|Ms|Dr|Prof)\.?|name is|name's) $")
_BEFORE_VOCATIVE = re.compile(r"(?:[a-z],|\b(?:Hello|Hi|Thanks|Dear)) $")


@lru_cache(maxsize=4096)
def pronounce_pinyin(word: str) -> Phones:
    """Return the nearest ARPAbet phones of `word`, or () if it is not pinyin. Tone marks are ignored."""
    toneless = re.sub("[\u0300\u0301\u0304\u030c]", "", unicodedata.normalize("NFD", word.lower()))
    spelling = re.sub(r"(?<=[ln])(?:v|yu(?=e?$))", "ü", unicodedata.normalize("NFC", toneless))
    parts = [_split_syllables(part, _MAX_SYLLABLES) for part in re.split("['-]", spelling)]
    if not all(parts):
        return ()
    *leading, last = (_SYLLABLES[syllable] for part in parts for syllable in part)
    return tuple(" ".join([*(phones.replace("#", "2") for phones in leading), last.replace("#", "1")]).split())


def find_pinyin_names(line: str) -> Iterator[tuple[int, int, Phones]]:
    """Yield the offsets and phones of each pinyin name of `line`.

    A word that is also English, such as "He" or "Sun", counts only where its position marks it as a name.
    """
    candidates = [match for match in _CAPITALIZED_WORD.finditer(line) if pronounce_pinyin(match[0])]
    names = [match for match in candidates if _is_unambiguous(match[0].lower())]
    starts, ends = {match.start() for match in names}, {match.end() for match in names}
    for match in candidates:
        word, (start, end) = match[0].lower(), match.span()
        before, after = line[max(start - 20, 0) : start], line[end : end + 1]
        follows_name = start - 1 in ends and before.endswith(" ")
        has_name_position = (
            _BEFORE_NAME.search(before)
            or (_BEFORE_VOCATIVE.search(before) and after in ".,!?")
            or (end + 1 in starts and after == " " and word != "can")
        )
        if start in starts or (
            word in _SYLLABLES and (follows_name or (has_name_position and word not in _WESTERN_WORDS))
        ):
            ends.add(end)
            yield start, end, pronounce_pinyin(word)


def _split_syllables(spelling: str, max_count: int) -> list[str]:
    """Return the syllables of `spelling`, or [] if it has none. Only the first may begin with a vowel."""
    if spelling in _SYLLABLES:
        return [spelling]
    for end in range(min(len(spelling) - 1, 6), 0, -1) if max_count > 1 else ():
        is_boundary = spelling[:end] in _SYLLABLES and spelling[end] not in "aeo"
        if is_boundary and (rest := _split_syllables(spelling[end:], max_count - 1)):
            return [spelling[:end], *rest]
    return []


@lru_cache(maxsize=4096)
def _is_unambiguous(word: str) -> bool:
    if word in _WESTERN_WORDS:
        return False
    if _PINYIN_SPELLING.search(word):
        return True
    is_english = all(is_frequent_word(part) or getAllLemmas(part) for part in word.split("-"))
    return not is_english and (fold_text(word) in _SYLLABLES or fold_text(word) not in load_cmudict())
