"""Derives a lesson from a conversation. It depends only on the current turns, so an undo also reverts it."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

from fsrs import Rating

from tutor.coach.assessed_lines import AssessedLine
from tutor.coach.conversation_scores import compute_conversation_scores
from tutor.coach.examples import Example
from tutor.coach.pronunciation.intended_words import normalize_token
from tutor.coach.pronunciation.tips import list_flagged_phones
from tutor.learning.card_review import contains_answer
from tutor.learning.skills import find_point_for_error, find_used_points
from tutor.scene.schema import Scene
from tutor.storage.records import CREATION_RATING, Card, CardEvent, Lesson, Memory, Observation, SavedConversation
from tutor.text.sentences import split_sentences
from tutor.text.tokenizer import normalize_text

MAX_EXPRESSION_CARDS = 3
MAX_CARD_LENGTH = 200
MAX_MEMORY_LENGTH = 300
_FIRST_PERSON_PATTERN = re.compile(r"\b(?:i|my|we|our)\b")


def build_lesson(
    scene: Scene, saved: SavedConversation, lines: Sequence[AssessedLine], due_cards: Sequence[Card]
) -> Lesson:
    """Return the lesson of `saved` from its assessed `lines`. A correct use of one of `due_cards` is a review."""
    creation_events = list(_create_cards(scene, saved, lines))
    new_card_ids = {event.card.id for event in creation_events}
    spoken_words = [line.assessment.pronunciation.words for line in lines if line.assessment.pronunciation]
    return Lesson(
        lines=sum(line.is_in_scene for line in lines),
        seconds=sum(words[-1].end - words[0].start for words in spoken_words if words),
        scores=compute_conversation_scores(scene, saved.state, lines),
        observations=(*_observe_grammar(lines), *_observe_sounds(lines)),
        memories=tuple(_extract_memories(saved, lines)),
        card_events=(
            *creation_events,
            *_find_reviews(saved, lines, [card for card in due_cards if card.id not in new_card_ids]),
        ),
    )


def build_correction_card(example: Example) -> Card | None:
    """Return the card for `example`, or None unless it is a model sentence whose correction is audible."""
    before, after, is_model = example
    if is_model and len(after) <= MAX_CARD_LENGTH and normalize_text(before) != normalize_text(after):
        return Card(kind="correction", prompt=before, answer=after)
    return None


def _observe_grammar(lines: Sequence[AssessedLine]) -> Iterator[Observation]:
    incorrect_counts: Counter[str] = Counter()
    correct_counts: Counter[str] = Counter()
    examples: dict[str, tuple[str, str]] = {}
    for line in lines:
        correction = line.assessment.correction
        errors = {point: edit for edit in correction.edits if (point := find_point_for_error(edit.type))}
        examples |= {point: line.assessment.extract_example(edit)[:2] for point, edit in errors.items()}
        incorrect_counts.update(errors.keys())
        # The corrector misses errors, so only a line with no edits counts as a correct use.
        if not correction.edits and line.scores.grammar is not None:
            correct_counts.update(find_used_points(line.turn.heard))
    yield from _build_observations("grammar", incorrect_counts, correct_counts, examples)


def _observe_sounds(lines: Sequence[AssessedLine]) -> Iterator[Observation]:
    results = [line.assessment.pronunciation for line in lines if line.assessment.pronunciation]
    errors = [pair for result in results for pair in list_flagged_phones(result)]
    incorrect_counts = Counter(phone.symbol for _, phone in errors)
    correct_counts = Counter(
        phone.symbol for result in results for word in result.words if not word.flagged for phone in word.phones
    )
    examples = {
        phone.symbol: (f"/{word.heard_ipa}/", f"{normalize_token(word.text)} /{word.ipa}/") for word, phone in errors
    }
    yield from _build_observations("sound", incorrect_counts, correct_counts, examples)


def _build_observations(
    kind: Literal["grammar", "sound"],
    incorrect_counts: Counter[str],
    correct_counts: Counter[str],
    examples: Mapping[str, tuple[str, str]],
) -> Iterator[Observation]:
    for name in sorted(incorrect_counts | correct_counts):
        before, after = examples.get(name, ("", ""))
        yield Observation(
            kind=kind, name=name, wrong=incorrect_counts[name], right=correct_counts[name], before=before, after=after
        )


def _extract_memories(saved: SavedConversation, lines: Sequence[AssessedLine]) -> Iterator[Memory]:
    """Yield the learner's first-person statements, except in scenes where they play an invented role."""
    for line in (line for line in lines if line.scene.is_open or line.scene.keeps_memories):
        statements = [
            sentence
            for sentence in split_sentences(line.turn.volunteered)
            if _FIRST_PERSON_PATTERN.search(normalize_text(sentence))
            and not sentence.endswith("?")
            and len(sentence.split()) >= 3
        ]
        if statements:
            revision = line.turn.revision
            yield Memory(
                conversation=saved.state.id,
                revision=revision,
                at=saved.times[revision],
                text=" ".join(statements)[:MAX_MEMORY_LENGTH],
            )


def _create_cards(scene: Scene, saved: SavedConversation, lines: Sequence[AssessedLine]) -> Iterator[CardEvent]:
    for line in lines:
        timestamp, correction = saved.times[line.turn.revision], line.assessment.correction
        for word, meaning in line.turn.looked_up:
            yield CardEvent(card=Card(kind="word", prompt=meaning, answer=word), at=timestamp, rating=CREATION_RATING)
        for example in dict.fromkeys(map(line.assessment.extract_example, correction.edits)):
            if correction_card := build_correction_card(example):
                yield CardEvent(card=correction_card, at=timestamp, rating=CREATION_RATING)
    if saved.state.progress.completed:
        unused_expressions = [
            expression for expression in scene.expressions if not any(expression in line.expressions for line in lines)
        ]
        for expression in unused_expressions[:MAX_EXPRESSION_CARDS]:
            card = Card(kind="expression", prompt=expression.zh, answer=expression.en)
            yield CardEvent(card=card, at=max(saved.times.values()), rating=CREATION_RATING)


def _find_reviews(
    saved: SavedConversation, lines: Sequence[AssessedLine], due_cards: Sequence[Card]
) -> Iterator[CardEvent]:
    correct_lines = [line for line in lines if line.is_in_scene and not line.assessment.correction.edits]
    for card in due_cards:
        if matching_line := next((line for line in correct_lines if contains_answer(card, line.turn.heard)), None):
            yield CardEvent(card=card, at=saved.times[matching_line.turn.revision], rating=Rating.Good.value)
