"""Classifies a question by kernel ridge regression on the examples, over embeddings and shared words."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from tutor.coach.questions.examples import QuestionKind, load_question_data
from tutor.models.protocols import Embedder
from tutor.text.tokenizer import CHINESE_CHARACTER_RANGE

RIDGE_PENALTY = 0.3
LEXICAL_WEIGHT = 0.4
"""Embeddings alone confuse short questions that differ in one word, such as "Is it right?" and "Why is it right?"."""
MIN_KIND_SCORE = 0.3


class QuestionClassifier:
    """Fitted to the asset's examples on construction."""

    def __init__(self, embedder: Embedder) -> None:
        examples = load_question_data().examples
        texts = [text for texts in examples.values() for text in texts]
        self._embedder, self._kinds = embedder, list(examples)
        self._vectors, self._features = (
            embedder.embed([*map(_normalize_question, texts)]),
            [*map(_extract_features, texts)],
        )
        labels = np.repeat(np.eye(len(examples)), [len(texts) for texts in examples.values()], axis=0)
        kernel = self._compute_kernel(self._vectors, self._features)
        self._weights = np.linalg.solve(kernel + RIDGE_PENALTY * np.eye(len(texts)), labels)

    def classify_template(self, template: str) -> QuestionKind:
        """Return the kind of `template`, or `OTHER` if no kind scores `MIN_KIND_SCORE`."""
        vectors = self._embedder.embed([_normalize_question(template)])
        scores = self._compute_kernel(vectors, [_extract_features(template)])[0] @ self._weights
        return self._kinds[int(scores.argmax())] if scores.max() >= MIN_KIND_SCORE else QuestionKind.OTHER

    def _compute_kernel(self, vectors: NDArray[np.float32], features: Sequence[set[str]]) -> NDArray[np.float64]:
        overlap = [
            [len(row & other) / ((len(row) * len(other)) ** 0.5 or 1) for other in self._features] for row in features
        ]
        return vectors @ self._vectors.T + LEXICAL_WEIGHT * np.array(overlap)


@lru_cache(maxsize=2)
def fit_question_classifier(embedder: Embedder) -> QuestionClassifier:
    """Return the cached classifier for `embedder`."""
    return QuestionClassifier(embedder)


def _normalize_question(text: str) -> str:
    """Learners often omit capitals and the question mark, so neither may carry information."""
    return text.lower().rstrip("?!.。 ")


def _extract_features(text: str) -> set[str]:
    """Return the English words and Chinese characters of `text`, and each adjacent pair of them."""
    units = re.findall(rf"[a-z]+|[{CHINESE_CHARACTER_RANGE}]", text.lower())
    return {*units, *map(" ".join, pairwise(units))}
