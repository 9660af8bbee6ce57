"""Schema-constrained generation of a reaction or a reworded line, with retries and an authored fallback."""

import logging
import random
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from tutor import metrics
from tutor.dialogue.actor import NEWS_SCHEMA, build_news_prompt, is_bad_news
from tutor.dialogue.cue import Cue
from tutor.dialogue.reply_builder import MAX_SENTENCES
from tutor.errors import ModelError
from tutor.generation.remarks import Remark, classify_remark, fit_remark_classifier
from tutor.generation.rewording_guardrails import check_generated_reaction, check_reworded_line
from tutor.generation.role_card import RoleCard, build_partner_prompt, build_reaction_prompt, build_rewording_prompt
from tutor.models.chat.messages import (
    build_single_field_schema,
)
from tutor.models.protocols import ChatModel, Embedder
from tutor.text.sentences import split_sentences

logger = logging.getLogger(__name__)

MAX_ATTEMPTS = 2
PREFILL_TIMEOUT_SECONDS = 300.0
# One clause only: a small model loses coherence after a comma.
_REST_OF_SENTENCE = "[A-Za-z0-9' -]{4,60}[.!]"
_OWN_OPENING = "((Yes|No|Oh|Oh no|Well|Not really), [A-Za-z]|[A-Z])[A-Za-z' ]{3}"
_WHOLE_LINE_SCHEMA = {"type": "string", "maxLength": 400}


@dataclass(frozen=True)
class GeneratedLine:
    """A reply, and the model's part in it."""

    text: str
    by_model: bool
    """Some of the text is the model's."""
    used_model: bool
    """The model was run."""
    has_generated_question: bool = False
    """Its question is the model's own, in place of the cue's."""


def generate_line(
    cue: Cue, card: RoleCard, chat: ChatModel, embedder: Embedder, *, trusted: bool, seed: int, timeout: float
) -> GeneratedLine:
    """Return the model's line for `cue` if it passes the guardrails within `MAX_ATTEMPTS` and `timeout`.

    Otherwise return the authored wording. With `trusted` the model rewords the whole line, else it only reacts.
    """
    if cue.is_fixed or not (trusted or cue.volunteered):
        return GeneratedLine(cue.line, by_model=False, used_model=False)
    deadline = time.monotonic() + timeout
    has_reaction = bool(cue.volunteered) and len(split_sentences(cue.line)) < MAX_SENTENCES
    consulted = False

    def get_remaining_seconds() -> float:
        nonlocal consulted
        if (remaining_seconds := deadline - time.monotonic()) <= 0:
            raise TimeoutError
        consulted = True
        return remaining_seconds

    def classify_news() -> bool:
        return is_bad_news(cue.volunteered, chat, get_remaining_seconds())

    try:
        remark = classify_remark(cue.volunteered, embedder, classify_news) if has_reaction else None
        prompt = build_rewording_prompt(card, cue) if trusted else build_reaction_prompt(card, cue.volunteered)
        for attempt, field_schema in enumerate(
            [_WHOLE_LINE_SCHEMA] * MAX_ATTEMPTS if trusted else _iter_reaction_schemas(remark, card, seed)
        ):
            schema, attempt_seed = build_single_field_schema("reply", field_schema), seed * MAX_ATTEMPTS + attempt
            text = chat.complete(prompt, schema, seed=attempt_seed, timeout=get_remaining_seconds())["reply"].strip()
            if remark and not trusted:
                violation, text = check_generated_reaction(text, remark, cue, card), _prepend_reaction(text, cue.line)
            else:
                violation = check_reworded_line(text, remark, cue, card, embedder)
            if violation is None:
                return GeneratedLine(text, by_model=True, used_model=True)
            logger.debug("The chat model's line was rejected: %s.", violation)
    except Exception as error:
        # Only the type is logged: the message may quote the learner.
        logger.warning("The character uses the scene's wording after a %s.", type(error).__name__)
    if consulted:
        metrics.FALLBACK_COUNT.labels("scene_wording").inc()
    return GeneratedLine(
        _prepend_reaction(cue.reaction if has_reaction else "", cue.line), by_model=False, used_model=consulted
    )


def prefill_prompts(card: RoleCard, chat: ChatModel, *, trusted: bool, embedder: Embedder | None = None) -> None:
    """Cache the prompt prefixes for `card` in `chat`, and fit the remark classifier if `embedder` is given."""
    prompt = build_rewording_prompt(card, Cue("Hello.")) if trusted else build_reaction_prompt(card, "Hello.")
    # A served model may be down now and up later.
    with suppress(ModelError):
        for messages in (prompt, build_news_prompt("Hello."), build_partner_prompt("Hello.")):
            chat.complete(messages, NEWS_SCHEMA, seed=0, timeout=PREFILL_TIMEOUT_SECONDS)
    if embedder is not None:
        fit_remark_classifier(embedder)


def _iter_reaction_schemas(remark: Remark | None, card: RoleCard, seed: int) -> Iterator[dict[str, Any]]:
    """Yield the schema for each attempt: a sentence whose forced opening matches the tone of `remark`."""
    if remark is None or not (remark.kind.openings or remark.kind.name == "personal"):
        return
    if remark.kind.openings and not remark.is_disputed:
        openings = [f"{opening} " for opening in remark.kind.openings]
        random.Random(seed).shuffle(openings)
        openings.sort(key=lambda opening: sum(opening in line for _, line in card.history))
    else:
        # In a dispute the model begins by itself, and the guards pass it only if its tone is safe.
        openings = [_OWN_OPENING] * MAX_ATTEMPTS
    for opening in openings[:MAX_ATTEMPTS]:
        yield {"type": "string", "pattern": f"^{opening}{_REST_OF_SENTENCE}$"}


def _prepend_reaction(reaction: str, line: str) -> str:
    return f"{reaction} {line}".strip()
