"""The `TurnParser` of role play: matches the whole line against all slots, goals and facts of the scene."""

from dataclasses import replace

from tutor.dialogue.agenda import Agenda
from tutor.dialogue.parse_result import GoalEvidence, OfferStance, ParseResult, Quote, format_fact_label
from tutor.dialogue.repair import find_last_move
from tutor.dialogue.state import Intent, State
from tutor.models.protocols import StatementScorer
from tutor.nlu import intents
from tutor.nlu.entities.slot_values import SlotUpdate
from tutor.nlu.goal_matching import IDENTICAL_SIMILARITY, GoalMatch, GoalMatcher, list_answer_labels, list_open_goals
from tutor.nlu.parser import AnalyzedLine, analyze_line
from tutor.nlu.price_questions import Answer, PriceQuestions
from tutor.nlu.question_matching import (
    FACT_CANDIDATE_COUNT,
    MIN_EXTRA_FACT_PROBABILITY,
    MIN_RELATED_PROBABILITY,
    QuestionMatcher,
)
from tutor.nlu.remainder import Remainder
from tutor.nlu.retrieval import FactIndex
from tutor.nlu.scene_index import SceneIndex
from tutor.nlu.scores import StatementScores
from tutor.nlu.slot_matching import SlotMatcher
from tutor.nlu.statements import (
    ACT_STATEMENTS,
    DialogueAct,
    build_statements,
    extract_context,
    format_answer_label,
)
from tutor.scene.common import get_stock_move
from tutor.scene.schema import Event, Topic
from tutor.text.phrases import PhraseMatcher
from tutor.text.tokenizer import normalize_text

MIN_ACT_PROBABILITY = 0.5
MIN_MARKED_ACT_PROBABILITY = 0.1
"""For a condition whose conjunction is in the line. Missing one would agree to something."""
_CONFUSION_INTENTS = (Intent.REPEAT, Intent.HELP, Intent.FRUSTRATED)
_CONDITION_MARKER = PhraseMatcher(["(if you ~(like|want|do not mind)|only if|as long as|unless|provided|on condition)"])
MIN_IN_SCENE_PROBABILITY = 0.85
"""A short line that has the words of a request for help stays in the scene only if it meets a statement this well."""
MAX_CONFIRMATION_WORDS = 4
RECALLED_LINE_COUNT = 3
_STANCES = {
    DialogueAct.CONDITION: OfferStance.CONDITIONAL,
    DialogueAct.UNSURE: OfferStance.UNSURE,
    DialogueAct.REFUSE: OfferStance.REFUSE,
    DialogueAct.ACCEPT: OfferStance.ACCEPT,
}


class RolePlayParser:
    """Holds what is computed once for a scene, and nothing about any learner.

    `is_capable` says that `scorer` is a chat model. It gets twice the facts and every open goal's answers in one call.
    """

    def __init__(self, scene_index: SceneIndex, scorer: StatementScorer, *, is_capable: bool = False) -> None:
        self.scene_index, self.scorer, self.is_capable = scene_index, scorer, is_capable
        self.statements = build_statements(scene_index.scene)
        self.fact_index = FactIndex(scene_index.scene.facts, scene_index.embed_scene_texts)

    def parse_turn(self, state: State, line: AnalyzedLine) -> ParseResult:
        return _LineParse(self, state, line).parse_line()


