"""Decides which goals a line meets, and with which answers, from its statement scores and its numbers."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal

from tutor.dialogue.agenda import Agenda
from tutor.dialogue.parse_result import GoalEvidence
from tutor.dialogue.state import Progress
from tutor.lexicon.fragments import is_sentence_fragment
from tutor.lexicon.numbers import find_amounts
from tutor.nlu.calibration import VOLUNTEERED_GOAL_WEIGHTS, build_goal_features, compute_logit, predict_probability
from tutor.nlu.clauses import Clause, Stance
from tutor.nlu.entities.durations import MINUTES_PER_UNIT, find_durations
from tutor.nlu.parser import AnalyzedLine
from tutor.nlu.scene_index import Similarities
from tutor.nlu.scores import StatementScores
from tutor.nlu.statements import format_answer_label
from tutor.scene.schema import Goal, Move
from tutor.scene.wording import is_at_least
from tutor.text.tokenizer import normalize_text

MIN_ASKED_PROBABILITY = 0.3
MIN_UNASKED_PROBABILITY = 0.35
ASKED_LOGIT_BONUS = 1.5
"""A line is much likelier to meet the goal that was asked than any other."""
MIN_CANDIDATE_PROBABILITY = 0.08
"""An unasked goal's answers are scored only if the goal itself reaches this."""
MIN_ANSWER_CONFIDENCE = 0.45
"""Below this no answer fits, and a goal that has a neutral `say` is met without one."""
MIN_QUESTION_ANSWER_PROBABILITY = 0.5
"""A line that consists of questions meets a goal only if one of the goal's answers reaches this."""
MIN_SPAN_PROBABILITY = 0.25
"""A number is taken only from a clause that by itself bears on the goal this much."""
MIN_DURATION_PROBABILITY = 0.5
MIN_CLOSING_PROBABILITY = 0.6
FULL_CONFIDENCE_PROBABILITY = 0.45
SIMILARITY_WEIGHT = 4.0
MIN_EXAMPLE_SIMILARITY = 0.93
IDENTICAL_SIMILARITY = 0.995
MIN_PHRASE_PROBABILITY = 0.02
"""A phrase counts in a longer line only if the goal's statement reaches this."""
PHRASE_CONFIDENCE = 0.8
MAX_EXTRA_WORDS = 2
"""A line with no more than this many words beside a phrase or a number is taken for just that."""


@dataclass(frozen=True)
class GoalMatch:
    """The answer with which a line meets a goal, and the evidence."""

    answer: str
    evidence: GoalEvidence


def list_open_goals(agenda: Agenda, progress: Progress) -> list[str]:
    """The goals that a line could meet now: the one asked, and every unmet one that may be volunteered."""
    scene, state = agenda.scene, agenda.state
    return [
        name
        for name, goal in scene.goals.items()
        if name == progress.question
        or (
            name not in progress.met
            and not goal.only_when_asked
            and is_at_least(state.level, goal.level)
            and (name not in scene.events or (state.events and name not in progress.events_passed))
        )
    ]


def list_answer_labels(name: str, goal: Goal) -> list[str]:
    """Return the statement label of each answer of `goal`, whose name is `name`."""
    return [format_answer_label(name, answer) for answer in goal.answers]


