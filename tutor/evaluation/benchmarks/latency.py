"""Measures the latency from the end of a recording to the first audio, against the stock pipeline."""

import logging
import multiprocessing
import os
import resource
import sys
import tempfile
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from importlib.util import find_spec
from itertools import cycle
from pathlib import Path

import numpy as np

from tutor.api import Tutor
from tutor.audio.decoding import RATE, decode, encode_wav
from tutor.conversation import Conversation
from tutor.errors import InputError
from tutor.evaluation.benchmarks import stock_pipeline
from tutor.evaluation.benchmarks.coaching import SpokenTurn, benchmark_coaching
from tutor.evaluation.benchmarks.scripts import LEARNER_VOICES, SCRIPTS
from tutor.evaluation.benchmarks.storage import benchmark_storage
from tutor.evaluation.benchmarks.turn_timing import (
    MODEL_GROUP,
    SCRIPTED_GROUP,
    TurnTiming,
    format_stage_table,
    group_timings,
    time_turn,
)
from tutor.settings import SMALL_CHAT_MODEL

log = logging.getLogger(__name__)


def benchmark_latency(
    tutor: Tutor,
    turn_count: int,
    *,
    with_tuned: bool = True,
    with_stock: bool = True,
    stock_every: int = 1,
    stored_counts: Sequence[int] = (),
) -> str:
    """Time `turn_count` spoken turns and return a Markdown report.

    `with_tuned` adds the comparison with the tuned baseline, which needs the quantised chat model and faster-whisper.
    If `with_stock`, the stock pipeline runs on one turn in `stock_every` of each scene. `stored_counts` are the
    database sizes for the storage benchmark.
    """
    if stock_every < 1:
        raise InputError(f"stock_every must be at least 1, not {stock_every}.")
    tutor.warm(*SCRIPTS)
    models = tutor.models
    asr, chat, voice, device = models.name("asr"), models.name("chat"), models.name("voice"), models.hardware.device
    stock_chat = SMALL_CHAT_MODEL if models.chat_selector.is_chat_quantized else chat
    sections = [f"{asr}, {chat}, {voice}, {device}, {models.hardware.dtype}, {os.cpu_count()} cores"]
    if with_tuned and models.chat_selector.is_chat_quantized and find_spec("faster_whisper"):
        from tutor.evaluation.benchmarks.live_latency import benchmark_live_latency

        sections.append(benchmark_live_latency(tutor, turn_count))
    elif with_tuned:
        sections.append("The tuned baseline is skipped: it needs the cpu profile's chat model and the `bench` extra.")
    if with_stock:
        sections.append(f"The stock pipeline uses {stock_chat}, on one turn in {stock_every}.")
    timings = list(
        _time_turns(tutor, turn_count, (asr, stock_chat, voice, device), stock_every if with_stock else None)
    )
    sections += ["\n".join(_format_latency_tables(timings)), "\n".join(_format_streaming_table(timings))]
    # Other seeds give other replies, so that little of their speech is already cached.
    sections.append(
        "\n".join(
            benchmark_coaching(
                tutor, _generate_turns(tutor, turn_count, seed=100), _generate_turns(tutor, turn_count, seed=200)
            )
        )
    )
    sections.append("\n".join(benchmark_storage(tutor, stored_counts)) if stored_counts else "")
    # macOS counts bytes, and Linux kibibytes.
    peak_bytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    sections.append(f"Peak memory: {peak_bytes / 1e9:.1f} GB")
    return "\n\n".join(filter(None, sections))


def _time_turns(
    tutor: Tutor, turn_count: int, stock_arguments: tuple[str, str, str, str], stock_every: int | None
) -> Iterator[TurnTiming]:
    """With `stock_every` None no task is submitted, so the stock process never starts."""
    with (
        ProcessPoolExecutor(
            1, multiprocessing.get_context("spawn"), stock_pipeline.load_worker_pipeline, stock_arguments
        ) as stock_executor,
        tempfile.TemporaryDirectory() as directory,
    ):
        for turn_index, (conversation, _, sound) in enumerate(_generate_turns(tutor, turn_count, seed=0)):
            path = Path(directory) / "line.wav"
            path.write_bytes(encode_wav(sound))
            samples, card = decode(path), conversation.role_card()
            stock_stage_seconds: dict[str, float] = {}
            if stock_every and is_stock_turn(turn_index, stock_every):
                if turn_index == 0:
                    stock_executor.submit(stock_pipeline.time_worker_turn, samples, card).result()
                stock_stage_seconds = stock_executor.submit(stock_pipeline.time_worker_turn, samples, card).result()
            timing = replace(
                time_turn(conversation, path, len(samples) / RATE), stock_stage_seconds=stock_stage_seconds
            )
            comparison = f" against {sum(stock_stage_seconds.values()):5.2f} s" if stock_stage_seconds else ""
            log.info("%5.2f s%s  %s", timing.first_sound_seconds, comparison, conversation.turns[-1].heard)
            yield timing


