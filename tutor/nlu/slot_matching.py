"""Reads slot changes with the exact parsers, and verifies choices against the statement scores."""

from dataclasses import dataclass, replace
from functools import cached_property

from tutor.dialogue.state import Progress
from tutor.nlu import intents
from tutor.nlu.clauses import Clause, Stance, split_clauses
from tutor.nlu.entities.names import MAX_NAME_WORDS
from tutor.nlu.entities.slot_values import SlotUpdate, parse_slot_update
from tutor.nlu.entities.word_senses import find_ambiguous_mentions
from tutor.nlu.scene_index import SceneIndex
from tutor.nlu.scores import StatementScores
from tutor.nlu.statements import format_choice_label
from tutor.scene.common import get_stock_move
from tutor.scene.slots import ChoiceSlot, OrderSlot, YesNoSlot

MIN_NAMED_PROBABILITY = 0.5
"""A choice whose words are in the line is dropped below this, as in "The suite costs too much"."""
MIN_VOLUNTEERED_PROBABILITY = 0.2
"""The same, for a line that was said in reply to another question."""
MIN_ORDERED_PROBABILITY = 0.02
MIN_IMPLIED_PROBABILITY = 0.85
"""A choice that the exact parser missed is taken from this probability."""
MIN_AMBIGUOUS_PROBABILITY = 0.35
"""A choice's word that is a verb, or modifies an unrelated word, is masked below this, as in "my twin sister"."""
NEUTRAL_QUESTION = "Which would you like?"
"""Replaces the character's question, which raises the score of any line that repeats one of its words."""
_ADDITIVE_WORDS = frozenset(["and", "also", "too", "plus"])


