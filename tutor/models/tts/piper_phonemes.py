"""Phonemizes a clause for Piper, with given pronunciations in place of espeak's."""

import re
from collections.abc import Sequence

from piper_tts import PiperVoice

from tutor.models.protocols import PronouncedSpan

# Piper's own [[markup]] phonemizes the text on each side separately, which stresses the "a" or "the" before it.
# A nonce word keeps the clause whole. The two differ in their first sound, which selects the form of "the" and "to".
_CONSONANT_PLACEHOLDER, _VOWEL_PLACEHOLDER = "zhoozhab", "oozhab"
_PLACEHOLDER_PHONEMES = re.compile("ʒ?[ˈˌ]?uːʒ[aæ]b")
_STRESS_MARKS = {"1": "ˈ", "2": "ˌ"}
# A voice has learned only the symbols that its espeak dialect writes. Consonants not listed are in lower case.
_AMERICAN_SYMBOLS = {
    "AA": "ɑː", "AE": "æ", "AH": "ʌ", "AH0": "ə", "AO": "ɔː", "AW": "aʊ", "AY": "aɪ", "EH": "ɛ", "ER": "ɜː",
    "ER0": "ɚ", "EY": "eɪ", "IH": "ɪ", "IY": "iː", "IY0": "i", "OW": "oʊ", "OY": "ɔɪ", "UH": "ʊ", "UW": "uː",
    "CH": "tʃ", "DH": "ð", "G": "ɡ", "HH": "h", "JH": "dʒ", "NG": "ŋ", "R": "ɹ", "SH": "ʃ", "TH": "θ", "Y": "j",
    "ZH": "ʒ",
}  # fmt: skip
_BRITISH_SYMBOLS = _AMERICAN_SYMBOLS | {"AE": "a", "ER0": "ə", "OW": "əʊ"}
_NOT_BEFORE_VOWEL = "(?![ˈˌaeiuɑɔəɛɜɪʊʌ])"
_NON_RHOTIC_RULES = (("ɪɹ", "iə"), ("ɛɹ", "eə"), ("ʊɹ", "ʊə"), ("ɹ", ""))
# espeak leaves some suffixes voiced after a voiceless consonant: "life's", "month's", "typed".
_VOICED_SUFFIX = re.compile(r"(?:(?<=[ptkfθ])z|(?<=[pkfθsʃ])d)(?!\w)")
# espeak joins a hyphenated number into one word, and a voice then reduces its "-ty": "four to five" for "forty-five".
_TENS_HYPHEN = re.compile(r"\b((?:twen|thir|for|fif|six|seven|eigh|nine)ty)-", re.IGNORECASE)


def phonemize_clause(voice: PiperVoice, text: str, spans: Sequence[PronouncedSpan]) -> list[list[str]]:
    """Return the phonemes of each sentence of `text`. `spans` are ignored unless `voice` uses English espeak."""
    if not voice.config.espeak_voice.startswith("en") or voice.config.vowel_clusters:
        return voice.phonemize(text)
    text = _TENS_HYPHEN.sub(r"\1 ", text)
    sentences = _phonemize_with_spans(voice, text, spans) if spans else None
    return [
        list(_VOICED_SUFFIX.sub(lambda match: "s" if match[0] == "z" else "t", sentence))
        for sentence in sentences or map("".join, voice.phonemize(text))
    ]


def _phonemize_with_spans(voice: PiperVoice, text: str, spans: Sequence[PronouncedSpan]) -> list[str] | None:
    """Return the IPA of each sentence of `text`, or None if espeak did not preserve every placeholder."""
    masked = text
    for span in reversed(spans):
        placeholder = _VOWEL_PLACEHOLDER if span.phones[0][-1].isdigit() else _CONSONANT_PLACEHOLDER
        # espeak ends a sentence only before a capital.
        placeholder = placeholder.title() if text[span.start].isupper() else placeholder
        masked = masked[: span.start] + placeholder + masked[span.end :]
    sentences = ["".join(phonemes) for phonemes in voice.phonemize(masked)]
    if len(_PLACEHOLDER_PHONEMES.findall(" ".join(sentences))) != len(spans):
        return None
    is_american = voice.config.espeak_voice.startswith("en-us")
    replacements = (convert_to_espeak(span.phones, is_american) for span in spans)
    return [_PLACEHOLDER_PHONEMES.sub(lambda _: next(replacements), sentence) for sentence in sentences]


def convert_to_espeak(phones: Sequence[str], is_american: bool) -> str:
    """Return the ARPAbet `phones` in the IPA of espeak's American or British dialect."""
    symbols = _AMERICAN_SYMBOLS if is_american else _BRITISH_SYMBOLS
    # CMUdict writes the /r/ that links ER to a vowel as part of ER.
    phones = re.sub(r"(ER\d) (?=[AEIOU])", r"\1 R ", " ".join(phones)).split()
    ipa = "".join(
        _STRESS_MARKS.get(phone[-1], "") + (symbols.get(phone) or symbols.get(phone.rstrip("012")) or phone.lower())
        for phone in phones
    )
    if is_american:
        return ipa
    # ARPAbet merges the vowels of "father" and "lot". The default voices add /r/ to the first.
    ipa = re.sub("ɑː(?!ɹ|$)|ɔː(?=ŋ)", "ɒ", ipa)
    for pattern, replacement in _NON_RHOTIC_RULES:
        ipa = re.sub(pattern + _NOT_BEFORE_VOWEL, replacement, ipa)
    return ipa
