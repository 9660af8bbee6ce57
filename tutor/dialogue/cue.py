"""The policy's specification of one reply, for the response generator."""

from dataclasses import dataclass
from enum import StrEnum


class Source(StrEnum):
    """The origin of a reply part."""

    WORDING = "wording"
    KNOWLEDGE = "knowledge"
    MODEL = "model"
    FALLBACK = "fallback"
    """A stock line that the chat model's sentence replaces, if it writes one."""


@dataclass(frozen=True)
class ReplyPart:
    """A span of the reply, with its source."""

    text: str
    source: Source


@dataclass(frozen=True)
class Improvisation:
    """The chat model's response, in place of all parts of a reply but the last and the first `lead_count`."""

    lead_count: int
    max_sentence_count: int
    """0 if the authored parts respond to the line, and the model only makes an offer."""
    opening: str = ""
    """The forced start of the response."""
    offer_question: str = ""
    """If not empty, the model also makes an offer, which replaces the last part together with this question."""
    is_closing: bool = False
    """The response replaces the last part too, which is the scene's ending."""


@dataclass(frozen=True)
class Cue:
    """The authored reply, and which parts of it the chat model may write."""

    line: str
    """The scene's own wording: confirmations, answers and the next question."""
    volunteered: str = ""
    """A question or remark with no authored response. `line` then leaves one sentence for a reaction."""
    reaction: str = ""
    """The fallback reaction to `volunteered`, used if the chat model writes none."""
    is_fixed: bool = False
    """`line` is used verbatim, and the chat model is not called."""
    is_open_ended: bool = False
    """The chat model may replace the question in `line` with its own."""
    lead_in: str = ""
    """The part of `line` that is retained when its question is replaced."""
    is_conversational: bool = False
    """A model that can follow the conversation may write the whole reply, in place of the line."""
    parts: tuple[ReplyPart, ...] = ()
    """`line` and `reaction` in speaking order. Empty if that is simply `reaction`, then `line`."""
    improvisation: Improvisation | None = None

    @property
    def needs_model(self) -> bool:
        """Whether a chat model that is not capable has a part in the reply."""
        return bool(self.volunteered or self.improvisation)

    def list_parts(self) -> list[ReplyPart]:
        """Return the non-empty parts of the reply as it would be without the chat model."""
        default = (ReplyPart(self.reaction, Source.FALLBACK), ReplyPart(self.line, Source.WORDING))
        return [part for part in self.parts or default if part.text]
