"""Builds one line of at most three sentences from the scene's wording."""

import random
import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

from tutor.dialogue.billing import compute_amount_due, compute_total, format_money
from tutor.dialogue.cue import ReplyPart, Source
from tutor.dialogue.difficulty import get_wording_level
from tutor.dialogue.state import Progress, State
from tutor.scene.common import load_common_content
from tutor.scene.schema import Scene
from tutor.scene.speakers import join_with_speaker_labels
from tutor.scene.wording import PLACEHOLDER, Wording
from tutor.text.sentences import split_sentences

MAX_SENTENCES = 3
MAX_WORDS = 28
"""Beyond this, optional segments are dropped and the shorter wording of a question is used."""
MAX_SAMPLED_LINES = 12
LEARNER_DETAILS = frozenset(["duration", "figure"])
"""A line with one of these placeholders is preferred whenever it can be filled."""


class Priority(IntEnum):
    """The order in which segments are retained when the reply is too long. Lower values come first."""

    ENDING = 0
    QUESTION = 1
    ANSWER = 2
    CONFIRMATION = 3
    EXTRA = 4
    """Retained only while the line stays within `MAX_WORDS`."""
    COURTESY = 5


@dataclass(frozen=True)
class _Segment:
    priority: Priority
    source: Source
    options: list[list[str]]
    """Alternative wordings as lists of sentences, the least repetitive first."""

    @property
    def min_sentence_count(self) -> int:
        return min(map(len, self.options))

    @property
    def word_count(self) -> int:
        return _count_words(next(option for option in self.options if len(option) == self.min_sentence_count))


class ReplyBuilder:
    """Collects prioritized segments, and selects those that fit in one reply."""

    def __init__(self, scene: Scene, state: State) -> None:
        """Seed the choice of wording from `state` alone, so that it can be synthesized before the line ends."""
        self._scene, self._level = scene, get_wording_level(state)
        self._random = random.Random(f"{state.seed}/{len(state.turns)}/")
        self._previous_replies = " ".join([state.opening.line, *(turn.reply for turn in state.turns)]).lower()
        self._segments: list[_Segment] = []

    def get_stock_wording(self, name: str) -> Wording:
        """Return the scene's override of the stock wording `name`, else the common one."""
        return self._scene.wording.get(name) or load_common_content().wording[name]

    def choose_line(self, wording: Wording, progress: Progress, **values: str) -> str:
        """Return the least repetitive line of `wording`, with placeholders filled from `progress` and `values`."""
        return " ".join(self._render_options(wording, progress, values)[0])

    def add_wording(self, priority: Priority, wording: Wording | str, progress: Progress, **values: str) -> int:
        """Add a segment, and return its index. A string `wording` names stock wording."""
        return self.add_segment(priority, Source.WORDING, [wording], progress, values)

    def add_segment(
        self,
        priority: Priority,
        source: Source,
        wordings: Sequence[Wording | str],
        progress: Progress,
        values: dict[str, str],
    ) -> int:
        """Like `add_wording`. Each of `wordings` is used only if those before it have no line that fits."""
        resolved = [self.get_stock_wording(wording) if isinstance(wording, str) else wording for wording in wordings]
        options = [option for wording in resolved for option in self._render_options(wording, progress, values)]
        self._segments.append(_Segment(priority, source, options))
        return len(self._segments) - 1

    def count_required_sentences(self) -> int:
        """Return the minimum sentence count of the segments with priority `ANSWER` or higher."""
        return sum(segment.min_sentence_count for segment in self._segments if segment.priority <= Priority.ANSWER)

    def has_priority(self, *priorities: Priority) -> bool:
        """Whether any segment has one of `priorities`."""
        return any(segment.priority in priorities for segment in self._segments)

    def build_line(self, sentence_budget: int = MAX_SENTENCES) -> tuple[str, bool]:
        """Return a line of at most `sentence_budget` sentences, and whether it includes the question."""
        parts = self.select_parts(sentence_budget)
        has_question = any(self._segments[index].priority is Priority.QUESTION for index in parts)
        return join_with_speaker_labels(self._scene, [part.text for part in parts.values()]), has_question

    def select_parts(self, sentence_budget: int = MAX_SENTENCES) -> dict[int, ReplyPart]:
        """Return the segments that fit in `sentence_budget` sentences, by index, in speaking order."""
        selected, word_budget = set(), MAX_WORDS
        for index, segment in sorted(enumerate(self._segments), key=lambda pair: pair[1].priority):
            if segment.min_sentence_count <= sentence_budget and (
                segment.priority < Priority.EXTRA or segment.word_count <= word_budget
            ):
                selected.add(index)
                sentence_budget, word_budget = (
                    sentence_budget - segment.min_sentence_count,
                    word_budget - segment.word_count,
                )
        parts = {}
        for index in sorted(selected):
            segment = self._segments[index]
            chosen = next(
                option
                for option in segment.options
                if len(option) == segment.min_sentence_count
                or (
                    len(option) <= segment.min_sentence_count + sentence_budget
                    and _count_words(option) <= segment.word_count + word_budget
                )
            )
            sentence_budget, word_budget = (
                sentence_budget - len(chosen) + segment.min_sentence_count,
                word_budget - _count_words(chosen) + segment.word_count,
            )
            parts[index] = ReplyPart(" ".join(chosen), segment.source)
        return parts

    def _render_options(self, wording: Wording, progress: Progress, extra: dict[str, str]) -> list[list[str]]:
        values = self._build_placeholder_values(progress) | extra
        lines = wording.list_lines(self._level)
        # Prefer lines whose placeholders all have values.
        lines = [line for line in lines if set(PLACEHOLDER.findall(line)) <= values.keys()] or lines
        lines = [line for line in lines if LEARNER_DETAILS & set(PLACEHOLDER.findall(line))] or lines
        options = [
            [
                _capitalize_sentence(PLACEHOLDER.sub(lambda m: values.get(m[1], "that"), part))
                for part in split_sentences(line)
            ]
            for line in self._random.sample(lines, min(MAX_SAMPLED_LINES, len(lines)))
        ]
        return sorted(options, key=self._count_repetitions)

    def _count_repetitions(self, option: list[str]) -> int:
        return sum(
            clause.strip(" .!?").lower() in self._previous_replies
            for sentence in option
            for clause in sentence.split(",")
        )

    def _build_placeholder_values(self, progress: Progress) -> dict[str, str]:
        scene = self._scene
        values = {name: scene.slots[name].describe_value(value) for name, value in progress.slots.items()}
        amounts = {"total": compute_total(scene, progress), "due": abs(compute_amount_due(scene, progress))}
        return (
            values
            | {name: format_money(scene, amount) for name, amount in amounts.items()}
            | {"me": scene.character.name}
        )


def _capitalize_sentence(sentence: str) -> str:
    return re.sub(r'^"?[a-z]', lambda start: start[0].upper(), sentence)


def _count_words(option: list[str]) -> int:
    return sum(len(sentence.split()) for sentence in option)
