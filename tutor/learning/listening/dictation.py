"""Marks a typed dictation answer by aligning its words with the line's."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import Literal

from rapidfuzz.distance import Indel

from tutor.errors import InputError
from tutor.i18n import gettext
from tutor.learning.listening.equivalence import (
    Words,
    build_sound_keys,
    is_same_spelling,
    list_readings,
    list_sound_keys,
)
from tutor.lexicon.readings import list_word_readings
from tutor.text.tokenizer import fold_text, is_word, normalize_characters, split_words
from tutor.text.validation import validate_line

MAX_ANSWER_LENGTH = 400
# Punctuation separates typed words even without a space, except inside a figure or an abbreviation such as "a.m.".
_TYPED_TOKEN = re.compile(
    r"(?:\b[A-Za-z]\.){2,} | (?:[£$€¥]\ ?)? \w+ (?: (?: ' | (?<=\d)[.,:/](?=\d) ) \w+ )* (?:\ ?%)? | [&+]", re.VERBOSE
)
# A capitalized word that does not start a sentence.
_NAME = re.compile(r"(?:[\w,]|\b(?:Mrs?|Ms|Dr)\.) (?=([A-Z][a-z]+))")
_CURRENCY_SIGN = re.compile("[£$€¥]")

type WordStatus = Literal["correct", "wrong", "missing", "extra"]
type _Position = tuple[int, int]


@dataclass(frozen=True)
class MarkedWord:
    """A word of the line with the text typed for it. `expected` is empty if "extra", and `typed` if "missing"."""

    expected: str
    typed: str
    status: WordStatus


@dataclass(frozen=True)
class DictationResult:
    """The words of the line and the extra typed words, in order."""

    words: tuple[MarkedWord, ...]

    @property
    def word_count(self) -> int:
        """The number of words in the line."""
        return sum(word.status != "extra" for word in self.words)

    @property
    def correct_count(self) -> int:
        """The number of words in the line that were typed correctly."""
        return sum(word.status == "correct" for word in self.words)

    @property
    def is_correct(self) -> bool:
        """Whether no word is wrong, missing or extra."""
        return self.correct_count == len(self.words)


def mark_dictation(line: str, answer: str) -> DictationResult:
    """Return `answer` marked against `line`. Raise InputError if `answer` exceeds `MAX_ANSWER_LENGTH` characters."""
    if len(answer) > MAX_ANSWER_LENGTH:
        message = gettext(
            "That line has {count:,} characters, and the limit is {limit:,}.",
            count=len(answer),
            limit=MAX_ANSWER_LENGTH,
        )
        raise InputError(message)
    text = normalize_characters(validate_line(answer)).replace("`", "'") if is_word(answer) else ""
    typed = [token.replace(" ", "") for token in _TYPED_TOKEN.findall(text.replace("_", " "))]
    return DictationResult(_Aligner(line, typed).align_words())


class _Aligner:
    """Finds the minimum-cost alignment, in which equivalent spans of any length match at no cost."""

    def __init__(self, line: str, typed: list[str]) -> None:
        self._expected, self._typed = split_words(line), typed
        normalized = [normalize_characters(word) for word in self._expected]
        self._expected_readings = [list_readings(normalized, index) for index in range(len(normalized))]
        self._typed_readings = [list_readings(typed, index) for index in range(len(typed))]
        self._names = {fold_text(name) for name in _NAME.findall(line)}
        self._excluded_keys = {
            fold_text(word).strip('.,!?;:"'): build_sound_keys(reading.excluded)
            for word, reading in zip(normalized, list_word_readings(line), strict=True)
            if reading
        }

    def align_words(self) -> tuple[MarkedWord, ...]:
        end = len(self._expected), len(self._typed)
        best: dict[_Position, tuple[float, tuple[MarkedWord, ...]]] = {(0, 0): (0, ())}
        for position in product(range(end[0] + 1), range(end[1] + 1)):
            cost, words = best[position]
            for target, step_cost, step_words in self._iter_steps(*position):
                if target not in best or cost + step_cost < best[target][0]:
                    best[target] = cost + step_cost, words + step_words
        return best[end][1]

    def _iter_steps(
        self, expected_index: int, typed_index: int
    ) -> Iterator[tuple[_Position, float, tuple[MarkedWord, ...]]]:
        expected, typed = self._expected[expected_index:], self._typed[typed_index:]
        if expected:
            yield (expected_index + 1, typed_index), 1, (MarkedWord(expected[0], "", "missing"),)
        if typed:
            yield (expected_index, typed_index + 1), 1, (MarkedWord("", typed[0], "extra"),)
        if not (expected and typed):
            return
        # Just below a deletion plus an insertion, so that matches are maximized first and similar words then pair up.
        cost = 1.99 - 0.02 * Indel.normalized_similarity(expected[0].lower(), typed[0].lower())
        yield (expected_index + 1, typed_index + 1), cost, (MarkedWord(expected[0], typed[0], "wrong"),)
        for target in sorted(self._find_match_ends(expected_index, typed_index)):
            expected_span, typed_text = (
                expected[: target[0] - expected_index],
                " ".join(typed[: target[1] - typed_index]),
            )
            # Prices in different currencies share readings such as "three twenty".
            if len({*_CURRENCY_SIGN.findall(" ".join([*expected_span, typed_text]))}) <= 1:
                yield target, 0, tuple(MarkedWord(word, typed_text, "correct") for word in expected_span)

    def _find_match_ends(self, expected_index: int, typed_index: int) -> set[_Position]:
        """Return the end position of each pair of equivalent spans that starts at the given token indexes."""
        ends: set[_Position] = set()
        # A state holds, for each side, the index of the next token and the unmatched words of the previous one.
        stack: list[tuple[int, Words, int, Words]] = [(expected_index, (), typed_index, ())]
        visited = set()
        while stack:
            if (state := stack.pop()) in visited:
                continue
            visited.add(state)
            next_expected, expected, next_typed, typed = state
            if not expected and not typed and next_expected > expected_index:
                ends.add((next_expected, next_typed))
            elif not expected:
                for readings in self._expected_readings[next_expected : next_expected + 1]:
                    stack += [(next_expected + 1, reading, next_typed, typed) for reading in readings]
            elif not typed:
                for readings in self._typed_readings[next_typed : next_typed + 1]:
                    stack += [(next_expected, expected, next_typed + 1, reading) for reading in readings]
            elif self._are_equivalent(expected[0], typed[0]):
                stack.append((next_expected, expected[1:], next_typed, typed[1:]))
            # One side writes as a compound what the other writes as separate words.
            elif expected[0].startswith(typed[0]):
                remainder = expected[0].removeprefix(typed[0]).lstrip("'")
                stack.append((next_expected, (remainder, *expected[1:]), next_typed, typed[1:]))
            elif typed[0].startswith(prefix := expected[0].replace("'", "")):
                stack.append((next_expected, expected[1:], next_typed, (typed[0].removeprefix(prefix), *typed[1:])))
        return ends

    def _are_equivalent(self, expected: str, typed: str) -> bool:
        if is_same_spelling(expected, typed):
            return True
        keys = list_sound_keys(expected, allows_unlisted=True) - self._excluded_keys.get(expected, frozenset())
        return not keys.isdisjoint(list_sound_keys(typed, allows_unlisted=expected in self._names))
