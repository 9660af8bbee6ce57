"""Proposes a masked language model's prediction when it is an inflection of the learner's word or resembles it."""

from collections.abc import Iterator, Sequence

from tutor.coach.grammar.classify import classify_change
from tutor.coach.grammar.labels import PREPOSITIONS
from tutor.coach.grammar.morphology import analyze_word, is_common_word
from tutor.coach.grammar.proposal import Change
from tutor.coach.grammar.sentence import Word, add_spacing
from tutor.models.protocols import Tagger
from tutor.models.scheduler import Priority

ERROR_PRIOR_NATS = 7.0
"""Nats by which any single such error is less likely than the correct word."""
MIN_ERROR_PROBABILITY = 0.05
"""Each masked word costs an encoder pass, so words that the tagger accepts are skipped."""
MIN_LOG_ODDS, MAX_LOG_ODDS = -3.0, 3.0
ALLOWED_ERROR_TYPES = frozenset(
    {"agreement", "plural", "singular", "preposition", "adverb", "hard_hardly", "word_form", "spelling", "participle"}
)
"""Tense and articles are excluded, because the model's preferences there concern meaning and not grammar."""


class MaskedPredictions:
    """Predictions for one sentence, computed once and keyed by word so that they stay valid after edits."""

    def __init__(self, tagger: Tagger, priority: Priority) -> None:
        self._tagger, self._priority = tagger, priority
        self._by_word: dict[Word, dict[str, float]] = {}

    def predict_words(self, words: Sequence[Word], error_probabilities: Sequence[float]) -> None:
        """Mask each of `words` whose error probability reaches MIN_ERROR_PROBABILITY, and store the predictions."""
        indices = [
            index
            for index, word in enumerate(words)
            if error_probabilities[index] >= MIN_ERROR_PROBABILITY
            and not word.is_frozen
            and (word.text in PREPOSITIONS or analyze_word(word.text))
        ]
        if indices:
            predictions = self._tagger.guesses(add_spacing([word.text for word in words]), indices, self._priority)
            self._by_word = {words[index]: candidates for index, candidates in zip(indices, predictions, strict=True)}

    def propose_changes(self, words: Sequence[Word]) -> Iterator[tuple[Change, float]]:
        """Yield each proposed change to the current `words`, with its log-odds."""
        texts = [word.text for word in words]
        for index, word in enumerate(words):
            for candidate, logit_gain in self._by_word.get(word, {}).items():
                new, log_odds = candidate.strip().lower(), min(logit_gain - ERROR_PRIOR_NATS, MAX_LOG_ODDS)
                is_word = (index == 0 or candidate.startswith(" ")) and is_common_word(new)
                change = Change(index, index + 1, (new,))
                if (
                    log_odds > MIN_LOG_ODDS
                    and is_word
                    and new != word.text
                    and classify_change(texts, change) in ALLOWED_ERROR_TYPES
                ):
                    yield change, log_odds
