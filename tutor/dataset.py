"""Conversations as a `datasets.Dataset`, one row for each turn."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from typing import Any

from datasets import Dataset, Features, List, Value

from tutor.coach.scoring import Scores
from tutor.conversation import Conversation

_TEXT = Value("string")
FEATURES = Features(
    dict.fromkeys(("conversation", "scene", "level", "asked", "heard", "intent", "reply", "stage", "slots"), _TEXT)
    | dict.fromkeys(("spoken", "by_model", "done"), Value("bool"))
    | dict.fromkeys(("turn", *asdict(Scores())), Value("int32"))
    | {"edits": List(dict.fromkeys(("original", "replacement", "type"), _TEXT))}
)


def build_dataset(conversations: Iterable[Conversation]) -> Dataset:
    """Return a dataset with `FEATURES` and one row for each turn of `conversations`."""
    rows = [row for talk in conversations for row in _iter_rows(talk)]
    return Dataset.from_dict({name: [row[name] for row in rows] for name in FEATURES}, FEATURES)


def _iter_rows(talk: Conversation) -> Iterator[dict[str, Any]]:
    question = talk.greeting
    for turn, record in zip(talk.turns, talk.state.turns, strict=True):
        feedback = turn.feedback()
        yield {
            **{name: getattr(turn, name) for name in ("heard", "reply", "stage", "spoken", "by_model", "done")},
            **asdict(feedback.scores),
            "conversation": talk.state.id,
            "scene": talk.state.scene,
            "level": record.level,
            "turn": turn.index,
            "asked": question,
            "intent": turn.intent.value,
            "slots": json.dumps(turn.slots, ensure_ascii=False),
            "edits": [{"original": e.original, "replacement": e.replacement, "type": e.type} for e in feedback.edits],
        }
        question = turn.reply
