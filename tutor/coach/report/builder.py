"""Builds the end-of-conversation report: the outcome, strengths, errors, and the next thing to practise."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from tutor.coach.alternatives import Alternative
from tutor.coach.assessed_lines import AssessedLine
from tutor.coach.conversation_scores import compute_conversation_scores
from tutor.coach.feedback_policy import get_severity_rank
from tutor.coach.grammar.result import Edit
from tutor.coach.outcome import Outcome, determine_outcome
from tutor.coach.pronunciation.tips import Tip, get_phone_tip, list_flagged_phones
from tutor.coach.register import Register
from tutor.coach.report.html import render_report_file
from tutor.coach.report.ielts_criteria import Criteria, add_improved_answers, compute_criteria
from tutor.coach.report.next_step import choose_next_step
from tutor.coach.scoring import Scores
from tutor.dialogue.agenda import GoalStatus
from tutor.dialogue.state import State
from tutor.errors import InputError
from tutor.models.protocols import Sound
from tutor.notebook import NotebookDisplayMixin
from tutor.scene.common import load_common_content
from tutor.scene.schema import Expression, Scene
from tutor.scene.wording import Level, Text

MAX_STRENGTH_COUNT = 3
MAX_ERRORS_PER_TYPE = 2
MAX_REWORDING_COUNT = 3
MAX_SOUND_COUNT = 3
MIN_STRONG_LINE_SCORE = 90
"""A line with at least this overall score gets no rewording."""


@dataclass(frozen=True)
class Strength:
    """A quoted line and the reason that it is praised."""

    quote: str
    why: Text


@dataclass(frozen=True)
class ReportedError:
    """An edit in the turn at index `turn`, with its sentence `before` and `after` correction."""

    turn: int
    edit: Edit
    before: str
    after: str
    times: int
    """The number of errors of this type in the conversation."""
    is_model: bool = True
    """Whether `after` is a whole acceptable sentence. Otherwise `before` and `after` are only the phrase."""


@dataclass(frozen=True)
class Rewording:
    """Alternative phrasings of the line in the turn at index `turn`."""

    turn: int
    said: str
    alternatives: list[Alternative]


@dataclass(frozen=True)
class WeakSound:
    """The tip for a mispronounced phone, and the words in which it was flagged."""

    tip: Tip
    words: tuple[str, ...]


@dataclass(frozen=True)
class Report(NotebookDisplayMixin):
    """The outcome, scores, strengths, errors and goals of a conversation."""

    title: Text
    level: Level
    completed: bool
    outcome: Outcome
    turns: int
    scores: Scores
    strengths: list[Strength]
    errors: list[ReportedError]
    errors_found: int
    rewordings: list[Rewording]
    goals: list[GoalStatus]
    expressions_used: tuple[Expression, ...]
    expressions_missed: tuple[Expression, ...]
    sounds: list[WeakSound]
    criteria: Criteria | None
    """None except for IELTS practice."""
    next_step: Text | None
    """The one thing to practise next. None if the learner said nothing in the scene."""
    speak: Callable[[str], Sound] = field(repr=False, compare=False)
    """Synthesizes a corrected sentence."""

    def html(self, language: Literal["en", "zh"] = "en") -> str:
        """Return a self-contained HTML document that holds both languages and opens in `language`."""
        return render_report_file(self, language)

    def save(self, path: str | Path) -> Path:
        """Write the HTML document to `path` and return the expanded path. Raises InputError if writing fails."""
        output_path, html = Path(path).expanduser(), self.html()
        try:
            output_path.write_text(html, encoding="utf-8")
        except OSError as error:
            raise InputError(f"Could not write the report to {output_path}: {error.strerror}.") from error
        return output_path


def build_report(
    scene: Scene,
    state: State,
    goals: list[GoalStatus],
    lines: Sequence[AssessedLine],
    reword: Callable[[AssessedLine], list[Alternative]],
    speak: Callable[[str], Sound],
    *,
    is_acceptable: Callable[[str], bool],
    get_rephrasing: Callable[[AssessedLine], str | None],
) -> Report:
    """Return the report on `lines`. `reword` suggests alternatives for a line, and `speak` synthesizes a sentence.

    `is_acceptable` checks a whole line, and `get_rephrasing` returns the cached fluent version of a line, if any.
    """
    outcome, criteria = determine_outcome(scene, state), compute_criteria(scene, state, lines)
    scene_lines = [line for line in lines if line.is_in_scene]
    used_expressions = tuple(
        expression for expression in scene.expressions if any(expression in line.expressions for line in scene_lines)
    )
    return Report(
        title=scene.title,
        level=state.level,
        completed=state.progress.completed,
        outcome=outcome,
        turns=len(scene_lines),
        scores=compute_conversation_scores(scene, state, lines),
        strengths=_select_strengths(scene_lines, outcome, is_acceptable),
        errors=list(_select_errors(lines)),
        errors_found=sum(len(line.assessment.correction.edits) for line in lines),
        rewordings=_select_rewordings(scene_lines, reword),
        goals=goals,
        expressions_used=used_expressions,
        expressions_missed=tuple(expression for expression in scene.expressions if expression not in used_expressions),
        sounds=_select_weak_sounds(lines),
        criteria=add_improved_answers(criteria, lines, get_rephrasing) if criteria else None,
        next_step=choose_next_step(scene, outcome, lines, criteria),
        speak=speak,
    )


def _select_strengths(
    lines: Sequence[AssessedLine], outcome: Outcome, is_acceptable: Callable[[str], bool]
) -> list[Strength]:
    """Return the best lines, each with a different reason.

    The corrector misses errors, so having no edits is not enough: a line must also pass the whole-line check.
    """

    def is_verified(line: AssessedLine) -> bool:
        verdict = line.assessment.is_acceptable
        return is_acceptable(line.turn.heard) if verdict is None else verdict

    losing_index = outcome.deciding_turn.index if outcome.is_setback and outcome.deciding_turn else None
    clean_lines = [
        line
        for line in sorted(lines, key=lambda line: -(line.scores.overall or 0))
        if not line.assessment.correction.edits
        and line.register not in (Register.RUDE, Register.BLUNT)
        and line.achievement
        and line.index != losing_index
    ]
    strengths: dict[str, Strength] = {}
    predicates: dict[str, Callable[[AssessedLine], object]] = {
        "expression": lambda line: line.expressions,
        "event": lambda line: (
            line.before.question in line.scene.events and line.achievement == 1 and len(line.words) > 2
        ),
        "polite": lambda line: line.register is Register.POLITE and len(line.words) > 3,
        "clear": lambda line: (
            (line.scores.pronunciation or 0) >= 85 and not list_flagged_phones(line.assessment.pronunciation)
        ),
        "clean": lambda line: len(line.words) >= 6,
        "understood": lambda line: not strengths and line.achievement == 1,
    }
    for name, predicate in predicates.items():
        candidates = (line for line in clean_lines if line.turn.heard not in strengths and predicate(line))
        if len(strengths) < MAX_STRENGTH_COUNT and (line := next(filter(is_verified, candidates), None)):
            strengths[line.turn.heard] = Strength(line.turn.heard, load_common_content().notes[f"praise_{name}"])
    return list(strengths.values())


def _select_errors(lines: Sequence[AssessedLine]) -> Iterator[ReportedError]:
    line_edits = [(line, edit) for line in lines for edit in line.assessment.correction.edits]
    type_counts = Counter(edit.type for _, edit in line_edits)
    shown_counts: Counter[str] = Counter()
    for line, edit in sorted(
        line_edits, key=lambda pair: (get_severity_rank(pair[1]), -type_counts[pair[1].type], pair[1].type)
    ):
        shown_counts[edit.type] += 1
        if shown_counts[edit.type] <= MAX_ERRORS_PER_TYPE:
            before, after, is_model = line.assessment.extract_example(edit)
            yield ReportedError(line.index, edit, before, after, type_counts[edit.type], is_model)


def _select_rewordings(
    lines: Sequence[AssessedLine], reword: Callable[[AssessedLine], list[Alternative]]
) -> list[Rewording]:
    rewordings: list[Rewording] = []
    # Plain answers such as "yes" sort last: they score low, but teach less than a line with an error or a slot value.
    for line in sorted(lines, key=lambda line: (_is_plain_answer(line), line.scores.overall or 0))[
        : 4 * MAX_REWORDING_COUNT
    ]:
        if (
            len(rewordings) < MAX_REWORDING_COUNT
            and (line.scores.overall or 0) < MIN_STRONG_LINE_SCORE
            and len(alternatives := reword(line)) == 2
        ):
            rewordings.append(Rewording(line.index, line.turn.heard, alternatives))
    return rewordings


def _is_plain_answer(line: AssessedLine) -> bool:
    return line.turn.progress.slots == line.before.slots and not line.assessment.correction.edits


def _select_weak_sounds(lines: Sequence[AssessedLine]) -> list[WeakSound]:
    tips = defaultdict(list)
    for line in lines:
        for word, phone in list_flagged_phones(line.assessment.pronunciation):
            tips[phone.symbol].append(get_phone_tip(word, phone))
    most_frequent = sorted(tips.values(), key=len, reverse=True)[:MAX_SOUND_COUNT]
    return [
        WeakSound(phone_tips[0], tuple(dict.fromkeys(tip.word for tip in phone_tips))) for phone_tips in most_frequent
    ]
