"""Encodes audio for the browser, and decodes its recordings."""

import base64
from collections.abc import Iterator
from itertools import islice

import numpy as np
from pydantic import Base64Bytes, BaseModel, field_validator

from tutor import Conversation
from tutor.audio.decoding import encode_wav
from tutor.models.protocols import Sound

RECORDING_SAMPLE_RATE = 16_000
"""Equals `SAMPLE_RATE` in microphone.js."""
# Added on each side of a word, whose boundaries are accurate only to a frame or two.
_MARGIN_SECONDS = 0.05
_FADE_SECONDS = 0.01
_PAUSE_SECONDS = 0.3


class Recording(BaseModel):
    """Raw samples, never a file name, so that a browser cannot make the server read a file."""

    pcm: Base64Bytes

    @field_validator("pcm")
    @classmethod
    def _validate_length(cls, pcm: bytes) -> bytes:
        if len(pcm) % 2:
            raise ValueError(f"pcm has {len(pcm)} bytes, which is not a whole number of 16-bit samples")
        return pcm

    def decode_sound(self) -> Sound:
        """Return the sample rate and the float32 samples."""
        return RECORDING_SAMPLE_RATE, (np.frombuffer(self.pcm, dtype="<i2") / 32768).astype(np.float32)


def extract_clip(sound: Sound, start: float, end: float) -> Sound:
    """Return `sound` from `start` to `end` seconds, faded at both ends and followed by a pause."""
    rate, samples = sound
    clip = samples[max(0, int((start - _MARGIN_SECONDS) * rate)) : int((end + _MARGIN_SECONDS) * rate)]
    fade_in = np.minimum(1, np.arange(len(clip), dtype=np.float32) / (_FADE_SECONDS * rate))
    return rate, np.pad(clip * fade_in * fade_in[::-1], (0, int(_PAUSE_SECONDS * rate)))


def encode_sound(sound: Sound) -> str:
    """Return `sound` as base64 WAV."""
    return base64.b64encode(encode_wav(sound)).decode()


def encode_clause(speech: Iterator[Sound], index: int) -> str | None:
    """Return clause `index` of `speech` as base64 WAV, or None after the last. Earlier clauses come from the cache."""
    sound = next(islice(speech, index, None), None)
    return None if sound is None else encode_sound(sound)


def synthesize_line(conversation: Conversation, line_number: int) -> Iterator[Sound]:
    """Return the clauses of a line of `conversation`. `line_number` 0 is the greeting, and n is the reply in turn n."""
    return conversation.turns[line_number - 1].speech() if line_number else conversation.greeting_speech()


def encode_first_clause(conversation: Conversation) -> dict[str, str | None]:
    """Return a response with the first clause of the last line of `conversation`. The browser requests the rest."""
    return {"firstClause": encode_clause(synthesize_line(conversation, len(conversation.state.turns)), 0)}
