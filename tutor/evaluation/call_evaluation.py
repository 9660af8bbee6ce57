"""`tutor eval call`: simulates calls to measure end-of-turn detection and barge-in."""

import random
from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle, pairwise
from typing import NamedTuple

import numpy as np

from tutor.api import Tutor
from tutor.audio.decoding import RATE, decode
from tutor.audio.voice_activity import FRAME_SAMPLES
from tutor.conversation import Conversation
from tutor.dialogue.state import State
from tutor.evaluation.data import call_sounds
from tutor.evaluation.data.call_sounds import generate_room_tone
from tutor.evaluation.data.speechocean import Row, load_samples
from tutor.evaluation.data.spoken_cases import VOICES
from tutor.lab.simulated_learners import lines_for, play
from tutor.models.protocols import Samples, VoiceStyle
from tutor.realtime.call import Signal
from tutor.speech.normalization import speakable
from tutor.turn import Turn

type Metrics = dict[str, float]
type TimedEvents = list[tuple[float, Signal | Turn]]
HESITATION_SECONDS, LEADING_SILENCE_SECONDS, TRAILING_SILENCE_SECONDS = 2.0, 0.6, 4.0
_PHRASE_INITIAL_WORDS = frozenset(
    """and but or because so if when while that which who with without for to at in on from by about of as than please
    though until before after since""".split()  # noqa: SIM905
)


class _UtteranceResult(NamedTuple):
    reply_latencies: list[float]
    """Seconds from the end of the utterance to each reply."""
    is_split: bool


def simulate_call(
    conversation: Conversation, microphone_samples: Samples, playback_samples: Samples | None = None
) -> TimedEvents:
    """Feed `microphone_samples` to a call frame by frame, and return its events with their times in seconds.

    Time is measured in samples, so model latency cannot hide a premature end of turn.
    """
    call = conversation.call()
    events: TimedEvents = []
    for start in range(0, len(microphone_samples) - FRAME_SAMPLES + 1, FRAME_SAMPLES):
        span = slice(start, start + FRAME_SAMPLES)
        events += [
            (span.stop / RATE, event)
            for event in call.hear(
                microphone_samples[span], None if playback_samples is None else playback_samples[span]
            )
        ]
    return events


def evaluate_recorded_clips(tutor: Tutor, rows: Sequence[Row]) -> Metrics:
    """Return end-of-turn metrics for the recordings in `rows`, each played after a scene's greeting."""
    rng = np.random.default_rng(0)
    results = [
        _simulate_utterance(tutor.start(scene), load_samples(row), rng) for row, scene in zip(rows, cycle(tutor.scenes))
    ]
    return {
        "clips": len(results),
        "unheard": _compute_rate(not result.reply_latencies for result in results),
    } | _compute_split_rates(results)


def evaluate_scene_lines(tutor: Tutor, scenes: Sequence[str], lines_per_scene: int) -> Iterator[tuple[str, Metrics]]:
    """Yield a heading and end-of-turn metrics for synthesized answers, without and with a mid-phrase pause."""
    rng, fluent_results, hesitant_results = np.random.default_rng(0), [], []
    for (state, line), voice in zip(sample_answers(tutor, scenes, lines_per_scene), cycle(VOICES)):
        samples = _synthesize_trimmed(tutor, line, voice)
        fluent_results.append(_simulate_utterance(tutor.resume(state), samples, rng))
        if halves := split_mid_phrase(tutor, line, samples):
            samples = np.concatenate([halves[0], generate_room_tone(HESITATION_SECONDS, rng), halves[1]])
            hesitant_results.append(_simulate_utterance(tutor.resume(state), samples, rng))
    median, percentile_95 = np.percentile(
        [result.reply_latencies[-1] for result in fluent_results if result.reply_latencies], [50, 95]
    )
    yield (
        "Whole answers",
        {"lines": len(fluent_results), "wait, median": median, "wait, 95th percentile": percentile_95}
        | _compute_split_rates(fluent_results),
    )
    yield (
        f"With a {HESITATION_SECONDS:.0f} s hesitation",
        {"lines": len(hesitant_results)} | _compute_split_rates(hesitant_results),
    )


