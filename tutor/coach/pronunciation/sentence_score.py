"""Makes the sentence scores agree with the word scores.

The regressors learned from experts who overlook a clear substitution, and never saw an added or an omitted word.
"""

from dataclasses import replace

from tutor.coach.pronunciation.result import Pronunciation

_MAX_SCORE_WITH_ERROR = 89.0
# The points that the limit falls by if every word has an error.
_MAX_ERROR_PENALTY = 45.0
_ADDED_VOWEL_WEIGHT = 0.5


def limit_sentence_scores(result: Pronunciation) -> Pronunciation:
    """Return `result` with `total` and `accuracy` limited by the share of its scored words that have an error."""
    words = [word for word in result.words if word.score is not None]
    error_weight = len(result.added_words) + sum(
        1 if word.flagged else _ADDED_VOWEL_WEIGHT if word.error else 0 for word in words
    )
    if not error_weight or result.total is None or result.accuracy is None:
        return result
    limit = _MAX_SCORE_WITH_ERROR - _MAX_ERROR_PENALTY * error_weight / (len(words) + len(result.added_words))
    spoken_ratio = sum(word.error != "omitted" for word in words) / len(words)
    total, accuracy = (round(min(limit, spoken_ratio * score), 1) for score in (result.total, result.accuracy))
    return replace(result, total=total, accuracy=accuracy)
