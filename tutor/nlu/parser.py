"""The interface between a learner's line and the dialogue policy."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from tutor.dialogue.parse_result import ParseResult
from tutor.dialogue.state import State
from tutor.nlu.clauses import Clause, split_clauses
from tutor.nlu.entities.durations import find_time_adverbials
from tutor.nlu.scene_index import SceneIndex, Similarities
from tutor.text.tokenizer import normalize_text


@dataclass(frozen=True)
class AnalyzedLine:
    """An English line with its clauses. `vectors` and `similarities` have a row for the line, then one per clause."""

    text: str
    parts: list[Clause]
    vectors: NDArray[np.float32]
    similarities: list[Similarities]
    adverbial_similarities: list[tuple[int, Similarities]]
    """The clause index and row of each time adverbial, which the embedding of a long clause barely reflects."""


def analyze_line(text: str, scene_index: SceneIndex, translation: str | None = None) -> AnalyzedLine:
    """Split and embed `text`. The row for the whole line is that of `translation`, if there is one."""
    parts = split_clauses(text, scene_index.vocabulary)
    spans = [normalize_text(translation or text), *(part.core for part in parts)]
    adverbials = [(index, span) for index, part in enumerate(parts) for span in find_time_adverbials(part.core)]
    vectors = scene_index.embedder.embed([*spans, *(span for _, span in adverbials)])
    similarities, span_count = scene_index.compute_similarities(vectors), len(spans)
    adverbial_rows = [(index, row) for (index, _), row in zip(adverbials, similarities[span_count:], strict=True)]
    return AnalyzedLine(text, parts, vectors[:span_count], similarities[:span_count], adverbial_rows)


class TurnParser(Protocol):
    """The mode-specific parser of English lines."""

    def parse_turn(self, state: State, line: AnalyzedLine) -> ParseResult:
        """Everything that `line` does in the conversation at `state`. Has no side effects."""
