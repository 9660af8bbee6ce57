"""Parses the slot values in a line with exact rules."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from tutor.dialogue.state import Progress
from tutor.lexicon.numbers import parse_integer_at
from tutor.nlu.clauses import DISCOURSE_MARKERS, Clause
from tutor.nlu.entities.durations import count_nights, mask_non_durations
from tutor.nlu.entities.names import find_names, find_places, is_country
from tutor.nlu.entities.order_requests import parse_order_requests
from tutor.nlu.entities.orders import revise_order
from tutor.scene.common import get_stock_move
from tutor.scene.schema import Scene
from tutor.scene.slots import ChoiceSlot, CountSlot, NameSlot, OrderSlot, PlaceSlot, YesNoSlot
from tutor.text.phrases import PhraseMatcher
from tutor.text.tokenizer import normalize_text

IndexedClauses = Sequence[tuple[int, Clause]]
Mention = tuple[Any, bool]
"""A slot value, and whether it was negated."""

_START_AGAIN = PhraseMatcher(
    ["(cancel|forget|scrap|clear) (everything|it all|all of (it|that)|(the|my) (whole|) order)"]
)
_TAKE_BACK = PhraseMatcher(["(cancel|forget|scratch|remove|delete) (that|it|the last one) (please|)$"])
_COMMENTARY = PhraseMatcher(
    [
        "(is|are|was|were|makes|keeps|gives|helps|costs|sounds like|thank you for|thanks for)",
        "i (like|enjoy) * (much|lot)",
    ]
)
_CHOOSING = PhraseMatcher(
    ["(is|are) (fine|okay|good|enough|all|for)", "(order|one|other|mine|that|it) is", "(my|the) name"]
)
_PARTITIVE = PhraseMatcher(["(of them|of these|of those|is|are|as)"])
_RELATIVE_CHANGES = {
    -1: re.compile(
        r"N (?:\w+ )?(?:less|fewer|shorter|earlier|off)\b|(?:reduce|shorten|cut)\b.* by N"
        r"|(?:remove|cancel|drop|minus|take off) N"
    ),
    1: re.compile(
        r"N (?:\w+ )?(?:more(?! or\b)|extra|additional|longer)\b|(?:extend|increase)\b(?!.* to N).* N"
        r"|(?:add|another|extra|plus) N"
    ),
}
_STAYING = PhraseMatcher(["(stay|staying|book|booked|booking|room|night|hire|rent|need|want|like|make it)"])
_ROUTINE = PhraseMatcher(["(work|works|working|study|studies|class|classes|lesson|lessons|open|usually|every)"])
_NUMBER_HOMOPHONES = {"to": 2, "too": 2, "for": 4, "ate": 8}
_AROUND_A_BARE_NUMBER = DISCOURSE_MARKERS | frozenset(
    [
        "i",
        "we",
        "have",
        "got",
        "only",
        "make",
        "it",
        "that",
        "is",
        "mean",
        "meant",
        "said",
        "for",
        "not",
        "change",
        "to",
        "instead",
        "think",
        "maybe",
        "want",
        "need",
        "this",
    ]
)


@dataclass
class SlotUpdate:
    """The slot changes in one line. A value of None withdraws the slot."""

    changes: dict[str, Any] = field(default_factory=dict)
    clause_indices: set[int] = field(default_factory=set)
    """The clauses that contained a slot value."""
    loose: dict[str, Any] = field(default_factory=dict)
    is_out_of_range: bool = False


def parse_slot_update(
    scene: Scene, progress: Progress, clauses: IndexedClauses, vocabulary: Collection[str]
) -> SlotUpdate:
    """Return the changes that `clauses` make to the slots in `progress`. Words in `vocabulary` are not names."""
    update = SlotUpdate(loose=progress.loose)
    question = scene.goals[progress.question] if progress.question else None
    is_count_asked = question is not None and isinstance(scene.slots.get(question.slot or ""), CountSlot)
    # Names come last: a clause that set another slot is not a bare name.
    for name, slot in sorted(scene.slots.items(), key=lambda pair: isinstance(pair[1], NameSlot | PlaceSlot)):
        is_asked = question is not None and question.slot == name
        current_value = value = progress.slots.get(name)
        if isinstance(slot, OrderSlot):
            value = (
                _parse_order(slot, current_value or [], clauses, progress.option if is_asked else None, update) or None
            )
            is_stated = False
        else:
            is_stated, is_current_negated = False, False
            for clause_index, clause in clauses:
                if current_value is not None and _is_about_extra(
                    scene, name, clause, question.slot if question else None
                ):
                    continue
                is_expected = (
                    is_asked or (is_current_negated and isinstance(slot, NameSlot))
                ) and clause_index not in update.clause_indices
                is_correction = progress.last_slot == name and not is_count_asked
                for mentioned, is_negated in _find_mentions(
                    slot,
                    clause,
                    is_expected,
                    is_correction,
                    value if isinstance(slot, CountSlot) else current_value,
                    vocabulary,
                ):
                    update.clause_indices.add(clause_index)
                    is_current_negated |= is_negated and mentioned == current_value
                    if isinstance(slot, CountSlot) and not is_negated and not slot.least <= mentioned <= slot.most:
                        update.is_out_of_range = True
                    elif is_stated and isinstance(slot, PlaceSlot) and is_country(mentioned):
                        continue
                    elif not is_negated or value == mentioned:
                        value, is_stated = None if is_negated else mentioned, not is_negated
            if is_asked and value is None and isinstance(slot, YesNoSlot):
                value = _parse_yes_no(clauses, update)
        if value != current_value or is_stated:
            update.changes[name] = value
    update.changes = {name: update.changes[name] for name in scene.slots if name in update.changes}
    return update


def _is_about_extra(scene: Scene, name: str, clause: Clause, asked_slot: str | None) -> bool:
    """Whether `clause` is about something priced per the count slot `name`, as "breakfast for one day" is per night."""
    slot = scene.slots[name]
    if not isinstance(slot, CountSlot) or slot.noun in clause.text:
        return False
    extras = {key: other for key, other in scene.slots.items() if isinstance(other, YesNoSlot) and other.per == name}
    return asked_slot in extras or any(extra.noun in clause.text for extra in extras.values())


def _parse_order(
    slot: OrderSlot,
    order: list[dict[str, Any]],
    clauses: IndexedClauses,
    asked: tuple[str, str] | None,
    update: SlotUpdate,
) -> list[dict[str, Any]]:
    for clause_index, clause in clauses:
        if order and (clause.has_phrase(_START_AGAIN) or clause.has_phrase(_TAKE_BACK)):
            order = [] if clause.has_phrase(_START_AGAIN) else order[:-1]
            update.clause_indices.add(clause_index)
    ordering = [
        (clause_index, clause)
        for clause_index, clause in clauses
        if clause.is_request or not _COMMENTARY.has_match(clause.text) or _CHOOSING.has_match(clause.text)
    ]
    requests = parse_order_requests(slot, ordering, asked[1] if asked else None)
    revised, update.loose = revise_order(slot, order, requests, asked, update.loose)
    update.clause_indices.update(
        clause_index
        for request in requests
        if order or revised or request.item
        for clause_index in request.clause_indices
    )
    if any(line["quantity"] > slot.most for line in revised):
        update.is_out_of_range = True
        return order
    return revised


def _find_mentions(
    slot: Any, clause: Clause, is_asked: bool, is_correction: bool, current_value: Any, vocabulary: Collection[str]
) -> Iterator[Mention]:
    if isinstance(slot, ChoiceSlot):
        spans = [
            (span, value)
            for value, choice in slot.choices.items()
            for phrases in (choice.phrases, *[choice.when_asked] * is_asked)
            for span in phrases.find_spans(clause.text)
        ]
        outermost = [(s, v) for s, v in spans if not any(o != s and o[0] <= s[0] and s[1] <= o[1] for o, _ in spans)]
        yield from ((value, clause.is_negated(start)) for (start, _), value in sorted(outermost))
    elif isinstance(slot, YesNoSlot):
        yield from ((not clause.is_negated(end - 1), False) for _, end in slot.phrases.find_spans(clause.text))
    elif isinstance(slot, CountSlot):
        if slot.noun in ("night", "day"):
            clause = replace(clause, words=mask_non_durations(clause.words, is_asked=is_asked))
            if not is_asked and _ROUTINE.has_match(clause.text) and not _STAYING.has_match(clause.text):
                return
        yield from _find_counts(slot, clause, is_asked or is_correction, current_value)
    else:
        for start, _ in PhraseMatcher([normalize_text(current_value)] if current_value else []).find_spans(clause.text):
            if clause.is_negated(start):
                yield current_value, True
        find = find_names if isinstance(slot, NameSlot) else find_places
        yield from ((name, clause.is_negated(start)) for name, (start, _) in find(clause, is_asked, vocabulary))


def _find_counts(slot: CountSlot, clause: Clause, is_expected: bool, current_value: int | None) -> Iterator[Mention]:
    words = clause.words
    if slot.noun in ("night", "day") and (nights := count_nights(words)) and "not" not in words:
        index = next((index for index, word in enumerate(words) if word.startswith("week")), 1) - 1
        sign = _find_change_sign(words, index - (words[index] in ("more", "extra", "whole")))
        yield (current_value + sign * nights if current_value and sign else nights), False
        return
    if excluded := next(slot.excludes.find_spans(clause.text), None):
        numbers_before = [parsed[0] for index in range(excluded[0]) if (parsed := parse_integer_at(words, index))]
        is_part_of_total = numbers_before and _PARTITIVE.has_match(clause.text)
        if is_part_of_total and (total := numbers_before[0] if len(numbers_before) > 1 else current_value) is not None:
            yield total - numbers_before[-1], False
            return
    implied = [(number, span) for number, phrases in slot.means.items() for span in phrases.find_spans(clause.text)]
    covered = {index for _, span in implied for index in range(*span)}
    counted: list[Mention] = []
    for start, _ in slot.phrases.find_spans(clause.text):
        lead = range(max(0, start - 4), start) if start not in covered else range(0)
        numbers = [
            (index, parsed) for index in lead if (parsed := parse_integer_at(words, index)) and parsed[1] >= start - 2
        ]
        if numbers:
            # "twenty one" is one number, and in "room 12 for two nights" the nearer one counts.
            index, (number, end) = min(numbers, key=lambda pair: (-pair[1][1], pair[0]))
            if not {"for", "and", "in", "with", "per", "a", "the", "my"} & {*words[end:start]}:
                sign = _find_change_sign(words, index) if current_value is not None else 0
                counted.append(((current_value or 0) + sign * number if sign else number, clause.is_negated(index)))
        elif is_expected and start == 1 and words[0] in _NUMBER_HOMOPHONES and words[1].endswith("s"):
            counted.append((_NUMBER_HOMOPHONES[words[0]], False))
        elif lead and "another" in words[max(0, start - 2) : start]:
            counted.append(((current_value or 0) + 1, False))
        elif (
            lead
            and current_value
            and {"a", "an"} & {*words[max(0, start - 2) : start]}
            and _find_change_sign(words, start - 1)
        ):
            counted.append((current_value + _find_change_sign(words, start - 1), False))
        elif lead and not current_value and clause.is_negated(start) and slot.least == 0:
            counted.append((0, False))
        elif lead and current_value is None and {"a", "an", "this"} & {*words[max(0, start - 2) : start]}:
            counted.append((1, False))
        elif lead and words[start - 1] == "no" and slot.least == 0:
            counted.append((0, False))
    counted = counted or [(number, clause.is_negated(start)) for number, (start, _) in implied]
    if not counted and is_expected and all(w in _AROUND_A_BARE_NUMBER or parse_integer_at([w], 0) for w in words):
        index = 0
        while index < len(words):
            parsed = parse_integer_at(words, index)
            counted += [(parsed[0], clause.is_negated(index))] if parsed else []
            index = parsed[1] if parsed else index + 1
    if not counted and is_expected and "only" in words[:-1] and not excluded:
        parsed = parse_integer_at(words, words.index("only") + 1)
        counted += (
            [(parsed[0], False)]
            if parsed and words[parsed[1] : parsed[1] + 1] in ((), ("to",), ("is",), ("for",))
            else []
        )
    if (
        not counted
        and is_expected
        and current_value is None
        and slot.least == 0
        and clause.text in ("no", "none", "nothing")
    ):
        counted.append((0, False))
    yield from counted


def _find_change_sign(words: Sequence[str], index: int) -> int:
    """1 if the number at `index` is added to a count, -1 if it is taken off, and 0 if it replaces the count."""
    text = " ".join([*words[max(0, index - 5) : index], "N", *words[index + 1 : index + 4]])
    return next((sign for sign, pattern in _RELATIVE_CHANGES.items() if pattern.search(text)), 0)


def _parse_yes_no(clauses: IndexedClauses, update: SlotUpdate) -> bool | None:
    for clause_index, clause in clauses:
        for answer in ("yes", "no"):
            if clause.has_phrase(get_stock_move(answer).phrases):
                update.clause_indices.add(clause_index)
                return answer == "yes"
    return None
