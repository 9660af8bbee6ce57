"""Classifies a learner's remark, so that bad news is never congratulated."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal

import numpy as np
import yaml
from numpy.typing import NDArray

from tutor.models.encoders.embedding_cache import embed_with_disk_cache
from tutor.models.protocols import Embedder
from tutor.paths import ASSETS_DIRECTORY
from tutor.text.sentences import split_sentences

Tone = Literal["glad", "sorry", "neutral"]

RIDGE_PENALTY = 0.5
MIN_KIND_SCORE = 0.33
"""A remark that fits no kind this well gets the scene's neutral reaction, and not a guess."""

# Speech and hurried typing often come without the question mark.
_QUESTION = re.compile(
    r"\?$|^(?:(?:and|so|but|by the way),? )?(?:(?:do|did|are|were|have|can|could|will|would) you|is (?:there|it|your)"
    r"|(?:what|where|which|who|why|how)(?! an?\b)\b.*\byour?)\b",
    re.IGNORECASE,
)
_REQUEST = re.compile(
    r"\b(?:need|want|please|(?:would|'d) like|(?:can|could|may) I|looking for"
    r"|(?:give|bring|get|show|tell|call|help) (?:me|us))\b",
    re.IGNORECASE,
)
_ABOUT_HERE = re.compile(r"\b(?:you|your|this|these|here|the|what a|so|very)\b", re.IGNORECASE)
_BEREAVEMENT = re.compile(r"\b(?:died|pass(?:ed)? away|funeral)\b", re.IGNORECASE)
_QUESTION_TAG = re.compile(r"(?:,? \w+n't (?:it|they|you think)|, (?:right|you know|no))\?$", re.IGNORECASE)


@dataclass(frozen=True)
class RemarkKind:
    """A class of remark, with the tone and the openings of a suitable reaction."""

    name: str
    tone: Tone
    openings: tuple[str, ...]


@dataclass(frozen=True)
class Remark:
    """A classified remark."""

    text: str
    kind: RemarkKind
    is_disputed: bool = False
    """The embeddings and the chat model disagree on whether it is bad news. The kind follows the chat model."""

    @property
    def is_bereavement(self) -> bool:
        return bool(_BEREAVEMENT.search(self.text))


def classify_remark(text: str, embedder: Embedder, is_bad_news: Callable[[], bool]) -> Remark:
    """Classify `text` by its embedding. News is confirmed by `is_bad_news`, as embeddings miss "my cough is gone"."""
    scores = dict(zip(_load_examples(), embedder.embed([text])[0] @ fit_remark_classifier(embedder), strict=True))
    ranked = sorted(scores, key=lambda kind: -scores[kind])
    if any(_QUESTION.search(_QUESTION_TAG.sub("", sentence)) for sentence in split_sentences(text)):
        return Remark(text, next(kind for kind in ranked if kind.name in ("personal", "request")))
    if _BEREAVEMENT.search(text):
        return Remark(text, next(kind for kind in ranked if kind.name == "sorrow"))
    ruled_out = ["personal", *["request"] * (not _REQUEST.search(text)), *["praise"] * (not _ABOUT_HERE.search(text))]
    best = next(kind for kind in ranked if kind.name not in ruled_out)
    if scores[best] < MIN_KIND_SCORE:
        return Remark(text, next(kind for kind in ranked if kind.name == "filler"))
    # The chat model calls many a worry good news, and reassurance does no harm.
    if not best.openings or best.name in ("worry", "modesty"):
        return Remark(text, best)
    bad = is_bad_news()
    kind = next(kind for kind in ranked if kind.openings and (kind.tone == "sorry") == bad)
    return Remark(text, kind, is_disputed=kind != best)


@lru_cache(maxsize=2)
def fit_remark_classifier(embedder: Embedder) -> NDArray[np.float64]:
    """Return ridge regression weights from an embedding to a score for each kind of remark."""
    examples = list(_load_examples().values())
    vectors = embed_with_disk_cache(embedder, [text for texts in examples for text in texts])
    labels = np.repeat(np.eye(len(examples)), [len(texts) for texts in examples], axis=0)
    return vectors.T @ np.linalg.solve(vectors @ vectors.T + RIDGE_PENALTY * np.eye(len(vectors)), labels)


@cache
def _load_examples() -> dict[RemarkKind, list[str]]:
    entries = yaml.safe_load((ASSETS_DIRECTORY / "remarks.yaml").read_text(encoding="utf-8"))
    return {
        RemarkKind(name, entry["tone"], tuple(entry.get("openings", ()))): entry["examples"]
        for name, entry in entries.items()
    }
