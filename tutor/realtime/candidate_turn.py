"""The turn that a pause gives if it proves to be the end of the utterance."""

import re
import threading
from collections.abc import Callable
from concurrent.futures import Future
from queue import SimpleQueue
from typing import Any

from rapidfuzz import fuzz

from tutor.dialogue.state import State
from tutor.models.protocols import Sound, Transcript
from tutor.models.scheduler import Scheduler
from tutor.realtime import endpointing
from tutor.realtime.protocols import CallConversation, TurnDraft
from tutor.realtime.utterance import MAX_UTTERANCE_FRAMES, Utterance
from tutor.realtime.worker import Worker
from tutor.text.fillers import FILLERS
from tutor.text.tokenizer import normalize_text

# Backchannels and transcribed noises, such as "mhm", "uhhuh" and "coughing".
_NON_SPEECH = re.compile(r"(?:[mh]|[uao]h|um|ahem|cough\w*)+")
_MIN_ECHO_SIMILARITY = 85


class CandidateTurn:
    """Transcribes `utterance` as it is now on `worker`, and drafts the reply at once unless the line is incomplete.

    The worker writes the public attributes, and the call's thread reads them.
    """

    def __init__(
        self,
        conversation: CallConversation[Any, Any],
        utterance: Utterance,
        likelihood: endpointing.LikelihoodFunction,
        scheduler: Scheduler,
        worker: Worker,
        *,
        is_streaming: bool,
    ) -> None:
        self._conversation, self._utterance, self._frame_count = conversation, utterance, len(utterance.frames)
        self._likelihood, self._scheduler, self._worker = likelihood, scheduler, worker
        self._is_streaming, self._transcript = is_streaming, Transcript()
        self._completeness = endpointing.Completeness.INCOMPLETE
        self.is_rejected = False
        """The audio has no words, or only noise or echo."""
        self.is_drafting = False
        self.timeout_seconds = endpointing.INCOMPLETE_TIMEOUT_SECONDS
        self.draft: TurnDraft | None = None
        self.has_early_sound = False
        self.early_sounds: SimpleQueue[Sound | None] = SimpleQueue()
        """With `is_streaming`, the clauses that are ready while the chat model writes. None follows the last."""
        self._start_task(self._transcribe_and_draft)

    @property
    def is_settled(self) -> bool:
        """Whether the current task has finished, or has produced an early sound."""
        return self._settled.is_set()

    def wait_until_settled(self, timeout: float | None) -> None:
        """Wait up to `timeout` seconds for `is_settled`. Raises the task's exception, if it has failed."""
        self._settled.wait(timeout)
        if self._future.done():
            self._future.result()

    def wait_for_draft(self) -> TurnDraft | None:
        """Return `draft` once the current task has finished. Raises the task's exception, if it has failed."""
        self._future.result()
        return self.draft

    def start_draft(self) -> None:
        """Draft the reply to an incomplete line."""
        self._start_task(self._draft_turn)

    def _start_task(self, task: Callable[[], None]) -> None:
        def run_as_reply() -> None:
            with self._scheduler.track_reply():
                task()

        settled = self._settled = threading.Event()
        self._future: Future[object] = self._worker.submit_task(run_as_reply)
        self._future.add_done_callback(lambda _: settled.set())

    def _transcribe_and_draft(self) -> None:
        conversation, utterance = self._conversation, self._utterance
        transcript = conversation.hear(utterance.build_sound(self._frame_count))
        if not transcript.text or (
            utterance.overlaps_playback and _is_noise_or_echo(transcript.text, conversation.state)
        ):
            self.is_rejected = True
            return
        if not utterance.is_continuation and 0 < len(utterance.previous_frames) < MAX_UTTERANCE_FRAMES - len(
            utterance.frames
        ):
            utterance.is_continuation = True
            transcript = conversation.hear(utterance.build_sound(self._frame_count))
        self._transcript, self._completeness = transcript, endpointing.classify_transcript(transcript, self._likelihood)
        if self._completeness is not endpointing.Completeness.INCOMPLETE:
            self._draft_turn()

    def _draft_turn(self) -> None:
        self.is_drafting = True
        try:
            draft = self._conversation.draft(
                self._utterance.build_sound(self._frame_count),
                self._transcript,
                replacing=self._utterance.is_continuation,
                on_early_sound=self._add_early_sound if self._is_streaming else None,
            )
            next(draft.turn.speech(), None)
            self.timeout_seconds = endpointing.select_timeout(
                self._completeness,
                is_answer=endpointing.is_complete_answer(draft.after, is_open=self._conversation.scene.is_open),
                ends_scene=draft.after.progress.done,
            )
            self.draft = draft
        finally:
            self.early_sounds.put(None)

    def _add_early_sound(self, sound: Sound) -> None:
        # The state after the turn is not known until the chat model has finished.
        is_question = self._transcript.text.endswith("?") and not self._conversation.scene.is_open
        self.timeout_seconds = endpointing.select_timeout(self._completeness, is_answer=is_question, ends_scene=False)
        self.early_sounds.put(sound)
        self.has_early_sound = True
        self._settled.set()


def _is_noise_or_echo(text: str, state: State) -> bool:
    words = normalize_text(text)
    last_reply = normalize_text(state.turns[-1].reply if state.turns else state.opening.line)
    return all(word in FILLERS or _NON_SPEECH.fullmatch(word) for word in words.split()) or (
        len(words.split()) > 3 and fuzz.partial_ratio(words, last_reply) > _MIN_ECHO_SIMILARITY
    )
