"""The Prometheus metrics served at `/metrics`. No label contains learner data."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Literal, get_args

from prometheus_client import Counter, Gauge, Histogram

ModelKind = Literal["asr", "parser", "chat", "voice"]

_BUCKET_SECONDS = (0.01, 0.025, 0.05, 0.1, 0.2, 0.35, 0.5, 0.75, 1, 2, 3, 5, 10)
STAGE_SECONDS = Histogram(
    "rehearsal_stage_seconds", "Time in each stage of a turn.", ["stage"], buckets=_BUCKET_SECONDS
)
TURN_SECONDS = Histogram(
    "rehearsal_turn_seconds", "Time from a line to its saved reply.", buckets=(*_BUCKET_SECONDS, 20, 30, 60)
)
MODEL_CALL_COUNT = Counter("rehearsal_model_calls", "Model calls that have ended, including failures.", ["model"])
MODEL_FAILURE_COUNT = Counter("rehearsal_model_failures", "Model calls that raised an error or timed out.", ["model"])
FALLBACK_COUNT = Counter("rehearsal_fallbacks", "Times that the tutor carried on without something.", ["kind"])
ERROR_COUNT = Counter("rehearsal_errors", "Requests that ended in an error.", ["kind"])
LEARNER_COUNT = Gauge("rehearsal_learners", "Learners who have a seat, and who wait for one.", ["place"])
QUEUE_LENGTH = Gauge("rehearsal_queue", "Pieces of model work that are waiting.")
MEMORY_LIMIT_BYTES = Gauge("rehearsal_memory_limit_bytes", "The lower of the cgroup memory limit and physical memory.")

# A series must start at zero, or `increase()` misses its first increments.
for _model in get_args(ModelKind):
    MODEL_CALL_COUNT.labels(_model)
    MODEL_FAILURE_COUNT.labels(_model)
for _place in ("seated", "waiting"):
    LEARNER_COUNT.labels(_place)


@contextmanager
def count_model_call(model: ModelKind) -> Iterator[None]:
    """Count the `with` block or decorated function as a call of `model`, and as a failure if it raises Exception.

    A closed generator and cancelled speculation raise other BaseExceptions, and so are not failures.
    """
    try:
        yield
    except Exception:
        MODEL_FAILURE_COUNT.labels(model).inc()
        raise
    finally:
        MODEL_CALL_COUNT.labels(model).inc()


def record_stage_durations(seconds_by_stage: Mapping[str, float]) -> None:
    """Add the duration of each stage of one turn to `STAGE_SECONDS`."""
    for stage, seconds in seconds_by_stage.items():
        STAGE_SECONDS.labels(stage).observe(seconds)
