"""speechocean762 (Zhang et al., 2021): learners' read sentences, scored by five experts."""

import io
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Literal

import datasets
import soundfile

from tutor.audio.decoding import decode
from tutor.errors import TutorError
from tutor.models.protocols import Samples

type Row = Mapping[str, Any]

_FILE_NAMES_BY_SPLIT = {"train": "learner-speech-train.jsonl", "test": "learner-speech.jsonl"}


def load_split(source: str, split: Literal["train", "test"]) -> list[Row]:
    """Return the rows of `split`.

    `source` is a Hub id, a local copy of the Hub dataset, or a directory of the files in `_FILE_NAMES_BY_SPLIT`, whose
    `audio` fields are relative paths.
    """
    file = Path(source) / _FILE_NAMES_BY_SPLIT[split]
    try:
        if not file.is_file():
            return list(datasets.load_dataset(source, split=split).cast_column("audio", datasets.Audio(decode=False)))
        rows = datasets.load_dataset("json", data_files=str(file), split="train")
    except (OSError, ValueError) as error:
        raise TutorError(f"Could not load the {split} split of {source!r}: {error}") from error
    return [row | {"audio": {"path": file.parent / row["audio"], "bytes": None}} for row in rows]


def load_samples(row: Row) -> Samples:
    """Return the decoded audio of `row`, from its embedded bytes or its file."""
    if not row["audio"]["bytes"]:
        return decode(Path(row["audio"]["path"]))
    samples, rate = soundfile.read(io.BytesIO(row["audio"]["bytes"]), dtype="float32")
    return decode((rate, samples))


def select_adults(rows: Iterable[Row]) -> list[Row]:
    """Return the `rows` whose speaker is at least 18."""
    return [row for row in rows if row["age"] >= 18]


def is_mispronounced(word: Row) -> bool:
    """Return whether the experts scored the accuracy of `word` at most 6 out of 10."""
    return word["accuracy"] <= 6


def has_pronunciation_error(word: Row) -> bool:
    """Return whether `word` is mispronounced or has a phone scored at most 1.6 out of 2, so that a flag is correct."""
    return is_mispronounced(word) or min(word["phones-accuracy"]) <= 1.6
