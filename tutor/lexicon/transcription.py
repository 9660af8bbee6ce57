"""IPA transcription with stress marks."""

from collections.abc import Mapping, Sequence

from tutor.lexicon.phonemes import ARPABET_TO_IPA
from tutor.lexicon.pronunciations import get_pronunciations, list_spoken_forms, load_cmudict
from tutor.lexicon.syllables import list_syllable_starts, list_vowel_indices

_REDUCED_VOWELS = {"AH0": "ə", "ER0": "ɚ"}
_STRESS_MARKS = {"1": "ˈ", "2": "ˌ"}


def transcribe_to_ipa(text: str, phones_by_word: Mapping[str, Sequence[str]] | None = None) -> str:
    """Return `text` in IPA: "Latte" gives "ˈlɑˌteɪ". Numbers are expanded. Words outside CMUdict have no stress.

    `phones_by_word` overrides the pronunciation of lower-case words.
    """
    # Without its hour, the "a" of "a.m." would be read as the article.
    words = ["eigh", "m"] if text.lower() == "a.m" else list_spoken_forms(text)[0]
    return " ".join(filter(None, (_transcribe_word(word, (phones_by_word or {}).get(word)) for word in words)))


def _transcribe_word(word: str, selected_phones: Sequence[str] | None) -> str:
    entries: Sequence[Sequence[str]] = load_cmudict().get(word) or get_pronunciations(word)
    phones = list(selected_phones or (entries[0] if entries else []))
    # CMUdict stresses the weak ending of a few words, such as "thirty".
    if word.endswith("y") and phones[-1:] == ["IY2"]:
        phones[-1] = "IY0"
    symbols = [_REDUCED_VOWELS.get(phone) or ARPABET_TO_IPA[phone.rstrip("012")] for phone in phones]
    vowel_indices = list_vowel_indices(phones)
    if len(vowel_indices) > 1:
        for start, vowel_index in zip(list_syllable_starts(phones), vowel_indices, strict=True):
            symbols[start] = _STRESS_MARKS.get(phones[vowel_index][-1], "") + symbols[start]
    return "".join(symbols)
