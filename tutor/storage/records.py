"""The stored records of a learner. `Export` is the file format."""

import hashlib
from typing import Annotated, Literal

from fsrs import Rating
from pydantic import Field

from tutor.coach.assessment import Assessment
from tutor.coach.scoring import Scores
from tutor.dialogue.state import Identifier, State
from tutor.scene.snapshot import MAX_SNAPSHOT_LENGTH
from tutor.scene.uploads import MAX_UPLOAD_BYTES, compute_scene_id
from tutor.scene.wording import FrozenModel, Level
from tutor.storage.course_records import CourseEvent
from tutor.text.tokenizer import normalize_text

Timestamp = Annotated[float, Field(ge=0, lt=2**35)]
Count = Annotated[int, Field(ge=0, lt=2**31)]
EXPORT_FORMAT: Literal[4] = 4
CREATION_RATING = 0
"""The rating of the event that creates a card. A review has the value of an `fsrs.Rating`."""


class Observation(FrozenModel):
    """The counts of incorrect and correct uses of one grammar point or sound in one conversation."""

    kind: Literal["grammar", "sound"]
    name: str
    wrong: Count
    right: Count
    before: str = ""
    after: str = ""


class Memory(FrozenModel):
    conversation: str
    revision: Count
    at: Timestamp
    text: str


class Card(FrozenModel):
    kind: Literal["word", "expression", "correction"]
    prompt: str
    """The Chinese meaning, or the learner's uncorrected sentence."""
    answer: str

    @property
    def id(self) -> str:
        return hashlib.blake2b(f"{self.kind} {normalize_text(self.answer)}".encode(), digest_size=10).hexdigest()


class CardEvent(FrozenModel):
    card: Card
    at: Timestamp
    rating: int = Field(ge=CREATION_RATING, le=Rating.Easy.value)


class Lesson(FrozenModel):
    """The data derived from one conversation. It is replaced whenever the conversation changes."""

    lines: Count = 0
    seconds: float = Field(default=0, ge=0, lt=1e7)
    scores: Scores = Scores()
    observations: tuple[Observation, ...] = ()
    memories: tuple[Memory, ...] = ()
    card_events: tuple[CardEvent, ...] = ()


class SavedConversation(FrozenModel):
    state: State
    started: Timestamp
    updated: Timestamp
    times: dict[int, Timestamp]
    """The timestamp of each turn, by revision."""
    assessments: dict[int, Assessment]
    forgotten: tuple[int, ...] = ()
    """The revisions of the turns whose memory the learner deleted."""
    lesson: Lesson | None = None


class UploadedScene(FrozenModel):
    at: Timestamp
    salt: str = Field(pattern=r"^[0-9a-f]{32}$")
    source: str = Field(max_length=MAX_UPLOAD_BYTES)
    original: str | None = Field(default=None, max_length=MAX_UPLOAD_BYTES)
    """The source as first uploaded, from which `id` is hashed. None until the first edit."""
    edited: Timestamp | None = None
    """The time of the last edit."""

    @property
    def id(self) -> str:
        return compute_scene_id((self.original or self.source).encode(), self.salt)


class Export(FrozenModel):
    format: Literal[1, 2, 3, 4]
    level: Level | None
    conversations: tuple[SavedConversation, ...]
    card_events: tuple[CardEvent, ...]
    """Look-ups and reviews outside any conversation."""
    scenes: tuple[UploadedScene, ...] = ()
    scene_snapshots: tuple[Annotated[str, Field(max_length=MAX_SNAPSHOT_LENGTH)], ...] = ()
    """The source of each scene version that a conversation was played in."""
    recovery_key: str | None = Field(default=None, exclude=True)
    """Only a recovery file has one. An import ignores it."""
    forgotten_turn_ids: tuple[Identifier, ...] = ()
    """Turns whose memory was deleted, including those that are no longer in any conversation."""
    course_events: tuple[CourseEvent, ...] = ()
    """The purpose, placements and daily plans."""
