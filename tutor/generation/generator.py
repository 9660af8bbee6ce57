"""The interface between the dialogue policy and the character's words."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from tutor.dialogue.cue import ReplyPart
from tutor.dialogue.decision import Decision
from tutor.dialogue.parse_result import ParseResult
from tutor.dialogue.state import State
from tutor.scene.schema import Scene


@dataclass(frozen=True)
class RejectedDraft:
    """Model output that a guardrail rejected."""

    text: str
    reason: str


@dataclass(frozen=True)
class ResponseRequest:
    """The inputs for generating one reply."""

    scene: Scene
    state: State
    """The conversation before this turn."""
    parse: ParseResult
    decision: Decision
    timeout: float
    """Seconds that the chat model may take."""
    publish: Callable[[list[ReplyPart]], None] | None = None
    """Called with the start of the reply while the rest is being written. What it is given is final."""
    is_prepared: bool = False
    """`prepare_scene` has been requested, so any of the prompt that is still uncached counts towards `timeout`."""

    @property
    def seed(self) -> int:
        return (self.state.seed + len(self.state.turns)) % 2**31


@dataclass(frozen=True)
class Response:
    """A reply, with how it was produced."""

    parts: list[ReplyPart]
    used_model: bool = False
    """The chat model was run, whether or not its text was kept."""
    has_generated_question: bool = False
    """The question at the end is the model's own, in place of the policy's."""
    rejected_drafts: tuple[RejectedDraft, ...] = ()


class ResponseGenerator(Protocol):
    """Turns a policy decision into the character's words."""

    def generate_response(self, request: ResponseRequest) -> Response:
        """The character's reply. A failure of the model ends in authored wording, never in an exception."""

    def prepare_scene(self, scene: Scene, state: State) -> None:
        """Prefill the prompt prefix that every turn of `scene` shares."""


class TemplateGenerator:
    """Authored wording only."""

    def generate_response(self, request: ResponseRequest) -> Response:
        return Response(request.decision.cue.list_parts())

    def prepare_scene(self, scene: Scene, state: State) -> None:
        """There is no prompt to prefill."""
