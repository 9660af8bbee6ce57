"""Questions about the price or availability of a slot's values, which the scene's arithmetic answers."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from tutor.dialogue.billing import compute_total
from tutor.dialogue.parse_result import Quote
from tutor.dialogue.state import Progress
from tutor.nlu.clauses import Clause, Stance, split_clauses
from tutor.nlu.dictionary import merge_glossaries
from tutor.nlu.entities.order_requests import parse_order_requests
from tutor.nlu.entities.slot_values import parse_slot_update
from tutor.nlu.intents import has_intent_phrase
from tutor.nlu.scene_index import SceneIndex
from tutor.scene.schema import Topic
from tutor.scene.slots import ChoiceSlot, OrderSlot, YesNoSlot
from tutor.scene.wording import Wording
from tutor.text.phrases import PhraseMatcher

type Answer = Topic | Quote | str
"""A string names stock wording."""

_AVAILABILITY = PhraseMatcher(
    ["(you (have|got|do|sell|serve|make|offer)|is there|are there|available|any|left|possible)"]
)
_WH_WORD = re.compile(r"\b(?:what|which|where|when|how|why)\b")


@dataclass(frozen=True)
class PriceQuestions:
    """Answers price and availability questions from the slot definitions, at `progress`."""

    scene_index: SceneIndex
    progress: Progress

    def answer_clause(self, clause: Clause, *, has_fact: bool) -> list[Answer]:
        """Exact answers for `clause`. With `has_fact`, only those that are more specific than a knowledge entry."""
        scene = self.scene_index.scene
        if self.is_not_sold(clause):
            return [] if has_fact else ["not_sold"]
        if clause.stance is not Stance.ASK or not scene.slots:
            return []
        asks_price = has_intent_phrase("price", [clause])
        quotes = list(self._find_quotes(clause, asks_price))
        on_menu = [quote for quote in quotes if isinstance(scene.slots[quote.slot], OrderSlot)]
        asks_availability = _AVAILABILITY.has_match(clause.text) and not _WH_WORD.search(clause.text)
        is_priced = any(scene.slots[quote.slot].compute_price(quote.value) for quote in quotes if quote not in on_menu)
        if quotes and ((asks_price and (on_menu or is_priced)) or (asks_availability and (on_menu or not has_fact))):
            return [*quotes]
        if asks_price and (has_intent_phrase("total", [clause]) or not has_fact):
            if offered := [
                quote for offer in split_clauses(self.progress.offered) for quote in self._find_quotes(offer, True)
            ]:
                return [*offered]
            has_bill = compute_total(scene, self.progress) > 0
            if has_intent_phrase("total", [clause]) and (has_bill or not has_fact):
                return ["total" if has_bill else "no_total"]
        return [] if has_fact else [*self._describe_items(on_menu)]

    def is_not_sold(self, clause: Clause) -> bool:
        """Whether `clause` asks for something that the scene lists as not sold."""
        is_request = clause.stance is Stance.GIVE and (clause.is_request or clause.is_fragment)
        slots = self.scene_index.scene.slots.values()
        return (clause.stance is Stance.ASK or is_request) and any(
            isinstance(slot, OrderSlot) and clause.has_phrase(slot.not_sold) for slot in slots
        )

    def _find_quotes(self, clause: Clause, asks_price: bool) -> Iterator[Quote]:
        scene = self.scene_index.scene
        as_request = Clause(("please", *clause.words), ("", *clause.written), clause.sentence)
        named = parse_slot_update(scene, Progress(path=("",)), [(0, as_request)], self.scene_index.vocabulary).changes
        for name, slot in scene.slots.items():
            if isinstance(slot, OrderSlot):
                current_lines = {line["item"]: line for line in self.progress.slots.get(name, [])}
                for line in named.get(name) or []:
                    quoted = [current_lines.get(line["item"], {}) | line]
                    yield Quote(name, quoted, asks_price, slot.describe_value(quoted))
                for request in [] if named.get(name) else parse_order_requests(slot, [(0, as_request)], None):
                    for option in request.options.items():
                        yield Quote(name, option, asks_price, slot.describe_option(*option))
            elif isinstance(slot, ChoiceSlot | YesNoSlot) and named.get(name):
                yield Quote(name, named[name], asks_price, as_request.text)

    def _describe_items(self, quotes: list[Quote]) -> Iterator[Topic]:
        """A question about a menu item that no fact answers gets the item's glossary entry."""
        entries = merge_glossaries(self.scene_index.scene)
        for item in (line["item"] for quote in quotes if isinstance(quote.value, list) for line in quote.value):
            if item in entries:
                yield Topic(say=Wording.model_validate(f"Our {item} is {entries[item].means}."))
