"""The ARPAbet phone set, and conversion from the IPA that espeak and phoneme models output."""

import re
from collections.abc import Iterable

ARPABET_TO_IPA = {
    "AA": "ɑ", "AE": "æ", "AH": "ʌ", "AO": "ɔ", "AW": "aʊ", "AY": "aɪ", "B": "b", "CH": "tʃ", "D": "d", "DH": "ð",
    "EH": "ɛ", "ER": "ɝ", "EY": "eɪ", "F": "f", "G": "ɡ", "HH": "h", "IH": "ɪ", "IY": "i", "JH": "dʒ", "K": "k",
    "L": "l", "M": "m", "N": "n", "NG": "ŋ", "OW": "oʊ", "OY": "ɔɪ", "P": "p", "R": "ɹ", "S": "s", "SH": "ʃ",
    "T": "t", "TH": "θ", "UH": "ʊ", "UW": "u", "V": "v", "W": "w", "Y": "j", "Z": "z", "ZH": "ʒ",
}  # fmt: skip
PHONES = tuple(ARPABET_TO_IPA)
VOWELS = frozenset(phone for phone in PHONES if phone[0] in "AEIOU")

_IPA_TO_ARPABET = {ipa: phone for phone, ipa in ARPABET_TO_IPA.items()} | {
    "ə": "AH", "ɐ": "AH", "ᵻ": "IH", "ɨ": "IH", "ɚ": "ER", "ɜ": "ER", "ɜɹ": "ER", "ɚɹ": "ER", "ɒ": "AA", "a": "AE",
    "e": "EH", "o": "AO", "əʊ": "OW", "r": "R", "g": "G", "ɾ": "T", "ʔ": "T", "x": "K", "ɫ": "L", "ɬ": "L",
    "ʧ": "CH", "ʤ": "JH", "ʍ": "W", "n̩": "AH N", "l̩": "AH L",
}  # fmt: skip
IPA_SYMBOL_PATTERN = re.compile("|".join(sorted(_IPA_TO_ARPABET, key=len, reverse=True)))


def convert_to_arpabet(ipa: str) -> tuple[str, ...]:
    """Return the ARPAbet phones of `ipa`, ignoring stress and length marks: "θˈɪŋk" gives TH IH NG K."""
    return tuple(
        phone
        for symbol in IPA_SYMBOL_PATTERN.findall(re.sub("[ː͡]", "", ipa))
        for phone in _IPA_TO_ARPABET[symbol].split()
    )


def extract_consonants(phones: Iterable[str]) -> tuple[str, ...]:
    """Return the consonants of the ARPAbet `phones`, without R and Y and with NG as N, since those vary by accent."""
    return tuple("N" if phone == "NG" else phone for phone in phones if phone[0] not in "AEIOURY")
