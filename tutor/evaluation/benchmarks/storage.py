"""Measures the latency of a turn and the progress tab as one learner's conversation count grows."""

import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import numpy as np
import sqlalchemy as sa

from tutor.api import Tutor
from tutor.storage.database import Database
from tutor.storage.scope import open_scope
from tutor.storage.tables import card_events, cards, conversations, memories, turns

LINES = [
    "My sister want a large mocha.",
    "With oat milk, please.",
    "I am training for a marathon in May.",
    "That's all, thank you.",
    "To take away.",
    "Yes, that's right.",
    "I will pay by card.",
    "Here you are.",
]
COPY_INTERVAL_SECONDS = 3 * 3600


def benchmark_storage(tutor: Tutor, sizes: Sequence[int]) -> Iterator[str]:
    """Yield the lines of a Markdown table with one row for each conversation count in `sizes`, in ascending order."""
    yield "| Conversations stored | Typed turn, saved, median | Starting a scene | Progress tab's data |"
    yield "|---|---|---|---|"
    with tempfile.TemporaryDirectory() as directory:
        url = f"sqlite:///{Path(directory) / 'learners.db'}"
        benchmark_tutor = Tutor(models=tutor.models, database=url)
        learner, stored_count = benchmark_tutor.learner("bench"), 0
        template = benchmark_tutor.start("cafe", learner)
        for line in LINES:
            template.say(line)
        learner.progress()
        for size in sizes:
            _copy_conversation(Database(url), learner.key, template.state.id, range(stored_count, size))
            stored_count = size
            start_seconds = _measure_median_seconds(lambda: benchmark_tutor.start("cafe", learner))
            seconds = []
            for _ in range(3):
                conversation = benchmark_tutor.start("cafe", learner)
                for line in LINES:
                    seconds.append(_measure_median_seconds(lambda: conversation.say(line), 1))  # noqa: B023
                conversation.close()
            progress_seconds = _measure_median_seconds(
                lambda: (learner.progress(), learner.conversations(), learner.due_cards(), learner.memories())
            )
            yield (
                f"| {size:,} | "
                + " | ".join(
                    f"{1000 * duration:.0f} ms" for duration in (np.median(seconds), start_seconds, progress_seconds)
                )
                + " |"
            )
        benchmark_tutor.close()


def _measure_median_seconds(operation: Callable[[], object], run_count: int = 5) -> float:
    seconds = []
    for _ in range(run_count):
        start = time.perf_counter()
        operation()
        seconds.append(time.perf_counter() - start)
    return float(np.median(seconds))


def _copy_conversation(database: Database, key: str, conversation_id: str, copy_indices: range) -> None:
    """Insert backdated copies of one conversation, each with its own turns, memories and cards."""
    with open_scope(database, key, write=True) as scope:
        for table in (conversations, turns, memories, card_events, cards):
            if table is cards:
                rows = [row for row in scope.select_rows(cards) if "-" not in row.id]
            else:
                rows = list(
                    scope.select_rows(
                        table, table.c["id" if table is conversations else "conversation"] == conversation_id
                    )
                )
            for offset in range(0, len(copy_indices), 500):
                scope.insert_rows(
                    table,
                    *(
                        _build_backdated_row(row, copy_index)
                        for copy_index in copy_indices[offset : offset + 500]
                        for row in rows
                    ),
                )
    database.close_connections()


def _build_backdated_row(row: sa.Row, copy_index: int) -> dict[str, object]:
    values = row._asdict()
    renamed = {name: f"{values[name]}-{copy_index}" for name in ("id", "conversation", "card") if name in values}
    return (
        values
        | renamed
        | {
            name: values[name] - (copy_index + 1) * COPY_INTERVAL_SECONDS
            for name in ("at", "started", "updated")
            if name in values
        }
    )
