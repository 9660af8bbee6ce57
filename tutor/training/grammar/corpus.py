"""The model-written corpus of learners' lines, in which `[wrong>right]` marks each error."""

import random
import re
import zlib
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple

from tutor.coach.grammar.morphology import tag_words
from tutor.coach.grammar.sentence import parse_sentences
from tutor.training.grammar.error_injection import inject_errors

CORPUS_PATH = Path(__file__).with_name("learner_lines.txt")
HELD_OUT_MODULUS = 12
INJECTED_ERROR_RATE = 0.12

_MARK = re.compile(r"\[([^\[\]>]*)>([^\[\]>]*)\]")


class LinePair(NamedTuple):
    """The words of a line before and after correction."""

    source: list[str]
    target: list[str]


def read_marked_lines(path: Path, held_out: bool = False) -> list[str]:
    """Return the training lines of `path`, or with `held_out` those reserved for choosing thresholds."""
    lines = path.read_text(encoding="utf-8").splitlines()
    return [line for line in lines if (zlib.crc32(line.encode()) % HELD_OUT_MODULUS == 0) == held_out]


def render_line(marked_line: str, error_indices: Collection[int]) -> str:
    """Return `marked_line` with the errors at `error_indices` present and all others corrected."""
    indices = iter(range(len(marked_line)))
    line = _MARK.sub(lambda mark: mark[1 if next(indices) in error_indices else 2], marked_line)
    return re.sub(r" (?=[,.?!])", "", " ".join(line.split()))


def count_errors(marked_line: str) -> int:
    """Return the number of marks in `marked_line`."""
    return len(_MARK.findall(marked_line))


def generate_pairs(marked_line: str, epoch: int = 0) -> Iterator[LinePair]:
    """Yield the line as written, and a variant for `epoch`: corrected, partly corrected, or with synthetic errors."""
    rng, error_count = random.Random(f"{epoch}{marked_line}"), count_errors(marked_line)
    target = split_words(render_line(marked_line, ()))
    yield LinePair(split_words(render_line(marked_line, range(error_count))), target)
    draw = rng.random()
    if error_count and draw < 0.45:
        yield LinePair(target, target)
    elif error_count > 1 and draw < 0.85:
        error_indices = rng.sample(range(error_count), rng.randrange(1, error_count))
        yield LinePair(split_words(render_line(marked_line, error_indices)), target)
    else:
        yield LinePair(
            [word.text for word in inject_errors(target, tag_words(target), INJECTED_ERROR_RATE, rng)], target
        )


def split_words(line: str) -> list[str]:
    """Return the normalized words of all sentences of `line`."""
    return [word.text for words in parse_sentences(line) for word in words]
