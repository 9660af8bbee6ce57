"""`tutor eval dialogue`: every scene, at every level, with simulated learners."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from itertools import product
from pathlib import Path
from statistics import fmean
from typing import Any

import numpy as np

from tutor.api import Tutor
from tutor.coach.assessed_lines import contains_expression
from tutor.conversation import Conversation
from tutor.dialogue.billing import compute_amount_due, compute_total, format_money
from tutor.dialogue.policy import MAX_MISSES
from tutor.dialogue.reply_builder import MAX_SENTENCES
from tutor.generation.rewording_guardrails import is_forbidden
from tutor.lab.simulated_learners import (
    COOPERATIVE_LEARNERS,
    HINT_LEARNER,
    OFF_TOPIC_LEARNER,
    Attempt,
    lines_for,
    play,
    taken_as,
)
from tutor.models.protocols import ChatModel, Embedder
from tutor.scene.wording import LEVELS
from tutor.text.sentences import split_sentences
from tutor.text.tokenizer import normalize_text

type MetricTable = dict[str, dict[str, float]]
TOTAL_ROW = "all"
COLUMNS = (
    "finished",
    "stuck",
    "understood",
    "as meant",
    "irrelevant credited",
    "in role",
    "invented",
    "expressions",
    "shared lines",
)
_PRICE_OR_TIME_PATTERN = re.compile(r"[£$€]\d+(?:,\d{3})*(?:\.\d+)?|\b\d{1,2}(?::\d\d)? ?[ap]m\b|\b\d{1,2}:\d\d\b")
_MAX_TURNS_PER_QUESTION = 8


def evaluate_dialogue(
    tutor: Tutor, scenes: Sequence[str], seeds: int, learners: Path | None, show: Callable[[str], None] | None = None
) -> MetricTable:
    """Return the mean metrics for each of `scenes`, for each learner type and in total.

    `seeds` is the number of runs for each level and learner type. `learners` is a directory of additional SCENE.yaml
    files. `show` is called once with each distinct failure.
    """
    models = tutor.models
    caching_models: dict[str, Any] = {"embeddings": _CachingEmbedder(models.embedder)} | (
        {"chat": _CachingChatModel(models.chat)} if models.chat_selector.has_chat else {}
    )
    tutor = Tutor(models=models, **tutor.settings.model_dump(exclude_unset=True) | caching_models)
    results: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    show_once = cache(show or str)
    for scene in scenes:
        for learner, column, value, failure in _measure_scene(tutor, scene, seeds, learners):
            for row in (scene, f"({learner})", TOTAL_ROW):
                results[row][column].append(value)
            if failure:
                show_once(f"{scene}: {column}: {failure}")
    rows = sorted(results, key=lambda row: (row == TOTAL_ROW, row.startswith("(")))
    return {row: {column: fmean(values) for column, values in results[row].items()} for row in rows}


def table(metrics: MetricTable, earlier: MetricTable) -> str:
    """Return `metrics` as a Markdown table. A cell that is also in `earlier` shows its change in percentage points."""

    def format_cell(row: str, column: str) -> str:
        current, baseline = metrics[row].get(column), earlier.get(row, {}).get(column)
        return (
            ""
            if current is None
            else f"{current:.1%}" + ("" if baseline is None else f" ({100 * (current - baseline):+.1f})")
        )

    lines = [
        ["scene", *COLUMNS],
        ["---"] * (len(COLUMNS) + 1),
        *([row, *(format_cell(row, column) for column in COLUMNS)] for row in metrics),
    ]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _measure_scene(
    tutor: Tutor, scene: str, seed_count: int, learners_directory: Path | None
) -> Iterator[tuple[str, str, float, str]]:
    lines, scene_json = (
        lines_for(scene, learners_directory),
        tutor.scenes[scene].model_dump_json(exclude_defaults=True, fallback=str, warnings=False),
    )
    for level, seed, learner in product(
        LEVELS, range(seed_count), (*COOPERATIVE_LEARNERS, OFF_TOPIC_LEARNER, HINT_LEARNER)
    ):
        conversation = tutor.start(scene, level=level, seed=seed, events=True)
        attempts = list(play(conversation, lines, learner, seed))
        for column, value, failure in _measure_conversation(conversation, attempts, learner, scene_json):
            yield learner, column, value, failure
        if learner == "fluent":
            yield (
                learner,
                "shared lines",
                _measure_reply_overlap(tutor, scene, level, seed, [attempt.turn.heard for attempt in attempts]),
                "",
            )


def _measure_conversation(
    conversation: Conversation, attempts: list[Attempt], learner: str, scene_json: str
) -> Iterator[tuple[str, float, str]]:
    scene = conversation.scene
    if learner != OFF_TOPIC_LEARNER:
        completed = conversation.state.progress.completed
        yield "finished", completed, "" if completed else attempts[-1].turn.heard
    questions = [(attempt.previous_progress.goal, attempt.previous_progress.option) for attempt in attempts]
    is_hint_missing = any(
        attempt.turn.progress.misses >= MAX_MISSES
        and attempt.turn.intent == "act"
        and not (attempt.turn.note or attempt.turn.progress.done)
        for attempt in attempts
    )
    is_stuck = (
        not conversation.done or is_hint_missing or max(map(questions.count, questions)) > _MAX_TURNS_PER_QUESTION
    )
    yield "stuck", is_stuck, f"{max(questions, key=questions.count)}" * is_stuck
    if learner == HINT_LEARNER and scene.expressions:
        learner_lines = [normalize_text(attempt.turn.heard) for attempt in attempts]
        yield (
            "expressions",
            fmean(
                any(contains_expression(line, expression.en) for line in learner_lines)
                for expression in scene.expressions
            ),
            "",
        )
    for attempt in attempts:
        turn, answer = attempt.turn, taken_as(conversation, attempt)
        line = f"{attempt.previous_progress.goal}: {attempt.expected_answer}: {turn.heard!r} -> {turn.reply!r}"
        if attempt.kind == "first":
            yield "understood", answer is not None, line * (answer is None)
        if attempt.kind == "first" and answer and attempt.expected_answer:
            yield (
                "as meant",
                answer == attempt.expected_answer,
                f"{line} ({answer})" * (answer != attempt.expected_answer),
            )
        if attempt.kind == "irrelevant":
            new_goals = [
                name
                for name in turn.progress.met
                if name not in attempt.previous_progress.met and scene.goals[name].label
            ]
            is_credited = bool(new_goals) or turn.progress.slots != attempt.previous_progress.slots
            yield "irrelevant credited", is_credited, f"{line} {new_goals}" * is_credited
        is_in_role = len(split_sentences(turn.reply)) <= MAX_SENTENCES and not any(
            is_forbidden(sentence) and sentence not in scene_json
            for sentence in split_sentences(turn.reply)[: turn.by_model]
        )
        yield "in role", is_in_role, line * (not is_in_role)
        is_invented = turn.by_model and _has_invented_number(conversation, attempt, scene_json)
        yield "invented", is_invented, line * is_invented


def _has_invented_number(conversation: Conversation, attempt: Attempt, scene_json: str) -> bool:
    """Return whether the reply has a price or time that is neither in `scene_json` nor a bill total.

    Only the chat model can produce one: the policy uses the scene's numbers and their sums.
    """
    scene, progress = conversation.scene, attempt.turn.progress
    total, amount_due = compute_total(scene, progress), abs(compute_amount_due(scene, progress))
    allowed_text = f"{scene_json} {format_money(scene, total)} {format_money(scene, amount_due)}"
    return any(
        number not in allowed_text and number.lstrip("£$€").rstrip("0") not in allowed_text
        for number in _PRICE_OR_TIME_PATTERN.findall(attempt.turn.reply)
    )


def _measure_reply_overlap(tutor: Tutor, scene: str, level: str, seed: int, learner_lines: list[str]) -> float:
    """Return the share of replies common to two runs of `learner_lines` with different seeds.

    Events are disabled, so that the runs stay aligned.
    """
    reply_sets = []
    for run_seed in (seed, seed + 1000):
        conversation = tutor.start(scene, level=level, seed=run_seed)
        reply_sets.append(
            {conversation.greeting, *(conversation.say(line).reply for line in learner_lines if not conversation.done)}
        )
    return len(reply_sets[0] & reply_sets[1]) / len(reply_sets[0])


class _CachingEmbedder:
    """Caches embeddings by text, since the same lines recur in many runs."""

    def __init__(self, embedder: Embedder) -> None:
        self._embedder, self._cache = embedder, dict[str, np.ndarray]()

    def embed(self, texts: Sequence[str]) -> np.ndarray:
        if uncached_texts := [text for text in texts if text not in self._cache]:
            self._cache |= zip(uncached_texts, self._embedder.embed(uncached_texts), strict=True)
        return np.array([self._cache[text] for text in texts], np.float32)


class _CachingChatModel:
    """Caches completions by prompt, required fields and seed parity."""

    def __init__(self, chat: ChatModel) -> None:
        self._chat, self.capable, self._cache = chat, chat.capable, dict[str, dict[str, Any]]()

    def complete(
        self, messages: Sequence[Mapping[str, str]], schema: Mapping[str, Any], **options: Any
    ) -> dict[str, Any]:
        key = json.dumps([messages, schema["required"], options["seed"] % 2])
        if key not in self._cache:
            self._cache[key] = self._chat.complete(messages, schema, **options)
        return self._cache[key]
