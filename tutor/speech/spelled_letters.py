"""Restores spelled letters that a recogniser wrote as homophones, as in "Z-H. Oh, you."."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from tutor.models.protocols import HeardWord, Transcript

_HOMOPHONES = {
    **{"ay": "A", "be": "B", "bee": "B", "see": "C", "sea": "C", "dee": "D", "gee": "G", "eye": "I", "aye": "I"},
    **{"jay": "J", "kay": "K", "el": "L", "em": "M", "en": "N", "oh": "O", "owe": "O", "pee": "P", "pea": "P"},
    **{"cue": "Q", "queue": "Q", "are": "R", "tea": "T", "tee": "T", "you": "U", "ex": "X", "why": "Y"},
    **{"zed": "Z", "zee": "Z"},
}
# "I" and "A" are words unless punctuation follows them.
_LETTERS = re.compile(r"(?![AI]$)[A-Z](?:[-.][A-Z])*[.,]?")
_MIN_WRITTEN_LETTERS = 2


def restore_spelled_letters(transcript: Transcript) -> Transcript:
    """Return `transcript` with each run of letters and their homophones as one word, such as "Z-H-O-U."."""
    words: list[HeardWord] = []
    for _, group in groupby(transcript.words, lambda word: bool(_parse_letters(word.text))):
        words += _merge_letters(list(group))
    if len(words) == len(transcript.words):
        return transcript
    return replace(transcript, text=" ".join(word.text for word in words), words=tuple(words))


def _parse_letters(text: str) -> list[str]:
    """A homophone counts only if a comma or full stop follows it."""
    if _LETTERS.fullmatch(text):
        return re.findall("[A-Z]", text)
    letter = _HOMOPHONES.get(text[:-1].lower()) if text.endswith((",", ".")) else None
    return [letter] if letter else []


def _merge_letters(run: Sequence[HeardWord]) -> Sequence[HeardWord]:
    letter_indices = [index for index, word in enumerate(run) if _LETTERS.fullmatch(word.text)]
    if sum(len(_parse_letters(run[index].text)) for index in letter_indices) < _MIN_WRITTEN_LETTERS:
        return run
    # A homophone before the first letter ("Oh, L-I") or at the start of a sentence ("L-I. Oh, and a tea") is a word.
    start = letter_indices[0]
    end = len(run) if run[-1].text.endswith(".") else letter_indices[-1] + 1
    if end - start == len(letter_indices):
        return run
    letters = "-".join(letter for word in run[start:end] for letter in _parse_letters(word.text))
    punctuation = re.sub("[A-Z]", "", run[end - 1].text[-1])
    return [*run[:start], HeardWord(letters + punctuation, min(word.confidence for word in run[start:end])), *run[end:]]
