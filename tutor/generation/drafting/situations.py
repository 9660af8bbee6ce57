"""The authored knowledge in assets/situations/, and the retrieval of the part of it that fits a description."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Literal

import numpy as np
import yaml
from numpy.typing import NDArray

from tutor.models.encoders.embedding_cache import embed_with_disk_cache
from tutor.models.protocols import Embedder
from tutor.paths import ASSETS_DIRECTORY
from tutor.scene.schema import Category
from tutor.scene.wording import FrozenModel
from tutor.text.tokenizer import normalize_text

GENERAL_SITUATION = "general"
"""Used if no other situation is near enough. Its obstacles are also the fallback of every other situation."""
MIN_SITUATION_SIMILARITY = 0.55
GENERAL_OBSTACLE_PENALTY = 0.05
MAX_FACT_SIMILARITY = 0.6
"""A fact that is nearer than this to the request or the problem could contradict it, and is omitted."""
NEAREST_EXAMPLE_COUNT = 2


class SituationFact(FrozenModel):
    """A practical question and its answer, in the fields of a scene's fact."""

    description: str
    examples: list[str]
    say: str


class Obstacle(FrozenModel):
    """A type of problem. Every field but `examples` is a value for the template in assets/draft.yaml."""

    examples: list[str]
    why: str
    offer: str
    second_offer: str
    when: str
    cost: str


class Situation(FrozenModel):
    """A setting, such as a pharmacy or a talk with a flatmate."""

    emoji: str
    category: Category
    relation: Literal["service", "acquaintance"]
    is_regulated: bool = False
    """Questions here are often about medicine, law or money, so the character does not improvise answers."""
    examples: list[str]
    """Each is "role: request"."""
    greeting: list[str]
    farewell: list[str]
    requests: list[str]
    facts: dict[str, SituationFact]
    obstacles: dict[str, Obstacle]


@cache
def load_situations() -> dict[str, Situation]:
    """Return every situation, by the name of its file."""
    return {
        path.stem: Situation.model_validate(yaml.load(path.read_bytes(), yaml.CBaseLoader))
        for path in sorted((ASSETS_DIRECTORY / "situations").glob("*.yaml"))
    }


class SituationRetriever:
    """Selects knowledge by the cosine similarity of `embedder`'s vectors."""

    def __init__(self, embedder: Embedder) -> None:
        self._embedder, self._situations = embedder, load_situations()

    def select_situation(self, role: str, request: str) -> Situation:
        """Return the situation nearest to the character's `role` and the learner's `request`, or the general one."""
        examples = {name: situation.examples for name, situation in self._situations.items() if situation.examples}
        roles = {name: [example.partition(": ")[0] for example in texts] for name, texts in examples.items()}
        by_example, by_role = self._score_groups(f"{role}: {request}", examples), self._score_groups(role, roles)
        scores = {name: (by_example[name] + by_role[name]) / 2 for name in examples}
        nearest = max(scores, key=scores.__getitem__)
        return self._situations[nearest if scores[nearest] >= MIN_SITUATION_SIMILARITY else GENERAL_SITUATION]

    def find_nearest_obstacle(self, situation: Situation, problem: str) -> tuple[float, Obstacle]:
        """Return the similarity to `problem` of the nearest obstacle, general or of `situation`, and that obstacle."""
        scored = []
        for source, penalty in ((situation, 0.0), (self._situations[GENERAL_SITUATION], GENERAL_OBSTACLE_PENALTY)):
            scores = self._score_groups(problem, {name: entry.examples for name, entry in source.obstacles.items()})
            scored += [(score - penalty, source.obstacles[name]) for name, score in scores.items()]
        return max(scored, key=lambda pair: pair[0])

    def select_facts(self, situation: Situation, request: str, problem: str) -> dict[str, SituationFact]:
        """Return the facts of `situation` that neither answer `request` nor concern `problem`."""
        facts = situation.facts
        by_request = self._score_groups(request, {name: fact.examples for name, fact in facts.items()})
        by_problem = self._score_groups(problem, {name: [fact.say] for name, fact in facts.items()})
        return {name: facts[name] for name in facts if max(by_request[name], by_problem[name]) <= MAX_FACT_SIMILARITY}

    def _score_groups(self, query: str, groups: Mapping[str, Sequence[str]]) -> dict[str, float]:
        """Return, for each of `groups`, the mean similarity of its texts that are nearest to `query`."""
        texts = [normalize_text(text) for group in groups.values() for text in group]
        similarities = embed_with_disk_cache(self._embedder, texts) @ self._embedder.embed([normalize_text(query)])[0]
        rows: list[NDArray[np.float32]] = np.split(similarities, np.cumsum([*map(len, groups.values())])[:-1])
        return {
            name: float(np.sort(row)[-NEAREST_EXAMPLE_COUNT:].mean()) for name, row in zip(groups, rows, strict=True)
        }
