"""How the words of a line are said in that line. The voice, the scorer and the word card all use this module."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

import yaml
from rapidfuzz.distance import Levenshtein

from tutor.lexicon.heteronyms import may_be_heteronym, select_pronunciation
from tutor.lexicon.pinyin import find_pinyin_names
from tutor.lexicon.pronunciations import Phones, get_pronunciations, list_accent_variants, load_cmudict
from tutor.lexicon.tagging import tag_line
from tutor.models.protocols import PronouncedSpan
from tutor.paths import ASSETS_DIRECTORY
from tutor.speech.letter_names import find_letter_names
from tutor.text.tokenizer import find_terms, find_words, fold_text, normalize_characters


class Reading(NamedTuple):
    """The pronunciation that a line gives to one of its words, in ARPAbet with stress digits."""

    start: int
    end: int
    """With `start`, the word's offsets in `normalize_characters(line)`."""
    phones: Phones
    excluded: tuple[Phones, ...] = ()
    """The word's other pronunciations that the line rules out. Empty if the context is ambiguous."""


@lru_cache(maxsize=256)
def find_readings(line: str) -> tuple[Reading, ...]:
    """Return the reading of each word of `line` whose spelling does not determine it, in order."""
    line = normalize_characters(line)
    names = (Reading(*name) for name in find_pinyin_names(line))
    readings = (*_find_heteronyms(line), *_find_letters(line), *names, *_find_corrections(line))
    return tuple(sorted({reading.start: reading for reading in readings}.values()))


def find_pronounced_spans(sentence: str) -> list[PronouncedSpan]:
    """Return the readings of the normalized `sentence` in the form that a voice takes."""
    return [PronouncedSpan(reading.start, reading.end, reading.phones) for reading in find_readings(sentence)]


def find_word_phones(word: str, line: str = "", occurrence_index: int | None = None) -> Phones:
    """Return the phones of the single `word` as `line` says it, or () if its spelling determines them.

    `occurrence_index` selects among repetitions of `word`. Without an occurrence, the word is read alone.
    """
    starts = [term.start for term in find_terms(line) if fold_text(term.text) == fold_text(word)]
    if not starts:
        line, starts = word, [0]
    start = starts[min(occurrence_index or 0, len(starts) - 1)]
    span = start, start + len(word)
    return next((reading.phones for reading in find_readings(line) if (reading.start, reading.end) == span), ())


def list_word_readings(line: str) -> list[Reading | None]:
    """Return the reading of each of `split_words(line)`, or None where it has none or is only part of the word."""
    readings = {reading.start: reading for reading in find_readings(line)}
    word_readings, offset, previous_end = [], 0, 0
    for word in find_words(line):
        offset += len(normalize_characters(line[previous_end : word.start]))
        terms = find_terms(word.text)
        reading = readings.get(offset + terms[0].start) if len(terms) == 1 else None
        word_readings.append(reading if reading and reading.end == offset + terms[0].end else None)
        offset, previous_end = offset + len(normalize_characters(word.text)), word.end
    return word_readings


def list_line_pronunciations(line: str) -> list[tuple[Phones, ...]]:
    """Return the accepted pronunciations of each of `split_words(line)`, without stress and the likeliest first.

    This is `get_pronunciations` in context: "live" in "live music" does not accept L IH V.
    """
    return [
        _filter_pronunciations(get_pronunciations(word.text), reading)
        for word, reading in zip(find_words(line), list_word_readings(line), strict=True)
    ]


def _filter_pronunciations(pronunciations: tuple[Phones, ...], reading: Reading | None) -> tuple[Phones, ...]:
    if reading is None:
        return pronunciations
    accepted = list_accent_variants([reading.phones])
    excluded = list_accent_variants(reading.excluded)

    def is_nearer_to_reading(phones: Phones) -> bool:
        distance = min(Levenshtein.distance(phones, other) for other in accepted)
        return all(distance <= Levenshtein.distance(phones, other) for other in excluded)

    return tuple(dict.fromkeys([*accepted, *filter(is_nearer_to_reading, pronunciations)]))


def _find_heteronyms(line: str) -> Iterator[Reading]:
    terms = find_terms(line)
    term_indices = {index for index, term in enumerate(terms) if may_be_heteronym(fold_text(term.text))}
    # Most lines have no heteronym, and are not tagged.
    words = tag_line(line) if term_indices else ()
    for index, word in enumerate(words):
        if word.term_index in term_indices and (selection := select_pronunciation(words, index)):
            yield Reading(terms[word.term_index].start, terms[word.term_index].end, *selection)


def _find_letters(line: str) -> Iterator[Reading]:
    for start, end in find_letter_names(line):
        word = line[start:end].lower()
        *leading, last = (load_cmudict()[f"{letter}."][0] for letter in word)
        phones = (*(phone.replace("1", "2") for letter in leading for phone in letter), *last)
        yield Reading(start, end, phones, tuple(map(tuple, load_cmudict().get(word, [])[:1])))


def _find_corrections(line: str) -> Iterator[Reading]:
    for term in find_terms(line):
        word = fold_text(term.text)
        stem = word if word in _load_corrections() else word.removesuffix("'s")
        if phones := _load_corrections().get(stem):
            yield Reading(term.start, term.start + len(stem), tuple(phones.split()))


@cache
def _load_corrections() -> dict[str, str]:
    return dict(yaml.load((ASSETS_DIRECTORY / "pronunciations.yaml").read_bytes(), yaml.CBaseLoader))
