"""Builds the public word scores from a judge's verdict and the errors that rescoring finds."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from rapidfuzz.distance import Levenshtein

from tutor.coach.pronunciation.added_vowels import find_added_vowels
from tutor.coach.pronunciation.alternatives import DELETION
from tutor.coach.pronunciation.expected_words import ExpectedWord
from tutor.coach.pronunciation.judge import MAX_FLAGGED_PHONE_SCORE, MAX_FLAGGED_WORD_SCORE, Verdict
from tutor.coach.pronunciation.minimal_pairs import find_minimal_pair_substitutions
from tutor.coach.pronunciation.misreadings import Misreading, find_misreading
from tutor.coach.pronunciation.omissions import count_dropped_phones
from tutor.coach.pronunciation.rescoring import Rescorer
from tutor.coach.pronunciation.result import PhoneScore, WordScore
from tutor.lexicon.phonemes import ARPABET_TO_IPA, PHONES

_MAX_ADDED_VOWEL_WORD_SCORE = 89.0


def convert_to_percent(ratio: float) -> float:
    """Return `ratio` as a score from 0 to 100, to one decimal place."""
    return round(100 * float(ratio), 1)


def build_word_scores(
    rescorer: Rescorer, verdict: Verdict, starts: Sequence[float], ends: Sequence[float]
) -> list[WordScore]:
    """Return the score of each word of `rescorer`. `starts` and `ends` have each phone's times in seconds."""
    phones = [
        PhoneScore(
            symbol,
            ARPABET_TO_IPA[symbol],
            convert_to_percent(verdict.phones[index]),
            None if verdict.heard[index] == DELETION else PHONES[verdict.heard[index] - 1],
            starts[index],
            ends[index],
            bool(verdict.flagged[index]),
        )
        for index, symbol in enumerate(rescorer.phones)
    ]
    scores = []
    for index, word in enumerate(rescorer.words):
        word_phones = tuple(phones[slice(*rescorer.word_starts[index : index + 2])])
        flagged = any(phone.flagged for phone in word_phones)
        score = WordScore(
            word.text,
            convert_to_percent(verdict.words[index]),
            flagged,
            word_phones,
            word_phones[0].start,
            word_phones[-1].end,
        )
        has_dropped_ending = word_phones[-1].heard is None and all(
            phone.heard is None for phone in word_phones if phone.flagged
        )
        scores.append(replace(score, error="dropped_ending") if has_dropped_ending else score)
    return scores


def mark_reading_errors(rescorer: Rescorer, verdict: Verdict, scores: Sequence[WordScore]) -> list[WordScore]:
    """Return `scores` with suspected phones, minimal pairs, wrong readings, dropped endings and added vowels."""
    suspected_indices = () if verdict.suspected is None else verdict.suspected.nonzero()[0].tolist()
    substitutions = {index: rescorer.phones[index] for index in suspected_indices}
    substitutions |= find_minimal_pair_substitutions(rescorer)
    vowel_indices = find_added_vowels(rescorer)
    marked_scores = []
    for index, score in enumerate(scores):
        phone_indices = range(*rescorer.word_starts[index : index + 2])
        spoken_phones = {
            offset: substitutions[phone_index]
            for offset, phone_index in enumerate(phone_indices)
            if phone_index in substitutions
        }
        score = _flag_phones(score, spoken_phones)
        if misreading := find_misreading(rescorer, index):
            score = _mark_misreading(score, misreading)
        elif dropped_count := count_dropped_phones(rescorer, index):
            score = replace(_flag_phones(score, dict.fromkeys(range(-dropped_count, 0))), error="dropped_ending")
        elif not score.error and not vowel_indices.isdisjoint(phone_indices):
            phones = tuple(
                replace(phone, added_vowel=phone_index in vowel_indices)
                for phone_index, phone in zip(phone_indices, score.phones, strict=True)
            )
            score = replace(score, score=_cap(score, _MAX_ADDED_VOWEL_WORD_SCORE), phones=phones, error="added_vowel")
        marked_scores.append(score)
    return marked_scores


def build_omitted_score(word: ExpectedWord, seconds: float) -> WordScore:
    """Return the score of `word`, which was due at `seconds`. Its phones are unflagged, as none was attempted."""
    phones = tuple(
        PhoneScore(symbol, ARPABET_TO_IPA[symbol], 0.0, None, seconds, seconds) for symbol in word.pronunciations[0]
    )
    return WordScore(word.text, 0.0, True, phones, seconds, seconds, error="omitted")


def merge_by_token(
    tokens: Sequence[str], words: Sequence[ExpectedWord], scores: Sequence[WordScore]
) -> tuple[WordScore, ...]:
    """Return one score for each of `tokens`, from the `scores` of its `words`. A token without words is unscored."""
    merged = [WordScore(token, None) for token in tokens]
    for token_index, pairs in groupby(zip(words, scores, strict=True), lambda pair: pair[0].token_index):
        merged[token_index] = _merge_parts(tokens[token_index], [score for _, score in pairs])
    return tuple(merged)


def _merge_parts(token: str, parts: Sequence[WordScore]) -> WordScore:
    if len(parts) == 1:
        return replace(parts[0], text=token)
    spoken_parts = [part for part in parts if part.error != "omitted"]
    values = [part.score or 0 for part in parts]
    flagged = any(part.flagged for part in parts)
    merged = WordScore(
        token,
        min(values) if flagged else round(sum(values) / len(values), 1),
        flagged,
        tuple(phone for part in parts for phone in part.phones),
        parts[0].start,
        parts[-1].end,
        error=next((part.error for part in parts if part.error), None),
    )
    if spoken_parts and (len(spoken_parts) < len(parts) or any(part.heard_text for part in parts)):
        heard_text = " ".join(part.heard_text or part.text for part in spoken_parts)
        return replace(merged, error="wrong_reading", heard_text=heard_text)
    return merged


def _mark_misreading(score: WordScore, misreading: Misreading) -> WordScore:
    """Record the spoken phones. They are unflagged, because the learner chose the wrong word and may say it well."""
    phones = [replace(phone, heard=phone.symbol, flagged=False) for phone in score.phones]
    for edit in Levenshtein.editops([phone.symbol for phone in phones], misreading.phones):
        if edit.tag != "insert":
            phone = phones[edit.src_pos]
            heard = misreading.phones[edit.dest_pos] if edit.tag == "replace" else None
            phones[edit.src_pos] = replace(phone, heard=heard, score=min(phone.score, 100 * MAX_FLAGGED_PHONE_SCORE))
    return replace(
        score,
        score=_cap(score, 100 * MAX_FLAGGED_WORD_SCORE),
        flagged=True,
        phones=tuple(phones),
        error="wrong_reading",
        heard_text=misreading.text,
    )


def _flag_phones(score: WordScore, spoken_phones: Mapping[int, str | None]) -> WordScore:
    """Flag the phone at each index of `spoken_phones`, whose values are None for a deletion."""
    if not spoken_phones:
        return score
    phones = list(score.phones)
    for index, spoken in spoken_phones.items():
        phone_score = min(phones[index].score, 100 * MAX_FLAGGED_PHONE_SCORE)
        phones[index] = replace(phones[index], heard=spoken, flagged=True, score=phone_score)
    return replace(score, score=_cap(score, 100 * MAX_FLAGGED_WORD_SCORE), flagged=True, phones=tuple(phones))


def _cap(score: WordScore, max_score: float) -> float:
    return min(score.score or 0.0, max_score)
