"""Decides which parts of an authored reply the chat model replaces, for a character that `improvises`."""

import re
from collections.abc import Sequence

from tutor.dialogue.cue import Improvisation, ReplyPart, Source
from tutor.dialogue.parse_result import OfferStance, ParseResult, format_fact_label
from tutor.dialogue.reply_builder import MAX_SENTENCES
from tutor.dialogue.state import Progress
from tutor.scene.common import load_common_content
from tutor.scene.schema import Scene
from tutor.text.sentences import split_sentences
from tutor.text.tokenizer import normalize_text

AGREEMENT_OPENING = "Yes,"
"""An acknowledgement that starts so agrees to the learner's proposal, which only the chat model can name."""
MIN_GENERIC_FACT_SCORE = 0.9
MIN_ACKNOWLEDGED_CONFIDENCE = 0.8
MIN_LINE_WORDS = 3
MAX_ACKNOWLEDGED_WORDS = 14
"""A longer answer usually says something that a fixed acknowledgement ignores."""
_INTERJECTION = re.compile(r"\w+,")


def plan_improvisation(
    scene: Scene, parse: ParseResult, progress: Progress, parts: Sequence[ReplyPart]
) -> Improvisation | None:
    """Return how the chat model changes `parts`, the reply that leads to `progress`, or None if they stay authored."""
    if not parts or not _allows_improvisation(scene, parse):
        return None
    stage = scene.stages[progress.stage]
    if progress.done and stage.generic and not stage.other_endings and not _is_too_short(parse):
        return Improvisation(0, MAX_SENTENCES - 1, is_closing=True)
    offer_question = _find_offer_question(scene, progress)
    goals = [name for name in parse.goals if name in progress.met]
    acknowledgement = parts[0].text if goals and parts[0].source is Source.WORDING else ""
    if len(parts) < 2 or not _needs_response(scene, parse, progress, goals, acknowledgement):
        has_room = sum(len(split_sentences(part.text)) for part in parts[:-1]) <= MAX_SENTENCES - 2
        return Improvisation(len(parts) - 1, 0, "", offer_question) if offer_question and has_room else None
    sentence_count = max(1, MAX_SENTENCES - (2 if offer_question else len(split_sentences(parts[-1].text))))
    # The model cannot reverse a decision: the acknowledgement is kept, or else its first word is.
    is_agreement = acknowledgement.startswith(AGREEMENT_OPENING)
    is_decision = is_agreement or (bool(acknowledgement) and any(map(scene.is_decisive, goals)))
    if is_decision and not is_agreement and len(parts) > 2 and max(1, parse.text.count("?")) < sentence_count:
        return Improvisation(1, sentence_count - 1)
    interjection = _INTERJECTION.match(acknowledgement) if is_decision else None
    return Improvisation(0, sentence_count, interjection[0] if interjection else "", offer_question)


def _allows_improvisation(scene: Scene, parse: ParseResult) -> bool:
    """Slots, prices, definitions, the author's own facts, and medicine, law and finance have authored replies."""
    return (
        scene.character.improvises
        and not (parse.slots or parse.quotes or parse.stock_lines or parse.lookups or parse.definition)
        and not parse.clarifying_question
        and all(fact.generic for fact in scene.facts.values() if fact in parse.topics)
        and not load_common_content().intents["regulated"].phrases.has_match(normalize_text(parse.text))
    )


def _find_offer_question(scene: Scene, progress: Progress) -> str:
    """Return the question that ends the `ask` of a generic goal, if the reply is the first to ask it, or else ""."""
    goal = scene.goals.get(progress.goal or "")
    is_first_ask = progress.asked == 1 and not (progress.done or progress.checking or progress.offered)
    # Without `again`, the authored offer would follow the model's when the goal is asked a second time.
    if not (goal and goal.generic and goal.ask and goal.again and is_first_ask) or goal.ask.find_placeholders():
        return ""
    return split_sentences(goal.ask.list_lines(scene.level)[0])[-1]


def _needs_response(
    scene: Scene, parse: ParseResult, progress: Progress, goals: Sequence[str], acknowledgement: str
) -> bool:
    """Whether the authored reply would ignore a part of the line, which has met `goals`."""
    if _is_too_short(parse):
        return False
    is_plain = bool(goals) and all(_is_plain_answer(scene, parse, name) for name in goals)
    is_covered = (
        progress.done or parse.has_scene_content or (is_plain and not acknowledgement.startswith(AGREEMENT_OPENING))
    )
    return not is_covered or _has_open_question(scene, parse)


def _is_too_short(parse: ParseResult) -> bool:
    return not parse.question and len(normalize_text(parse.text).split()) < MIN_LINE_WORDS


def _has_open_question(scene: Scene, parse: ParseResult) -> bool:
    """Whether the line asks something that no fact answers with certainty."""
    facts = {name: fact for name, fact in scene.facts.items() if fact in parse.topics}
    is_unsure = any(
        # A conditional fact refers to authored wording, which the model may have replaced.
        fact.when or parse.scores.get(format_fact_label(name), 1.0) < MIN_GENERIC_FACT_SCORE
        for name, fact in facts.items()
    )
    says_more = len(facts) < parse.text.count("?") or len(parse.text.split()) > MAX_ACKNOWLEDGED_WORDS
    return bool(parse.question) or is_unsure or (bool(facts) and says_more)


def _is_plain_answer(scene: Scene, parse: ParseResult, name: str) -> bool:
    """Whether the authored acknowledgement of the goal `name` responds to the whole line."""
    return (
        bool(parse.goals[name] or not scene.goals[name].any_answer)
        and (name not in parse.evidence or parse.evidence[name].confidence >= MIN_ACKNOWLEDGED_CONFIDENCE)
        and parse.stance is not OfferStance.CONDITIONAL
        and len(parse.text.split()) <= MAX_ACKNOWLEDGED_WORDS
    )
