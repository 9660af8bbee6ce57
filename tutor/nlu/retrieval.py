"""Finds the knowledge entries nearest to a line, so that the cross-encoder need read only a few."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from tutor.nlu.clauses import Stance
from tutor.nlu.parser import AnalyzedLine
from tutor.scene.schema import Topic
from tutor.text.tokenizer import normalize_text

LEXICAL_WEIGHT = 0.25
QUESTION_MARGIN = 0.2
_STEM_LENGTH = 5


@dataclass(frozen=True)
class RetrievedFact:
    """A candidate fact's similarity to a line."""

    similarity: float
    is_near_question: bool
    """It is about as near to the line's questions as to any other part of the line."""


class FactIndex:
    """Ranks facts by cosine similarity to their examples and description, plus the rare words that they share."""

    def __init__(self, facts: Mapping[str, Topic], embed: Callable[[Sequence[str]], NDArray[np.float32]]) -> None:
        texts = {
            name: [normalize_text(text) for text in (*fact.examples, fact.description) if text]
            for name, fact in facts.items()
        }
        texts = {name: fact_texts for name, fact_texts in texts.items() if fact_texts}
        self._names = list(texts)
        self._offsets = np.cumsum([0, *map(len, texts.values())])[:-1]
        self._vectors = embed([text for fact_texts in texts.values() for text in fact_texts])
        self._indices_by_stem: dict[str, list[int]] = {}
        for index, fact_texts in enumerate(texts.values()):
            for stem in _extract_stems(" ".join(fact_texts)):
                self._indices_by_stem.setdefault(stem, []).append(index)

    def rank_facts(self, line: str, vectors: NDArray[np.float32]) -> dict[str, float]:
        """Every fact with its similarity, highest first. `vectors` are the embeddings of `line` and its clauses."""
        if not self._names:
            return {}
        similarities = np.maximum.reduceat((vectors @ self._vectors.T).max(0), self._offsets)
        overlap = np.zeros(len(self._names))
        for stem in _extract_stems(normalize_text(line)):
            if indices := self._indices_by_stem.get(stem):
                overlap[indices] += 1 / len(indices)
        similarities = similarities + LEXICAL_WEIGHT * np.tanh(overlap)
        return {self._names[index]: float(similarities[index]) for index in np.argsort(-similarities)}

    def retrieve_facts(self, line: AnalyzedLine, count: int) -> dict[str, RetrievedFact]:
        """The `count` nearest facts, taken in turn for the line's questions and for all of it."""
        overall = self.rank_facts(line.text, line.vectors)
        asking = [
            index
            for index, part in enumerate(line.parts)
            if not part.is_filler and (part.stance is Stance.ASK or part.sentence.endswith("?"))
        ]
        text = " ".join(line.parts[index].text for index in asking)
        questions = self.rank_facts(text, line.vectors[1:][asking]) if asking else overall
        names = dict.fromkeys(name for pair in zip(questions, overall, strict=True) for name in pair)
        return {
            name: RetrievedFact(overall[name], questions[name] + QUESTION_MARGIN >= overall[name])
            for name in islice(names, count)
        }


def _extract_stems(text: str) -> set[str]:
    return {word.removesuffix("s")[:_STEM_LENGTH] for word in text.split()}
