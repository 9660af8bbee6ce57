"""A speaking test's four public criteria, each from 0 to 100. docs/free-talk-and-ielts.md states the methods."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import singledispatch
from statistics import fmean
from typing import Any

from tutor.coach import scoring
from tutor.coach.assessed_lines import AssessedLine, compute_weighted_mean
from tutor.coach.language_range import LINK_TYPES, STRUCTURE_TYPES, find_link_types, find_structure_types
from tutor.coach.report.practice_steps import list_error_steps, list_sound_steps
from tutor.coach.scoring import Scores
from tutor.dialogue.state import State
from tutor.i18n import Message, gettext, pgettext
from tutor.scene.exam import LONG_TURN, Exam
from tutor.scene.schema import Scene
from tutor.scene.wording import Text

EXPECTED_WORD_COUNTS = {"part1": 20, "part2": 160, "part3": 40}
MIN_RELEVANCE, MIN_LENGTH_RATIO = 0.75, 0.7
"""Below these, relevance or length is the next step for coherence."""
REPHRASED_WORD_COUNTS = range(4, 41)
"""A shorter answer has too little to improve, and a longer one takes the chat model too long."""
LONG_TURN_WEIGHT = 4
WORDS_PER_EXPECTED_TYPE = 45
"""One more type of link or structure is expected per this many words, up to a limit."""
MIN_OVERUSE_COUNT = 3
_BASIC_WORDS = (
    "very",
    "good",
    "nice",
    "like",
    "think",
    "thing",
    "things",
    "big",
    "bad",
    "happy",
    "interesting",
    "maybe",
)


@dataclass(frozen=True)
class WeakAnswer:
    """What the learner `said` in the turn at index `turn`, which scored lowest on a criterion."""

    turn: int
    said: str


@dataclass(frozen=True)
class ImprovedAnswer(WeakAnswer):
    """A weak answer with a verified better `text`."""

    text: str


@dataclass(frozen=True)
class Criterion:
    """One criterion's score, with an explanation in `detail`."""

    name: Text
    score: int
    detail: Text
    next_step: Text
    weakest: WeakAnswer | None = None
    improved: ImprovedAnswer | None = None
    """A better version of `weakest`, if one is available without the chat model."""


@dataclass(frozen=True)
class Criteria:
    """The four criteria, the relevance of the answers, and the number of cue card points covered."""

    fluency_and_coherence: Criterion
    lexical_resource: Criterion
    grammatical_range_and_accuracy: Criterion
    pronunciation: Criterion | None
    """None when every answer was typed."""
    relevance: float
    """The weighted fraction of answers that were relevant to their question."""
    points_covered: int

    @property
    def measured(self) -> list[Criterion]:
        """The criteria that have a score."""
        criteria = (
            self.fluency_and_coherence,
            self.lexical_resource,
            self.grammatical_range_and_accuracy,
            self.pronunciation,
        )
        return [criterion for criterion in criteria if criterion]

    @property
    def scores(self) -> Scores:
        """The criteria as the five measures, with relevance as the task score."""
        return Scores(
            grammar=self.grammatical_range_and_accuracy.score,
            vocabulary=self.lexical_resource.score,
            fluency=self.fluency_and_coherence.score,
            pronunciation=self.pronunciation.score if self.pronunciation else None,
            task=round(100 * self.relevance),
        )

    @property
    def overall(self) -> int:
        """The overall score of `scores`. Irrelevant answers earn at most half."""
        return self.scores.overall or 0


@singledispatch
def compute_criteria(scene: Scene, state: State, lines: Sequence[AssessedLine]) -> Criteria | None:
    """Return the exam criteria for the conversation's `lines`, or None if this type of scene has none."""
    return None


