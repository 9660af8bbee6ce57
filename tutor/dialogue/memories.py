"""Similarity search over what a learner has said about themselves."""

import re
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from tutor.text.phrases import PhraseMatcher
from tutor.text.sentences import split_sentences
from tutor.text.tokenizer import normalize_text

MIN_RELEVANT_SIMILARITY = 0.5
MIN_ASKED_SIMILARITY = 0.2
SAME_SUBJECT_BONUS = 0.25
"""Added when both texts share a subject such as "my sister", which embeddings underweight."""
DUPLICATE_SIMILARITY = 0.9
MAX_MEMORY_WORDS = 16
_RECALL_QUESTION = PhraseMatcher(
    ["what (did|have|) i (just|) (tell|told|say|said)", "you (still|) remember (what|where|who|that|) (i|my)"]
)
_PRONOUN_SWAPS = {
    "i am": "you are", "i was": "you were", "i": "you", "me": "you", "my": "your", "mine": "yours",
    "myself": "yourself", "we": "you", "us": "you", "our": "your", "i'm": "you're", "you": "I", "your": "my",
}  # fmt: skip
_PRONOUN = re.compile(rf"\b(?:{'|'.join(sorted(_PRONOUN_SWAPS, key=len, reverse=True))})\b", re.IGNORECASE)


@dataclass(frozen=True)
class MemoryIndex:
    """A learner's memories, with one embedding row for each text."""

    texts: tuple[str, ...] = ()
    vectors: NDArray[np.float32] = field(default_factory=lambda: np.zeros((0, 0), np.float32))

    def find_related(self, remark: str, vector: NDArray[np.float32]) -> str:
        """Return the most similar short memory that does not duplicate `remark`, in the second person, or ""."""
        for similarity, text in sorted(zip((self.vectors @ vector).tolist(), self.texts, strict=True), reverse=True):
            similarity += (
                SAME_SUBJECT_BONUS
                * bool(_extract_subjects(text) & _extract_subjects(remark))
                * (similarity < MIN_RELEVANT_SIMILARITY)
            )
            memory = text.replace("’", "'").rstrip(".!")
            if (
                MIN_RELEVANT_SIMILARITY <= similarity < DUPLICATE_SIMILARITY
                and len(memory.split()) <= MAX_MEMORY_WORDS
                and not re.search("[.!?]", memory)
            ):
                return swap_pronouns(memory)
        return ""

    def find_nearest(self, question: str, vector: NDArray[np.float32]) -> str:
        """Return the memory nearest to the recall request `question`, in the second person, or "" if none is near."""
        similarities = (self.vectors @ vector).tolist()
        ranked = [
            (similarity + SAME_SUBJECT_BONUS * bool(_extract_subjects(text) & _extract_subjects(question)), text)
            for similarity, text in zip(similarities, self.texts, strict=True)
        ]
        similarity, text = max(ranked)
        return (
            swap_pronouns(split_sentences(text)[0].replace("’", "'").rstrip(".!"))
            if similarity >= MIN_ASKED_SIMILARITY
            else ""
        )


def is_recall_request(line: str) -> bool:
    """Whether `line` asks what the learner said earlier."""
    return _RECALL_QUESTION.has_match(normalize_text(line))


def swap_pronouns(text: str) -> str:
    """Return `text` with first and second person exchanged, cased for use inside a sentence."""
    swapped = _PRONOUN.sub(lambda word: word[0] if word[0] == "US" else _PRONOUN_SWAPS[word[0].lower()], text)
    return re.sub(
        r"^(?:Yesterday|Today|Last|Next|The|This|Tomorrow|It|There|An?|To)\b", lambda word: word[0].lower(), swapped
    )


def _extract_subjects(text: str) -> set[str]:
    return set(re.findall(r"\b(?:my|our) (\w+)", text.lower()))
