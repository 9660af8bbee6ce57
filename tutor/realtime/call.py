"""Segments an audio stream into turns. Time is counted in samples, so a recording can be replayed at any speed."""

from collections.abc import Callable, Iterator
from enum import StrEnum
from functools import partial
from typing import Any

import numpy as np

from tutor.audio.decoding import RATE
from tutor.audio.voice_activity import (
    FRAME_SAMPLES,
    SPEECH_END_PROBABILITY,
    SPEECH_START_PROBABILITY,
    VoiceActivityDetector,
)
from tutor.errors import InputError
from tutor.models.protocols import Samples, Sound
from tutor.models.scheduler import Scheduler
from tutor.realtime import endpointing
from tutor.realtime.barge_in import EchoSuppressor, is_vowel
from tutor.realtime.candidate_turn import CandidateTurn
from tutor.realtime.protocols import CallConversation, SpokenTurn
from tutor.realtime.stream_clock import StreamClock
from tutor.realtime.utterance import Utterance, count_frames
from tutor.realtime.worker import Worker

PRE_ROLL_FRAMES = count_frames(0.5)
MIN_PAUSE_FRAMES, MIN_PAUSE_FRAMES_UNDER_LOAD = count_frames(0.1), count_frames(0.5)
PARTIAL_INTERVAL_FRAMES = count_frames(0.9)
"""A live utterance is transcribed again after this much new audio."""
DRAFT_LEAD_FRAMES = count_frames(0.6)
"""The reply to an incomplete line is drafted this long before the endpoint timeout expires."""
MIN_VOWEL_FRAMES, VOWEL_DECAY_PER_FRAME = 3, 0.25
"""A sound during playback with fewer vowel frames than the minimum is treated as echo, a cough or a hum."""
CONTINUATION_FRAMES = count_frames(1.7)
"""Speech that starts this soon after a turn is too early to answer the reply, so it continues the last utterance."""


class Signal(StrEnum):
    """A status event that a call yields between turns."""

    HEARING = "hearing"
    THINKING = "thinking"
    INTERRUPTED = "interrupted"
    """Stop playback."""
    NOTHING_SAID = "nothing_said"
    FALSE_ALARM = "false_alarm"
    """The interruption was not an utterance, so playback should resume."""