def is_stock_turn(turn_index: int, stock_every: int) -> bool:
    """Return whether the stock pipeline runs on turn `turn_index`.

    Turns are counted within each scene: `turn_index % stock_every` would select only one scene when `stock_every`
    equals the scene count.
    """
    step, scene_index = divmod(turn_index, len(SCRIPTS))
    return (step + scene_index) % stock_every == 0


def _generate_turns(tutor: Tutor, turn_count: int, seed: int) -> Iterator[SpokenTurn]:
    """Yield `turn_count` turns, interleaving the scripts so that a short run also covers several scenes."""
    lines = [(scene, script[step]) for step in range(len(SCRIPTS["cafe"])) for scene, script in SCRIPTS.items()]
    sounds = [
        tutor.models.voice.synthesise(line, voice)
        for (_, line), voice in zip(lines[:turn_count], cycle(LEARNER_VOICES))
    ]
    conversations: dict[str, Conversation] = {}
    for turn_index in range(turn_count):
        scene, line = lines[turn_index % len(lines)]
        if turn_index % len(lines) < len(SCRIPTS) or conversations[scene].done:
            conversations[scene] = tutor.start(scene, seed=seed + turn_index)
            conversations[scene].prepare()
        yield conversations[scene], line, sounds[turn_index % len(lines)]


def _format_streaming_table(timings: list[TurnTiming]) -> Iterator[str]:
    groups = group_timings(timings, lambda timing: timing.by_model)
    yield "| Longest silence inside a reply | 95th | Maximum |"
    yield "|---|---|---|"
    for name, group in groups.items():
        silences = [timing.longest_silence_seconds for timing in group]
        yield f"| {name} | {np.percentile(silences, 95):.2f} s | {max(silences):.2f} s |"
    medians = {name: np.median([timing.first_sound_seconds for timing in group]) for name, group in groups.items()}
    if MODEL_GROUP in medians and SCRIPTED_GROUP in medians:
        ratio = medians[MODEL_GROUP] / medians[SCRIPTED_GROUP]
        yield f"\nMedian first sound, model turns to scripted turns: {ratio:.2f} times"


def _format_latency_tables(timings: list[TurnTiming]) -> Iterator[str]:
    yield f"Recordings of {np.median([timing.recording_seconds for timing in timings]):.1f} s at the median\n"
    yield "| Turns | Count | Rehearsal, median | 95th | Stock count | Stock, median | 95th | Times faster |"
    yield "|---|---|---|---|---|---|---|---|"
    groups = group_timings(timings, lambda timing: timing.by_model)
    for name, group in groups.items():
        latencies = np.percentile([timing.first_sound_seconds for timing in group], [50, 95])
        paired, stock_cells = [timing for timing in group if timing.stock_stage_seconds], "| |"
        if paired:
            stock_latencies = np.percentile([sum(timing.stock_stage_seconds.values()) for timing in paired], [50, 95])
            # Both medians are over the turns that both pipelines took.
            speedup = stock_latencies[0] / np.median([timing.first_sound_seconds for timing in paired])
            stock_cells = f"{stock_latencies[0]:.2f} s | {stock_latencies[1]:.2f} s | {speedup:.1f}"
        yield f"| {name} | {len(group)} | {latencies[0]:.2f} s | {latencies[1]:.2f} s | {len(paired)} | {stock_cells} |"
    columns = {name: [timing.stage_seconds for timing in group] for name, group in groups.items()}
    yield from format_stage_table(columns | {"Stock": [timing.stock_stage_seconds for timing in timings]})
