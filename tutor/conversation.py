"""The `Conversation` facade: each turn runs the pipeline and then commits the new state."""

import logging
import secrets
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import wraps
from typing import TYPE_CHECKING, Concatenate, get_args

from tutor import metrics
from tutor.audio.decoding import RATE, Recording, decode, hash_samples
from tutor.coach.alternatives import Alternative
from tutor.coach.assessed_lines import AssessedLine
from tutor.coach.feedback_policy import Advice
from tutor.coach.outcome import Outcome, determine_outcome
from tutor.coach.questions.evidence import CoachAnswer
from tutor.coach.repetition import Repetition
from tutor.coach.report.builder import Report, ReportedError, build_report
from tutor.dialogue.agenda import Agenda, GoalStatus
from tutor.dialogue.memories import MemoryIndex
from tutor.dialogue.modes import create_mode
from tutor.dialogue.pacing import get_default_pace
from tutor.dialogue.state import FeedbackMode, Intent, State, TurnRecord
from tutor.errors import DeletedConversationError, InputError, StoreError
from tutor.generation.role_card import RoleCard, build_role_card
from tutor.i18n import gettext
from tutor.learning.skills import get_point_goal, is_point, meets_point_goal
from tutor.models.protocols import Sound, Transcript
from tutor.notebook import NotebookDisplayMixin
from tutor.pipeline.services import Services
from tutor.pipeline.trace import TurnTrace
from tutor.pipeline.turn_pipeline import SoundCallback, TurnInput, TurnRequest, TurnResult
from tutor.scene.exam import CueCard
from tutor.scene.schema import Scene
from tutor.scene.wording import Level, Text, get_easier_level
from tutor.text.validation import validate_line
from tutor.turn import Draft, Turn, build_turn

if TYPE_CHECKING:
    from tutor.learning.service import LearningService
    from tutor.realtime.call import Call

log = logging.getLogger(__name__)

MAX_TURNS = 1000
BUTTON_INTENTS = (Intent.HELP, Intent.REPEAT, Intent.SLOWER)
READ_ONLY_REASON = gettext(
    "This conversation cannot continue: its scene has changed or was removed. You can read it and its report."
)


def _hold_lock[**P, R](
    method: Callable[Concatenate["Conversation", P], R],
) -> Callable[Concatenate["Conversation", P], R]:
    """Hold the conversation's lock from reading its state until the commit, so that concurrent changes run in order."""

    @wraps(method)
    def call_with_lock(self: "Conversation", /, *args: P.args, **kwargs: P.kwargs) -> R:
        with self._lock:
            return method(self, *args, **kwargs)

    return call_with_lock


