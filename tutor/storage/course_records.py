"""The events of a learner's daily course. They are immutable, so two devices merge by taking the union."""

import secrets
from typing import Annotated, Literal, get_args

from pydantic import Field

from tutor.dialogue.state import Identifier
from tutor.scene.wording import FrozenModel, Level, Text

Purpose = Literal["travel", "work", "study", "ielts"]
PURPOSES: tuple[Purpose, ...] = get_args(Purpose)
StepKind = Literal["cards", "drill", "scene", "replay", "listening"]
MAX_STEP_CARDS = 5


class BaseEvent(FrozenModel):
    """The fields that every event has. `at` is a Unix timestamp."""

    id: Identifier = Field(default_factory=lambda: secrets.token_hex(16))
    at: float = Field(ge=0, lt=2**35)


class PurposeChoice(BaseEvent):
    """What the learner needs English for. The latest choice applies."""

    kind: Literal["purpose"] = "purpose"
    purpose: Purpose


class PlacementResult(BaseEvent):
    """A completed placement. The answers are not stored."""

    kind: Literal["placement"] = "placement"
    level: Level
    """The level that scenes are played at."""
    cefr_level: str = Field(pattern=r"^[ABC][12]$")


class PlacementSkip(BaseEvent):
    """The learner started the course without a placement."""

    kind: Literal["placement_skip"] = "placement_skip"


class PlannedStep(FrozenModel):
    """One step of a plan. It refers to the learner's sentences by id, so deleting one also removes it here."""

    kind: StepKind
    reason: Text
    point: Identifier | None = None
    """The grammar point or sound that the step practises."""
    card_ids: tuple[Identifier, ...] = Field(default=(), max_length=MAX_STEP_CARDS)
    scene: str | None = Field(default=None, pattern=r"^[^\x00]{1,255}$")
    conversation: Identifier | None = None
    turn_id: Identifier | None = None
    """The turn of `conversation` that a replay returns to."""


class StoredPlan(BaseEvent):
    """The steps chosen for one local day."""

    kind: Literal["plan"] = "plan"
    day: int = Field(ge=0, lt=2**20)
    """Days from 1970-01-01 to the learner's local date."""
    steps: tuple[PlannedStep, ...] = Field(max_length=len(get_args(StepKind)))


class StepEvent(BaseEvent):
    """A skip, or an attempt at a step whose result no other table holds."""

    kind: Literal["step"] = "step"
    plan_id: Identifier
    step: StepKind
    action: Literal["skip", "attempt"]
    score: int | None = Field(default=None, ge=0, le=100)


CourseEvent = Annotated[
    PurposeChoice | PlacementResult | PlacementSkip | StoredPlan | StepEvent, Field(discriminator="kind")
]
