"""Requests the fields of a draft from a large chat model, and checks their English."""

import json
import logging
import re
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tutor.errors import ModelError
from tutor.generation.drafting.model_errors import has_comma_splice, has_perfect_with_finished_time
from tutor.generation.drafting.phrase_verification import PhraseVerifier
from tutor.models.protocols import ChatModel, Message, StreamingChatModel
from tutor.models.scheduler import Priority
from tutor.nlu.intents import detect_sensitive_content
from tutor.text.tokenizer import normalize_characters

log = logging.getLogger(__name__)

MAX_SENTENCE_WORDS = 32
MAX_FIELD_LENGTH = 240
_PLAIN_SENTENCE = re.compile(r"[A-Z][\sA-Za-zÀ-ÿ\d.,?'£$€¥%:;&/–-]*[.!?]")


@dataclass(frozen=True)
class FieldWriter:
    """`timeout` is in seconds, for each request."""

    chat: ChatModel
    verifier: PhraseVerifier
    timeout: float

    def request_fields(self, messages: Sequence[Message], openings: Mapping[str, str]) -> dict[str, str]:
        """Return a value for each key of `openings`. All are empty if the model fails.

        A streaming model is forced to start each value with its opening.
        """
        try:
            if isinstance(self.chat, StreamingChatModel):
                fields = _stream_fields(self.chat, messages, openings, time.monotonic() + self.timeout)
            else:
                schema = _build_schema(list(openings))
                fields = self.chat.complete(messages, schema, seed=0, timeout=self.timeout, priority=Priority.FOLLOW_UP)
        except ModelError as error:
            log.warning("The draft uses authored wording, because the chat model failed: %s", error)
            fields = {}
        return {name: " ".join(normalize_characters(fields.get(name, "")).split()) for name in openings}

    def is_correct_sentence(self, sentence: str) -> bool:
        """Whether `sentence` is plain, safe English. If the corrector would change it, either model may be wrong."""
        return (
            bool(_PLAIN_SENTENCE.fullmatch(sentence))
            and len(sentence.split()) <= MAX_SENTENCE_WORDS
            and not detect_sensitive_content(sentence, [])
            and not (has_comma_splice(sentence) or has_perfect_with_finished_time(sentence))
            and self.verifier.checker.correct_text(sentence).corrected == sentence
        )


def _build_schema(names: list[str]) -> dict[str, object]:
    properties = {name: {"type": "string", "maxLength": MAX_FIELD_LENGTH} for name in names}
    return {"type": "object", "properties": properties, "required": names, "additionalProperties": False}


def _stream_fields(
    chat: StreamingChatModel, messages: Sequence[Message], openings: Mapping[str, str], deadline: float
) -> dict[str, str]:
    """Unlike `complete`, streaming releases the scheduler's slot after each token, so conversations do not stall."""
    fields: dict[str, str] = {}
    for name, opening in openings.items():
        start, value = json.dumps(fields | {name: opening}, ensure_ascii=False).removesuffix('"}'), opening
        for chunk in chat.stream(messages, start, seed=0, timeout=deadline - time.monotonic()):
            value += chunk
            if '"' in value or len(value) > MAX_FIELD_LENGTH:
                break
        fields[name] = value.partition('"')[0]
    return fields
