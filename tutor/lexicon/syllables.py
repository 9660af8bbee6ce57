"""Syllable boundaries and lexical stress."""

from collections.abc import Sequence
from itertools import pairwise

from rapidfuzz.distance import Levenshtein

from tutor.lexicon.phonemes import VOWELS

# The consonant clusters that can begin a syllable.
_ONSET_CLUSTERS = {
    "P L", "P R", "P Y", "B L", "B R", "B Y", "T R", "T W", "D R", "D W", "K L", "K R", "K W", "K Y", "G L", "G R",
    "G W", "G Y", "F L", "F R", "F Y", "V Y", "TH R", "SH R", "HH Y", "M Y", "S L", "S M", "S N", "S W", "S P", "S T",
    "S K", "S P L", "S P R", "S P Y", "S T R", "S K R", "S K W", "S K Y",
}  # fmt: skip


def list_vowel_indices(phones: Sequence[str]) -> list[int]:
    """Return the index of each vowel in the ARPAbet `phones`, which may have stress digits."""
    return [index for index, phone in enumerate(phones) if phone.rstrip("012") in VOWELS]


def list_syllable_starts(phones: Sequence[str]) -> list[int]:
    """Return the index in `phones` at which each syllable starts. A syllable takes the longest valid onset."""
    vowel_indices = list_vowel_indices(phones)
    return [0] * bool(vowel_indices) + [
        next(index for index in range(previous + 1, current + 1) if _is_valid_onset(phones[index:current]))
        for previous, current in pairwise(vowel_indices)
    ]


def find_stressed_phones(phones: Sequence[str], entries: Sequence[Sequence[str]]) -> list[int]:
    """Return the indices in `phones` of the vowels with primary stress in the most similar of `entries`.

    `phones` have no stress digits, and may be an accent's variant of an entry. Equally similar entries all count.
    """
    forms = [[phone.rstrip("012") for phone in entry] for entry in entries]
    distances = [Levenshtein.distance(form, phones) for form in forms]
    indices = {
        opcode.dest_start + offset
        for entry, form, distance in zip(entries, forms, distances, strict=True)
        if distance == min(distances)
        for opcode in Levenshtein.opcodes(form, phones)
        if opcode.tag in ("equal", "replace")
        for offset, phone in enumerate(entry[opcode.src_start : opcode.src_end])
        if phone.endswith("1")
    }
    return sorted(indices.intersection(list_vowel_indices(phones)))


def _is_valid_onset(consonants: Sequence[str]) -> bool:
    return " ".join(consonants) in _ONSET_CLUSTERS or (len(consonants) < 2 and "NG" not in consonants)
