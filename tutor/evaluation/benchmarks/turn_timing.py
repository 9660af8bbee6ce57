"""Times one spoken turn, and groups and tabulates such timings."""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np

from tutor.audio.decoding import Recording
from tutor.conversation import Conversation
from tutor.models.protocols import Sound

STAGES = ("hear", "understand", "direct", "act", "wav2vec2", "speak")
SCRIPTED_GROUP, MODEL_GROUP = "In the scene's wording", "The chat model speaks"


@dataclass(frozen=True)
class TurnTiming:
    """The measurements of one turn, in seconds."""

    stage_seconds: dict[str, float]
    stock_stage_seconds: dict[str, float]
    """Empty unless the stock pipeline took this turn too."""
    first_sound_seconds: float
    longest_silence_seconds: float
    by_model: bool
    recording_seconds: float


def time_turn(conversation: Conversation, recording: Recording, recording_seconds: float) -> TurnTiming:
    """Say `recording` in `conversation`, and time the reply's clauses."""
    clauses: list[tuple[float, float]] = []

    def record_clause(sound: Sound) -> None:
        clauses.append((time.perf_counter() - start, len(sound[1]) / sound[0]))

    start = time.perf_counter()
    turn = conversation.say(recording, record_clause)
    reply_seconds = time.perf_counter() - start
    for sound in islice(turn.speech(), len(clauses), None):
        record_clause(sound)
    first_sound_seconds = clauses[0][0]
    # The synthesis of an early clause is part of "act".
    stage_seconds = turn.seconds | {"speak": max(0.0, first_sound_seconds - reply_seconds)}
    return TurnTiming(
        stage_seconds,
        {},
        first_sound_seconds,
        compute_longest_silence(clauses),
        turn.by_model,
        recording_seconds,
    )


def compute_longest_silence(clauses: Sequence[tuple[float, float]]) -> float:
    """Return the longest playback gap between `clauses`. Each is (ready time, duration) in seconds."""
    longest, end_time = 0.0, clauses[0][0]
    for ready_time, duration in clauses:
        longest = max(longest, ready_time - end_time)
        end_time = max(end_time, ready_time) + duration
    return longest


def group_timings[T](timings: Sequence[T], is_by_model: Callable[[T], bool]) -> dict[str, list[T]]:
    """Return all `timings`, those of scripted turns and those of model turns, without any empty group."""
    groups = {
        "All": list(timings),
        SCRIPTED_GROUP: [timing for timing in timings if not is_by_model(timing)],
        MODEL_GROUP: [timing for timing in timings if is_by_model(timing)],
    }
    return {name: group for name, group in groups.items() if group}


def format_stage_table(columns: Mapping[str, Sequence[Mapping[str, float]]]) -> Iterator[str]:
    """Yield a Markdown table of each stage's median. `columns` holds the stage seconds of each turn, by heading."""
    yield f"\n| Stage, median | {' | '.join(columns)} |"
    yield "|---" * (len(columns) + 1) + "|"
    for stage in STAGES:
        durations = [[seconds[stage] for seconds in column if stage in seconds] for column in columns.values()]
        if any(durations):
            cells = [f"{1000 * np.median(values):,.0f} ms" if values else "" for values in durations]
            yield f"| {stage} | {' | '.join(cells)} |"
