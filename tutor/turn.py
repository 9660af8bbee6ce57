"""The `Turn` facade: one committed or drafted turn."""

import copy
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from tutor.audio.decoding import RATE
from tutor.coach.coach import Feedback
from tutor.dialogue.state import Intent, Note, State
from tutor.models.protocols import Samples, Sound
from tutor.notebook import NotebookDisplayMixin
from tutor.pipeline.services import Services
from tutor.pipeline.trace import TurnTrace
from tutor.scene.schema import Scene


@dataclass(frozen=True)
class Turn(NotebookDisplayMixin):
    """A learner's line and the character's reply."""

    heard: str
    spoken: bool
    intent: Intent
    reply: str
    stage: str
    done: bool
    slots: dict[str, Any]
    """What the learner has settled so far."""
    note: Note | None
    by_model: bool
    """The chat model was run for the reply."""
    trace: TurnTrace = field(repr=False, compare=False)
    """The parse, its scores, the source of each sentence and rejected drafts. Empty except for the turn just taken."""
    index: int
    revision: int
    _services: Services = field(repr=False, compare=False)
    _state: State = field(repr=False, compare=False)

    @property
    def seconds(self) -> dict[str, float]:
        """How long each stage took, for the turn just taken."""
        return self.trace.seconds

    def speech(self) -> Iterator[Sound]:
        """Yield the reply as (rate, samples), a clause at a time."""
        pace = self._state.turns[self.index].pace
        return self._services.pipeline.synthesizer.synthesize_reply(self._scene, self.reply, pace)

    def feedback(self) -> Feedback:
        """Return the coach's feedback, computed on first request at a lower priority than any reply."""
        return self._services.coach.compute_feedback(self._scene, self._state, self.index)

    @property
    def feedback_ready(self) -> bool:
        return self._services.coach.is_ready(self._state, self.index)

    def recording(self) -> Sound | None:
        """Return the learner's audio, or None after `Conversation.close` or an hour."""
        samples = self._services.coach.recordings.get_value(self._state.id, self._state.turns[self.index].recording)
        return None if samples is None else (RATE, samples)

    @property
    def _scene(self) -> Scene:
        return self._services.pipeline.scenes.get_scene(self._state)


@dataclass(frozen=True)
class Draft:
    """A spoken turn that has been computed but not committed."""

    turn: Turn
    before: State
    after: State
    samples: Samples = field(repr=False)


def build_turn(services: Services, state: State, index: int, trace: TurnTrace | None = None) -> Turn:
    """Return the facade for the turn at `index` of `state`."""
    record = state.turns[index]
    return Turn(
        heard=record.heard,
        spoken=record.spoken,
        intent=record.intent,
        reply=record.reply,
        stage=record.progress.stage,
        done=record.progress.done,
        slots=copy.deepcopy(record.progress.slots),
        note=record.note,
        by_model=record.by_model,
        trace=trace or TurnTrace(),
        index=index,
        revision=record.revision,
        _services=services,
        _state=state,
    )
