"""A live call runs its models on a worker thread, while `hear` keeps processing audio."""

import math
import time

import numpy as np
import pytest
from blocking_chat import LEARNER_LINE, TIMEOUT_SECONDS, BlockingChat
from recordings import generate_noise, synthesize_line

from tutor import Turn, Tutor
from tutor.audio.voice_activity import FRAME_SAMPLES
from tutor.realtime.call import Signal
from tutor.realtime.stream_clock import StreamClock


@pytest.mark.parametrize(("idle_seconds", "expected"), [(0.03, True), (0.001, False)])
def test_stream_is_live_only_if_its_audio_is_waited_for(idle_seconds, expected):
    now = [0.0]
    clock = StreamClock(lambda: now[0])
    for _ in range(1000):
        clock.start_chunk(0.032)
        now[0] += 0.05
        clock.finish_chunk()
        now[0] += idle_seconds
    assert clock.is_live is expected


@pytest.fixture
def live_stream(tutor, monkeypatch):
    monkeypatch.setattr(StreamClock, "is_live", True)
    monkeypatch.setattr(tutor.models.scheduler, "_last_overlap_time", -math.inf)


def feed_samples(call, samples):
    return [event for chunk in np.array_split(samples, len(samples) // FRAME_SAMPLES) for event in call.hear(chunk)]


def poll_until(call, condition):
    """Return the events up to `condition(events)`. No audio is added, so no endpoint timeout advances."""
    events, deadline = [], time.monotonic() + TIMEOUT_SECONDS
    while not condition(events):
        assert time.monotonic() < deadline
        time.sleep(0.01)
        events += call.hear(np.zeros(0, np.float32))
    return events


@pytest.mark.models
def test_live_call_prefills_from_a_partial_and_streams_only_after_the_endpoint(tutor, live_stream):
    chat, sounds, partial_texts = BlockingChat(), [], []
    talk = Tutor(models=tutor.models, chat=chat).start("free-talk", topic="hiking")
    talk.prefill_reply = partial_texts.append
    call, (_, samples) = talk.call(on_early_sound=sounds.append), synthesize_line(LEARNER_LINE)
    try:
        feed_samples(call, samples[:24_000])
        poll_until(call, lambda _: partial_texts)
        assert partial_texts[0].startswith("Last weekend")

        feed_samples(call, np.concatenate([samples[24_000:], generate_noise(0.2, 0.001)[1]]))
        poll_until(call, lambda _: call._candidate.has_early_sound)
        assert not sounds
        feed_samples(call, generate_noise(2, 0.001)[1])
        assert len(sounds) == 1 and not talk.turns and not chat.finished.is_set()
    finally:
        chat.released.set()
    (turn,) = poll_until(call, bool)
    assert talk.turns == [turn] and "my sister" in turn.heard
    assert np.array_equal(sounds[0][1], next(turn.speech())[1])


@pytest.mark.models
def test_speech_during_a_blocked_draft_is_detected_and_cancels_the_draft(tutor, live_stream):
    chat = BlockingChat()
    talk = Tutor(models=tutor.models, chat=chat).start("free-talk", topic="hiking")
    call, pause = talk.call(), generate_noise(0.3, 0.001)[1]
    try:
        feed_samples(call, np.concatenate([synthesize_line("I went hiking yesterday.")[1], pause]))
        poll_until(call, lambda events: Signal.THINKING in events)
        assert Signal.HEARING in feed_samples(call, synthesize_line("We also saw a waterfall.")[1])
    finally:
        chat.released.set()
    feed_samples(call, generate_noise(3, 0.001)[1])
    poll_until(call, lambda events: any(isinstance(event, Turn) for event in events))
    (turn,) = talk.turns
    assert "hiking" in turn.heard and "waterfall" in turn.heard
