"""What a call needs from a conversation. `tutor.Conversation` satisfies these protocols."""

from collections.abc import Callable, Iterator
from typing import Protocol

from tutor.audio.decoding import Recording
from tutor.dialogue.state import State
from tutor.models.protocols import Sound, Transcript
from tutor.scene.exam import CueCard
from tutor.scene.schema import Scene


class SpokenTurn(Protocol):
    """A turn whose reply can be synthesized."""

    def speech(self) -> Iterator[Sound]:
        """Yield the reply, a clause at a time."""


class TurnDraft(Protocol):
    """A computed turn that has not been committed."""

    @property
    def turn(self) -> SpokenTurn:
        """The computed turn."""

    @property
    def after(self) -> State:
        """The dialogue state after the turn."""


class CallConversation[TurnT: SpokenTurn, DraftT: TurnDraft](Protocol):
    """A conversation that can compute a turn speculatively, and commit it later."""

    state: State

    @property
    def scene(self) -> Scene:
        """The scene being played."""

    @property
    def cue_card(self) -> CueCard | None:
        """The cue card during the long turn of a speaking test, and otherwise None."""

    def hear(self, recording: Recording) -> Transcript:
        """Return the transcript of `recording`."""

    def hear_ahead(self, so_far: Recording, start: int = 0) -> int:
        """Transcribe the unfinished line `so_far`, so that `hear` has only its end left."""

    def draft(
        self,
        recording: Recording,
        heard: Transcript | None = None,
        *,
        replacing: bool = False,
        on_early_sound: Callable[[Sound], None] | None = None,
    ) -> DraftT:
        """Compute the turn for `recording`, in place of the last one if `replacing`."""

    def accept(self, draft: DraftT) -> TurnT:
        """Commit `draft` and return its turn."""
