"""Training clips encoded by the frozen speech encoders, cached on disk."""

import logging
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from tutor.audio.voice_activity import normalize_amplitude
from tutor.coach.pronunciation.recording import compute_loudness, find_speech_span
from tutor.evaluation.data.augmentation import augment_speech
from tutor.evaluation.data.speechocean import Row, load_samples
from tutor.models.encoders.speech_encoders import SpeechEncoders, split_windows
from tutor.models.protocols import Samples
from tutor.models.runtime.hardware import Hardware
from tutor.models.scheduler import Priority, Scheduler
from tutor.training.pronunciation.synthetic_speech import DRILL_LINE_COUNT, LINE_COUNTS_BY_VOICE, SyntheticSpeaker

log = logging.getLogger(__name__)

_CLIPS_PER_FILE = 250
_AUGMENTATION_STRIDE = 14


@dataclass(frozen=True)
class EncodedClip:
    """A corpus row without its audio, with the encoders' outputs and the loudness of each frame."""

    row: Row
    kind: str
    """One of "learner", "rough" (augmented), "synthetic" and "changed" (a recording paired with an altered text)."""
    hidden: Tensor
    letters: Tensor
    loudness: Tensor


def load_or_compute[T](path: Path, compute_value: Callable[[], T]) -> T:
    """Return the value cached at `path`, first saving `compute_value()` there if absent, so that training resumes."""
    if not path.exists():
        log.info("Computing %s", path.name)
        path.parent.mkdir(parents=True, exist_ok=True)
        torch.save(compute_value(), path.with_suffix(".part"))
        path.with_suffix(".part").replace(path)
    return torch.load(path, mmap=True, weights_only=False)


def load_training_clips(rows: Sequence[Row], cache_directory: Path, hardware: Hardware) -> list[EncodedClip]:
    """Return the encoded recordings of `rows`, with augmented and synthetic clips, cached in `cache_directory`."""
    get_encoders = cache(partial(SpeechEncoders, hardware, Scheduler()))

    def encode_clips(kind: str, recordings: Iterable[tuple[Row, Samples]]) -> list[EncodedClip]:
        clips = []
        for row, samples in recordings:
            samples = normalize_amplitude(samples)
            samples = samples[find_speech_span(samples) or slice(None)]
            frames = [get_encoders()(window, Priority.BACKGROUND) for window in split_windows(samples)]
            hidden, letters = (
                torch.cat([frame.hidden for frame in frames]),
                torch.cat([frame.letters for frame in frames]),
            )
            labels = {name: value for name, value in row.items() if name != "audio"}
            clips.append(
                EncodedClip(labels, kind, hidden.bfloat16(), letters, torch.from_numpy(compute_loudness(samples)))
            )
        return clips

    # The sources are generators, so no audio is read or synthesized for a cached file.
    sources: dict[str, tuple[str, Iterable[tuple[Row, Samples]]]] = {}
    for start in range(0, len(rows), _CLIPS_PER_FILE):
        shard_rows = rows[start : start + _CLIPS_PER_FILE]
        sources[f"learner-{start}"] = "learner", ((row, load_samples(row)) for row in shard_rows)
        sources[f"rough-{start}"] = "rough", _generate_augmented_clips(shard_rows[::_AUGMENTATION_STRIDE], rows, start)
    for voice, line_count in LINE_COUNTS_BY_VOICE.items():
        sources[voice] = "synthetic", _generate_synthetic_clips(voice, min(line_count, len(rows)), rows)
    rows_with_th = [row for row in rows if any("TH" in word["phones"] for word in row["words"])]
    for voice in list(LINE_COUNTS_BY_VOICE)[:-1] if rows_with_th else ():
        sources[f"drill-{voice}"] = (
            "synthetic",
            _generate_synthetic_clips(voice, min(DRILL_LINE_COUNT, len(rows)), rows_with_th, drill=True),
        )
    return [
        clip
        for name, source in sources.items()
        for clip in load_or_compute(cache_directory / f"{name}.pt", partial(encode_clips, *source))
    ]


def _generate_augmented_clips(
    shard_rows: Sequence[Row], rows: Sequence[Row], seed: int
) -> Iterator[tuple[Row, Samples]]:
    rng = np.random.default_rng(seed)
    for row in shard_rows:
        yield row, augment_speech(load_samples(row), rng, load_samples(rows[int(rng.integers(len(rows)))]))


def _generate_synthetic_clips(
    voice: str, line_count: int, rows: Sequence[Row], *, drill: bool = False
) -> Iterator[tuple[Row, Samples]]:
    rng = np.random.default_rng(zlib.crc32(voice.encode()))
    speaker = SyntheticSpeaker(voice, [row["text"] for row in rows], drill=drill)
    for _ in range(line_count):
        row, samples = speaker.generate_line(rng)
        is_augmented = rng.random() < 0.5
        yield (
            row,
            augment_speech(samples, rng, load_samples(rows[int(rng.integers(len(rows)))])) if is_augmented else samples,
        )
