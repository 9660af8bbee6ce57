"""Finds the correct and incorrect uses of grammar points and sounds in stored lines."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from tutor.coach.examples import extract_sentence_pair
from tutor.coach.pronunciation.intended_words import normalize_token
from tutor.coach.pronunciation.tips import MIN_GOOD_PHONE_SCORE, list_flagged_phones
from tutor.coach.scoring import MIN_WORD_COUNT
from tutor.learning.skills import find_point_for_error, find_used_points
from tutor.learning.weekly.evidence import StoredLine
from tutor.text.sentences import split_sentences
from tutor.text.tokenizer import normalize_text, split_words

# Word choice is not one skill, so the correct use of one word says nothing about the error in another.
_UNCOMPARED_POINTS = frozenset(["word_choice"])


@dataclass(frozen=True)
class Quote:
    """One of the learner's sentences, said at the timestamp `at`."""

    at: float
    text: str
    correction: str = ""
    """For a grammar error, the corrected sentence or phrase."""
    word: str = ""
    """For a sound, the word that contains it."""
    heard_ipa: str = ""
    """For a sound, how `word` was pronounced."""


@dataclass(frozen=True)
class PointUse:
    """One use of a point, in the conversation with the root `root_id`."""

    root_id: str
    is_error: bool
    quote: Quote | None
    """None for a correct use that may not be shown as an example."""
    keywords: frozenset[str]
    """The words that link an error to a later correct use: those of its fix, or else those of the use."""


def count_errors_by_point(lines: Iterable[StoredLine]) -> Counter[str]:
    """Return the number of edits or flagged phones in `lines` for each point id."""
    counts: Counter[str] = Counter()
    for line in lines:
        counts.update(filter(None, (find_point_for_error(edit.type) for edit in line.assessment.correction.edits)))
        counts.update(phone.symbol for _, phone in list_flagged_phones(line.assessment.pronunciation))
    return counts


def collect_uses(lines: Iterable[StoredLine], point_ids: set[str]) -> dict[str, list[PointUse]]:
    """Return the uses of each of `point_ids` that occurs in `lines`, in the order of `lines`."""
    uses = defaultdict(list)
    for line in lines:
        for point_id, use in (*_iter_grammar_uses(line), *_iter_sound_uses(line, point_ids)):
            if point_id in point_ids:
                uses[point_id].append(use)
    return uses


def _iter_grammar_uses(line: StoredLine) -> Iterator[tuple[str, PointUse]]:
    """Yield at most one use of each point."""
    assessment, correction = line.assessment, line.assessment.correction
    # Without the acceptability check, a line could count against a point but never for it.
    if assessment.is_acceptable is None:
        return
    errors = {point_id: edit for edit in correction.edits if (point_id := find_point_for_error(edit.type))}
    for point_id, edit in errors.items():
        if point_id not in _UNCOMPARED_POINTS:
            quote = Quote(line.at, extract_sentence_pair(correction, edit)[0], assessment.extract_example(edit).after)
            yield point_id, PointUse(line.root_id, True, quote, frozenset(normalize_text(edit.replacement).split()))
    if assessment.is_acceptable and not line.has_dismissal:
        sentences = {point_id: text for text in split_sentences(correction.text) for point_id in _find_points(text)}
        for point_id, text in sentences.items():
            if point_id not in errors:
                example = Quote(line.at, text) if line.is_error_free else None
                yield point_id, PointUse(line.root_id, False, example, frozenset(normalize_text(text).split()))


@lru_cache(maxsize=8192)
def _find_points(sentence: str) -> frozenset[str]:
    if len(split_words(sentence)) < MIN_WORD_COUNT:
        return frozenset()
    return frozenset(find_used_points(sentence)) - _UNCOMPARED_POINTS


def _iter_sound_uses(line: StoredLine, symbols: set[str]) -> Iterator[tuple[str, PointUse]]:
    """Yield at most one use of each sound per word, skipping words that have none of `symbols`."""
    pronunciation = line.assessment.pronunciation
    if pronunciation is None or not pronunciation.calibrated:
        return
    is_example = line.is_error_free and not any(word.flagged for word in pronunciation.words)
    for word in pronunciation.words:
        if symbols.isdisjoint([phone.symbol for phone in word.phones]):
            continue
        spelling = normalize_token(word.text)
        quote = Quote(line.at, line.assessment.correction.text, word=spelling, heard_ipa=word.heard_ipa)
        keywords = frozenset([spelling])
        if word.flagged:
            for symbol in {phone.symbol for phone in word.phones if phone.flagged}:
                yield symbol, PointUse(line.root_id, True, quote, keywords)
            continue
        for symbol, phone in {phone.symbol: phone for phone in word.phones if phone.symbol in symbols}.items():
            is_clear = phone.heard == symbol and phone.score >= MIN_GOOD_PHONE_SCORE and not word.error
            yield symbol, PointUse(line.root_id, False, quote if is_example and is_clear else None, keywords)