@compute_criteria.register
def _compute_ielts_criteria(exam: Exam, state: State, lines: Sequence[AssessedLine]) -> Criteria | None:
    answers = [line for line in lines if line.is_in_scene and line.before.goal]
    if not answers:
        return None
    met_goals = state.progress.met
    grammar, fluency, pronunciation = (
        compute_weighted_mean(lines, measure) for measure in ("grammar", "fluency", "pronunciation")
    )
    weights = [LONG_TURN_WEIGHT if line.before.goal == LONG_TURN else 1 for line in answers]
    relevance_flags = [line.before.goal in met_goals for line in answers]
    relevance = fmean(relevance_flags, weights)
    length_ratio = fmean(
        [min(1, len(line.words) / EXPECTED_WORD_COUNTS[line.before.stage]) for line in answers], weights
    )
    words = [word for line in answers for word in line.words]
    text, point_count = " ".join(words), sum(name in met_goals for name in exam.points)
    links = find_link_types(text)
    structures = find_structure_types(text)
    expected_type_count = 2 + len(words) / WORDS_PER_EXPECTED_TYPE
    has_card = LONG_TURN_WEIGHT in weights
    coherence_terms = [
        length_ratio,
        min(1, len(links) / min(5, expected_type_count)),
        *[point_count / len(exam.points)] * has_card,
    ]
    coherence = 100 * relevance * fmean(coherence_terms)
    grammar_range = 100 * min(1, len(structures) / min(7, expected_type_count))
    error_count = sum(len(line.assessment.correction.edits) for line in answers)
    card_detail = gettext(
        " You covered {count} of {total} points on the card.", count=point_count, total=len(exam.points)
    )
    return Criteria(
        _build_criterion(
            gettext("Fluency and coherence"),
            coherence if fluency is None else (2 * coherence + fluency) / 3,
            gettext(
                "{relevant_count} of {answer_count} answers kept to the question, at {length:.0%} of a full length."
                "{card} Linking: {links}.",
                relevant_count=sum(relevance_flags),
                answer_count=len(answers),
                length=length_ratio,
                card=card_detail if has_card else "",
                links=links or pgettext("linking words", "none"),
            ),
            _choose_coherence_step(relevance, length_ratio, has_card and point_count < len(exam.points), links),
        ),
        _build_criterion(
            gettext("Lexical resource"),
            scoring.compute_lexical_score(words, 0),
            gettext("{distinct_count} different words in {count}.", distinct_count=len(set(words)), count=len(words)),
            _choose_vocabulary_step(words),
        ),
        _build_criterion(
            gettext("Grammatical range and accuracy"),
            (grammar_range + (grammar or 0)) / 2,
            gettext(
                "Errors found: {count}. Structures used: {structures}.",
                count=error_count,
                structures=structures or gettext("simple ones only"),
            ),
            _choose_grammar_step(answers, structures),
        ),
        None
        if pronunciation is None
        else _build_criterion(
            gettext("Pronunciation"),
            pronunciation,
            gettext("Over all that you said aloud."),
            next(list_sound_steps(answers, 1), gettext("Listen to a model answer, and copy its stress and pauses.")),
        ),
        relevance,
        point_count,
    )


def add_improved_answers(
    criteria: Criteria, lines: Sequence[AssessedLine], get_rephrasing: Callable[[AssessedLine], str | None]
) -> Criteria:
    """Return `criteria` with, under each, the relevant answer that was weakest on it and a better version.

    That is `get_rephrasing(line)`, which must not block, or else the corrected answer if it is acceptable.
    """
    candidates = [
        line
        for line in lines
        if line.is_in_scene and line.before.goal in line.turn.progress.met and len(line.words) in REPHRASED_WORD_COUNTS
    ]
    sort_keys: dict[str, Callable[[AssessedLine], float]] = {
        "grammatical_range_and_accuracy": lambda line: line.scores.grammar or 0,
        "lexical_resource": lambda line: scoring.compute_lexical_score(line.words, 0),
        "fluency_and_coherence": lambda line: len(line.words) / EXPECTED_WORD_COUNTS[line.before.stage],
        "pronunciation": lambda line: 101 if line.scores.pronunciation is None else line.scores.pronunciation,
    }
    changes: dict[str, Any] = {}
    for name, sort_key in sort_keys.items():
        if (criterion := getattr(criteria, name)) is None or not candidates:
            continue
        line = min(candidates, key=sort_key)
        candidates.remove(line)
        text = get_rephrasing(line)
        if not text and line.assessment.is_acceptable:
            text = line.assessment.correction.corrected
        # Under pronunciation, the same words are worth hearing in the model voice.
        improved = None
        if text and (name == "pronunciation" or scoring.list_scored_words(text) != line.words):
            improved = ImprovedAnswer(line.index, line.turn.heard, text)
        changes[name] = replace(criterion, weakest=WeakAnswer(line.index, line.turn.heard), improved=improved)
    return replace(criteria, **changes)


def _choose_coherence_step(
    relevance: float, length_ratio: float, has_missed_points: bool, links: Sequence[Message]
) -> Message:
    if relevance < MIN_RELEVANCE:
        return gettext("Answer the question itself in your first sentence, reusing one of its key words.")
    if length_ratio < MIN_LENGTH_RATIO:
        return gettext("Make each answer longer: give your answer, then a reason, then an example.")
    if has_missed_points:
        return gettext("In the long turn, take the points on the card in order and cover each one.")
    if unused := [name for name in LINK_TYPES if name not in links]:
        return gettext("Add linking words of a kind that you did not use: {kind}.", kind=unused[0])
    return gettext("Give the long turn again without notes, and keep going for the full two minutes.")


def _choose_vocabulary_step(words: Sequence[str]) -> Message:
    word, count = max(((word, words.count(word)) for word in _BASIC_WORDS), key=lambda pair: pair[1])
    if count >= MIN_OVERUSE_COUNT:
        return gettext("You said “{word}” {count} times. Find two more precise ways to say it.", word=word, count=count)
    return gettext("Learn five new phrases on this topic, and use each in an answer.")


def _choose_grammar_step(answers: Sequence[AssessedLine], structures: Sequence[Message]) -> Message:
    if step := next(list_error_steps(answers, 1), None):
        return step
    if unused := [name for name in STRUCTURE_TYPES if name not in structures]:
        return gettext("Try a structure that you did not use: {structure}.", structure=unused[0])
    return gettext("Combine two structures in one sentence, such as a condition and a relative clause.")


def _build_criterion(name: Message, score: float, detail: Message, next_step: Message) -> Criterion:
    return Criterion(Text.from_message(name), round(score), Text.from_message(detail), Text.from_message(next_step))