@dataclass(frozen=True)
class SlotMatcher:
    """Extracts the slot changes from the clauses `parts` at `progress`."""

    scene_index: SceneIndex
    progress: Progress
    parts: list[Clause]
    scores: StatementScores
    infers_items: bool = False
    """Also score the menu when an order is asked for, for an item described in other words."""

    def parse_slots(self) -> SlotUpdate:
        """Return the exact parsers' slot changes, including a pending offer that the line accepts."""
        giving = [
            (index, self._mask_other_senses(index))
            for index, part in enumerate(self.parts)
            if part.stance is Stance.GIVE
        ]
        # "Pardon?" is nobody's name, though "Say it slowly a latte" still orders one.
        giving = [
            (index, part)
            for index, part in giving
            if len(part.words) > MAX_NAME_WORDS or not intents.match_by_phrase([part])
        ]
        update = self._parse_clauses(self.progress, giving)
        accepting = [
            index for index, part in enumerate(self.parts) if part.has_phrase(get_stock_move("take_it").phrases)
        ]
        if (
            self.progress.offered
            and (accepting or update.clause_indices)
            and not self._names_alternative(giving, accepting)
        ):
            update = self._parse_clauses(self.progress, [*self._parse_offer(), *giving])
            update.clause_indices.update(accepting)
        return update

    def list_choice_labels(self, update: SlotUpdate) -> list[str]:
        """The choices to score: those that the line names, and all of a slot that was just asked for."""
        labels = [label for _, label in self._list_named_choices(update)]
        return labels + [format_choice_label(name, value) for name, value in self._list_asked_choices(update)]

    def verify_slots(self, update: SlotUpdate) -> SlotUpdate:
        """Drop named choices that the line does not make, and add a choice that it makes in other words."""
        changes, slots, scores = dict(update.changes), self.scene_index.scene.slots, self.scores
        for name, label in self._list_named_choices(update):
            if isinstance(slots[name], ChoiceSlot) and not self._is_chosen(name, label):
                del changes[name]
            elif isinstance(slots[name], OrderSlot) and scores[label] < MIN_ORDERED_PROBABILITY:
                changes[name] = [line for line in changes[name] if format_choice_label(name, line["item"]) != label]
        for name in [name for name in changes if isinstance(slots[name], OrderSlot) and update.changes[name]]:
            if changes[name] != update.changes[name] and len(changes[name]) <= len(self.progress.slots.get(name, [])):
                del changes[name]
        implied = [
            (name, value)
            for name, value in self._list_asked_choices(update)
            if scores[label := format_choice_label(name, value)] >= MIN_IMPLIED_PROBABILITY
            and label not in self._other_senses.values()
        ]
        for name, value in implied if len(implied) == 1 else ():
            changes[name] = [{"item": value, "quantity": 1}] if isinstance(slots[name], OrderSlot) else value
        is_all_dropped = update.changes and not changes
        return replace(update, changes=changes, clause_indices=set() if is_all_dropped else update.clause_indices)

    @cached_property
    def _other_senses(self) -> dict[tuple[int, int], str]:
        """The choice label of each word that is used in another sense, by (clause index, word index)."""
        scene = self.scene_index.scene
        asked_slot = scene.goals[self.progress.question].slot if self.progress.question else None
        mentions = [
            (index, mention, format_choice_label(name, mention.value))
            for name, slot in scene.slots.items()
            if isinstance(slot, ChoiceSlot)
            for index, part in enumerate(self.parts)
            if part.stance is Stance.GIVE
            for mention in find_ambiguous_mentions(slot, part, is_asked=name == asked_slot)
            if not part.is_negated(mention.word_index)
        ]
        return {
            (index, mention.word_index): label
            for index, mention, label in mentions
            if mention.is_other_part_of_speech
            or self.scores.score_span(self.parts[index].as_written, [label], NEUTRAL_QUESTION)[label]
            < MIN_AMBIGUOUS_PROBABILITY
        }

    def _mask_other_senses(self, index: int) -> Clause:
        """Return the clause at `index`, with "_" for each word in `_other_senses`."""
        part = self.parts[index]
        words = ("_" if (index, position) in self._other_senses else word for position, word in enumerate(part.words))
        return replace(part, words=tuple(words))

    def _is_chosen(self, name: str, label: str) -> bool:
        """Whether the line makes the choice, in reply to the open question or else to the slot's own."""
        scores = self.scores
        if scores[label] >= MIN_NAMED_PROBABILITY:
            return True
        goals = self.scene_index.scene.goals.items()
        asks = [goal.ask or goal.again for key, goal in goals if goal.slot == name and key != self.progress.question]
        question = next((ask.list_lines("B1")[0] for ask in asks if ask), None)
        return (
            bool(question) and scores.score_span(scores.line, [label], question)[label] >= MIN_VOLUNTEERED_PROBABILITY
        )

    def _list_named_choices(self, update: SlotUpdate) -> list[tuple[str, str]]:
        """(slot, label) of each new choice or menu item, unless the line is only that or accepts an offer."""
        if self.progress.offered or sum(len(part.words) for part in self.parts if not part.is_filler) <= 2:
            return []
        choices = []
        for name, value in update.changes.items():
            slot = self.scene_index.scene.slots[name]
            if isinstance(slot, ChoiceSlot) and value:
                choices.append((name, format_choice_label(name, value)))
            elif isinstance(slot, OrderSlot) and value:
                current_items = {line["item"] for line in self.progress.slots.get(name, [])}
                items = dict.fromkeys(line["item"] for line in value if line["item"] not in current_items)
                choices += [(name, format_choice_label(name, item)) for item in items]
        return choices

    def _list_asked_choices(self, update: SlotUpdate) -> list[tuple[str, str | bool]]:
        scene = self.scene_index.scene
        name = scene.goals[self.progress.question].slot if self.progress.question else None
        slot = scene.slots.get(name or "")
        if name is None or name in update.changes:
            return []
        if isinstance(slot, OrderSlot) and self.infers_items and name not in self.progress.slots:
            return [(name, item) for item in slot.items]
        if not isinstance(slot, ChoiceSlot | YesNoSlot):
            return []
        return [(name, value) for value in (slot.choices if isinstance(slot, ChoiceSlot) else (True, False))]

    def _parse_clauses(self, progress: Progress, giving: list[tuple[int, Clause]]) -> SlotUpdate:
        return parse_slot_update(self.scene_index.scene, progress, giving, self.scene_index.vocabulary)

    def _parse_offer(self) -> list[tuple[int, Clause]]:
        return [(-1, replace(part, stance=Stance.GIVE)) for part in split_clauses(self.progress.offered)]

    def _names_alternative(self, giving: list[tuple[int, Clause]], accepting: list[int]) -> bool:
        """Whether the line refuses the offer or asks for something else, unlike "yes, a large one"."""
        empty = self.progress.copy_with(slots={})
        stated, offered = (
            self._parse_clauses(empty, giving).changes,
            self._parse_clauses(empty, self._parse_offer()).changes,
        )
        accepts = 0 in accepting
        adds = accepts and any(not _ADDITIVE_WORDS.isdisjoint(part.words) for part in self.parts[1:])
        refuses = any(part.has_phrase(get_stock_move("no").phrases) for part in self.parts[:1])
        return (bool(stated.keys() & offered.keys()) and not adds) or (bool(stated) and not accepts) or refuses