def evaluate_barge_in(tutor: Tutor, scenes: Sequence[str]) -> Metrics:
    """Return interruption rates and delays for sounds that start 1 s into a greeting, mixed with its echo."""
    rng, delays = np.random.default_rng(0), []
    interruptions: dict[str, list[bool]] = {"speech": [], "a cough": [], "mm-hm": [], "its own echo": []}
    for (state, line), voice in zip(sample_answers(tutor, scenes, 1), cycle(VOICES)):
        playback_samples = np.concatenate([decode(clause) for clause in tutor.start(state.scene).greeting_speech()])
        sounds = [
            _synthesize_trimmed(tutor, line, voice),
            call_sounds.generate_cough(rng),
            call_sounds.generate_backchannel(rng),
            generate_room_tone(0, rng),
        ]
        for kind, samples in zip(interruptions, sounds, strict=True):
            microphone_samples = (
                call_sounds.simulate_echo(playback_samples, rng)
                + generate_room_tone(len(playback_samples) / RATE + 1, rng)[: len(playback_samples)]
            )
            microphone_samples[RATE : RATE + len(samples)] += samples[: len(microphone_samples) - RATE]
            interruption_times = [
                seconds
                for seconds, event in simulate_call(tutor.start(state.scene), microphone_samples, playback_samples)
                if event is Signal.INTERRUPTED
            ]
            interruptions[kind].append(bool(interruption_times))
            delays += [seconds - 1 for seconds in interruption_times[:1] if kind == "speech" and seconds > 1]
    return {
        "greetings": len(interruptions["speech"]),
        **{f"stopped by {kind}": _compute_rate(outcomes) for kind, outcomes in interruptions.items()},
        "seconds to stop, median": float(np.median(delays)),
        "seconds to stop, 95th percentile": float(np.percentile(delays, 95)),
    }


def sample_answers(tutor: Tutor, scenes: Sequence[str], lines_per_scene: int) -> Iterator[tuple[State, str]]:
    """Yield up to `lines_per_scene` lines of the fluent learner for each scene, each with the state before it."""
    for scene in scenes:
        conversation = tutor.start(scene)
        learner_lines = [attempt.turn.heard for attempt in play(conversation, lines_for(scene, None), "fluent", 0)]
        for turn_index in random.Random(scene).sample(
            range(len(learner_lines)), min(lines_per_scene, len(learner_lines))
        ):
            yield (
                conversation.state.model_copy(update={"turns": conversation.state.turns[:turn_index]}),
                learner_lines[turn_index],
            )


def split_mid_phrase(tutor: Tutor, line: str, samples: Samples) -> tuple[Samples, Samples] | None:
    """Split `samples` at a random word boundary of `line`, or return None if none qualifies.

    A boundary qualifies if it has no punctuation and the next word does not begin a phrase or clause.
    """
    words = tutor.pronounce((RATE, samples), speakable(line)).words
    boundary_seconds = [
        (word.end + next_word.start) / 2
        for word, next_word in pairwise(words)
        if word.phones
        and next_word.phones
        and word.text[-1].isalnum()
        and next_word.text.lower() not in _PHRASE_INITIAL_WORDS
    ]
    if not boundary_seconds:
        return None
    split_index = int(RATE * random.Random(line).choice(boundary_seconds))
    return samples[:split_index], samples[split_index:]


def _synthesize_trimmed(tutor: Tutor, line: str, voice: VoiceStyle) -> Samples:
    samples = decode(tutor.models.voice.synthesise(speakable(line), voice))
    audible_indices = np.flatnonzero(np.abs(samples) > 0.02)
    return samples[max(0, audible_indices[0] - FRAME_SAMPLES // 2) : audible_indices[-1]]


def _simulate_utterance(conversation: Conversation, samples: Samples, rng: np.random.Generator) -> _UtteranceResult:
    microphone_samples, previous_turn_count = (
        np.concatenate(
            [
                generate_room_tone(LEADING_SILENCE_SECONDS, rng),
                samples,
                generate_room_tone(TRAILING_SILENCE_SECONDS, rng),
            ]
        ),
        len(conversation.turns),
    )
    reply_latencies = [
        seconds - LEADING_SILENCE_SECONDS - len(samples) / RATE
        for seconds, event in simulate_call(conversation, microphone_samples)
        if isinstance(event, Turn)
    ]
    return _UtteranceResult(
        reply_latencies,
        is_split=len(conversation.turns) > previous_turn_count + 1
        or (conversation.done and reply_latencies[-1] < -LEADING_SILENCE_SECONDS),
    )


def _compute_split_rates(results: Sequence[_UtteranceResult]) -> Metrics:
    return {
        "cut in two": _compute_rate(result.is_split for result in results),
        "answered early, then rejoined": _compute_rate(
            len(result.reply_latencies) > 1 and not result.is_split for result in results
        ),
    }


def _compute_rate(outcomes: Iterable[bool]) -> float:
    return float(np.mean(list(outcomes)))