class Call[TurnT: SpokenTurn]:
    """A hands-free call on `conversation`. `patience`, from 0.5 to 3, scales the endpoint timeouts.

    While the chat model writes a reply, `hear` passes its first clauses to `on_early_sound`, from the endpoint on.
    """

    def __init__(
        self,
        conversation: CallConversation[TurnT, Any],
        likelihood: endpointing.LikelihoodFunction,
        scheduler: Scheduler,
        patience: float = 1.0,
        on_early_sound: Callable[[Sound], None] | None = None,
    ) -> None:
        if not 0.5 <= patience <= 3:
            raise InputError("Patience is from 0.5 to 3.")
        self._conversation, self._likelihood, self._scheduler = conversation, likelihood, scheduler
        self._timeout_scale = patience * (endpointing.BEGINNER_TIMEOUT_SCALE if conversation.state.level == "A2" else 1)
        self._detector, self._echo_suppressor = VoiceActivityDetector(), EchoSuppressor()
        self._partial_frame = np.zeros((2, 0), np.float32)
        self._pre_roll: list[Samples] = []
        self._on_early_sound, self._clock, self._worker = on_early_sound, StreamClock(), Worker(scheduler)
        self._utterance: Utterance | None = None
        self._candidate: CandidateTurn | None = None
        self._has_signalled_draft = False
        self._ended_turn: CandidateTurn | None = None
        """A turn whose endpoint has passed, and which is not committed yet."""
        self._last_turn_frames: list[Samples] = []
        self._frames_since_turn = 0

    def hear(self, samples: Samples, played: Samples | None = None) -> Iterator[Signal | TurnT]:
        """Process 16 kHz `samples` and the audio `played` meanwhile, and yield signals and turns.

        The endpoint is evaluated only after the last frame of `samples`. In a live stream the models run between
        calls. In a faster one they are awaited, so that the events do not depend on the machine's speed.
        """
        self._clock.start_chunk(len(samples) / RATE)
        try:
            yield from self._process_samples(samples, played)
            yield from self._advance_turn()
        finally:
            self._clock.finish_chunk()

    def close(self) -> None:
        """Discard the utterance and any turn that has not been yielded, and cancel their model work."""
        self._worker.cancel_task()
        self._utterance = self._candidate = self._ended_turn = None

    def _advance_turn(self) -> Iterator[Signal | TurnT]:
        try:
            yield from self._commit_ended_turn()
            if self._utterance and not self._ended_turn and not self._conversation.state.progress.done:
                yield from self._advance_utterance(self._utterance)
        except Exception:
            self.close()
            raise

    def _process_samples(self, samples: Samples, played: Samples | None) -> Iterator[Signal]:
        channels = np.stack([samples, np.zeros_like(samples) if played is None else played])
        channels = np.concatenate([self._partial_frame, channels], axis=1, dtype=np.float32)
        aligned_length = channels.shape[1] - channels.shape[1] % FRAME_SAMPLES
        self._partial_frame = channels[:, aligned_length:]
        probabilities = (
            self._detector.predict_speech_probabilities(channels[0, :aligned_length]) if aligned_length else []
        )
        for probability, captured, reference in zip(
            probabilities, *channels[:, :aligned_length].reshape(2, -1, FRAME_SAMPLES), strict=True
        ):
            yield from self._process_frame(probability, captured, reference)

    def _process_frame(self, probability: float, captured: Samples, played: Samples) -> Iterator[Signal]:
        self._echo_suppressor.add_frame(captured, played)
        self._frames_since_turn += 1
        utterance, is_playing = self._utterance, self._echo_suppressor.is_playback_active
        is_voice = probability >= (
            SPEECH_END_PROBABILITY if utterance and not utterance.silent_frames else SPEECH_START_PROBABILITY
        )
        needs_echo_check = is_voice and not (utterance and utterance.vowel_frames >= MIN_VOWEL_FRAMES)
        near_end_power = self._echo_suppressor.estimate_near_end_power() if needs_echo_check else None
        is_voice &= not needs_echo_check or near_end_power is not None
        if utterance is None and not is_voice:
            self._pre_roll = [*self._pre_roll[1 - PRE_ROLL_FRAMES :], captured]
            return
        if utterance is None:
            previous_frames = self._last_turn_frames if self._frames_since_turn <= CONTINUATION_FRAMES else []
            utterance = self._utterance = Utterance(self._pre_roll, is_playing, previous_frames)
            utterance.transcribed_frames = len(self._pre_roll)
            self._pre_roll = []
            yield Signal.HEARING
        utterance.frames += [captured] * (not utterance.is_full)
        utterance.silent_frames = 0 if is_voice else utterance.silent_frames + 1
        if is_voice and self._candidate and not utterance.is_full:
            self._worker.cancel_task()
            self._candidate = None
            yield Signal.HEARING
        if utterance.vowel_frames < MIN_VOWEL_FRAMES:
            utterance.vowel_frames = (
                utterance.vowel_frames + 1
                if near_end_power is not None and is_vowel(near_end_power)
                else max(0, utterance.vowel_frames - VOWEL_DECAY_PER_FRAME)
            )
        if is_voice and is_playing and utterance.vowel_frames >= MIN_VOWEL_FRAMES and not utterance.has_interrupted:
            utterance.has_interrupted = True
            yield Signal.INTERRUPTED

    def _advance_utterance(self, utterance: Utterance) -> Iterator[Signal | TurnT]:
        if self._candidate is None and not self._is_paused(utterance):
            self._start_partial_transcription(utterance)
            return
        if utterance.overlaps_playback and utterance.vowel_frames < MIN_VOWEL_FRAMES:
            self.close()
            yield Signal.NOTHING_SAID
            return
        candidate = self._candidate or self._start_candidate(utterance)
        if (
            candidate.is_settled
            and not (candidate.is_rejected or candidate.is_drafting)
            and self._has_timed_out(utterance, candidate.timeout_seconds, DRAFT_LEAD_FRAMES)
        ):
            candidate.start_draft()
        # Speech may resume during an unbounded wait, so the turn then ends only after more audio has arrived.
        is_audio_current = self._clock.is_live or candidate.is_settled
        candidate.wait_until_settled(0 if self._clock.is_live else None)
        if candidate.is_rejected:
            self.close()
            yield Signal.FALSE_ALARM if utterance.has_interrupted else Signal.NOTHING_SAID
            return
        if candidate.is_drafting and not self._has_signalled_draft:
            self._has_signalled_draft = True
            yield Signal.THINKING
        has_reply = candidate.draft or candidate.has_early_sound
        if is_audio_current and has_reply and self._has_timed_out(utterance, candidate.timeout_seconds):
            self._last_turn_frames, self._frames_since_turn = utterance.list_frames(), 0
            self._utterance, self._candidate, self._ended_turn = None, None, candidate
            yield from self._commit_ended_turn()

    def _start_partial_transcription(self, utterance: Utterance) -> None:
        if (
            len(utterance.frames) - utterance.transcribed_frames >= PARTIAL_INTERVAL_FRAMES
            and utterance.vowel_frames >= MIN_VOWEL_FRAMES
            and not utterance.silent_frames
            and self._clock.is_live
            and self._worker.is_idle
        ):
            utterance.transcribed_frames = len(utterance.frames)
            # Its result is not read: any error recurs in the final transcription.
            self._worker.submit_task(partial(self._conversation.hear_ahead, utterance.build_sound()))

    def _start_candidate(self, utterance: Utterance) -> CandidateTurn:
        utterance.transcribed_frames, self._has_signalled_draft = len(utterance.frames), False
        self._candidate = CandidateTurn(
            self._conversation,
            utterance,
            self._likelihood,
            self._scheduler,
            self._worker,
            is_streaming=self._on_early_sound is not None,
        )
        return self._candidate

    def _commit_ended_turn(self) -> Iterator[TurnT]:
        """Pass on the early sounds that are ready, and commit the turn if its draft is finished."""
        while (turn := self._ended_turn) and not (self._clock.is_live and not turn.draft and turn.early_sounds.empty()):
            if (sound := turn.early_sounds.get()) is None:
                self._ended_turn = None
                yield self._conversation.accept(turn.wait_for_draft())
            elif self._on_early_sound and not (self._utterance and self._utterance.has_interrupted):
                self._on_early_sound(sound)

    def _is_paused(self, utterance: Utterance) -> bool:
        min_pause_frames = MIN_PAUSE_FRAMES_UNDER_LOAD if self._scheduler.reply_count else MIN_PAUSE_FRAMES
        return utterance.is_full or utterance.silent_frames >= min_pause_frames

    def _has_timed_out(self, utterance: Utterance, timeout_seconds: float, lead_frames: int = 0) -> bool:
        has_expired = utterance.silent_frames + lead_frames >= count_frames(timeout_seconds * self._timeout_scale)
        # The long turn of a speaking test ends only by its button or its timer.
        return utterance.is_full or (has_expired and not self._conversation.cue_card)
