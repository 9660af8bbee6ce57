"""Synthesizes a word or sentence in the model voice, for any tab."""

from typing import Any

from pydantic import BaseModel, NonNegativeInt

from tutor import InputError, Tutor
from tutor.i18n import gettext
from tutor.ui.shared.audio import encode_sound
from tutor.ui.shared.error_responses import ServerFunction

MAX_CHARACTERS = 300
"""One long sentence. A longer text is too long to repeat, and would delay synthesis for other learners."""
SLOW_PACE = 0.75


class SynthesisRequest(BaseModel):
    text: str
    slow: bool = False
    line: str = ""
    occurrence: NonNegativeInt | None = None


def validate_text_length(text: str) -> str:
    """Return `text`, or raise `InputError` if it exceeds `MAX_CHARACTERS`."""
    if len(text) > MAX_CHARACTERS:
        raise InputError(
            gettext("Practise one sentence at a time, of up to {limit} characters.", limit=MAX_CHARACTERS),
        )
    return text


def create_synthesis_function(tutor: Tutor) -> ServerFunction:
    """Return the server function `synthesize_text`, which uses the voice of `tutor`."""

    def synthesize_text(data: dict[str, Any]) -> dict[str, Any]:
        request = SynthesisRequest.model_validate(data)
        text, pace = validate_text_length(request.text), SLOW_PACE if request.slow else 1.0
        return {"sound": encode_sound(tutor.speak(text, pace, request.line, request.occurrence))}

    return synthesize_text
