"""What a pass over an unfinished utterance leaves for the next pass."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Protocol, runtime_checkable

from tutor.audio.types import Samples

if TYPE_CHECKING:
    from tutor.models.asr.whisper_network import EncoderState


@dataclass
class UtteranceCache:
    """The latest results for one utterance. A recogniser reads and replaces them while it holds the slot."""

    draft_tokens: list[int] = field(default_factory=list)
    encoder_state: "EncoderState | None" = None


@runtime_checkable
class PartialRecogniser(Protocol):
    """Optional for a recogniser: transcription of an unfinished utterance, which speeds up the final pass."""

    def transcribe_partial(self, samples: Samples, vocabulary: Sequence[str], utterance: UtteranceCache) -> str:
        """Return a provisional English text of `samples`, and update `utterance`."""
