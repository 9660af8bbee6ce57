"""A learner's line with its assessment, and the scores computed from them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean

from rapidfuzz import fuzz

from tutor.coach import scoring
from tutor.coach.assessment import Assessment
from tutor.coach.grammar.result import Correction
from tutor.coach.register import Register, classify_register
from tutor.coach.scoring import Scores
from tutor.dialogue.state import Intent, Progress, TurnRecord
from tutor.scene.schema import Expression, Scene
from tutor.text.tokenizer import normalize_text

MIN_EXPRESSION_FUZZ_RATIO = 92


@dataclass(frozen=True)
class AssessedLine:
    """The turn at `index`, the scene progress `before` it, and its assessment."""

    scene: Scene
    index: int
    turn: TurnRecord
    before: Progress
    assessment: Assessment

    @cached_property
    def words(self) -> list[str]:
        """The normalized words of the line, without fillers."""
        return scoring.list_scored_words(self.turn.heard)

    @cached_property
    def register(self) -> Register:
        """The politeness class of the line."""
        return classify_register(self.turn.heard)

    @cached_property
    def expressions(self) -> list[Expression]:
        """The scene's key expressions that the line contains."""
        return [
            expression
            for expression in self.scene.expressions
            if contains_expression(" ".join(self.words), expression.en)
        ]

    @property
    def is_in_scene(self) -> bool:
        """Whether the line is part of the role-play, as opposed to a request such as help."""
        return self.turn.intent is Intent.ACT

    @property
    def achievement(self) -> float:
        """1 if the turn met a goal or changed a slot, 0 for a miss, and 0.6 for questions and small talk."""
        progress = self.turn.progress
        if (progress.slots, progress.met) != (self.before.slots, self.before.met):
            return 1.0
        is_miss = progress.misses > self.before.misses or len(progress.skipped) > len(self.before.skipped)
        return 0.0 if is_miss and not self.turn.volunteered else 0.6

    @cached_property
    def scores(self) -> Scores:
        """The line's scores. A line outside the role-play, such as a help request, has no vocabulary or task score."""
        pronunciation, level = self.assessment.pronunciation, self.turn.level
        expected_lemma_count = scoring.LINE_LEMMA_COUNTS[level]
        vocabulary = scoring.compute_vocabulary_score(
            self.words, expected_lemma_count, bool(self.expressions), list_glossary_words(self.scene)
        )
        length_ratio = scoring.compute_length_ratio(len(self.words), level)
        task = scoring.compute_task_score(self.achievement, length_ratio, self.register.value, self.before.hints)
        return Scores(
            grammar=scoring.compute_grammar_score(len(self.words), self.assessment.correction.edits),
            vocabulary=vocabulary if self.is_in_scene else None,
            fluency=scoring.compute_fluency_score(pronunciation) if pronunciation else None,
            pronunciation=round(pronunciation.total) if pronunciation and pronunciation.total is not None else None,
            task=task if self.is_in_scene else None,
        )


def compute_weighted_mean(lines: Sequence[AssessedLine], measure: str) -> int | None:
    """Return the mean of the `Scores` field `measure` over `lines`, weighted by word count. None if no line has it."""
    pairs = [(score, len(line.words) or 1) for line in lines if (score := getattr(line.scores, measure)) is not None]
    return round(fmean(*zip(*pairs, strict=True))) if pairs else None


def compute_model_free_score(scene: Scene, turn: TurnRecord, before: Progress) -> int | None:
    """Return the mean of the task and vocabulary scores of `turn`, which need no model. None if it has neither."""
    scores = AssessedLine(scene, 0, turn, before, Assessment(Correction(turn.heard))).scores
    return None if scores.task is None or scores.vocabulary is None else (scores.task + scores.vocabulary) // 2


def list_glossary_words(scene: Scene) -> list[str]:
    """Return the words of the glossary of `scene`, which count as English."""
    return " ".join(scene.glossary).split()


def contains_expression(line: str, expression: str) -> bool:
    """Return whether `line` fuzzily contains each fixed part of `expression`, ignoring a closing courtesy."""
    parts = (
        normalize_text(part).removesuffix("please").removesuffix("thank you").strip() for part in expression.split("…")
    )
    return all(
        len(line) >= len(part) - 2 and fuzz.partial_ratio(part, line) >= MIN_EXPRESSION_FUZZ_RATIO
        for part in parts
        if part
    )
