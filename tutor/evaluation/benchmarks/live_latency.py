"""Measures the first sound after natural lines that are spoken in real time, against the tuned baseline."""

import logging
import multiprocessing
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor
from itertools import cycle
from typing import NamedTuple

import numpy as np

from tutor.api import Tutor
from tutor.audio.decoding import RATE, decode
from tutor.conversation import Conversation
from tutor.evaluation.benchmarks import tuned_pipeline
from tutor.evaluation.benchmarks.scripts import LEARNER_VOICES, NATURAL_SCRIPTS
from tutor.evaluation.benchmarks.turn_timing import TurnTiming, format_stage_table, group_timings, time_turn
from tutor.models.protocols import Samples
from tutor.models.runtime.hub import get_gguf_path

log = logging.getLogger(__name__)

UPLOAD_INTERVAL_SECONDS = 1.0
TAP_DELAY_SECONDS = 0.3
"""The silence between the last word and the end of the recording, at which both clocks start."""


class PairedTiming(NamedTuple):
    """One turn through the tutor, and the seconds of each stage of the baseline on the same recording."""

    turn: TurnTiming
    baseline_stage_seconds: dict[str, float]


def benchmark_live_latency(tutor: Tutor, turn_count: int) -> str:
    """Time up to `turn_count` turns of NATURAL_SCRIPTS through both pipelines, and return a Markdown report."""
    return "\n".join(format_comparison(list(_time_turns(tutor, turn_count))))


def _time_turns(tutor: Tutor, turn_count: int) -> Iterator[PairedTiming]:
    models, voices = tutor.models, cycle(LEARNER_VOICES)
    baseline_models = models.name("asr"), models.name("chat"), get_gguf_path(models.name("chat")), models.name("voice")
    lines_per_scene = -(-turn_count // len(NATURAL_SCRIPTS))
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as baseline:
        for scene, script in list(NATURAL_SCRIPTS.items())[:turn_count]:
            conversation = tutor.start(scene, seed=0)
            conversation.prepare()
            for line in script[:lines_per_scene]:
                if conversation.done:
                    break
                speech = decode(models.voice.synthesise(line, next(voices)))
                samples = np.pad(speech, (0, int(TAP_DELAY_SECONDS * RATE)))
                card = conversation.role_card()
                stage_seconds = baseline.submit(
                    tuned_pipeline.time_worker_turn, baseline_models, samples, card
                ).result()
                timing = _speak_line(conversation, samples)
                turn = conversation.turns[-1]
                log.info(
                    "%5.2f s against %5.2f s  %s -> %s",
                    *(timing.first_sound_seconds, sum(stage_seconds.values()), turn.heard, turn.reply),
                )
                yield PairedTiming(timing, stage_seconds)


def _speak_line(conversation: Conversation, samples: Samples) -> TurnTiming:
    """Pass `samples` to `hear_ahead` as they would be recorded, as the page does, and then time the turn."""
    start_time, duration, step = time.perf_counter(), len(samples) / RATE, int(UPLOAD_INTERVAL_SECONDS * RATE)
    upload: Future[int] | None = None
    with ThreadPoolExecutor(1) as uploader:
        for end in range(step, len(samples), step):
            time.sleep(max(0.0, start_time + end / RATE - time.perf_counter()))
            if upload is None or upload.done():
                upload = uploader.submit(conversation.hear_ahead, (RATE, samples[:end]))
        time.sleep(max(0.0, start_time + duration - time.perf_counter()))
        return time_turn(conversation, (RATE, samples), duration)


def format_comparison(timings: Sequence[PairedTiming]) -> Iterator[str]:
    """Yield the lines of Markdown tables of the first sound and of each stage, for both pipelines."""
    durations = [timing.turn.recording_seconds for timing in timings]
    yield f"Natural lines of {min(durations):.1f} to {max(durations):.1f} s, spoken in real time\n"
    yield "| Turns | Count | Rehearsal, median | 95th | Tuned, median | 95th | Times faster | Longest silence |"
    yield "|---|---|---|---|---|---|---|---|"
    groups = group_timings(timings, lambda timing: timing.turn.by_model)
    for name, group in groups.items():
        own = np.percentile([timing.turn.first_sound_seconds for timing in group], [50, 95])
        tuned = np.percentile([sum(timing.baseline_stage_seconds.values()) for timing in group], [50, 95])
        cells = " | ".join(f"{seconds:.2f} s" for seconds in (*own, *tuned))
        silence = max(timing.turn.longest_silence_seconds for timing in group)
        yield f"| {name} | {len(group)} | {cells} | {tuned[0] / own[0]:.1f} | {silence:.2f} s |"
    columns = {name: [timing.turn.stage_seconds for timing in group] for name, group in groups.items()}
    yield from format_stage_table(columns | {"Tuned": [timing.baseline_stage_seconds for timing in timings]})