@dataclass(frozen=True)
class GoalMatcher:
    """Matches one analyzed line against the goals of a scene."""

    agenda: Agenda
    progress: Progress
    line: AnalyzedLine
    scores: StatementScores

    def match_goals(self, names: list[str], changed_slots: set[str]) -> dict[str, GoalMatch]:
        """The goals among `names` that the line meets. Their own statements must have been scored."""
        goals = self.agenda.scene.goals
        if not changed_slots and is_sentence_fragment([word for part in self.line.parts for word in part.words]):
            return {}
        candidates = [name for name in names if self.scores[name] >= MIN_CANDIDATE_PROBABILITY]
        self.scores.score_labels(label for name in candidates for label in list_answer_labels(name, goals[name]))
        matches = {
            name: self._match_goal(name, goals[name])
            for name in names
            if not goals[name].while_giving or changed_slots & {*goals[name].while_giving}
        }
        met = {name: match for name, match in matches.items() if match}
        if self.progress.question in met and self._is_false_denial(self.progress.question, met):
            del met[self.progress.question]
        return {name: self._add_duration(name, match) for name, match in met.items()}

    def extract_features(self, name: str) -> list[float]:
        """The calibration features of the goal `name`. If it or its answers lack a statement, the other stands in."""
        goal = self.agenda.scene.goals[name]
        best = max(
            (self.scores[label] for label in list_answer_labels(name, goal) if label in self.scores), default=None
        )
        goal_score = self.scores[name] if name in self.scores else best or 0.0
        similarity = max(self._get_similarity(name, answer) for answer in (*goal.answers, ""))
        similarity = max(similarity, self._get_adverbial_similarity(name))
        return build_goal_features(goal_score, goal_score if best is None else best, similarity)

    def _is_false_denial(self, asked: str, met: dict[str, GoalMatch]) -> bool:
        """Whether `asked` got its "no" answer without a phrase for it, and every clause is nearer another of `met`.

        The scorer reads any negative statement, such as "it did not help", as a "no" to the question before it.
        """
        move = self.agenda.scene.goals[asked].answers.get(met[asked].answer)
        others = [name for name in met if name != asked and name in self.scores]
        if not others or not move or not move.phrases.has_match("no") or self._follows_hint(asked):
            return False
        return not any(part.has_phrase(move.phrases) for part in self.line.parts) and all(
            max(_get_goal_similarity(row, name) for name in others) > _get_goal_similarity(row, asked)
            for part, row in zip(self.line.parts, self.line.similarities[1:], strict=True)
            if not part.is_filler
        )

    def _get_adverbial_similarity(self, name: str) -> float:
        """Return the best similarity to the unasked goal `name` of a time adverbial in the asked goal's clause."""
        asked, rows = self.progress.question, self.line.similarities[1:]
        if asked is None or asked == name or not rows:
            return 0.0
        nearest = max(range(len(rows)), key=lambda index: _get_goal_similarity(rows[index], asked))
        adverbial_rows = (row for index, row in self.line.adverbial_similarities if index == nearest)
        return max((_get_goal_similarity(row, name) for row in adverbial_rows), default=0.0)

    def _is_unrelated_question(self, name: str, best_answer_score: float) -> bool:
        """Whether every clause is a question, and the line neither gives an answer of `name` nor is an example."""
        answers = (*self.agenda.scene.goals[name].answers, "")
        return (
            all(part.stance is Stance.ASK or part.is_filler for part in self.line.parts)
            and best_answer_score < MIN_QUESTION_ANSWER_PROBABILITY
            and max(self._get_similarity(name, answer) for answer in answers) < MIN_EXAMPLE_SIMILARITY
            and not self._follows_hint(name)
        )

    def _match_goal(self, name: str, goal: Goal) -> GoalMatch | None:
        is_asked = name == self.progress.question
        by_answer = {answer: self.scores[format_answer_label(name, answer)] for answer in goal.answers}
        moves: dict[str, Move] = (goal.answers if is_asked else {}) | {"": goal}
        by_phrase = next((answer for answer, move in moves.items() if self._has_phrase(name, move)), None)
        best, probability = max(by_answer.values(), default=self.scores[name]), self._predict_probability(name, goal)
        is_met = probability >= (MIN_ASKED_PROBABILITY if is_asked else MIN_UNASKED_PROBABILITY)
        if (is_met or by_phrase is not None) and (match := self._match_figure(name, goal, by_answer)):
            return match
        if by_phrase is not None and (best < PHRASE_CONFIDENCE or not by_answer):
            return self._build_match(name, by_phrase, max(best, PHRASE_CONFIDENCE))
        if not is_met or (by_answer and self._is_unrelated_question(name, best)):
            is_statement = any(part.stance is not Stance.ASK and not part.is_filler for part in self.line.parts)
            return self._build_match(name, "", 1.0) if is_asked and goal.any_answer and is_statement else None
        if not by_answer:
            return self._build_match(name, "", probability)
        answer, confidence = self._choose_answer(name, by_answer)
        if confidence < MIN_ANSWER_CONFIDENCE and not self.agenda.scene.is_decisive(name) and goal.say:
            return self._build_match(name, "", probability)
        return self._build_match(name, answer, confidence if is_asked else min(confidence, probability))

    def _predict_probability(self, name: str, goal: Goal) -> float:
        """Return the probability that the line meets the goal with any answer."""
        goal_logit, answer_logit, similarity = features = self.extract_features(name)
        mean_probability = predict_probability((0.5, 0.5, 0), [goal_logit, answer_logit])
        if name == self.progress.question:
            if similarity >= MIN_EXAMPLE_SIMILARITY or self._is_bare_figure(goal) or self._follows_hint(name):
                return 1.0
            *weights, bias = VOLUNTEERED_GOAL_WEIGHTS
            return max(mean_probability, predict_probability((*weights, bias + ASKED_LOGIT_BONUS), features))
        scene = self.agenda.scene
        # A scene without descriptions cannot say `only_when_asked`, so its decisions wait for their question.
        if not goal.description and (name in scene.events or scene.is_decisive(name)):
            return 0.0
        return (
            mean_probability if self.scores.is_calibrated else predict_probability(VOLUNTEERED_GOAL_WEIGHTS, features)
        )

    def _choose_answer(self, name: str, by_answer: dict[str, float]) -> tuple[str, float]:
        """The likeliest answer, and its confidence: its softmax share, less if the answer itself scores low."""
        nearest = max(by_answer, key=lambda answer: self._get_similarity(name, answer, row_count=1))
        if self._get_similarity(name, nearest, row_count=1) >= IDENTICAL_SIMILARITY:
            return nearest, 1.0
        weights = {
            answer: math.exp(compute_logit(score) + SIMILARITY_WEIGHT * self._get_similarity(name, answer))
            for answer, score in by_answer.items()
        }
        answer = max(weights, key=weights.__getitem__)
        # A line that matches both a `keep_open` answer and a closing answer closes the goal.
        moves = self.agenda.scene.goals[name].answers
        closing = max(
            (candidate for candidate in weights if not moves[candidate].keep_open),
            key=weights.__getitem__,
            default=answer,
        )
        if moves[answer].keep_open and by_answer[closing] >= MIN_CLOSING_PROBABILITY:
            return closing, by_answer[closing]
        if self._follows_hint(name):
            return answer, 1.0
        is_example = self._get_similarity(name, answer) >= MIN_EXAMPLE_SIMILARITY
        fit = 1.0 if is_example else min(1.0, by_answer[answer] / FULL_CONFIDENCE_PROBABILITY)
        return answer, fit * weights[answer] / sum(weights.values())

    def _follows_hint(self, name: str) -> bool:
        """Whether the line is the example that the open goal's hint gives, or nearly."""
        return (
            name == self.progress.question
            and self.line.similarities[0].get(("hint", name), 0.0) >= MIN_EXAMPLE_SIMILARITY
        )

    def _get_similarity(self, name: str, answer: str, row_count: int | None = None) -> float:
        """Return the best similarity to the answer's examples, over all rows or the first `row_count`."""
        return max(row.get(("goal", name, answer), 0.0) for row in self.line.similarities[:row_count])

    def _has_phrase(self, name: str, move: Move) -> bool:
        """An author's phrase counts where there is no description, or where it is nearly the whole line."""
        matching = [part for part in self.line.parts if part.has_phrase(move.phrases)]
        if not matching or name not in self.scores:
            return bool(matching)
        word_count = sum(len(part.words) for part in self.line.parts if not part.is_filler or part in matching)
        covered = sum(
            max((end - start for start, end in move.phrases.find_spans(part.text)), default=1) for part in matching
        )
        if word_count - covered <= (MAX_EXTRA_WORDS if not move.description else 0):
            return name == self.progress.question or not move.description
        labels = [name, *list_answer_labels(name, self.agenda.scene.goals[name])]
        return not move.description and (
            not move.examples or max(self.scores[label] for label in labels) >= MIN_PHRASE_PROBABILITY
        )

    def _is_bare_figure(self, goal: Goal) -> bool:
        word_count = sum(len(part.words) for part in self.line.parts if not part.is_filler)
        return word_count <= MAX_EXTRA_WORDS + 1 and any(True for _ in self._find_figures(goal))

    def _match_figure(self, name: str, goal: Goal, by_answer: dict[str, float]) -> GoalMatch | None:
        """A number decides between answers that have bounds, unless an answer without bounds is clearly meant."""
        figures = list(self._find_figures(goal))
        unbounded = max((by_answer[answer] for answer, move in goal.answers.items() if not move.figure), default=0.0)
        if not figures or unbounded > max(PHRASE_CONFIDENCE, *(by_answer[answer] for _, _, answer in figures)):
            return None
        labels = [name, *list_answer_labels(name, goal)]
        has_multiple_numbers = len({number for _, number, _ in figures}) > 1
        if has_multiple_numbers or (name != self.progress.question and len(self.line.parts) > 1):
            support = {
                part: max(self.scores.score_span(part.as_written, labels)[label] for label in labels)
                for part in dict.fromkeys(part for part, _, _ in figures[-3:])
            }
            figures = [
                figure
                for figure in figures
                if support.get(figure[0], 0) >= max(MIN_SPAN_PROBABILITY, *support.values())
            ]
        if not figures:
            return None
        part, number, answer = max(reversed(figures), key=lambda figure: by_answer[figure[2]] * has_multiple_numbers)
        is_certain = len({answer for _, _, answer in figures}) == 1
        values = {"figure": f"{number.normalize():,f}"} if len({number for _, number, _ in figures}) == 1 else {}
        return GoalMatch(answer, GoalEvidence(part.as_written, 1.0 if is_certain else by_answer[answer], values))

    def _find_figures(self, goal: Goal) -> Iterator[tuple[Clause, Decimal, str]]:
        """Each number that is not denied, in the goal's unit of time if it has one, with the answer that it fits."""
        bounded = {answer: move.figure for answer, move in goal.answers.items() if move.figure}
        unit = _infer_time_unit(goal) if bounded else None
        for part in self.line.parts if bounded else ():
            durations = find_durations(part.words)
            numbers = [number for index, number in find_amounts(part.words) if not part.is_negated(index)]
            if unit and durations and "not" not in part.words:
                numbers = [duration.convert_to(unit) for duration in durations]
            elif not unit:
                numbers = [number for number in numbers if number not in [other.count for other in durations]]
            for number in numbers:
                if answer := next(
                    (answer for answer, bounds in bounded.items() if bounds.contains_value(number)), None
                ):
                    yield part, number, answer

    def _build_match(self, name: str, answer: str, confidence: float) -> GoalMatch:
        """The evidence is the clause nearest to the answer's examples, or without examples the whole line."""
        label = ("goal", name, answer)
        ranked = [(row[label], index) for index, row in enumerate(self.line.similarities[1:]) if label in row]
        span = self.line.parts[max(ranked)[1]].as_written if ranked else self.scores.line
        return GoalMatch(answer, GoalEvidence(span, confidence))

    def _add_duration(self, name: str, match: GoalMatch) -> GoalMatch:
        """Fill `{duration}` only from a clause that meets the goal by itself."""
        goal = self.agenda.scene.goals[name]
        say = goal.answers.get(match.answer, goal).say
        timed = [(part, duration) for part in self.line.parts for duration in find_durations(part.words)]
        if not say or "duration" not in say.find_placeholders() or len(timed) != 1:
            return match
        (part, duration), label = timed[0], format_answer_label(name, match.answer)
        if (
            len(self.line.parts) > 1
            and self.scores.score_span(part.as_written, [label])[label] < MIN_DURATION_PROBABILITY
        ):
            return match
        values = match.evidence.values | {"duration": duration.format_words()}
        return replace(match, evidence=replace(match.evidence, values=values))


def _get_goal_similarity(row: Similarities, name: str) -> float:
    """Return the best similarity in `row` to the examples of any answer of the goal `name`."""
    return max((similarity for label, similarity in row.items() if label[:2] == ("goal", name)), default=0.0)


def _infer_time_unit(goal: Goal) -> str | None:
    """The unit of a goal's `figure` bounds: the unit of time that its own questions ask for, if any."""
    questions = normalize_text(
        " ".join(line for wording in (goal.ask, goal.again) if wording for line in wording.list_lines("A2"))
    )
    asked = re.findall(
        rf"\b(?:how many (?:\w+ )?|(?:two|three|five|ten|\d+) )({'|'.join(MINUTES_PER_UNIT)})s\b", questions
    )
    return Counter(asked).most_common(1)[0][0] if asked else None
