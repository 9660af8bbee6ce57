"""A conversation as plain data: an immutable, versioned log of turns."""

import hashlib
from decimal import Decimal
from enum import StrEnum
from typing import Annotated, Any, Literal, Self

from pydantic import Field

from tutor.scene.wording import FrozenModel, Level, Text

FeedbackMode = Literal["guided", "all", "end"]
"""When corrections are shown: selectively, all immediately, or only in the report."""
Identifier = Annotated[str, Field(pattern=r"^[\w-]{1,64}$")]


class Intent(StrEnum):
    """The purpose of a learner's line. `ACT` is in the scene, and the others are side requests."""

    ACT = "act"
    HELP = "help"
    TRANSLATE = "translate"
    DEFINE = "define"
    REPEAT = "repeat"
    SLOWER = "slower"
    NOT_ENGLISH = "not_english"
    UNHEARD = "unheard"
    OFF_TOPIC = "off_topic"
    SENSITIVE = "sensitive"
    FRUSTRATED = "frustrated"
    CHANGE_SCENE = "change_scene"
    QUIT = "quit"


class Note(Text):
    """Out-of-character help: a hint, a definition or a suggested phrase."""

    phrase: str = ""
    chinese_first: bool = False


class Progress(FrozenModel):
    """The dialogue state after a turn."""

    path: tuple[str, ...]
    """The stages visited. The last is the current one."""
    slots: dict[str, Any] = {}
    loose: dict[str, Any] = {}
    """Options given before their item."""
    last_slot: str | None = None
    met: dict[str, str] = {}
    """Goals met, each with the name of the answer that met it."""
    skipped: tuple[str, ...] = ()
    events_passed: tuple[str, ...] = ()
    events_fired: tuple[str, ...] = ()
    paid: Decimal = Decimal(0)

    goal: str | None = None
    """The goal that the character is currently asking for."""
    option: tuple[str, str] | None = None
    """The item and option that it asked about, when the goal is an order."""
    asked: int = 0
    misses: int = 0
    hints: int = 0
    offered: str = ""
    checking: str | None = None
    """The uncertain answer to `goal` that the character has just asked the learner to confirm."""
    tentative_answers: dict[str, str] = {}
    """Decisive answers that were too uncertain to act on, by goal. The goal's question becomes a check of it."""
    pending_facts: tuple[str, ...] = ()
    """Facts that were asked about and did not fit in the last reply."""
    line: str = ""
    """The character's last in-scene line, for a request to repeat."""

    detours: int = 0
    chinese_lines: int = 0
    slowed: bool = False
    done: bool = False
    completed: bool = False

    @property
    def stage(self) -> str:
        """The name of the current stage."""
        return self.path[-1]

    @property
    def question(self) -> str | None:
        """The goal that the learner's next line may be answering."""
        return self.goal if self.asked and not self.offered else None

    def copy_with(self, **changes: Any) -> Self:
        """Return a copy with the fields in `changes` replaced, without validation."""
        return self.model_copy(update=changes)


class TurnRecord(FrozenModel):
    """The stored record of one turn: the learner's line, the reply and the resulting progress."""

    id: Identifier | None = None
    """Random, and set when a stored learner's turn is committed. Read it with `State.get_turn_id`."""
    heard: str
    spoken: bool
    confidence: tuple[float, ...]
    """The recogniser's confidence in each word of a spoken line."""
    recording: str
    """The key of the recording, which is stored separately and temporarily. An edited line retains it."""
    revision: int = Field(ge=0, lt=2**31)
    volunteered: str
    looked_up: tuple[tuple[str, str], ...]
    """Words that the learner asked about, with their Chinese."""
    score: int | None = None
    """A stored learner's vocabulary and task score for this line, available without waiting for feedback."""
    intent: Intent
    reply: str
    by_model: bool
    """The chat model was run for the reply."""
    pace: float
    level: Level
    eased: bool
    """The level was lowered after this turn."""
    note: Note | None
    progress: Progress


class State(FrozenModel):
    """A serializable conversation: its settings, opening progress and turns."""

    version: Literal[1] = 1
    id: Identifier
    origin: Identifier | None = None
    """For a fork, the id of the conversation that it descends from."""
    scene: str = Field(pattern=r"^[^\x00]{1,255}$")
    scene_digest: str | None = Field(default=None, pattern=r"^[0-9a-f]{64}$")
    """The content hash of the scene version that it is played in. None if that version is unknown."""
    learner: str | None
    """The key of their identity, if the conversation is stored."""
    level: Level
    seed: int
    events: bool
    feedback: FeedbackMode = "guided"
    dismissed: tuple[tuple[int, int], ...] = ()
    """Corrections that the learner called wrong, by revision and position in the line."""
    earlier_scores: tuple[int, ...] = ()
    """The learner's last scores before this conversation."""
    personal_point: str | None = None
    """A grammar point that the learner is weak in, which the brief elicits."""
    seen: tuple[str, ...] = ()
    """The events, or in free talk the questions, that the learner has met in earlier conversations."""
    changes: int = Field(default=0, ge=0, lt=2**31)
    """Incremented on every change, so that the store can order two copies."""
    opening: Progress
    turns: tuple[TurnRecord, ...] = ()
    revisions: int = 0
    """The number of turns ever taken, which gives a replacement turn a unique key."""
    undone: tuple[Identifier, ...] = ()
    """The ids of the turns that were undone or replaced."""
    stopped: bool = Field(default=False, exclude_if=lambda is_stopped: not is_stopped)
    """Whether the learner ended the conversation before the end of its scene."""

    @property
    def root_id(self) -> str:
        """The same for a conversation and all its forks."""
        return self.origin or self.id

    def get_turn_id(self, turn: TurnRecord) -> str:
        """Identifies a turn across forks, exports and devices, which its revision number does not."""
        key = f"{self.root_id}/{turn.revision}/{turn.heard}"
        return turn.id or hashlib.sha256(key.encode(errors="replace")).hexdigest()[:32]

    @property
    def progress(self) -> Progress:
        """The progress after the last turn, or the opening progress."""
        return self.turns[-1].progress if self.turns else self.opening
