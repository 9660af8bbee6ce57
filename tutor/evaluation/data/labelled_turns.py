"""Reads the model-written, model-labelled learner turns that the parser is trained and evaluated on.

In `turns/SCENE.txt`, `@ goal` names the goal that the character has just asked for. Each row after it is a learner's
line, `|`, and every label that is true of it (see `tutor.nlu.statements`). A bare `?` marks a question that no fact
answers, `+info` marks neutral news, and `~` before a label marks it as arguable.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

TURNS_DIRECTORY = Path(__file__).parent / "turns"
VALIDATION_DIRECTORY = Path(__file__).parent / "validation"
HELD_OUT_SCENES = (
    "cancelled-connection",
    "directions",
    "group-project",
    "job-interview",
    "market",
    "office-hours",
    "rent",
    "scholarship-panel",
    "supplier",
    "unhappy-client",
)
"""Every fourth bundled scene in alphabetical order. Nothing from them is trained on."""


@dataclass(frozen=True)
class LabelledTurn:
    """A learner's `line` after the character asked for `goal`, with its labels."""

    goal: str
    line: str
    labels: frozenset[str]
    arguable_labels: frozenset[str] = frozenset()


def list_training_scenes() -> list[str]:
    """Return the sorted ids of the labelled scenes that are not in `HELD_OUT_SCENES`."""
    return sorted(path.stem for path in TURNS_DIRECTORY.glob("*.txt") if path.stem not in HELD_OUT_SCENES)


def read_labelled_turns(scene_id: str, directory: Path = TURNS_DIRECTORY) -> Iterator[LabelledTurn]:
    """Yield the turns of `scene_id` from `directory`. A `goal.answer` label implies `goal`."""
    goal = ""
    for row in (directory / f"{scene_id}.txt").read_text(encoding="utf-8").splitlines():
        if row.startswith("@"):
            goal = row[1:].strip()
        elif row.strip() and not row.startswith("#"):
            line, _, label_text = row.rpartition("|")
            labels = {implied for label in label_text.split() for implied in (label, label.partition(".")[0])}
            arguable = {label[1:] for label in labels if label.startswith("~")}
            labels = {label for label in labels if not label.startswith("~")}
            yield LabelledTurn(goal, line.strip(), frozenset(labels), frozenset(arguable - labels))
