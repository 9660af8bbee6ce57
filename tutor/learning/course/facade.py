"""The public interface to one learner's daily course."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol, cast

from tutor.audio.decoding import RATE, Recording, decode
from tutor.coach.pronunciation.result import Pronunciation
from tutor.coach.repetition import GradingModels
from tutor.errors import InputError
from tutor.i18n import gettext
from tutor.learning import placement
from tutor.learning.card_review import SpeechAssessor
from tutor.learning.course.history import load_history
from tutor.learning.course.plan import Plan, load_plan
from tutor.learning.course.planner import choose_steps
from tutor.learning.local_time import SECONDS_PER_DAY, resolve_utc_offset
from tutor.learning.service import LearningService
from tutor.storage import course_repository, learner_repository
from tutor.storage.course_records import (
    PURPOSES,
    CourseEvent,
    PlacementResult,
    PlacementSkip,
    Purpose,
    PurposeChoice,
    StepEvent,
    StoredPlan,
)
from tutor.storage.scope import Scope, open_scope
from tutor.text.validation import validate_line


class TutorInterface(SpeechAssessor, Protocol):
    """The members of `Tutor` that `Course` uses."""

    @property
    def models(self) -> GradingModels:
        """The models that grade an answer."""


@dataclass(frozen=True)
class CourseProfile:
    """What a learner has told the course."""

    purpose: Purpose | None
    placement: PlacementResult | None
    """The latest placement."""
    has_skipped_placement: bool

    @property
    def is_enrolled(self) -> bool:
        """Whether there is a purpose, and the placement was taken or skipped."""
        return self.purpose is not None and (self.placement is not None or self.has_skipped_placement)


class Course:
    """`utc_offset`, in seconds, sets the day boundary and defaults to this machine's."""

    def __init__(self, tutor: TutorInterface, learning: LearningService, key: str) -> None:
        self._tutor, self._learning, self._store, self._key = tutor, learning, learning.store, key

    def get_profile(self) -> CourseProfile:
        """Return the learner's purpose and placement."""
        with open_scope(self._store.database, self._key) as scope:
            choice = course_repository.find_latest_event(scope, PurposeChoice)
            return CourseProfile(
                choice.purpose if choice else None,
                course_repository.find_latest_event(scope, PlacementResult),
                has_skipped_placement=course_repository.find_latest_event(scope, PlacementSkip) is not None,
            )

    def choose_purpose(self, purpose: str) -> None:
        """Store `purpose`, one of `PURPOSES` in any case. It applies from the next plan that is made."""
        if (normalized := purpose.strip().lower()) not in PURPOSES:
            raise InputError(gettext("The purpose is one of {choices}.", choices=list(PURPOSES)))
        self._insert_event(PurposeChoice(at=self._store.clock(), purpose=cast("Purpose", normalized)))

    def list_placement_prompts(self) -> list[placement.PlacementPrompt]:
        """Return the placement's questions for the learner's purpose."""
        return placement.list_placement_prompts(self._require_purpose())

    def transcribe_answer(self, recording: Recording) -> placement.PlacementAnswer:
        """Return the placement answer in `recording`. Raise InputError if it has no speech."""
        samples = decode(recording)
        if not (text := self._tutor.transcribe((RATE, samples)).text):
            raise InputError(gettext("No speech was heard. Try again."))
        return placement.PlacementAnswer(text, len(samples) / RATE)

    def take_placement(self, answers: Sequence[str | Recording | placement.PlacementAnswer]) -> placement.Placement:
        """Estimate the level from typed, recorded or transcribed `answers`. It replaces any level that they chose."""
        result = placement.estimate_placement(list(map(self._prepare_answer, answers)), self._tutor.models)
        event = PlacementResult(at=self._store.clock(), level=result.level, cefr_level=result.cefr)
        with open_scope(self._store.database, self._key, create=True) as scope:
            course_repository.insert_events(scope, [event])
            learner_repository.set_level(scope, None)
        return result

    def skip_placement(self) -> None:
        """Record that the learner starts without a placement."""
        self._insert_event(PlacementSkip(at=self._store.clock()))

    def get_plan(self, utc_offset: float | None = None) -> Plan:
        """Return today's plan, which the day's first call makes. Raise InputError if there is no purpose."""
        stored = self._get_or_create_plan(utc_offset)
        with open_scope(self._store.database, self._key) as scope:
            return load_plan(scope, stored, self._store.scenes)

    def skip_step(self, kind: str, utc_offset: float | None = None) -> None:
        """Skip today's step of `kind`. It can still be done. Raise InputError if the plan has no such step."""
        stored = self._get_or_create_plan(utc_offset)
        step = next((step for step in stored.steps if step.kind == kind), None)
        if step is None:
            raise InputError(gettext("Today's plan has no such step."))
        self._insert_event(StepEvent(at=self._store.clock(), plan_id=stored.id, step=step.kind, action="skip"))

    def record_pronunciation(self, result: Pronunciation, utc_offset: float | None = None) -> None:
        """Count `result`, from `Tutor.pronounce`, towards today's sound drill if it has a score for that sound."""
        stored = self._find_todays_plan(utc_offset)
        if stored is None or result.total is None:
            return
        symbols = {phone.symbol for word in result.words if word.score is not None for phone in word.phones}
        if any(step.kind == "drill" and step.point in symbols for step in stored.steps):
            now, score = self._store.clock(), round(result.total)
            self._insert_event(StepEvent(at=now, plan_id=stored.id, step="drill", action="attempt", score=score))

    def record_listening(self, utc_offset: float | None = None) -> None:
        """Count a finished dictation or shadowing set towards today's plan, if one has been made."""
        if stored := self._find_todays_plan(utc_offset):
            self._insert_event(StepEvent(at=self._store.clock(), plan_id=stored.id, step="listening", action="attempt"))

    def _prepare_answer(self, answer: str | Recording | placement.PlacementAnswer) -> placement.PlacementAnswer:
        if isinstance(answer, placement.PlacementAnswer):
            return placement.PlacementAnswer(validate_line(answer.text), answer.duration_seconds)
        if isinstance(answer, str):
            return placement.PlacementAnswer(validate_line(answer))
        return self.transcribe_answer(answer)

    def _require_purpose(self) -> Purpose:
        if purpose := self.get_profile().purpose:
            return purpose
        raise InputError(gettext("Choose what you need English for first: {choices}.", choices=list(PURPOSES)))

    def _get_or_create_plan(self, utc_offset: float | None) -> StoredPlan:
        if stored := self._find_todays_plan(utc_offset):
            return stored
        purpose, history = self._require_purpose(), load_history(self._learning, self._key)
        day = _compute_day(history.now, utc_offset)
        steps = choose_steps(history, purpose, self._store.scenes.catalog, day)
        with open_scope(self._store.database, self._key, create=True) as scope:
            # A concurrent request may have stored the day's plan since the first check.
            if stored := _find_plan(scope, day):
                return stored
            stored = StoredPlan(at=history.now, day=day, steps=steps)
            course_repository.insert_events(scope, [stored])
        return stored

    def _find_todays_plan(self, utc_offset: float | None) -> StoredPlan | None:
        with open_scope(self._store.database, self._key) as scope:
            return _find_plan(scope, _compute_day(self._store.clock(), utc_offset))

    def _insert_event(self, event: CourseEvent) -> None:
        with open_scope(self._store.database, self._key, create=True) as scope:
            course_repository.insert_events(scope, [event])


def _compute_day(now: float, utc_offset: float | None) -> int:
    offset = resolve_utc_offset(utc_offset)
    if not -SECONDS_PER_DAY < offset < SECONDS_PER_DAY:
        raise InputError(f"utc_offset must be less than {SECONDS_PER_DAY} seconds from 0, not {utc_offset!r}.")
    return int((now + offset) // SECONDS_PER_DAY)


def _find_plan(scope: Scope, day: int) -> StoredPlan | None:
    """Return the earliest plan for `day`. Two devices that were linked today may each have made one."""
    plans = course_repository.list_events(scope, StoredPlan, (day - 1) * SECONDS_PER_DAY)
    return next((plan for plan in plans if plan.day == day), None)
