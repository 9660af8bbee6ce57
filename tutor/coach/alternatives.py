"""Suggests more natural phrasings of a line from the scene's templates, filled with the learner's slot values."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from rapidfuzz import fuzz

from tutor.coach.assessment import Assessment
from tutor.dialogue.parse_result import ParseResult
from tutor.dialogue.state import Intent, Progress
from tutor.models.protocols import Embedder
from tutor.scene.common import get_stock_move, load_common_content
from tutor.scene.schema import Scene
from tutor.scene.slots import OrderSlot, Ways
from tutor.scene.wording import Text
from tutor.text.tokenizer import normalize_text

MIN_TOPIC_SIMILARITY = 0.7
DUPLICATE_FUZZ_RATIO = 88


@dataclass(frozen=True)
class Alternative:
    """A suggested phrasing, with a note on `when` to use it."""

    text: str
    when: Text


def suggest_alternatives(
    scene: Scene, previous_progress: Progress, parse_result: ParseResult, assessment: Assessment, embedder: Embedder
) -> list[Alternative]:
    """Return up to two alternatives. Scene templates are used only if they cover every dialogue act of the line."""
    candidates, correction = [], assessment.correction
    act_phrasings = list(_iter_phrasings(scene, previous_progress, parse_result, correction.corrected, embedder))
    if parse_result.intent is Intent.ACT and 0 < len(act_phrasings) <= 3 and all(act_phrasings):
        for style in dict.fromkeys(style for phrasings in act_phrasings for style in phrasings):
            # Only the first sentence uses the selected style, so politeness is not repeated.
            remaining_sentences = (
                phrasings.get("everyday") or next(iter(phrasings.values())) for phrasings in act_phrasings[1:]
            )
            if style in act_phrasings[0]:
                candidates.append(
                    Alternative(
                        " ".join([act_phrasings[0][style], *remaining_sentences]),
                        load_common_content().notes[f"use_{style}"],
                    )
                )
    if correction.edits and assessment.is_acceptable:
        candidates.append(Alternative(correction.corrected, load_common_content().notes["use_corrected"]))
    normalized_line = normalize_text(correction.text)
    distinct_candidates = [
        candidate
        for candidate in candidates
        if candidate.text == correction.corrected
        or fuzz.ratio(normalize_text(candidate.text), normalized_line) < DUPLICATE_FUZZ_RATIO
    ]
    return list({normalize_text(candidate.text): candidate for candidate in reversed(distinct_candidates)}.values())[
        ::-1
    ][:2]


def _iter_phrasings(
    scene: Scene, previous_progress: Progress, parse_result: ParseResult, line: str, embedder: Embedder
) -> Iterator[Ways]:
    """Yield the phrasings of each dialogue act in `parse_result`, or an empty mapping for an act that has none."""
    if (
        parse_result.volunteered
        or parse_result.question
        or parse_result.stock_lines
        or parse_result.is_leaving
        or parse_result.clarifying_question
    ):
        yield {}
    for name, value in parse_result.slots.items():
        yield _get_slot_phrasings(scene, name, previous_progress.slots.get(name), value)
    goal = scene.goals.get(previous_progress.question or "")
    if goal and previous_progress.question in parse_result.goals and not (goal.pays and parse_result.slots):
        yield goal.answers.get(parse_result.goals[previous_progress.question or ""], goal).ways
    for quote in parse_result.quotes:
        slot = scene.slots[quote.slot]
        description = quote.words if isinstance(slot, OrderSlot) else slot.describe_value(quote.value)
        is_single_item = not isinstance(quote.value, list) or sum(line["quantity"] for line in quote.value) == 1
        yield (
            _fill_placeholders(
                get_stock_move("ask_price" if quote.wants_price else "ask_if_available").ways, description
            )
            if is_single_item
            else {}
        )
    for topic in parse_result.topics:
        if not topic.minor:
            # A topic matches many questions but its phrasings express only one, so require similarity.
            line_embedding, *phrasing_embeddings = embedder.embed([line, *topic.ways.values()])
            yield (
                topic.ways
                if max((float(line_embedding @ embedding) for embedding in phrasing_embeddings), default=0)
                >= MIN_TOPIC_SIMILARITY
                else {}
            )


def _get_slot_phrasings(scene: Scene, name: str, old_value: Any, new_value: Any) -> Ways:
    slot = scene.slots[name]
    if isinstance(slot, OrderSlot) and new_value:
        added_items = [line for line in new_value if line not in (old_value or [])]
        is_replacement = len(new_value) - len(added_items) < len(old_value or [])
        return (
            _fill_placeholders(
                get_stock_move("change_to").ways if is_replacement else slot.ways, slot.describe_value(added_items)
            )
            if added_items
            else {}
        )
    if not new_value:
        return slot.ways_to_refuse if new_value is not None else {}
    return _fill_placeholders(slot.ways, slot.describe_value(new_value))


def _fill_placeholders(phrasings: Ways, value_text: str) -> Ways:
    return {style: text.replace("…", value_text) for style, text in phrasings.items()}
