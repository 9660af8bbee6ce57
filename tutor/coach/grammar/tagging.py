"""Decodes the error tagger's logits into the log-odds of each change, and each word's error probability."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from tutor.coach.grammar.labels import CHANGES, INSERTIONS, SWAP, UNKNOWN, apply_label
from tutor.coach.grammar.morphology import get_tags, inflect_word, load_word_lists
from tutor.coach.grammar.proposal import Change

MIN_PROPOSAL_LOG_ODDS = -2.5
MIN_LOG_ODDS = -7.0
UNKNOWN_WEIGHT = 3.0
"""An error with no correction counts this many times, because the verifier cannot rule it out."""


class TaggerPrediction:
    """The log-odds of each change to the words `texts`, from the tagger's `logits`."""

    def __init__(self, texts: Sequence[str], logits: NDArray[np.float32]) -> None:
        self._texts = texts
        changes, insertions = (
            np.exp(part - np.logaddexp.reduce(part, axis=1, keepdims=True))
            for part in np.split(logits.astype(np.float64), [len(CHANGES)], axis=1)
        )
        self.error_probabilities: NDArray[np.float64] = 1 - changes[:, 0] * insertions[:, 0]
        """For each word, the probability that it is wrong or that a word is missing before it."""
        self._unknown_probabilities = changes[:, CHANGES.index(UNKNOWN)] + insertions[:, INSERTIONS.index(UNKNOWN)]
        probabilities: dict[Change, float] = {}
        for change, probability in _decode_changes(texts, changes, insertions):
            probabilities[change] = min(probabilities.get(change, 0) + probability, 0.999)
        self._probabilities = probabilities
        self._log_odds = {change: float(np.log(value / (1 - value))) for change, value in probabilities.items()}

    def get_likely_changes(self) -> dict[Change, float]:
        """Return the changes above MIN_PROPOSAL_LOG_ODDS, with their log-odds."""
        return {change: log_odds for change, log_odds in self._log_odds.items() if log_odds > MIN_PROPOSAL_LOG_ODDS}

    def count_expected_errors(self, is_optional: Callable[[Change], bool]) -> float:
        """Return the weighted sum of the error probabilities.

        A deletion for which `is_optional` is true does not count, nor does its word if that is the main doubt about it.
        """
        counts = self.error_probabilities + (UNKNOWN_WEIGHT - 1) * self._unknown_probabilities
        for change, probability in self._probabilities.items():
            if not change.new and is_optional(change):
                is_main_doubt = 2 * probability > self.error_probabilities[change.start]
                counts[change.start] -= counts[change.start] if is_main_doubt else probability
        return float(counts.sum())

    def get_log_odds(self, change: Change) -> float | None:
        """Return the log-odds of `change`, or None unless the tagger has a single-word label for it."""
        old_texts = self._texts[change.start : change.end]
        if len(old_texts) > 1 or len(change.new) > 1:
            return None
        labelled_replacements = (
            [apply_label(old_texts[0], label) for label in CHANGES[1:]]
            if old_texts
            else [(label,) for label in INSERTIONS]
        )
        return self._log_odds.get(change, MIN_LOG_ODDS if change.new in [*labelled_replacements, ("an",)] else None)


def _decode_changes(
    texts: Sequence[str], changes: NDArray[np.float64], insertions: NDArray[np.float64]
) -> Iterator[tuple[Change, float]]:
    """Yield each change with its probability. Several labels can yield the same change."""
    min_probability = np.exp(MIN_LOG_ODDS)
    for index, label_index in np.argwhere(changes[:-1] > min_probability).tolist():
        label, probability = CHANGES[label_index], changes[index, label_index]
        if label == SWAP and index + 2 < len(texts):
            yield Change(index, index + 2, (texts[index + 1], texts[index])), probability
        elif label and (new := apply_label(texts[index], label)) is not None:
            change = Change.create_minimal(texts, index, index + 1, new)
            if change.new or change.start < change.end:
                yield change, probability
    for index, label_index in np.argwhere(insertions > min_probability).tolist():
        if (label := INSERTIONS[label_index]) and label != UNKNOWN:
            yield _create_insertion(texts, index, label), insertions[index, label_index]


def _create_insertion(texts: Sequence[str], index: int, word: str) -> Change:
    """Return the insertion of `word`. "have" also inflects a verb after an adverb: "never see", "have never seen"."""
    if word in ("have", "has") and texts[index] in load_word_lists()["adverb"]:
        verb = texts[index + 1]
        if "VBN" not in get_tags(verb) and (participle := inflect_word(verb, "VBN")):
            return Change(index, index + 2, (word, texts[index], participle))
    return Change.create_minimal(texts, index, index, [word])