class Conversation(NotebookDisplayMixin):
    """One conversation, from `Tutor.start` or `Tutor.resume`. An InputError leaves `state` unchanged."""

    def __init__(self, services: Services, state: State, learning: "LearningService | None" = None) -> None:
        self._services, self.state, self._learning = services, state, learning
        self._pipeline, self._coach = services.pipeline, services.coach
        self._lock = threading.RLock()
        self.unsaved: Text | None = None
        """Why the last change could not be stored. The next one that can be brings the store up to date."""

    @property
    def scene(self) -> Scene:
        return self._pipeline.scenes.get_scene(self.state)

    @property
    def read_only_reason(self) -> Text | None:
        """Why no further turn can be taken, if the scene version that it needs is unavailable."""
        return None if self._pipeline.scenes.is_playable(self.state) else Text.from_message(READ_ONLY_REASON)

    @property
    def assignment_id(self) -> str | None:
        """The assignment that it was started from, while it is shared with that class's teacher."""
        with suppress(StoreError):
            return self._learning.store.find_assignment_id(self.state) if self._learning else None
        return None

    @property
    def level(self) -> Level:
        return self.state.level

    @property
    def greeting(self) -> str:
        return self.state.opening.line

    @property
    def done(self) -> bool:
        return self.state.progress.done

    @property
    def goals(self) -> list[GoalStatus]:
        goals, point = Agenda(self.scene, self.state).build_checklist(self.state.progress), self.state.personal_point
        if point and is_point(point):
            met = any(turn.intent is Intent.ACT and meets_point_goal(point, turn.heard) for turn in self.state.turns)
            goals.append(GoalStatus("personal", get_point_goal(point), met))
        return goals

    @property
    def outcome(self) -> Outcome:
        """How the conversation ended, and the turn that decided it."""
        return determine_outcome(self.scene, self.state)

    @property
    def turns(self) -> list[Turn]:
        return [build_turn(self._services, self.state, index) for index in range(len(self.state.turns))]

    @property
    def cue_card(self) -> CueCard | None:
        """In IELTS practice, while the long turn is awaited."""
        return create_mode(self.scene).get_cue_card(self.state)

    @property
    def can_ease(self) -> bool:
        return get_easier_level(self.level) != self.level

    def greeting_speech(self) -> Iterator[Sound]:
        """Yield the greeting as (rate, samples), a clause at a time."""
        return self._pipeline.synthesizer.synthesize_reply(self.scene, self.greeting, get_default_pace(self.state))

    def role_card(self) -> RoleCard:
        """Return the context that the chat model would be given for the next turn."""
        return build_role_card(self.scene, self.state, self.state.progress, "")

    @_hold_lock
    def say(self, line: str | Recording, on_early_sound: SoundCallback | None = None) -> Turn:
        """Take a turn. A str is text; a Path or (rate, samples) is audio.

        While the chat model writes, `on_early_sound` is called with each clause that is ready. Those are the first
        clauses of `turn.speech()`. It must return at once, and is not called for a reply that needs no writing.
        """
        if isinstance(line, str):
            return self._run_and_commit_turn(self.state, validate_line(line), on_early_sound=on_early_sound)
        with self._pipeline.models.scheduler.track_reply():
            return self.accept(self.draft(line, on_early_sound=on_early_sound))

    @_hold_lock
    def draft(
        self,
        recording: Recording,
        heard: Transcript | None = None,
        *,
        replacing: bool = False,
        on_early_sound: SoundCallback | None = None,
    ) -> Draft:
        """Compute a spoken turn without committing it. `heard` skips transcription.

        With `replacing`, the turn takes the place of the last one. `on_early_sound` is as for `say`.
        """
        samples, state = decode(recording), self._truncate_state(len(self.state.turns) - 1) if replacing else self.state
        after, trace = self._run_turn(state, heard or (RATE, samples), hash_samples(samples), on_early_sound)
        return Draft(build_turn(self._services, after, len(after.turns) - 1, trace), self.state, after, samples)

    @_hold_lock
    def accept(self, draft: Draft) -> Turn:
        """Commit `draft` and return its turn. Raises InputError if the state has changed since it was computed."""
        if draft.before is not self.state:
            raise InputError(gettext("The conversation has moved on since that draft."))
        self._coach.recordings.set_value(self.state.id, draft.after.turns[-1].recording, draft.samples)
        self._pipeline.transcriber.clear_utterance(self.state.id)
        return self._commit_turn(draft.after, draft.turn.trace)

    def hear(self, recording: Recording) -> Transcript:
        """Return the transcript of `recording`, biased to this scene's vocabulary, without taking a turn."""
        return self._pipeline.transcriber.transcribe_line(self.state, recording)

    def hear_ahead(self, so_far: Recording, start: int = 0) -> int:
        """Transcribe a 16 kHz line while it is spoken, so that `say` has only its end left.

        `so_far` is the line from its sample `start`. Returns the `start` for the next call.
        """
        if self._services.executor.is_remote:
            return start
        next_start, partial_text = self._pipeline.transcriber.transcribe_prefix(self.state, so_far, start)
        if partial_text:
            self.prefill_reply(partial_text)
        self._assess_segment(so_far, start, next_start)
        return next_start

    def prefill_reply(self, partial_text: str) -> None:
        """Start preparing the reply to a line that begins with `partial_text`, and return at once.

        It only fills caches, so the turn is the same without it.
        """
        pipeline, state = self._pipeline, self.state
        is_local = not self._services.executor.is_remote and pipeline.backends.has_local_parser
        if is_local and partial_text.strip() and not state.progress.done and pipeline.scenes.is_playable(state):
            pipeline.speculator.submit_task(
                lambda: pipeline.prefill_reply(state, partial_text, self._load_memories() or MemoryIndex())
            )

    def call(self, patience: float = 1.0, on_early_sound: SoundCallback | None = None) -> "Call[Turn]":
        """Return a hands-free call on this conversation. `patience` multiplies the pause that ends a turn.

        `on_early_sound` is as for `say`, and is first called once that pause has passed.
        """
        from tutor.realtime.call import Call

        models = self._pipeline.models
        return Call(self, models.likelihood, models.scheduler, patience, on_early_sound)

    def prepare(self) -> None:
        """Run the scene's one-time initialization now, so that the first turn does not wait for it."""
        self._pipeline.warm_scene(self.state)

    @_hold_lock
    def ask(self, intent: Intent) -> Turn:
        """Take the turn of a button: `intent` is `HELP`, `REPEAT` or `SLOWER`."""
        if intent not in BUTTON_INTENTS:
            raise InputError(f"ask() takes one of {', '.join(BUTTON_INTENTS)}.")
        return self._run_and_commit_turn(self.state, Intent(intent))

    @_hold_lock
    def undo(self) -> None:
        """Remove the last turn. Raises InputError if there is none."""
        if not self.state.turns:
            raise InputError(gettext("There is nothing to undo."))
        self._commit_state(self._truncate_state(len(self.state.turns) - 1))

    @_hold_lock
    def edit(self, text: str) -> Turn:
        """Replace the learner's last line with `text`, and return the new turn."""
        index = max((index for index, turn in enumerate(self.state.turns) if turn.heard), default=None)
        if index is None:
            raise InputError(gettext("There is no line to edit yet."))
        return self._run_and_commit_turn(
            self._truncate_state(index), validate_line(text), self.state.turns[index].recording
        )

    @_hold_lock
    def ease(self) -> None:
        """Lower the level by one step for the remaining turns."""
        self._commit_state(self.state.model_copy(update={"level": get_easier_level(self.level)}))

    @_hold_lock
    def choose_feedback(self, mode: FeedbackMode) -> None:
        """Set when corrections appear: selectively ("guided"), always ("all") or in the report ("end")."""
        if mode not in get_args(FeedbackMode):
            raise InputError(f"Feedback is one of {', '.join(get_args(FeedbackMode))}.")
        self._commit_state(
            self.state.model_copy(update={"feedback": mode if self.scene.interruption_error_count else "end"})
        )

    @_hold_lock
    def set_stopped(self, is_stopped: bool) -> None:
        """Store the conversation as finished before the end of its scene, or as unfinished again, as a turn does."""
        if is_stopped != self.state.stopped:
            self._commit_state(self.state.model_copy(update={"stopped": is_stopped}))

    @_hold_lock
    def dismiss(self, index: int, start: int) -> None:
        """Exclude a correction from scores and cards, by its turn's `index` and its edit's `start`."""
        mark = (self._get_learner_turn(index).revision, start)
        self._commit_state(
            self.state.model_copy(update={"dismissed": tuple(dict.fromkeys([*self.state.dismissed, mark]))})
        )

    def retry(self, index: int, line: str | Recording) -> Turn:
        """Return the turn that `line` would give at `index`, for its `feedback()`. The state is unchanged."""
        self._get_learner_turn(index)
        return Conversation(self._services, self._truncate_state(index)).say(line)

    def repeat(self, correction: Advice | ReportedError, line: str | Recording) -> Repetition:
        """Return whether `line` is a correct repetition of `correction`. The state is unchanged."""
        if not correction.is_model:
            raise InputError(gettext("This sentence may have other errors, so it is not one to repeat."))
        heard = validate_line(line) if isinstance(line, str) else self.hear(line).text
        return self._coach.grade_repetition(heard, correction.before, correction.after, not isinstance(line, str))

    def rephrase(self, index: int) -> str | None:
        """Return how a fluent speaker might say the line at `index`, or None if no version can be verified."""
        self._get_learner_turn(index)
        return self._services.coach_requests.rephrase_turn(self.state, index)

    def ask_coach(self, question: str) -> CoachAnswer:
        """Return the coach's answer to `question`, in English or Chinese. No turn is taken."""
        return self._services.coach_requests.answer_question(self.state, self.goals, validate_line(question))

    def finish(self) -> Report:
        """Return the report on the turns so far."""
        lines = self._coach.assess_lines(self.scene, self.state)
        report = build_report(
            self.scene,
            self.state,
            self.goals,
            lines,
            self._suggest_alternatives,
            self._pipeline.synthesizer.synthesize_reference,
            is_acceptable=lambda text: self._pipeline.models.corrector.is_acceptable(text),
            get_rephrasing=lambda line: self._services.coach_requests.get_cached_rephrasing(self.state, line),
        )
        if self._learning:
            self._learning.update_scores(self.state, report.scores)
        return report

    def replay(self, index: int) -> "Conversation":
        """Return a new conversation that resumes just before the turn at `index`. This one is unchanged."""
        self._get_learner_turn(index)
        if reason := self.read_only_reason:
            raise InputError(reason)
        # The dropped turns are not marked as undone, so the store keeps both versions.
        state = self._truncate_state(index).model_copy(
            update={
                "id": secrets.token_urlsafe(16),
                "origin": self.state.root_id,
                "undone": self.state.undone,
                "stopped": False,
            }
        )
        self._coach.restore_assessments(state, self._coach.get_cached_assessments(self.state))
        return Conversation(self._services, state, self._learning)

    def _assess_segment(self, recording: Recording, start: int, end: int) -> None:
        """Queue the coach's work on samples `start` to `end` of an unfinished line, unless the server is busy."""
        if end > start and not self._pipeline.models.scheduler.is_overloaded:
            state = self.state
            text = self._pipeline.transcriber.get_prefix_text(state.id, end)
            self._coach.incremental_assessor.submit_segment(
                state.id, decode(recording), start, end, text, state.progress.line
            )

    def _suggest_alternatives(self, line: AssessedLine) -> list[Alternative]:
        return self._services.coach_requests.suggest_alternatives(self.state, line)

    def _get_learner_turn(self, index: int) -> TurnRecord:
        if not 0 <= index < len(self.state.turns) or not self.state.turns[index].heard:
            raise InputError(gettext("There is no such line in this conversation."))
        return self.state.turns[index]

    def close(self) -> None:
        """Delete the cached recordings, after any pending assessments have been stored."""
        if self._learning and self.state.learner:
            with suppress(StoreError):
                self._learning.extractor.process_pending(self.state.learner)
        self._coach.delete_conversation(self.state)
        self._pipeline.transcriber.clear_cache(self.state.id)

    def _truncate_state(self, index: int) -> State:
        turns = self.state.turns
        level = turns[index].level if turns[index].eased else self.level
        undone = (*self.state.undone, *map(self.state.get_turn_id, turns[index:]))
        return self.state.model_copy(update={"turns": turns[:index], "level": level, "undone": undone})

    def _run_and_commit_turn(
        self, state: State, line: TurnInput, recording: str = "", on_early_sound: SoundCallback | None = None
    ) -> Turn:
        with self._pipeline.models.scheduler.track_reply():
            return self._commit_turn(*self._run_turn(state, line, recording, on_early_sound))

    def _commit_turn(self, after: State, trace: TurnTrace) -> Turn:
        if self._learning:
            turn = after.turns[-1].model_copy(update={"id": secrets.token_hex(16)})
            after = after.model_copy(update={"turns": (*after.turns[:-1], turn)})
        start = time.perf_counter()
        self._commit_state(after.model_copy(update={"stopped": False}))
        metrics.TURN_SECONDS.observe(trace.total_seconds + time.perf_counter() - start)
        metrics.record_stage_durations(trace.seconds)
        return build_turn(self._services, self.state, len(after.turns) - 1, trace)

    def _run_turn(
        self, state: State, line: TurnInput, recording: str, on_early_sound: SoundCallback | None
    ) -> TurnResult:
        if reason := self.read_only_reason:
            raise InputError(reason)
        if state.progress.done:
            raise InputError(gettext("This scene is over. Undo a turn, or start another."))
        if len(state.turns) >= MAX_TURNS:
            raise InputError(gettext("A scene has at most {limit:,} turns. Start another.", limit=MAX_TURNS))
        start = time.perf_counter()
        request = TurnRequest(state, line, recording, self._load_memories() or MemoryIndex())
        result = self._services.executor.run_turn(request, on_early_sound)
        result.trace.total_seconds = time.perf_counter() - start
        return result

    def _load_memories(self) -> MemoryIndex | None:
        # A fault is reported when the turn is saved.
        with suppress(StoreError):
            return self._learning.personalizer.load_recollections(self.state) if self._learning else None
        return None

    def _commit_state(self, state: State) -> None:
        """Make `state` current, saving it first for a stored learner."""
        state, self.unsaved = state.model_copy(update={"changes": self.state.changes + 1}), None
        try:
            self.state = self._learning.save_state(state) if self._learning else state
        except DeletedConversationError as error:
            self.state, self.unsaved = state, Text.from_message(error)
        except StoreError as error:
            log.warning("%s The conversation goes on, unsaved.", error)
            metrics.FALLBACK_COUNT.labels("unsaved").inc()
            self.state = state
            self.unsaved = Text.from_message(gettext("{error} You can go on, but this is not saved yet.", error=error))
