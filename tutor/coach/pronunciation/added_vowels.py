"""Finds a vowel that was added after a final consonant or inside an initial cluster: "bigga", "suh-port"."""

from collections.abc import Iterator

import numpy as np

from tutor.coach.pronunciation.gaps import decode_gap
from tutor.coach.pronunciation.rescoring import Rescorer
from tutor.lexicon.phonemes import VOWELS

# A vowel after a nasal or a liquid cannot be told from the consonant's release.
_OBSTRUENTS = frozenset(["P", "B", "T", "D", "K", "G", "F", "V", "TH", "DH", "S", "Z", "SH", "ZH", "CH", "JH"])
_ADDED_VOWELS = (("AH",), ("ER",), ("IH",), ("UW",))
_FINAL_SPELLINGS = ("a", "er", "o", " a")
# In nats. The heads were trained on learners' added vowels as blanks, so their gain may be negative.
_MIN_PHONE_GAIN, _MIN_GAIN = -2.0, 5.0
# A vowel that lasts beyond this many frames after the consonant is a hesitation.
_MAX_VOWEL_END_FRAME_COUNT = 18
_MIN_LOUD_FRAME_COUNT = 2


def find_added_vowels(rescorer: Rescorer) -> set[int]:
    """Return the index of each phone of `rescorer` that was followed by a vowel that is not in the text."""
    is_loud = rescorer.acoustics.is_loud
    phone_indices = set()
    for word_index in range(len(rescorer.words)):
        # The letter model may attribute part of a restart or an added word to this word.
        if len(decode_gap(rescorer.acoustics.heads, rescorer.alignment, rescorer.word_starts[word_index]).phones) > 1:
            continue
        for index, spellings in _iter_candidates(rescorer, word_index):
            gap = decode_gap(rescorer.acoustics.heads, rescorer.alignment, index + 1)
            if not VOWELS.issuperset(gap.phones):
                continue
            early_frames, late_frames = np.split(is_loud[gap.start : gap.end], [_MAX_VOWEL_END_FRAME_COUNT])
            if not early_frames.sum() >= _MIN_LOUD_FRAME_COUNT >= late_frames.sum():
                continue
            phone_gain = rescorer.compute_phone_gains(index + 1, index + 1, _ADDED_VOWELS).max()
            if phone_gain < _MIN_PHONE_GAIN:
                continue
            if phone_gain + rescorer.compute_spelling_gains(word_index, word_index + 1, spellings).max() > _MIN_GAIN:
                phone_indices.add(index)
    return phone_indices


def _iter_candidates(rescorer: Rescorer, word_index: int) -> Iterator[tuple[int, list[str]]]:
    """Yield each phone index at which the word may gain a vowel, with the spellings of the result."""
    text, phones = rescorer.words[word_index].text, rescorer.get_word_phones(word_index)
    if len(phones) < 2 or len(text) < 2:
        return
    if phones[0] in _OBSTRUENTS and phones[1] not in VOWELS | {"Y", "W"}:
        split = 2 if text[1] == "h" else 1
        onset, remainder = text[:split], text[split:]
        links = ("", " ", "h ", remainder[:1])
        yield (
            rescorer.word_starts[word_index],
            [onset + vowel + link + remainder for vowel in "aeiou" for link in links],
        )
    if phones[-1] in _OBSTRUENTS:
        stems = dict.fromkeys((text, text.removesuffix("e"), text + text[-1]))
        yield rescorer.word_starts[word_index + 1] - 1, [stem + ending for stem in stems for ending in _FINAL_SPELLINGS]
