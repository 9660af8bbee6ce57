"""Model fakes shared by several test packages, and a tutor that uses them with real scenes and a real database."""

import re
import zlib

import numpy as np

from tutor import Tutor
from tutor.coach.grammar.result import Correction
from tutor.settings import SMALL_CHAT_MODEL

EXPIRED_CHAT_TIMEOUT = 1e-9
"""For tests that read no generated text: replies use the scene's wording, which saves seconds for each remark."""


class BagOfWordsEmbedder:
    """The similarity of two texts increases with the number of words that they share."""

    def embed(self, texts):
        vectors = np.full((len(texts), 2048), 1e-6, dtype=np.float32)
        for vector, text in zip(vectors, texts, strict=True):
            for word in re.findall(r"\w+", text.lower()):
                vector[zlib.crc32(word.encode()) % len(vector)] += 1
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


class UndecidedScorer:
    """Too high to overrule an author's phrase or an exact parser, and too low to meet a statement by itself."""

    def score_statements(self, question, line, statements):
        return [0.2] * len(statements)


class NoOpCorrector:
    def correct_text(self, text, **_):
        return Correction(text)

    def is_acceptable(self, text, **_):
        return True

    def estimate_error_count(self, text, **_):
        return 0.0


def create_tutor(**settings):
    # The small chat model would stand in for the default one, so `has_chat = False` alone does not disable chat.
    tutor = Tutor(
        profile="cpu", chat=SMALL_CHAT_MODEL, embeddings=BagOfWordsEmbedder(), parser=UndecidedScorer(), **settings
    )
    tutor.models.corrector, tutor.models.chat_selector.has_chat = NoOpCorrector(), False
    return tutor
