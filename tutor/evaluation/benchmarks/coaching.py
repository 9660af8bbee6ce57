"""Measures coaching latency and its effect on reply latency."""

import time
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice

import numpy as np

from tutor.api import Tutor
from tutor.audio.decoding import RATE, decode
from tutor.conversation import Conversation
from tutor.models.protocols import Sound

type SpokenTurn = tuple[Conversation, str, Sound]
COACH_LEAD_SECONDS = 0.05
LONG_CLIP_LINE_COUNT = 50


def benchmark_coaching(
    tutor: Tutor, sequential_turns: Iterable[SpokenTurn], overlapping_turns: Iterable[SpokenTurn]
) -> Iterator[str]:
    """Yield the lines of a Markdown table of latencies.

    Each of `sequential_turns` waits for its feedback, while each of `overlapping_turns` starts during the previous
    turn's coaching.
    """
    idle_seconds, feedback_seconds, playback_seconds, busy_seconds, clips = [], [], [], [], []
    for conversation, line, sound in sequential_turns:
        clips.append((line, decode(sound)))
        start = time.perf_counter()
        idle_seconds.append(_measure_first_sound_seconds(conversation, sound))
        playback_seconds.append(sum(len(samples) / rate for rate, samples in conversation.turns[-1].speech()))
        conversation.turns[-1].feedback()
        feedback_seconds.append(time.perf_counter() - start - idle_seconds[-1])
    with ThreadPoolExecutor(4) as pool:
        for conversation, _, sound in overlapping_turns:
            busy_seconds.append(_measure_first_sound_seconds(conversation, sound))
            pool.submit(conversation.turns[-1].feedback)
            time.sleep(COACH_LEAD_SECONDS)
    yield "| Coaching | Median | 95th |"
    yield "|---|---|---|"
    for name, seconds in {
        "First sound, with the coach idle": idle_seconds,
        "First sound, with the last turn still being coached": busy_seconds,
        "From first sound to the whole of a turn's feedback": feedback_seconds,
        "The reply plays for": playback_seconds,
    }.items():
        yield f"| {name} | " + " | ".join(f"{value:.2f} s" for value in np.percentile(seconds, [50, 95])) + " |"
    real_time_factors = [_measure_real_time_factor(tutor, line, samples) for line, samples in clips]
    yield (
        "| Pronunciation, a second of audio | "
        + " | ".join(f"{factor:.3f} s" for factor in np.percentile(real_time_factors, [50, 95]))
        + " |"
    )
    lines, segments = zip(*islice(cycle(clips), min(LONG_CLIP_LINE_COUNT, 2 * len(clips))), strict=True)
    long_clip = np.concatenate(segments)
    long_clip_factor = _measure_real_time_factor(tutor, " ".join(lines), long_clip)
    yield f"| The same, on a {len(long_clip) / RATE:.0f} s clip | {long_clip_factor:.3f} s | |"


def _measure_first_sound_seconds(conversation: Conversation, sound: Sound) -> float:
    early_times: list[float] = []
    start = time.perf_counter()
    next(conversation.say(sound, lambda _: early_times.append(time.perf_counter())).speech())
    return min([*early_times, time.perf_counter()]) - start


def _measure_real_time_factor(tutor: Tutor, text: str, samples: np.ndarray) -> float:
    start = time.perf_counter()
    tutor.pronounce((RATE, samples), text)
    return (time.perf_counter() - start) / (len(samples) / RATE)
