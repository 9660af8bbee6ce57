"""Wrappers that run a model once for each input. They hold a learner's words, so they last for one line only."""

from collections.abc import Sequence

import numpy as np
from cachetools import cached
from numpy.typing import NDArray

from tutor.coach.grammar.rewriting import Rewriter
from tutor.coach.grammar.verifier import Likelihood
from tutor.models.protocols import Tagger
from tutor.models.scheduler import Priority


def memoize_rewriter(rewrite: Rewriter) -> Rewriter:
    """Return a `Rewriter` that passes only new sentences to `rewrite`."""
    return cached({}, key=lambda sentence, _priority: sentence)(rewrite)


class MemoizedLikelihood:
    """A `Likelihood` that passes only new lines to `likelihood`."""

    def __init__(self, likelihood: Likelihood) -> None:
        self._likelihood = likelihood
        self._scores: dict[str, float] = {}

    def __call__(self, lines: Sequence[str], priority: Priority) -> list[float]:
        if new_lines := [line for line in dict.fromkeys(lines) if line not in self._scores]:
            self._scores.update(zip(new_lines, self._likelihood(new_lines, priority), strict=True))
        return [self._scores[line] for line in lines]


class MemoizedTagger:
    """A `Tagger` that passes only new inputs to `tagger`."""

    def __init__(self, tagger: Tagger) -> None:
        self._tagger = tagger
        self._logits: dict[tuple[str, ...], NDArray[np.float32]] = {}
        self._guesses: dict[tuple[tuple[str, ...], int], dict[str, float]] = {}

    def logits(self, words: Sequence[str], priority: Priority) -> NDArray[np.float32]:
        if (key := tuple(words)) not in self._logits:
            self._logits[key] = self._tagger.logits(words, priority)
        return self._logits[key]

    def guesses(self, words: Sequence[str], places: Sequence[int], priority: Priority) -> list[dict[str, float]]:
        key = tuple(words)
        if new_indices := [index for index in places if (key, index) not in self._guesses]:
            for index, candidates in zip(new_indices, self._tagger.guesses(words, new_indices, priority), strict=True):
                self._guesses[key, index] = candidates
        return [self._guesses[key, index] for index in places]
