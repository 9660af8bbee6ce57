"""Synthesizes nonsense syllables, whose phones a classifier cannot infer from the identity of a word."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from piper_tts import SynthesisConfig

from tutor.audio.decoding import RATE, decode
from tutor.evaluation.data.speechocean import Row
from tutor.lexicon.phonemes import ARPABET_TO_IPA
from tutor.lexicon.pronunciations import load_cmudict
from tutor.models.protocols import Samples, VoiceStyle
from tutor.models.tts.piper import Piper

# All the Piper voices were trained on espeak's British symbols, whatever their accent.
_ARPABET_TO_ESPEAK = ARPABET_TO_IPA | {
    "IY": "iː", "UW": "uː", "AE": "a", "AA": "ɒ", "AO": "ɔː", "OW": "əʊ", "ER": "ɜː",
}  # fmt: skip
# An entry is repeated to sample it more often. "-" joins a cluster.
_ONSETS = (
    "TH TH TH TH-R F F F-R F-L S S SH SH T T-R D DH DH Z V V W W L L L R R R N N M B B-L B-R P P-L P-R K G HH CH JH"
)
_NUCLEI = "IY IY IY IH IH IH EH EH EH AE AE AE UW UW UH UH UH AH AH AA AA EY AO OW AY ER"
_CODAS = "TH TH F S S SH T T D D DH Z V L L L N N NG M P P B K K G CH S-T N-T"
_WORDS_PER_LINE = 6


class ContrastSpeaker:
    """Generates labelled recordings in one Piper `voice`."""

    def __init__(self, voice: str) -> None:
        self._name, self._voice = voice, Piper(voice)._get_voice(VoiceStyle())

    def generate_recordings(self, rng: np.random.Generator, *, isolated: bool) -> Iterator[tuple[Row, Samples]]:
        """Yield one line of words, or if `isolated` each of its words, with a row in the corpus's format."""
        transcriptions, words = zip(*(_sample_nonsense_word(rng) for _ in range(_WORDS_PER_LINE)), strict=True)
        parts = [f"{ipa}{',' if isolated or rng.random() < 0.1 else ''} " for ipa in transcriptions]
        parts[-1] = f"{transcriptions[-1]}."
        audio, sample_counts = self._voice.phoneme_ids_to_audio(
            self._voice.phonemes_to_ids([*"".join(parts)]),
            SynthesisConfig(length_scale=rng.uniform(0.95, 1.3), noise_scale=0.5, noise_w_scale=0.6),
            include_alignments=True,
        )
        assert sample_counts is not None
        # The ids are a start marker and the symbols, each followed by a pad. The pad before a word holds its onset.
        word_starts = np.cumsum(sample_counts)[2 * np.cumsum([len(part) for part in parts[:-1]])]
        recordings = (
            zip(([word] for word in words), np.split(audio, word_starts), strict=True)
            if isolated
            else [(list(words), audio)]
        )
        for row_words, samples in recordings:
            resampled = decode((round(self._voice.config.sample_rate * rng.uniform(0.88, 1.15)), samples))
            yield {"speaker": self._name, "words": row_words}, np.pad(resampled, rng.integers(RATE // 20, RATE // 4, 2))


def _sample_nonsense_word(rng: np.random.Generator) -> tuple[str, dict[str, Any]]:
    # The vowel is drawn once, or those that form the fewest real words would dominate.
    vowel = str(rng.choice(_NUCLEI.split()))
    while True:
        onset, coda = (str(rng.choice(options.split())).split("-") for options in (_ONSETS, _CODAS))
        phones = (*onset, vowel, *coda)
        if not load_cmudict().find_words(phones):
            ipa = "".join("ˈ" * (phone == vowel) + _ARPABET_TO_ESPEAK[phone] for phone in phones)
            return ipa, {"text": "", "phones": phones, "phones-accuracy": [2.0] * len(phones)}
