"""A day's plan, with the progress of each step computed from the stored evidence."""

from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Literal

from fsrs import Rating

from tutor.coach.pronunciation.tips import load_sounds
from tutor.dialogue.scene_resolver import SceneResolver
from tutor.dialogue.state import Intent
from tutor.i18n import Message, gettext
from tutor.learning.recommendations import MIN_LINES_FOR_ESTIMATE
from tutor.learning.skills import get_point_name, is_point
from tutor.scene import exam
from tutor.scene.wording import Text
from tutor.storage import card_repository, conversation_repository, course_repository
from tutor.storage.course_records import PlannedStep, StepEvent, StepKind, StoredPlan
from tutor.storage.records import Card, SavedConversation
from tutor.storage.scope import Scope

STEP_MINUTES: dict[StepKind, int] = {"cards": 2, "drill": 1, "scene": 4, "replay": 1, "listening": 2}
SOUND_DRILL_ATTEMPTS = 3
MAX_SENTENCE_ATTEMPTS = 2
"""A drill sentence that was answered incorrectly is asked again, up to this many times in all."""


@dataclass(frozen=True)
class Step:
    """One step of a plan, and what is needed to start or continue it."""

    kind: StepKind
    title: Text
    reason: Text
    point: str | None = None
    """The id of the grammar point, or the ARPAbet symbol of the sound, that it practises."""
    completed_count: int = 0
    required_count: int = 1
    is_skipped: bool = False
    cards: tuple[Card, ...] = ()
    """The cards that remain to be answered, in order."""
    scene: str | None = None
    conversation: str | None = None
    """The conversation to replay, or the one in `scene` that was started and is not finished."""
    is_too_short: bool = False
    """Whether the learner finished the scene's `conversation` with too few lines for it to count."""
    turn_index: int | None = None
    """The turn of `conversation` to replay. `said` is the learner's line in it."""
    said: str = ""

    @property
    def status(self) -> Literal["pending", "done", "skipped"]:
        """A skipped step that is completed later is "done"."""
        if self.completed_count >= self.required_count:
            return "done"
        return "skipped" if self.is_skipped else "pending"

    @property
    def minutes(self) -> int:
        """The nominal duration."""
        return STEP_MINUTES[self.kind]

    @property
    def sound(self) -> str | None:
        """The ARPAbet symbol of a sound drill, and otherwise None."""
        return self.point if self.kind == "drill" and self.point in load_sounds() else None


@dataclass(frozen=True)
class Plan:
    """The steps of the learner's local date `day`."""

    day: date
    steps: tuple[Step, ...]

    @property
    def next_step(self) -> Step | None:
        """The first pending step, or None if the plan is finished."""
        return next((step for step in self.steps if step.status == "pending"), None)

    @property
    def minutes(self) -> int:
        """The nominal duration of all steps."""
        return sum(step.minutes for step in self.steps)

    def find_step(self, kind: str) -> Step | None:
        """Return the step of `kind`, or None if the plan has none."""
        return next((step for step in self.steps if step.kind == kind), None)


def load_plan(scope: Scope, stored: StoredPlan, scenes: SceneResolver) -> Plan:
    """Return `stored` with its progress. A step whose cards, scene or turn no longer exist is omitted."""
    loader = _StepLoader(scope, stored, scenes)
    return Plan(date(1970, 1, 1) + timedelta(stored.day), tuple(filter(None, map(loader.load_step, stored.steps))))


