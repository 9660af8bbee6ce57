"""Precomputed data for a scene: its slot vocabulary and the embeddings of its examples."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from tutor.models.encoders.embedding_cache import embed_with_disk_cache
from tutor.models.protocols import Embedder
from tutor.paths import SCENES_DIRECTORY
from tutor.scene.common import load_common_content
from tutor.scene.schema import Scene
from tutor.scene.slots import ChoiceSlot, CountSlot, OrderSlot, YesNoSlot
from tutor.text.phrases import PhraseMatcher
from tutor.text.tokenizer import normalize_text

Label = tuple[str, ...]
"""("intent", name), ("hint", goal) or ("goal", name, answer)."""
Similarities = dict[Label, float]


class SceneIndex:
    """Nearest-example search over the common intents and the goals and hints of `scene`."""

    def __init__(self, scene: Scene, embedder: Embedder) -> None:
        self.scene, self.embedder = scene, embedder
        scene_examples = {label: texts for label, texts in self._iter_examples() if texts}
        examples = _get_common_examples() | scene_examples
        self._labels = list(examples)
        self._offsets = np.cumsum([0, *map(len, examples.values())])[:-1]
        self._vectors = np.concatenate(
            [
                _embed_common_examples(embedder),
                *([self.embed_scene_texts(_list_texts(scene_examples))] if scene_examples else []),
            ]
        )

    def embed_scene_texts(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """Return the embeddings of `texts` from the scene. They are cached on disk for a bundled scene."""
        is_bundled = any(path.stem == self.scene.id for path in SCENES_DIRECTORY.iterdir())
        return embed_with_disk_cache(self.embedder, texts) if is_bundled else self.embedder.embed(texts)

    def compute_similarities(self, vectors: NDArray[np.float32]) -> list[Similarities]:
        """For each of `vectors`, the cosine similarity to the nearest example of each label."""
        nearest = np.maximum.reduceat(vectors @ self._vectors.T, self._offsets, axis=1)
        return [dict(zip(self._labels, row.tolist(), strict=True)) for row in nearest]

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        """The words of the slot phrases, against which misspellings are corrected."""
        patterns = " ".join(pattern for phrases in self._iter_slot_phrases() for pattern in phrases.patterns)
        return frozenset(word for word in normalize_text(re.sub(r"[()|*^$]", " ", patterns)).split() if len(word) > 3)

    def _iter_slot_phrases(self) -> Iterator[PhraseMatcher]:
        for slot in self.scene.slots.values():
            if isinstance(slot, OrderSlot):
                yield slot.not_sold
                yield from (item.phrases for item in slot.items.values())
                for option in slot.options.values():
                    yield from (option.phrases, *(choice.phrases for choice in option.choices.values()))
            elif isinstance(slot, ChoiceSlot):
                yield from (choice.phrases for choice in slot.choices.values())
            elif isinstance(slot, CountSlot | YesNoSlot):
                yield slot.phrases

    def _iter_examples(self) -> Iterator[tuple[Label, Sequence[str]]]:
        for name, goal in self.scene.goals.items():
            yield ("hint", name), [goal.hint.example] if goal.hint else []
            for answer, move in (goal.answers | {"": goal}).items():
                yield ("goal", name, answer), [*move.examples, *filter(None, [move.description])]


def _get_common_examples() -> dict[Label, Sequence[str]]:
    return {
        ("intent", name): intent.examples for name, intent in load_common_content().intents.items() if intent.examples
    }


@lru_cache(maxsize=2)
def _embed_common_examples(embedder: Embedder) -> NDArray[np.float32]:
    return embed_with_disk_cache(embedder, _list_texts(_get_common_examples()))


def _list_texts(examples: dict[Label, Sequence[str]]) -> list[str]:
    return [normalize_text(text) for texts in examples.values() for text in texts]
