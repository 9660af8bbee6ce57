"""Building blocks for few-shot chat prompts whose answer is one JSON field."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from tutor.models.protocols import Message

MAX_LINE_LENGTH = 300
"""Characters of any one line that reach the model."""


def create_message(role: str, content: str) -> Message:
    """Return one chat message."""
    return {"role": role, "content": content}


def encode_fields(role: str, fields: Mapping[str, str]) -> Message:
    """Return a message of `fields`. JSON quotes each, so that it cannot pass as an instruction."""
    return create_message(role, json.dumps(fields, ensure_ascii=False))


def mark_shared(messages: list[Message]) -> list[Message]:
    """Return `messages` marked as free of learner data, so that the model may cache them between calls."""
    return [{**message, "shared": "yes"} for message in messages]


def truncate_line(text: str) -> str:
    """Return `text` on one line, with its middle removed if it exceeds `MAX_LINE_LENGTH`."""
    line, half_length = " ".join(text.split()), MAX_LINE_LENGTH // 2
    return line if len(line) <= MAX_LINE_LENGTH else f"{line[:half_length]} ... {line[-half_length:]}"


def encode_answer(answer: str, key: str = "reply") -> str:
    """Return the JSON that the model would write for `answer`."""
    return json.dumps({key: truncate_line(answer)}, ensure_ascii=False)


def build_exchanges(pairs: Iterable[tuple[str, str]], key: str = "reply") -> list[Message]:
    """Return a user and an assistant message for each (line, answer) in `pairs`."""
    messages = []
    for line, answer in pairs:
        # A greeting answers nothing, and many chat templates require the user to speak first.
        messages.append(create_message("user", truncate_line(line) or "(They arrive.)"))
        messages.append(create_message("assistant", encode_answer(answer, key)))
    return messages


def build_single_field_schema(key: str, field_schema: dict[str, Any]) -> dict[str, Any]:
    """Return the JSON schema of an object whose only field, `key`, matches `field_schema`."""
    return {"type": "object", "properties": {key: field_schema}, "required": [key], "additionalProperties": False}