class _StepLoader:
    """Reads the evidence that was stored after `plan` was made."""

    def __init__(self, scope: Scope, plan: StoredPlan, scenes: SceneResolver) -> None:
        self._scope, self._plan, self._scenes = scope, plan, scenes
        self._events = [
            event for event in course_repository.list_events(scope, StepEvent, plan.at) if event.plan_id == plan.id
        ]
        self._conversation_rows = conversation_repository.list_rows_updated_since(scope, plan.at)

    def load_step(self, planned: PlannedStep) -> Step | None:
        """Return `planned` with its progress, or None if it can no longer be done."""
        load = {
            "cards": self._load_cards,
            "drill": self._load_drill,
            "scene": self._load_scene,
            "replay": self._load_replay,
            "listening": self._load_listening,
        }[planned.kind]
        step = load(planned)
        return step and replace(step, is_skipped=self._count_events(planned, "skip") > 0)

    def _load_cards(self, planned: PlannedStep) -> Step | None:
        return self._attach_cards(_create_step(planned, gettext("Review your cards")), planned, max_attempts=1)

    def _load_drill(self, planned: PlannedStep) -> Step | None:
        if not planned.point or not is_point(planned.point):
            return None
        step = _create_step(planned, gettext("Drill: {point}", point=get_point_name(planned.point)))
        if not step.sound:
            return self._attach_cards(step, planned, MAX_SENTENCE_ATTEMPTS)
        attempt_count = min(SOUND_DRILL_ATTEMPTS, self._count_events(planned, "attempt"))
        return replace(step, completed_count=attempt_count, required_count=SOUND_DRILL_ATTEMPTS)

    def _attach_cards(self, step: Step, planned: PlannedStep, max_attempts: int) -> Step | None:
        """A card is complete once it is answered correctly, or `max_attempts` times."""
        cards = [card for card_id in planned.card_ids if (card := card_repository.find_card(self._scope, card_id))]
        if not cards:
            return None
        ratings = {card: card_repository.list_ratings(self._scope, card.id, self._plan.at) for card in cards}
        remaining = sorted(
            (card for card in cards if len(ratings[card]) < max_attempts and set(ratings[card]) <= {Rating.Again}),
            key=lambda card: len(ratings[card]),
        )
        return replace(
            step, cards=tuple(remaining), completed_count=len(cards) - len(remaining), required_count=len(cards)
        )

    def _load_scene(self, planned: PlannedStep) -> Step | None:
        """It is done by reaching the scene's end, or by finishing early after `MIN_LINES_FOR_ESTIMATE` lines."""
        is_exam = planned.scene == exam.ID
        scene = self._scenes.catalog.get(planned.scene or "")
        if is_exam:
            step = _create_step(planned, gettext("IELTS speaking"))
        elif scene:
            step = _create_step(planned, gettext("Scene: {title}", title=scene.title))
        else:
            return None
        replayed_ids = {other.conversation for other in self._plan.steps}
        for row in self._conversation_rows:
            is_match = row.scene.startswith(exam.PREFIX) if is_exam else row.scene == planned.scene
            is_replay = row.id != row.root_id and row.root_id in replayed_ids
            if is_match and not is_replay and (saved := conversation_repository.load_if_readable(self._scope, row.id)):
                state, line_count = saved.state, self._count_new_lines(saved)
                is_ended = state.progress.done or state.stopped
                if line_count and (state.progress.completed or (is_ended and line_count >= MIN_LINES_FOR_ESTIMATE)):
                    return replace(step, completed_count=1, conversation=None, is_too_short=False)
                if not state.progress.done and not step.conversation:
                    step = replace(step, conversation=row.id, is_too_short=state.stopped)
        return step

    def _load_replay(self, planned: PlannedStep) -> Step | None:
        """It is done by a new line, in a fork of the conversation, in place of the planned turn or after it."""
        source = conversation_repository.load_if_readable(self._scope, planned.conversation or "")
        if source is None:
            return None
        state = self._scenes.bind_snapshot(source.state)
        turn_ids = [state.get_turn_id(turn) for turn in state.turns]
        if planned.turn_id not in turn_ids or not self._scenes.is_playable(state):
            return None
        index = turn_ids.index(planned.turn_id)
        forks = (
            conversation_repository.load_if_readable(self._scope, row.id)
            for row in self._conversation_rows
            if row.root_id == state.root_id and row.id != state.id
        )
        is_done = any(
            turn.intent is Intent.ACT and fork.state.get_turn_id(turn) not in turn_ids
            for fork in filter(None, forks)
            for turn in fork.state.turns[index:]
        )
        return replace(
            _create_step(planned, gettext("Replay: {title}", title=self._scenes.get_scene(state).title)),
            completed_count=int(is_done),
            conversation=state.id,
            turn_index=index,
            said=state.turns[index].heard,
        )

    def _load_listening(self, planned: PlannedStep) -> Step | None:
        if not (scene := self._scenes.catalog.get(planned.scene or "")):
            return None
        step = _create_step(planned, gettext("Listening: {title}", title=scene.title))
        return replace(step, completed_count=min(1, self._count_events(planned, "attempt")))

    def _count_events(self, planned: PlannedStep, action: str) -> int:
        return sum((event.step, event.action) == (planned.kind, action) for event in self._events)

    def _count_new_lines(self, saved: SavedConversation) -> int:
        return sum(
            turn.intent is Intent.ACT and saved.times[turn.revision] >= self._plan.at for turn in saved.state.turns
        )


def _create_step(planned: PlannedStep, title: Message) -> Step:
    return Step(planned.kind, Text.from_message(title), planned.reason, planned.point, scene=planned.scene)
