"""Synthesizes training speech with Piper, both correct and with phones substituted or deleted at known positions.

Without the substitutions, a phoneme head learns to predict the expected word regardless of the audio.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from piper_tts import SynthesisConfig

from tutor.audio.decoding import RATE, decode
from tutor.coach.pronunciation.confusions import CONFUSIONS
from tutor.evaluation.data.speechocean import Row
from tutor.lexicon.phonemes import ARPABET_TO_IPA, IPA_SYMBOL_PATTERN, VOWELS, convert_to_arpabet
from tutor.models.protocols import Samples, VoiceStyle
from tutor.models.tts.piper import Piper

# The last voice is several times slower to run.
LINE_COUNTS_BY_VOICE = {
    "en_US-ljspeech-medium": 250,
    "en_US-john-medium": 300,
    "en_US-kristin-medium": 250,
    "en_GB-cori-high": 50,
}
_ARPABET_TO_ESPEAK = ARPABET_TO_IPA | {"IY": "iː", "UW": "uː", "AA": "ɑː", "AO": "ɔː", "ER": "ɜː"}
# "Think" is far more frequent than "sink", so a head needs many of both to rely on acoustics over the prior.
DRILL_SUBSTITUTIONS = {"TH": "S", "W": "V"}
DRILL_LINE_COUNT = 110
# Rare phones that learners often mispronounce are substituted more often.
_SUBSTITUTION_PROBABILITIES = {"TH": 0.5, "V": 0.4, "DH": 0.25, "R": 0.25, "L": 0.25, "SH": 0.25, "W": 0.2}


class SyntheticSpeaker:
    """Generates labelled recordings of `sentences` in one Piper `voice`."""

    def __init__(self, voice: str, sentences: Sequence[str], *, drill: bool = False) -> None:
        """If `drill` is true, only `DRILL_SUBSTITUTIONS` are injected, in every word that allows one."""
        self._drill = drill
        self._name, self._voice, self._sentences = voice, Piper(voice)._get_voice(VoiceStyle()), sentences

    def generate_line(self, rng: np.random.Generator) -> tuple[Row, Samples]:
        """Return a row in the corpus's format, and its audio.

        Each word also has the spoken phones in `said`, and the sentence scores are NaN if errors are injected.
        """
        texts, transcriptions = self._sample_words(rng)
        inject_errors = rng.random() < 0.55
        spoken_words = [
            _inject_phone_error(text, ipa, inject_errors, self._drill, rng)
            for text, ipa in zip(texts, transcriptions, strict=True)
        ]
        phoneme_ids = self._voice.phonemes_to_ids([*" ".join(ipa for ipa, _ in spoken_words), "."])
        audio = self._voice.phoneme_ids_to_audio(phoneme_ids, SynthesisConfig(length_scale=rng.uniform(0.85, 1.25)))
        samples = decode((round(self._voice.config.sample_rate * rng.uniform(0.88, 1.1)), np.asarray(audio)))
        scores = dict.fromkeys(("total", "accuracy", "fluency", "prosodic"), np.nan if inject_errors else 10)
        row = {"speaker": self._name, "text": " ".join(texts), "words": [word for _, word in spoken_words]} | scores
        return row, np.pad(samples, rng.integers(0, RATE // 3, 2))

    def _sample_words(self, rng: np.random.Generator) -> tuple[list[str], list[str]]:
        while True:
            random_value = rng.random()
            words = " ".join(rng.choice(self._sentences, 3 if random_value > 0.85 else 1)).lower().split()
            words = [max(words, key=lambda word: len(word) * rng.random())] if random_value < 0.2 else words
            transcriptions = "".join(self._voice.phonemize(" ".join(words))[0]).split()
            # espeak merges some words, in which case another sample is drawn.
            if len(transcriptions) == len(words):
                return words, transcriptions


def _inject_phone_error(
    text: str, ipa: str, inject_errors: bool, drill: bool, rng: np.random.Generator
) -> tuple[str, dict[str, Any]]:
    phones = convert_to_arpabet(ipa)
    word = {"text": text, "phones": phones, "said": phones, "phones-accuracy": [2.0] * len(phones), "accuracy": 10}
    symbol_matches = list(IPA_SYMBOL_PATTERN.finditer(ipa))
    if not inject_errors or len(symbol_matches) != len(phones):
        return ipa, word
    for index in rng.permutation(len(phones)):
        phone, (start, end) = phones[index], symbol_matches[index].span()
        if drill and phone in DRILL_SUBSTITUTIONS:
            substitute = _ARPABET_TO_ESPEAK[DRILL_SUBSTITUTIONS[phone]]
        elif drill:
            continue
        elif index == len(phones) - 1 >= 2 and phone not in VOWELS | {"R"} and rng.random() < 0.2:
            substitute = ""
        elif phone in CONFUSIONS and rng.random() < _SUBSTITUTION_PROBABILITIES.get(phone, 0.08):
            substitute = _ARPABET_TO_ESPEAK[rng.choice(CONFUSIONS[phone])]
        else:
            continue
        ipa = ipa[:start] + substitute + ipa[end:].removeprefix("ː")
        scores = [0.0 if position == index else 2.0 for position in range(len(phones))]
        return ipa, word | {"said": convert_to_arpabet(ipa), "phones-accuracy": scores, "accuracy": 4}
    return ipa, word
