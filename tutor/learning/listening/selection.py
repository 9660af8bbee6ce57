"""Selects the character lines of a listening set from a scene's authored wording."""

import random
import re
from collections.abc import Iterator
from typing import NamedTuple

from tutor.scene.schema import Character, Scene
from tutor.scene.speakers import split_by_speaker
from tutor.scene.wording import Level, Wording, is_at_least
from tutor.text.tokenizer import CHINESE_CHARACTER_RANGE, normalize_text, split_words

WORD_COUNT_RANGES: dict[Level, range] = {"A2": range(4, 10), "B1": range(6, 14), "B2+": range(8, 19)}
MAX_LINE_LENGTH = 200
# A placeholder, a sentence frame's gap, or text that the voice does not read.
_UNSPEAKABLE = re.compile(rf"[{{}}_…{CHINESE_CHARACTER_RANGE}]")


class CharacterLine(NamedTuple):
    """A line without its speaker label."""

    character: Character
    text: str


def select_lines(scene: Scene, level: Level, seed: int, line_count: int) -> list[CharacterLine]:
    """Return up to `line_count` distinct lines of `scene` at `level`, in scene order and at most one per wording.

    A line outside `WORD_COUNT_RANGES[level]` is selected only if the scene has too few within it.
    """
    generator, word_counts = random.Random(f"{scene.id}/{level}/{seed}"), WORD_COUNT_RANGES[level]

    def compute_length_distance(line: CharacterLine) -> int:
        word_count = len(split_words(line.text))
        return max(0, word_counts[0] - word_count, word_count - word_counts[-1])

    candidates = []
    for index, wording in enumerate(_iter_wordings(scene, level)):
        if lines := list(_iter_speakable_lines(scene, wording, level)):
            generator.shuffle(lines)
            line = min(lines, key=compute_length_distance)
            # Wording that is authored per level is preferred to wording that all levels share.
            weight = 3 if len(wording.root) > 1 and level in wording.root else 1
            candidates.append((compute_length_distance(line), generator.expovariate(weight), index, line))
    selected: dict[str, tuple[int, CharacterLine]] = {}
    for *_, index, line in sorted(candidates):
        if len(selected) < line_count:
            selected.setdefault(normalize_text(line.text), (index, line))
    return [line for _, line in sorted(selected.values())]


def _iter_wordings(scene: Scene, level: Level) -> Iterator[Wording]:
    yield scene.greeting
    for goal in scene.goals.values():
        if is_at_least(level, goal.level):
            yield from filter(None, (goal.ask, goal.say, *(answer.say for answer in goal.answers.values())))
    yield from (topic.say for topic in scene.facts.values())
    yield from (stage.ending for stage in scene.stages.values() if stage.ending)


def _iter_speakable_lines(scene: Scene, wording: Wording, level: Level) -> Iterator[CharacterLine]:
    for line in wording.list_lines(level):
        for character, text in split_by_speaker(scene, line):
            if len(text) <= MAX_LINE_LENGTH and split_words(text) and not _UNSPEAKABLE.search(text):
                yield CharacterLine(character, text)