class _LineParse:
    def __init__(self, parser: RolePlayParser, state: State, line: AnalyzedLine) -> None:
        self.parser, self.line, self.parts = parser, line, line.parts
        self.scene, self.state, self.progress = parser.scene_index.scene, state, state.progress
        self.agenda = Agenda(self.scene, state)
        self.scores = StatementScores(
            parser.scorer,
            parser.statements,
            extract_context(self.progress.line),
            line.text,
            is_calibrated=parser.is_capable,
        )
        self.facts = parser.fact_index.retrieve_facts(line, FACT_CANDIDATE_COUNT * (1 + parser.is_capable))

    def parse_line(self) -> ParseResult:
        slot_matcher = SlotMatcher(
            self.parser.scene_index, self.progress, self.parts, self.scores, self.parser.is_capable
        )
        update = slot_matcher.parse_slots()
        if not update.changes and (easier := self._wants_easier_level()) is not None:
            return ParseResult(intent=Intent.FRUSTRATED, wants_easier=easier)
        open_goals = list_open_goals(self.agenda, self.progress)
        self._score_statements(open_goals, slot_matcher.list_choice_labels(update))
        update = slot_matcher.verify_slots(update)
        side_request = self._find_side_request()
        if side_request and not update.changes:
            parse = ParseResult(intent=side_request)
        else:
            parse = self._parse_in_scene(update, open_goals, side_request)
        return replace(parse, scores=self.scores.probabilities)

    def _score_statements(self, open_goals: list[str], choice_labels: list[str]) -> None:
        with_answers = open_goals if self.parser.is_capable else filter(None, [self.progress.question])
        answers = [label for name in with_answers for label in list_answer_labels(name, self.scene.goals[name])]
        self.scores.score_labels(
            [*ACT_STATEMENTS, *open_goals, *answers, *map(format_fact_label, self.facts), *choice_labels]
        )

    def _parse_in_scene(self, update: SlotUpdate, open_goals: list[str], side_request: Intent | None) -> ParseResult:
        matcher = GoalMatcher(self.agenda, self.progress, self.line, self.scores)
        matches = self._resolve_check(matcher.match_goals(open_goals, {*update.changes}))
        asked = self.progress.question or ""
        # A plain answer to the open question disputes nothing, however indignant it is.
        is_plain_answer = asked in matches and matches[asked].evidence.confidence >= self.scores[DialogueAct.REPAIR]
        is_repair = not update.changes and not is_plain_answer and self._has_act(DialogueAct.REPAIR)
        if is_repair and (move := find_last_move(self.state)):
            self.scores.score_labels(
                label for name in move.goals for label in (name, *list_answer_labels(name, self.scene.goals[name]))
            )
            matches = replace(matcher, progress=move.before).match_goals(list(move.goals), set()) | {
                name: match for name, match in matches.items() if name != asked or not self.scene.is_decisive(name)
            }
        was_told = self._has_act(DialogueAct.ALREADY_TOLD) and not is_repair
        if was_told and asked and (earlier := self._match_earlier_lines(asked)):
            matches = earlier | matches
        elif asked in matches:
            # "I already sent them an email" is an answer, and an apology for not listening would be false.
            was_told = False
        event = self.scene.goals.get(asked)
        if isinstance(event, Event) and asked in matches:
            update = replace(update, changes={k: v for k, v in update.changes.items() if k in event.changes})
        parse = ParseResult(
            slots=update.changes,
            loose=update.loose,
            goals={name: match.answer for name, match in matches.items()},
            evidence={name: match.evidence for name, match in matches.items()},
            stance=next((stance for act, stance in _STANCES.items() if self._has_act(act)), None),
            is_repair=is_repair,
            was_told=was_told,
            wants_slower=side_request is Intent.SLOWER,
        )
        side_request_clauses = {
            index for index, part in enumerate(self.parts) if side_request and intents.match_by_phrase([part])
        }
        parse, used_clauses = self._add_answers(parse, update, update.clause_indices | side_request_clauses)
        similarity = max((fact.similarity for fact in self.facts.values()), default=0.0)
        remainder = Remainder(self.scene, self.progress, self.line, self.scores, used_clauses, similarity)
        return remainder.complete_parse(parse, update)

    def _add_answers(self, parse: ParseResult, update: SlotUpdate, used: set[int]) -> tuple[ParseResult, set[int]]:
        """Add the facts, prices and unanswered question. Also returns the clauses that need no further reply."""
        slots = {name: value for name, value in (self.progress.slots | parse.slots).items() if value is not None}
        after = self.progress.copy_with(slots=slots, met=self.progress.met | parse.goals)
        matcher = QuestionMatcher(self.agenda, after, self.parts, self.scores, self.facts)
        has_fact = bool(matcher.list_facts(MIN_EXTRA_FACT_PROBABILITY))
        prices = PriceQuestions(self.parser.scene_index, after)
        exact = {
            index: clause_answers
            for index, part in enumerate(self.parts)
            if (index not in used or prices.is_not_sold(part))
            and (clause_answers := prices.answer_clause(part, has_fact=has_fact))
        }
        answers: list[Answer] = [reply for group in exact.values() for reply in group]
        if update.is_out_of_range:
            answers.insert(0, "out_of_range")
        goal_labels = [
            label
            for name, answer in parse.goals.items()
            if name in self.scores
            for label in {name, format_answer_label(name, answer)}
        ]
        goal_labels += [
            label for label in self.scores.probabilities if label.partition("=")[0] in parse.slots and "=" in label
        ]
        spans = matcher.list_question_spans(used | exact.keys())
        facts, question = matcher.match_questions(spans, sorted(goal_labels)) if spans or not exact else ([], "")
        parse = replace(
            parse,
            topics=(
                *(reply for reply in answers if isinstance(reply, Topic)),
                *(self.scene.facts[name] for name in facts),
            ),
            quotes=tuple(reply for reply in answers if isinstance(reply, Quote)),
            stock_lines=tuple(reply for reply in answers if isinstance(reply, str)),
            question="" if self._is_authored_answer() else question,
            related_facts=tuple(self.scene.facts[name] for name in matcher.list_facts(MIN_RELATED_PROBABILITY)[:1]),
        )
        return parse, used | exact.keys()

    def _has_act(self, act: DialogueAct) -> bool:
        has_marker = act is DialogueAct.CONDITION and _CONDITION_MARKER.has_match(normalize_text(self.line.text))
        return self.scores[act] >= (MIN_MARKED_ACT_PROBABILITY if has_marker else MIN_ACT_PROBABILITY)

    def _find_side_request(self) -> Intent | None:
        """Return the line's side request, unless it also answers the question or asks about a fact.

        "I can't keep up" requests slower speech, except in reply to a question about a course.
        """
        if [part.sentence.lower() for part in self.parts] in (["sorry?"], ["excuse me?"]):
            return Intent.REPEAT
        is_brief, side_request = intents.is_brief(self.parts), intents.match_by_phrase(self.parts)
        # A long line with "I don't understand" objects to what the chat model said, so the model must answer it.
        if self.agenda.scene.character.improvises and not is_brief and side_request in _CONFUSION_INTENTS:
            return None
        threshold = MIN_IN_SCENE_PROBABILITY if is_brief else MIN_ACT_PROBABILITY
        facts = QuestionMatcher(self.agenda, self.progress, self.parts, self.scores, self.facts).list_facts(threshold)
        is_answer = self.scores[self.progress.question or ""] >= threshold or self._is_authored_answer()
        return None if is_answer or (facts and side_request not in (Intent.SLOWER, Intent.QUIT)) else side_request

    def _is_authored_answer(self) -> bool:
        """Whether the line is one of the open goal's own examples, or its hint's."""
        return any(
            label[0] != "intent" and label[1] == self.progress.question and similarity >= IDENTICAL_SIMILARITY
            for label, similarity in self.line.similarities[0].items()
        )

    def _resolve_check(self, matches: dict[str, GoalMatch]) -> dict[str, GoalMatch]:
        """After "So that's a no, is that right?", a bare yes or no is about the check and not about the offer."""
        name, answer = self.progress.question or "", self.progress.checking
        if answer is None:
            return matches
        others = {other: match for other, match in matches.items() if other != name}
        is_short = sum(len(part.words) for part in self.parts) <= MAX_CONFIRMATION_WORDS
        asked_match = None if is_short else matches.get(name)
        if asked_match.answer == answer if asked_match else self._has_act(DialogueAct.ACCEPT):
            return others | {name: GoalMatch(answer, GoalEvidence(self.line.text, 1.0))}
        return others | ({name: asked_match} if asked_match else {})

    def _match_earlier_lines(self, name: str) -> dict[str, GoalMatch]:
        """The learner says that they have answered: read their last lines as replies to the open question."""
        goal = self.scene.goals[name]
        for turn in [turn for turn in self.state.turns if turn.intent is Intent.ACT][: -RECALLED_LINE_COUNT - 1 : -1]:
            scores = self.scores.score_span(turn.heard, [name, *list_answer_labels(name, goal)])
            line = analyze_line(turn.heard, self.parser.scene_index)
            matcher = GoalMatcher(self.agenda, self.progress, line, scores)
            if matches := matcher.match_goals([name], set()):
                return matches
        return {}

    def _wants_easier_level(self) -> bool | None:
        turns = self.state.turns
        was_offered = bool(turns) and turns[-1].intent is Intent.FRUSTRATED and turns[-1].note is not None
        if was_offered and intents.has_intent_phrase("carry_on", self.parts):
            return False
        agrees = was_offered and any(
            part.is_filler and part.has_phrase(get_stock_move("yes").phrases) for part in self.parts
        )
        return (
            True
            if agrees or (intents.is_brief(self.parts) and intents.has_intent_phrase("easier", self.parts))
            else None
        )
